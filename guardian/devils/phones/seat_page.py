"""A player's own tab: who they are, whom they run, and what they can do."""

from guardian.devils.phones.roll_panels import roll_panel
from guardian.devils.phones.setup_panels import setup_panel
from guardian.devils.play.player import Player
from guardian.devils.rules import State
from guardian.devils.rules.moves import seat_of
from guardian.devils.rules.pieces import Pictured, Seat, Steward
from guardian.devils.rules.terms import Role
from guardian.devils.story.board import BoardSeat
from guardian.devils.story.likenesses import likeness
from guardian.devils.story.wording import tally_counts
from guardian.phones.page import (
    Child,
    Element,
    button,
    element,
    figure,
    form,
    group,
    inked,
    listing,
    portrayed,
    section,
    text_field,
    words,
)
from guardian.text import capital, sentence


def seat_page(player: Player, shown: BoardSeat, embraced: str) -> Element:
    """`embraced` is the private whisper whose die is still to be rolled."""
    state, seat = player.state, seat_of(player.state, player.seat)
    standing = _emotion(state, seat, shown), setup_panel(state, seat), _running(player, shown, embraced)
    roll = roll_panel(player) if player.roll and player.roll.is_own else None
    return group(
        "",
        *((roll, *standing) if player.roll and player.roll.is_called else (*standing, roll)),
        _waiting(player, stories=False),
        _challenges(player),
    )


def scribe(player: Player) -> Element:
    line = text_field("text", "What happened, in your own words", lines=2)
    return group("", section("Be the scribe", form("story", "Offer this line", line)), _waiting(player, stories=True))


def alert(player: Player) -> Child:
    return _whisper(player) or (roll_panel(player) if player.roll and not player.roll.is_own else None)


def _whisper(player: Player) -> Element | None:
    if not (found := player.whisper):
        return None
    (number, whisper), steward = found, player.state.held_by(player.seat)
    gain = f"Embrace it for a mark, and a die on {steward.name}'s roll." if steward else "Embrace it for a mark."
    bound = steward and steward.demon_form
    return section(
        "A whisper, for you alone",
        words(whisper.text, "prose"),
        words(f"{gain} In demon form, you must." if bound else gain, "small"),
        group(
            "buttons",
            None if bound else button("Refuse", "answer", whisper=number, embrace=False),
            button("Embrace", "answer", "primary", whisper=number, embrace=True),
        ),
        look="calls",
        key=f"whisper {number}",
    )


def _emotion(state: State, seat: Seat, shown: BoardSeat) -> Element:
    sums = tally_counts(state.tallies[seat.emotion])
    who = group("", inked(shown.emotion, "large", "h2"), words(shown.trigger, "italic"))
    return element(
        *("section", "panel"),
        group("split", who, group("end", figure(shown.strength, "strength"))),
        words(" · ".join(filter(None, (shown.player, *sums, shown.next_step))), "small"),
        group("", words(shown.curse), words(shown.form)),
        data_key="emotion",
    )


def condition_of(seat: BoardSeat) -> Child:
    return words(" · ".join(filter(None, (seat.bond, seat.condition.text))), "small", seat.condition.ink)


def steward_details(steward: Steward) -> list[Child]:
    word = steward.word
    return [
        words(steward.about, "italic detail"),
        words(f"{word}, {word.meaning}: wants to {word.want}." if word else "", "small detail"),
        words(f"Goal: {steward.goal}" if steward.goal else "", "small detail"),
    ]


def _running(player: Player, shown: BoardSeat, embraced: str) -> Element | None:
    state, seat = player.state, player.seat
    rows: list[Child] = [
        portrayed(
            likeness(state, Pictured("steward", each.id)),
            words(each.name, "name"),
            condition_of(shown) if each is state.held_by(seat) else None,
            *steward_details(each),
        )
        for each in state.stewards
        if each.holder is seat
    ]
    rows += [
        portrayed(
            likeness(state, Pictured("figure", demon.id)),
            words(demon.name, "name"),
            words(demon.about, "italic"),
            words(f"{capital(demon.rank)}. {demon.form.full_name}: {demon.form.nature}.", "small"),
        )
        for demon in state.abroad(Role.DEMON)
        if demon.form and demon.id in player.demons
    ]
    if shown.masters.ink == "bad":
        rows.append(group("", inked(shown.masters, "name"), condition_of(shown)))
    return section(
        "You run",
        listing(rows) or words("Nobody just now. Bring a steward in, or challenge for one.", "small"),
        words(f"You embraced: {embraced}" if embraced else "", "italic", "accent"),
        button("Offer to cast a shadow", "shadow") if player.may_cast else None,
    )


def _challenges(player: Player) -> Element | None:
    rows = [
        group(
            "stack", button(f"Challenge for {each.name}", "challenge", steward=each.steward), words(each.about, "small")
        )
        for each in player.rivals
    ]
    return (
        section("Challenge", words(f"Call one when you see {player.seat.trigger}.", "small"), *rows) if rows else None
    )


def _waiting(player: Player, stories: bool) -> Element | None:
    rows = [
        group(
            "split",
            group("", words(sentence(each.title)), words(each.problem, "small", "bad")),
            group("end", button("Take back", "withdraw", item=each.key)),
        )
        for each in player.waiting
        if each.is_story == stories
    ]
    return section("With the whisperer", listing(rows), look="notice")
