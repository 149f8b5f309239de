"""All that one seat's page is made from."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from guardian.infernopolis.play.sheet_draft import SheetDraft
from guardian.infernopolis.rules.cards import Pile
from guardian.infernopolis.rules.dealing import Plan
from guardian.infernopolis.rules.state import Seat, Side, State
from guardian.infernopolis.rules.subplots import three_lines
from guardian.infernopolis.story.referee import Situation

Step = Literal["form", "sheet", "marks"]
"""The form, one's own sheet, and a demon's part in the Soul File."""
LINE = 200  # characters of a description or a subplot


@dataclass
class Browsing:
    """Where one device has got to on its page. None of it is recorded."""

    step: Step | None = None
    line: int | None = None
    """The button or Mark being changed."""
    pile: Pile | None = None
    face: str = ""
    situation: Situation | None = None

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
    def inner_lines(self) -> list[str]:
        """The Soul's inner Marks, or the demons' subplots."""
        return three_lines(self.seat.inner if self.seat.is_soul else self.state.subplots)

    @property
    def has_changes(self) -> bool:
        return self.draft != SheetDraft.of(self.state, self.seat)
