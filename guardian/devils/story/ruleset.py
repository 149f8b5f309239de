"""Our Guardian Devils, as the journal knows it."""

from collections.abc import Hashable

from guardian.devils.rules import EVENTS, INITIAL, State, public, time_added
from guardian.devils.rules.dice import dice_text
from guardian.devils.rules.house import SWITCHES
from guardian.devils.rules.oddities import oddities
from guardian.devils.rules.pieces import Steward
from guardian.devils.rules.secrecy import SECRECY, public_then
from guardian.devils.rules.terms import Due, Ending, Presence, Role, challenge_text
from guardian.devils.story.narration import tell
from guardian.devils.story.wording import TOPICS, chapter_name, dream_status
from guardian.journal.entries import Codec
from guardian.journal.ruleset import Ruleset
from guardian.pictures.likeness import Likeness
from guardian.prose.naming import distinct
from guardian.text import hours_minutes, one_line, plural, shorten

_ENDINGS = {
    Ending.RECOVERED: "the principal recovered",
    Ending.DESTROYED: "the principal was destroyed",
    Ending.SHATTERED: "the glass shattered",
}


def summary(state: State) -> str:
    if state.ending:
        return f"Finished: {_ENDINGS[state.ending]}"
    if not state.seats:
        return "Setting up"
    return f"{chapter_name(state.chapter)}{'' if state.open else ', closed'} · {plural(len(state.seats), 'seat')}"


def _steward_facts(steward: Steward) -> dict[str, object]:
    casting, conflict = steward.casting, steward.conflict
    return {
        "master": steward.master or "nobody",
        "goal": f"“{shorten(one_line(steward.goal), 60)}”" if steward.goal else "none",
        "entrance grace": "on" if steward.grace else "off",
        "held victories": steward.held,
        "whereabouts": "lost in the fog" if steward.lost else "in play",
        "demon form": steward.demon_form or "none",
        "open conflict": f"{challenge_text(conflict.challenge)}, try {conflict.tries + 1}" if conflict else "none",
        "shadow": f"{casting.dice} {casting.phase} dice" if casting else "none",
        "ally": steward.ally or "nobody",
        "standing": steward.standing,
        "opening roll": "made" if steward.opened else "not made",
    }


def facts(state: State) -> dict[str, str]:
    glass, showdown = state.glass, state.showdown
    found: dict[str, object] = {"Wonder": glass.wonder, "Fury": glass.fury, "Cracks": glass.cracks}
    found["The glass"] = "shattered" if glass.shattered else "empty" if glass.empty else "whole"
    for emotion, tally in state.tallies.items():
        found[f"{emotion}'s whisper marks"] = tally.whispers
        found[f"{emotion}'s victories"] = tally.victories
        found[f"{emotion}'s fog penalty"] = tally.fog_penalty
    stewards = distinct({key: each.name for key, each in state.roster.items()})
    for steward in state.stewards:
        found |= {f"{stewards[steward.id]}'s {what}": value for what, value in _steward_facts(steward).items()}
    figures = distinct({key: f"{each.name}, {each.rank}" for key, each in state.figures.items()})
    for figure in state.cast:
        found[figures[figure.id]] = f"{figure.presence} ({'revealed' if figure.revealed else 'secret'})"
        if figure.role is Role.DREAMER:
            found[f"The dream of {figures[figure.id]}"] = dream_status(figure) or "untouched"
            found[f"The player of {figures[figure.id]}"] = state.dreamer_players.get(figure.id, "the whisperer")
    found |= {TOPICS[topic]: f"“{shorten(one_line(text), 60)}”" for topic, text in state.lore._asdict().items() if text}
    found["Pictures"] = len(state.pictures)
    found["Pictures revealed"] = sum(picture.revealed for picture in state.pictures.values())
    found["Whispers in the bank"] = len(state.bank)
    found["Scenes prepared"] = len(state.prepared)
    found["Time added from paper"] = hours_minutes(abs(time_added(state)))
    found |= {f"Owed ({due})": sum(owed.what is due for owed in state.owed) for due in Due}
    found |= {"Rematch locks": len(state.locks), "The scene number": state.scene, "The ending": state.ending or "none"}
    if showdown:
        found["Wounds"], found["Wounds needed"] = showdown.wounds, showdown.target
        found["The showdown"] = "over" if showdown.over else "under way"
    found |= {f"House rule {switch.code}": switch.answer(state.rules) for switch in SWITCHES.values()}
    return {name: str(value) for name, value in found.items()}


def derived(state: State) -> dict[str, str]:
    strengths = {f"{emotion}'s strength": dice_text(tally.strength) for emotion, tally in state.tallies.items()}
    return strengths if state.glass.empty else strengths | {"The principal": state.glass.mood}


def names(state: State) -> Hashable:
    stewards = tuple((steward.name, steward.word, steward.about) for steward in state.roster.values())
    cast = tuple(
        figure._replace(presence=Presence.PREPARED, furthered=0, dream_lost=False) for figure in state.figures.values()
    )
    players = tuple((seat.player_id, seat.player) for seat in state.seats)
    return state.title, state.lore, stewards, cast, players, state.pictures


RULESET = Ruleset(
    id="devils",
    name="Our Guardian Devils",
    initial=INITIAL,
    codec=Codec(EVENTS),
    summary=summary,
    facts=facts,
    derived=derived,
    public=public,
    public_then=public_then,
    oddities=oddities,
    tell=tell,
    names=names,
    secrecy=SECRECY,
    time_added=time_added,
    likenesses=lambda state: {each.id: Likeness(each.key, frame=each.frame) for each in state.pictures.values()},
)
