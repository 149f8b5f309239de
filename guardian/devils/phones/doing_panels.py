"""What a player may start: a roll, an entrance, a challenge or a battle."""

from guardian.devils.phones.word_panels import last_words
from guardian.devils.play.player import Player
from guardian.devils.play.possibilities import Possibility
from guardian.devils.play.requests import Entrance
from guardian.devils.rules.house import Banking
from guardian.devils.rules.pieces import Pictured
from guardian.devils.rules.setup import has_begun
from guardian.devils.story.likenesses import likeness
from guardian.limits import PHONE_TEXT
from guardian.phones.page import (
    Child,
    Element,
    barred,
    choice,
    folded,
    form,
    group,
    options,
    portrayed,
    section,
    text_field,
    words,
)
from guardian.text import shorten

_BANKED = {
    Banking.WINNER: "The winner's victories are added to their ally's standing.",
    Banking.DIFFERENCE: "The winner's ally gains standing by the difference in victories.",
    Banking.BOTH: "Each side's victories are added to their ally's standing.",
}


def panels(player: Player) -> list[Child]:
    def choices(*actions: str) -> list[Element]:
        return [_choice(each) for each in player.may if each.action in actions]

    own, challenges, battles = choices("turn", "give-up", "shadow", "let-go"), choices("challenge"), choices("battle")
    when = f"Call one when the story shows {player.seat.trigger}. The winner takes the steward, or victories."
    return [
        section("Start a battle", words(_BANKED[player.state.rules.battle_banks], "small"), *battles)
        if battles
        else None,
        section("Or" if player.roll or battles else "You can", *own, key="own"),
        _entrance(player),
        section("Challenge", words(when, "small"), *challenges) if challenges else None,
    ]


def _choice(may: Possibility) -> Element:
    if not may.is_open:
        return barred(may.title, may.about)
    if may.action == "battle":
        return choice(may.title, may.about, may.action, top=True, other=may.subject)
    return choice(may.title, may.about, may.action, top=True, steward=may.subject)


def _entrance(player: Player) -> Element | None:
    state, free = player.state, {int(each.subject or 0): each for each in player.may if each.action == "enter"}
    if not free:
        return None
    offered: dict[object, Element | str] = {
        steward: portrayed(
            likeness(state, Pictured("steward", steward)),
            words(may.title, "name", tag="span"),
            words(may.about or shorten(state.roster[steward].about, 90), "small", tag="span"),
        )
        for steward, may in free.items()
    }
    last = last_words(player, Entrance)
    goal = text_field(
        "goal", "What do they want in this scene?", "If you know", value=last.text if last else "", most=PHONE_TEXT
    )
    who = options(
        "steward",
        "You say what they do, and nobody can challenge you until their first roll.",
        offered,
        last and last.steward,
    )
    asking = form("enter", "Bring them in", who, goal, top=True)
    return (
        section("Bring a steward in", asking)
        if has_begun(state)
        else group("panel", folded("Bring a steward in", asking), key="enter")
    )
