"""The parts of the players' board that are prose: the set-up, a turning point and the ending."""

from typing import NamedTuple

from guardian.devils.rules import State
from guardian.devils.rules.guidance import ending_text
from guardian.devils.rules.pieces import Steward
from guardian.devils.rules.setup import has_begun
from guardian.devils.story.wording import GLASS_INKS
from guardian.journal.board import Inked
from guardian.journal.ruleset import Told
from guardian.text import one_line


class BoardAnswer(NamedTuple):
    question: str
    answer: str


class BoardSetup(NamedTuple):
    answers: tuple[BoardAnswer, ...]
    stewards: tuple[BoardAnswer, ...]
    """Each one's name, and what is known of them."""


class BoardTurning(NamedTuple):
    title: Inked
    text: str
    entry: int = 0


class BoardPage(NamedTuple):
    """Prose that takes the place of play."""

    title: str
    lead: str
    text: str


def setting_up(state: State) -> BoardSetup | None:
    if has_begun(state) or state.cast or any(steward.master for steward in state.stewards):
        return None
    lore = state.lore
    place = ", ".join(filter(None, (lore.sanctuary, lore.land)))
    answers = (
        ("The principal", lore.principal),
        ("Their past", lore.past),
        ("Their despair", lore.despair),
        ("Their fall", lore.fall),
        ("The sanctuary", place),
        ("What shuts it off", lore.barrier),
        ("Its season", lore.season),
    )
    return BoardSetup(
        tuple(BoardAnswer(question, one_line(answer)) for question, answer in answers if answer),
        tuple(BoardAnswer(steward.name, _about(steward)) for steward in state.stewards),
    )


def _about(steward: Steward) -> str:
    word = steward.word.full_name if steward.word else ""
    return " · ".join(filter(None, (word, one_line(steward.about))))


def turning(last: Told | None) -> BoardTurning | None:
    """Only until anything else is recorded."""
    if not (last and last.fresh and (turned := last.line.turning)):
        return None
    ink = GLASS_INKS["cracks"] if last.line.flourish == "cracks" else turned.ink
    return BoardTurning(Inked(turned.title, ink), one_line(" ".join(last.line.turns) or last.line.text), last.seq)


def ending(state: State) -> BoardPage | None:
    return BoardPage("The end", ending_text(state), state.lore.epilogue) if state.ending else None
