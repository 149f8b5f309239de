"""The sheets being written. The laptop and the phones work on the same ones."""

from random import Random

from PySide6.QtCore import QObject, Signal

from guardian.infernopolis.play.sheet_draft import SheetDraft
from guardian.infernopolis.rules import characters
from guardian.infernopolis.rules.state import Seat, State
from guardian.infernopolis.story import casting
from guardian.ui.campaign.desk import Desk


def _key(seat: int) -> str:
    return f"character-{seat}"


class SheetDrafts(QObject):
    changed = Signal(int)
    """Whose."""

    def __init__(self, desk: Desk[State]) -> None:
        super().__init__(desk)
        self._desk = desk

    def get(self, seat: int) -> SheetDraft:
        """What is filed, unless more has been written."""
        state = self._desk.state
        return SheetDraft.read(self._desk.draft(_key(seat)), state.seat(seat)) or SheetDraft.of(state, state.seat(seat))

    def put(self, seat: int, draft: SheetDraft | None) -> None:
        self._desk.set_draft(_key(seat), draft.written() if draft else "")
        self.changed.emit(seat)

    def is_unfiled(self, seat: Seat) -> bool:
        """Whether what is written differs from what is filed."""
        return bool(self._desk.draft(_key(seat.id))) and self.get(seat.id) != SheetDraft.of(self._desk.state, seat)

    def unfiled(self) -> list[int]:
        return [seat.id for seat in self._desk.state.seats if self.is_unfiled(seat)]

    def file(self, seat: int) -> bool:
        draft = self.get(seat)
        move = characters.file_character(self._desk.state, seat, draft.character, draft.from_paper)
        return self._desk.play(move, then=lambda: self.put(seat, None))

    def make_up(self, seat: int) -> bool:
        move = casting.make_up(self._desk.state, {seat: self.get(seat).name}, Random())
        return self._desk.play(move, then=lambda: self.put(seat, None))
