"""The table as the book leaves it: each emotion's line, and the stewards' standings."""

from typing import NamedTuple

from guardian.devils.rules import State
from guardian.devils.rules.dice import dice_text
from guardian.devils.rules.terms import LAST_CHAPTER, Emotion, Ending
from guardian.devils.rules.winds import standings
from guardian.prose.document import Block, section
from guardian.prose.naming import as_a_name


class Reckoning(NamedTuple):
    title: str
    head: tuple[str, ...]
    rows: list[tuple[str, ...]]


def title(state: State) -> str:
    return "The final table" if state.ending else "The table so far"


def tables(state: State) -> list[Reckoning]:
    found = (_emotions(state), _standings(state))
    return [table for table in found if table.rows]


def _with_player(emotion: Emotion, state: State) -> str:
    return seat.label if (seat := state.seat(emotion)) else str(emotion)


def _emotions(state: State) -> Reckoning:
    """Those seated, and then any that was played and has since been given up."""
    seated = [seat.emotion for seat in state.seats]
    unseated = [emotion for emotion, tally in state.tallies.items() if tally.total and emotion not in seated]
    rows: list[tuple[str, ...]] = []
    for emotion in (*seated, *unseated):
        tally = state.tallies[emotion]
        rows.append(
            (_with_player(emotion, state), str(tally.whispers), str(tally.victories), dice_text(tally.strength))
        )
    return Reckoning("The emotions", ("Emotion", "Whispers", "Victories", "Strength"), rows)


def _standings(state: State) -> Reckoning:
    rows: list[tuple[str, ...]] = []
    for steward in standings(state).ranked if state.chapter == LAST_CHAPTER else ():
        ally = _with_player(steward.ally, state) if steward.ally else "none"
        rows.append((as_a_name(steward.name), ally, str(steward.standing)))
    title = "The standings, with no winner" if state.ending is Ending.RECOVERED else "The standings"
    return Reckoning(title, ("Steward", "Ally", "Standing"), rows)


def as_blocks(state: State) -> list[Block]:
    """For a text that has no tables."""
    blocks = []
    for table in tables(state):
        blocks += section(table.title, (_in_words(table.head, row) for row in table.rows))
    return [Block("chapter", title(state)), *blocks] if blocks else []


def _in_words(head: tuple[str, ...], row: tuple[str, ...]) -> str:
    cells = (f"{what.lower()} {cell}" for what, cell in zip(head[1:], row[1:], strict=True))
    return f"{row[0]}: {', '.join(cells)}."
