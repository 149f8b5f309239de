"""The sheets being written. The laptop and the phones work on the same ones."""

from random import Random

from guardian.infernopolis.play.sheet_draft import SheetDraft
from guardian.infernopolis.play.waiting import SHEET
from guardian.infernopolis.rules import characters
from guardian.infernopolis.rules.state import Seat, State
from guardian.infernopolis.story import casting
from guardian.journal.events import Move
from guardian.play.recorder import Recorder


class SheetDrafts:
    def __init__(self, desk: Recorder[State]) -> None:
        self._desk = desk

    def get(self, seat: int) -> SheetDraft:
        """What is filed, unless more has been written."""
        state = self._desk.state
        who = state.seat(seat)
        return SheetDraft.read(self._desk.kept(SHEET.of(who.player_id)), who) or SheetDraft.of(state, who)

    def put(self, seat: int, draft: SheetDraft | None) -> None:
        self._desk.keep(SHEET.of(self._desk.state.seat(seat).player_id), draft.written() if draft else None)

    def is_unfiled(self, seat: Seat) -> bool:
        """Whether what is written differs from what is filed."""
        return self.get(seat.id) != SheetDraft.of(self._desk.state, seat)

    def unfiled(self) -> list[int]:
        return [seat.id for seat in self._desk.state.seats if self.is_unfiled(seat)]

    def filing(self, seat: int) -> Move:
        draft = self.get(seat)
        return characters.file_character(self._desk.state, seat, draft.character, draft.from_paper)

    def making_up(self, seat: int) -> Move:
        return casting.make_up(self._desk.state, {seat: self.get(seat).name}, Random())
