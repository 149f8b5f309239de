"""The sheets being written. The laptop and the phones work on the same ones."""

from random import Random

from guardian.infernopolis.play.sheet_draft import SheetDraft, WrittenSheet
from guardian.infernopolis.play.waiting import SHEET
from guardian.infernopolis.rules import characters
from guardian.infernopolis.rules.state import Seat, State
from guardian.infernopolis.story import casting
from guardian.journal.events import Move
from guardian.journal.session import Session
from guardian.journal.waiting import NewValue, Waiting


def _sheet_of(seat: Seat) -> Waiting[WrittenSheet | None]:
    return SHEET.of(f"soul {seat.player_id}" if seat.is_soul else seat.player_id)


class SheetDrafts:
    def __init__(self, session: Session[State]) -> None:
        self._session = session

    def get(self, seat: int) -> SheetDraft:
        """What is filed, unless more has been written."""
        state = self._session.state
        who = state.seat(seat)
        return SheetDraft.read(self._session.kept(_sheet_of(who)), who) or SheetDraft.of(state, who)

    def put(self, seat: int, draft: SheetDraft | None) -> None:
        self._session.keep(_sheet_of(self._session.state.seat(seat)), draft.written() if draft else None)

    def spent(self, seat: int) -> NewValue:
        """To be saved with the entry that files it."""
        return _sheet_of(self._session.state.seat(seat)).becomes(None)

    def is_unfiled(self, seat: Seat) -> bool:
        """Whether what is written differs from what is filed."""
        return self.get(seat.id) != SheetDraft.of(self._session.state, seat)

    def unfiled(self) -> list[int]:
        return [seat.id for seat in self._session.state.seats if self.is_unfiled(seat)]

    def filing(self, seat: int) -> Move:
        draft = self.get(seat)
        return characters.file_character(self._session.state, seat, draft.character, draft.from_paper)

    def making_up(self, seat: int) -> Move:
        return casting.make_up(self._session.state, {seat: self.get(seat).name}, Random())
