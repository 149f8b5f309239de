"""This game's phones. Nobody here is a game master, so what a player does on their own sheet is recorded at once."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from guardian.assets import asset
from guardian.errors import Refusal
from guardian.infernopolis.phones import screen, seat_page, table_page
from guardian.infernopolis.phones.taps import Taps
from guardian.infernopolis.play import writing
from guardian.infernopolis.play.planner import Planner
from guardian.infernopolis.play.player import Browsing, Player
from guardian.infernopolis.play.sheet_drafts import SheetDrafts
from guardian.infernopolis.rules import seats
from guardian.infernopolis.rules.secrecy import public
from guardian.infernopolis.rules.state import Character, State
from guardian.infernopolis.screens.instructions import Instructions
from guardian.infernopolis.sheets.catalogue import SHEETS
from guardian.infernopolis.story import case_file
from guardian.infernopolis.story.board import Board
from guardian.infernopolis.story.telling import notes_on_last_story
from guardian.infernopolis.story.wording import story_title
from guardian.journal.events import Move
from guardian.journal.reading import Saga
from guardian.journal.remembering import remembered
from guardian.phones.frame import PhoneSeat
from guardian.phones.messages import Tap
from guardian.phones.page import Element, group
from guardian.phones.shelf import Book
from guardian.prose.passages import Passage
from guardian.ui.campaign.desk import Desk
from guardian.ui.phones.game import PhoneGame, SeatParts


class InfernopolisPhones(PhoneGame):
    book = Book(next(each for each in SHEETS if each.book), story_title)
    where_seats_change = "use Change… on Seats"

    def __init__(self, desk: Desk[State]) -> None:
        super().__init__(desk)
        self.style = asset("phones/infernopolis.css").read_text(encoding="utf-8")
        self._desk, self._planner, self._drafts = desk, desk.owner(Planner), SheetDrafts(desk.session)
        self._browsing = defaultdict[tuple[str, str], Browsing](Browsing)
        self._public = remembered(public)
        self._instructions, self._turn = desk.shared(Instructions), ""
        desk.announced.connect(self._follow_sheets)
        self._filed = self._sheets()
        desk.changed.connect(self._follow_story)
        desk.changed.connect(self._follow_filing)

    @property
    def _state(self) -> State:
        return self._public(self._desk.state)

    def _player(self, key: str, phone: str) -> Player:
        state, drafts = self._state, self._drafts
        seat, soul = state.seat(int(key)), state.soul
        soul_file = drafts.get(soul.id) if soul and (not soul.character.outer or drafts.is_unfiled(soul)) else None
        return Player(
            state, seat, self._browsing[seat.player_id, phone], drafts.get(seat.id), soul_file, self._planner.plan
        )

    def _follow_story(self) -> None:
        if not self._desk.state.story:
            for browsing in self._browsing.values():
                browsing.close_referee()

    def _sheets(self) -> dict[int, tuple[str, Character]]:
        return {seat.id: (seat.player_id, seat.character) for seat in self._desk.state.seats}

    def _follow_filing(self) -> None:
        """A sheet that is filed, or changes hands, closes on each phone that has it open. Typed words stay there."""
        before, self._filed = self._filed, self._sheets()
        changed = [seat for seat in self._desk.state.seats if before.get(seat.id) != self._filed[seat.id]]
        for seat in changed:
            for (player, _), browsing in self._browsing.items():
                if player == seat.player_id:
                    browsing.step = None
                if player == seat.player_id or seat.is_soul:
                    browsing.close_lines("mark" if seat.is_soul else "button")

    def _follow_sheets(self) -> None:
        """A demon who is busy with their own form would not see that the turn has passed."""
        soul = self._state.soul
        turn = (writing.turn(self._drafts.get(soul.id)) if soul else None) or ""
        if turn != self._turn and turn == "demons":
            for demon in self._state.demons:
                if self.is_connected(str(demon.id)):  # it would be stale by the time that another woke
                    self.told.emit(str(demon.id), "It is the demons' turn at the Soul File.")
        self._turn = turn

    def passages(self, saga: Saga[State]) -> list[Passage]:
        return case_file.passages(saga)

    def seats(self) -> Sequence[PhoneSeat]:
        return seat_page.seats(self._state)

    def add_seat(self, seat: str, player: str) -> str:
        desk, offered = self._desk, next((each for each in self.seats() if each.key == seat), None)
        if not offered:
            raise Refusal(f"That seat has been taken since {player} asked; say no, and they can choose again.")
        if offered.waits_for:
            raise Refusal("The Poor Soul must be seated before any demon.")
        desk.save(seats.seat_each(desk.state, [player]))
        return str(desk.state.roster[-1].id)

    def give_to_newcomer(self, seat: str, player: str) -> Move:
        return seats.give_to_newcomer(self._desk.state, int(seat), player)

    def correct_name(self, seat: str, player: str) -> Move:
        return seats.correct_name(self._desk.state, int(seat), player)

    def share_seat(self, seat: str, player: str) -> Move:
        return seats.share_seat(self._desk.state, int(seat), player)

    def screen(self, board: Board) -> Element:
        return screen.screen(board)

    def heading(self, board: Board) -> Element:
        return table_page.heading(self._state, board)

    def shared_parts(self, board: Board) -> Mapping[str, Element]:
        state = self._state
        return {
            "table": table_page.table_page(state, board),
            "background": group(""),
            "rules": table_page.rules_page(state.switches),
        }

    def seat_parts(self, seat: str, phone: str, board: Board) -> SeatParts:
        notes = () if self._state.story else notes_on_last_story(self._desk.history.moments, secrets=False)
        page = seat_page.seat_page(self._player(seat, phone), board, notes)
        return SeatParts(page, seat_page.scribe(), seat_page.alert(self._state, board))

    def act(self, seat: str, phone: str, tap: Tap) -> str:
        return Taps(
            self._desk.session, self._desk, self._planner, self._instructions.give, self._player(seat, phone), tap
        ).run()
