"""What the book would have the whisperer do next."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from guardian.devils.rules import storm, winds
from guardian.devils.rules.clock import seconds_left, shadow_is_due, showdown_is_due
from guardian.devils.rules.showdown import why_that_many, wounds_needed
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import CHAPTER_WORDS, FEWEST_SEATS, WINNING_LEAD, Ending
from guardian.text import hours_minutes, listed, plural

Step = Literal[
    "setup", "entrance", "encounter", "dreamer", "shadow", "showdown", "wound", "finish",
    "opening", "battle", "close", "between", "",
]  # fmt: skip


class Advice(NamedTuple):
    text: str
    step: Step = ""
    """What would act on it."""
    urgent: bool = False
    working: str = ""


def advice(state: State, played: float = 0) -> tuple[Advice, ...]:
    """The most pressing first. It names nothing private."""
    if state.ending:
        closing = Advice("Close the chapter and record the epilogue.", "close", True)
        return (Advice(ending_text(state)), closing) if state.open else (Advice(ending_text(state), "between"),)
    if not state.open:
        return (Advice(f"Chapter {CHAPTER_WORDS[state.chapter]} is closed.", "between"),)
    if len(state.seats) < FEWEST_SEATS:
        return (Advice("Seat two to six players to begin.", "setup"),)
    found = list({1: _storm, 2: _hurricane, 3: _winds}[state.chapter](state, played))
    if seconds_left(state, played) <= 0 and not state.in_showdown:
        found.append(Advice("Time is up: close the chapter when the scene allows.", "close", True))
    return tuple(sorted(found, key=lambda each: not each.urgent))


def ending_text(state: State) -> str:
    if state.ending is Ending.DESTROYED and state.victor:
        victor = state.roster[state.victor]
        want = f"their wish to {victor.word.want}" if victor.word else "their buried want"
        return f"{victor.name} acts on {want}. The principal is destroyed, and the stewards return to their old lives."
    if state.ending is Ending.SHATTERED:
        return "The saga ends with the shattering of the glass."
    return "No steward pulled far enough ahead, and the principal recovers." if state.ending else ""


def _storm(state: State, played: float) -> Iterator[Advice]:
    if not state.stewards:
        yield Advice("Make a steward for each player.", "setup")
    elif seat := storm.opener(state):
        yield Advice(f"{seat.label} opens, picking a steward for the principal's errand.", "entrance")
    elif unseen := storm.yet_to_appear(state):
        names = listed(steward.name for steward in unseen)
        yield Advice(
            "Each scene in the clay has an encounter.",
            "encounter",
            working=f"Yet to appear: {names}.",
        )
    if storm.needs_dreamer(state) or (shadow_is_due(state, played) and not storm.has_dreamer(state)):
        yield Advice("No dreamer has been met, and the later chapters need one.", "dreamer", True)
    if storm.has_shadow(state):
        yield Advice("The shadow is revealed. Close the chapter when you are ready.", "close")
    elif storm.is_gathering_ideas(state):
        silent = listed(seat.player or seat.emotion for seat in storm.yet_to_suggest(state))
        text = f"Ideas for the shadow are still to come from {silent}." if silent else "Every idea is in."
        yield Advice(text, "shadow", True)
    else:
        yield Advice("Ten minutes from the end, reveal the shadow.", "shadow", shadow_is_due(state, played))


def _hurricane(state: State, played: float) -> Iterator[Advice]:
    showdown, left = state.showdown, seconds_left(state, played)
    if not showdown:
        if storm.needs_dreamer(state):
            yield Advice("No dreamer has been met, and demons are born of dreamers.", "dreamer")
        text, working = f"The showdown takes {wounds_needed(state)} wounds.", f"That is {why_that_many(state)}."
        working += "" if state.rules.whisperer_not_counted else " A house rule leaves out the whisperer."
        yield Advice(text, "showdown", showdown_is_due(state, played), working)
    elif showdown.over:
        yield Advice("The dark heart has fallen and the glass is empty. Close the chapter when you are ready.", "close")
    elif left > 0:
        to_go = f"{plural(showdown.to_go, 'wound')} to go, with {hours_minutes(left + 59)} left."
        yield Advice(to_go, "wound", working=f"The target is {why_that_many(state)}.")
    else:
        yield Advice(
            f"Time is up at {showdown.wounds} of {showdown.target} wounds: the principal finishes it.", "finish", True
        )


def _winds(state: State, played: float) -> Iterator[Advice]:
    table = winds.standings(state)
    if waiting := winds.yet_to_open(state):
        yield Advice(f"Each emotion takes an ally and rolls strength. Waiting: {listed(waiting)}.", "opening")
    elif not table.leader:
        yield Advice(f"Nobody leads. A lead of {WINNING_LEAD} would destroy the principal.", "battle")
    elif table.to_go:
        yield Advice(
            f"{table.leader.name} is {table.lead} ahead. A lead of {WINNING_LEAD} would destroy the principal.",
            "battle",
        )
    else:
        yield Advice(f"{table.leader.name} is {table.lead} ahead: closing now would destroy the principal.", "battle")
