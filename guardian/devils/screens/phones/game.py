"""The table's side of the phones: it keeps their requests, and records those that the whisperer takes."""

from collections.abc import Mapping, Sequence
from functools import partial
from secrets import randbelow

from PySide6.QtWidgets import QBoxLayout

from guardian.assets import asset
from guardian.devils.phones import reading_pages, seat_page, table_page
from guardian.devils.play import waiting_players
from guardian.devils.play.actions import Actions, Player
from guardian.devils.play.inbox import Inbox, involves
from guardian.devils.play.pools import LaptopPlan, Pools
from guardian.devils.play.requests import PhoneRequest, PrivateWhisper, Proposal, SeatOffer
from guardian.devils.rules import State, events as ev, public, setup, whispers
from guardian.devils.rules.terms import MOST_SEATS, Emotion
from guardian.devils.screens.parts.whisper_card import WhisperSender
from guardian.devils.screens.phones.dice_link import DiceLink
from guardian.devils.screens.phones.offer_card import OfferCard, needs_reading
from guardian.devils.screens.setup.waiting import WaitingList
from guardian.devils.screens.table.page import TablePage
from guardian.devils.story.board import Board
from guardian.errors import Refusal
from guardian.journal.entries import Entry
from guardian.journal.events import Tagged
from guardian.journal.remembering import remembered
from guardian.phones import limits
from guardian.phones.frame import PhoneSeat
from guardian.phones.messages import Tap
from guardian.phones.page import Element
from guardian.ui.campaign.desk import Desk
from guardian.ui.phones.game import PhoneGame, SeatParts, ShownRequest

_DRAFT = "phones.waiting"


