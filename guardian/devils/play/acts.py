"""What the line is read against, and what Enter can do."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from guardian.devils.play.hand import Hand
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion
from guardian.journal.events import Move
from guardian.journal.history import Moment
from guardian.journal.session import Correction

READOUTS = (
    *("the roll", "the seats", "the stewards", "the glass"),
    *("the scene", "the chapter", "the last entry", "the banner"),
)


class TableNow(NamedTuple):
    state: State
    hand: Hand
    secrets: bool = True
    phones: Collection[Emotion] = ()
    """The seats that have one."""
    last: Moment[State] | None = None
    """The last entry that the laptop shows."""
    clock_runs: bool = False
    to_undo: str = ""
    to_redo: str = ""
    """Each entry's label, if there is one."""
    moments: Sequence[Moment[State]] = ()
    yet_to_answer: Collection[Emotion] = ()
    """The seats with a whisper waiting on their phone."""


class RollStep(NamedTuple):
    """The hand as the line would leave it, and what is then done with its roll."""

    hand: Hand
    then: Literal["hold", "throw", "record", "record as thrown"]


class PhoneWhisper(NamedTuple):
    seat: Emotion
    text: str
    banked: int | None


class Showing(NamedTuple):
    """Something for the window to do, which records nothing."""

    what: Literal[
        "undo", "redo", "flip", "clock", "mend", "strength", "number", "menu", "read",
        "fate", "shadow", "showdown", "close",
    ]  # fmt: skip
    number: int = 0


TableAct = Move | Correction | RollStep | PhoneWhisper | Showing
