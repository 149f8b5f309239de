"""All that one seat's page is made from."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from guardian.infernopolis.play.sheet_draft import SheetDraft
from guardian.infernopolis.rules.cards import Pile
from guardian.infernopolis.rules.dealing import Plan
from guardian.infernopolis.rules.state import Seat, Side, State
from guardian.infernopolis.rules.subplots import three_lines
from guardian.infernopolis.story.referee import Situation

Step = Literal["form", "sheet", "marks"]
"""The form, one's own sheet, and a demon's part in the Soul File."""
LineKind = Literal["button", "mark"]
LINE = 200  # characters of a description or a subplot


@dataclass
class Browsing:
    """Where one device has got to on its page. None of it is recorded."""

    step: Step | None = None
    open_lines: set[tuple[LineKind, int]] = field(default_factory=set)
    """The buttons and Marks being changed. Each stays open until it is kept or left, or its sheet is filed."""
    pile: Pile | None = None
    face: str = ""
    situation: Situation | None = None

    def close_lines(self, kind: LineKind) -> None:
        self.open_lines = {each for each in self.open_lines if each[0] != kind}

    def close_referee(self) -> None:
        self.pile, self.face, self.situation = None, "", None


class Player(NamedTuple):
    state: State
    seat: Seat
    browsing: Browsing
    draft: SheetDraft
    soul_file: SheetDraft | None
    """While it is still being written."""
    plan: Plan

    @property
    def side(self) -> Side:
        return "soul" if self.seat.is_soul else "demons"

    @property
    def own_lines(self) -> LineKind:
        return "mark" if self.seat.is_soul else "button"

    def is_changing(self, kind: LineKind, at: int) -> bool:
        if (kind, at) not in self.browsing.open_lines:
            return False
        if kind == "button":
            return True
        marks = self.draft if self.seat.is_soul else self.soul_file
        return marks is not None and marks.filled_by(at) == self.side

    @property
    def has_an_open_line(self) -> bool:
        """On their own sheet."""
        return any(self.is_changing(self.own_lines, at) for at in range(len(self.draft.outer)))

    @property
    def inner_lines(self) -> list[str]:
        """The Soul's inner Marks, or the demons' subplots."""
        return three_lines(self.seat.inner if self.seat.is_soul else self.state.subplots)

    @property
    def has_changes(self) -> bool:
        return self.draft != SheetDraft.of(self.state, self.seat)