class DevilsPhones(PhoneGame):
    def __init__(self, desk: Desk[State], table: TablePage) -> None:
        super().__init__(desk)
        self.style = asset("phones/devils.css").read_text(encoding="utf-8")
        self._desk, self._table, self._link = desk, table, DiceLink(desk, table.dice)
        self._inbox, self._pools = Inbox.read(desk.session.draft(_DRAFT)), Pools()
        self._embraced: dict[Emotion, int] = {}
        self._laptop = LaptopPlan()
        self._public = remembered(public)
        WhisperSender(self, lambda seat: self.reaches(seat), self._whisper)
        desk.recorded.connect(self._heard)
        table.dice.replanned.connect(self._follow_panel)
        table.dice.previewed.connect(self._follow_dice)
        self._follow_panel()

    @property
    def _state(self) -> State:
        """All that a phone's page, and any answer to it, is made from."""
        return self._public(self._desk.state)

    def _player(self, seat: str) -> Player:
        return Player(self._state, Emotion(seat), self._inbox, self._pools, self._link.plan())

    def _follow_panel(self) -> None:
        if (plan := self._link.plan()) != self._laptop:
            self._laptop = plan
            self.changed.emit()

    def _follow_dice(self) -> None:
        if self._inbox.waiting:
            self.changed.emit()

    def seats(self) -> Sequence[PhoneSeat]:
        state = self._desk.state
        free = setup.free_emotions(state) if len(state.seats) < MOST_SEATS else ()
        return [
            *(PhoneSeat(seat.emotion, seat.label, seat.player) for seat in state.seats),
            *(PhoneSeat(each, f"a new seat as {each}, stirred by {each.trigger}", exists=False) for each in free),
        ]

    def add_seat(self, seat: str, player: str) -> str:
        """Someone whom the set-up page has waiting for an emotion sits down in their own place."""
        waiting = WaitingList.of(self._desk)
        move, queue = waiting_players.add_players(self._desk.state, waiting.players, [(player, Emotion(seat))])
        return seat if waiting.play(move, queue) else ""

    def heading(self, board: Board) -> Element:
        return table_page.heading(board)

    def shared_parts(self, board: Board) -> Mapping[str, Element]:
        return {
            "table": table_page.table_page(board, self._state),
            "background": reading_pages.background(self._state),
            "rules": reading_pages.rules_page(self._state.rules),
        }

    def seat_parts(self, seat: str, device: str, board: Board) -> SeatParts:
        player = self._player(seat)
        shown = next(each for each in board.seats if each.emotion.text == seat)
        page = seat_page.seat_page(player, shown, self._embraced_words(player.seat))
        return SeatParts(page, seat_page.scribe(player), seat_page.alert(player))

    def _embraced_words(self, seat: Emotion) -> str:
        """Read from the journal each time, so that an undo or an erasure reaches the phone."""
        if seat not in self._state.keyed or not (seq := self._embraced.get(seat)):
            return ""
        moments = self._desk.session.history.moments[-50:]
        events = (each.events[0] for each in moments if each.seq == seq and not each.struck)
        return next((event.text for event in events if isinstance(event, ev.Marked)), "")

    def act(self, seat: str, device: str, tap: Tap) -> str:
        if tap.id in self._inbox.taps:
            return ""
        before = dict(self._inbox.waiting)
        player = self._player(seat)
        said = self._answer(player, tap) if tap.action == "answer" else Actions(player, tap, randbelow).run()
        if (now := self._inbox.waiting) != before:
            self._inbox.remember_tap(tap.id)
            for number in before.keys() - now.keys():
                self._link.unload(before[number])
            for request in [each for number, each in now.items() if before.get(number) != each]:
                self._link.offer(request)
            self._save()
        self.changed.emit()
        return said

    def _save(self) -> None:
        if self._desk.session.is_writable:
            self._desk.write(lambda: self._desk.session.save_draft(_DRAFT, self._inbox.model_dump_json()), retry=False)
        self.changed.emit()

    def _whisper(self, seat: Emotion, text: str, banked: int | None) -> None:
        if not (text := whispers.words_of(self._desk.state, text, banked)):
            raise Refusal("Type the whisper's words first.")
        if len(text) > limits.TEXT:
            raise Refusal(f"That has {len(text):,} characters, and a phone is whispered {limits.TEXT:,} at most.")
        if self._inbox.find(PrivateWhisper, seat):
            raise Refusal(f"{seat} has yet to answer your last whisper; take that one back first.")
        self._inbox.add(PrivateWhisper(seat, text, banked))
        self._save()

    def _answer(self, player: Player, tap: Tap) -> str:
        """The whisperer asked, so the answer is recorded at once."""
        desk, seat, found = self._desk, player.seat, self._inbox.find(PrivateWhisper, player.seat)
        if not found or tap.fields.get("whisper") != str(found[0]):
            raise Refusal("That whisper has been answered, or taken back.")
        (number, whisper), embraced = found, tap.choice("embrace", [True, False])
        rule = whispers.mark if embraced else whispers.refuse_whisper
        move = rule(desk.state, seat, whisper.text, whisper.banked if whisper.banked in desk.state.bank else None)

        def recorded() -> None:
            if embraced:
                self._embraced[seat] = desk.session.history.entries[-1].seq
                if self._player(seat).plan:
                    self._pools.change(self._state, seat, "whisper", True)
            desk.say(" ".join((f"{seat} {'embraces' if embraced else 'refuses'} your whisper.", *move.warnings)))
            self.changed.emit()

        written = desk.play(move._replace(events=(*move.events, Tagged(private=True))), then=recorded)
        del self._inbox.waiting[number]
        if not written:
            return "Your answer is with the laptop, which is waiting for its disk."
        return "Embraced: you gain a mark." if embraced else "Refused."

    def _heard(self, entry: Entry) -> None:
        if entry.act == "play" and isinstance(rolled := entry.events[0], ev.ConflictRolled):
            self._pools.forget(rolled.side.emotion)
        for number in self._inbox.settled_by(entry):
            self._drop(number, "The roll is recorded.")
        for request in self._inbox.waiting.values():
            if request.problem(self._state):
                self._link.unload(request)

    def _drop(self, number: int, news: str) -> None:
        if request := self._inbox.waiting.pop(number, None):
            for seat in Emotion:
                if involves(request, seat):
                    self.told.emit(seat, news)
            self._save()

    def requests_place(self) -> QBoxLayout:
        return self._table.middle_column

    def requests(self) -> Sequence[ShownRequest]:
        """Those that can be taken come first."""
        shown = [self._shown(number, request) for number, request in self._inbox.waiting.items()]
        return sorted(shown, key=lambda each: not each.verb)

    def _shown(self, number: int, request: PhoneRequest) -> ShownRequest:
        title, problem = request.title(self._state), request.problem(self._state)
        verb = "Read" if needs_reading(request) else "Record" if isinstance(request, Proposal) else "To the dice"
        if problem or isinstance(request, PrivateWhisper):
            title, verb = f"{problem} {title}".strip(), ""
        elif self._link.holds(request):
            title, verb = f"In the roll panel. {title}", ""
        return ShownRequest(title, verb, partial(self._take, number), partial(self._decline, number))

    def _take(self, number: int) -> None:
        desk, request = self._desk, self._inbox.waiting[number]
        if isinstance(request, PrivateWhisper):
            raise Refusal(f"Only {request.seat} can answer that whisper.")
        if problem := request.problem(self._state):
            raise Refusal(problem)
        if needs_reading(request):
            desk.show_card(OfferCard(desk, request, partial(self._record, number)))
        elif isinstance(request, Proposal):
            self._record(number, request)
        else:
            self._link.load(request)
            desk.go("table")
            desk.focus_page()

    def _record(self, number: int, request: Proposal) -> None:
        if number not in self._inbox.waiting:
            raise Refusal(f"{request.seat} has taken that back.")
        move = request.move(self._desk.state)
        self._drop(number, "The whisperer says yes.")  # should the disk fail, the move waits with the others
        self._desk.play(move, then=partial(self._follow_seat, request))

    def _follow_seat(self, request: Proposal) -> None:
        if isinstance(request, SeatOffer) and request.emotion:
            self._inbox.move_seat(request.seat, request.emotion)
            self.seat_moved.emit(request.seat, request.emotion)
            self._save()

    def _decline(self, number: int) -> None:
        request = self._inbox.waiting[number]
        self._link.decline(request)
        taken_back = isinstance(request, PrivateWhisper)
        self._drop(number, "The whisper is taken back." if taken_back else "The whisperer says no to that.")
