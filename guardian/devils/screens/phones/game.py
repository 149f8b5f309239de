"""The table's side of the phones: it keeps their requests, and records those that the whisperer takes."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QBoxLayout

from guardian.assets import asset
from guardian.devils.phones import reading_pages, screen, seat_page, table_page, word_panels
from guardian.devils.play import unseated
from guardian.devils.play.pending_roll import PendingRoll
from guardian.devils.play.phones import Asked, PhonePlay, public_part
from guardian.devils.play.requests import PrivateWhisper, Proposal
from guardian.devils.play.roll import misfit, throwers
from guardian.devils.play.table import TablePlay
from guardian.devils.rules import State, setup
from guardian.devils.rules.terms import MOST_SEATS, Emotion
from guardian.devils.screens.phones.offer_card import OfferCard, needs_reading
from guardian.devils.screens.table.page import TablePage
from guardian.devils.screens.unseated_list import UnseatedList
from guardian.devils.sheets.catalogue import SHEETS
from guardian.devils.story.board import Board
from guardian.devils.story.book import story
from guardian.devils.story.voice.scene_cache import SceneCache
from guardian.devils.story.wording import chapter_title
from guardian.errors import Refusal
from guardian.journal.events import Move
from guardian.journal.reading import Saga
from guardian.journal.remembering import remembered
from guardian.phones.frame import PhoneSeat
from guardian.phones.messages import Tap
from guardian.phones.page import Child, Element
from guardian.phones.shelf import Book
from guardian.prose.passages import Passage
from guardian.ui.campaign.desk import Desk
from guardian.ui.phones.game import PhoneGame, SeatParts, ShownRequest


@remembered
def _seats(state: State) -> Sequence[PhoneSeat]:
    free = setup.free_emotions(state) if len(state.seats) < MOST_SEATS else ()
    return (
        *(PhoneSeat(seat.emotion, seat.label, seat.player, seat.player_id) for seat in state.seats),
        *(PhoneSeat(each, f"a new seat as {each}, stirred by {each.trigger}", exists=False) for each in free),
    )


class DevilsPhones(PhoneGame):
    book = Book(next(each for each in SHEETS if each.name == "saga"), chapter_title)
    where_seats_change = "use … beside the seat on Set up. On the table, you can type “Ann and Ben swap seats”"

    def __init__(self, desk: Desk[State], table: TablePage) -> None:
        super().__init__(desk)
        self._scenes = SceneCache()
        self.style = asset("phones/devils.css").read_text(encoding="utf-8")
        self._desk, self._table, self._play = desk, table, desk.owner(TablePlay)
        self._phones = PhonePlay(
            desk.session,
            desk,
            self._play,
            lambda seat: self.admissions(seat),
            self.told.emit,
            lambda seat: self.is_connected(seat),
        )

    def close(self) -> None:
        self._play.phones = None

    def start_afresh(self, seat: str) -> None:
        self._phones.start_afresh(Emotion(seat))

    def passages(self, saga: Saga[State]) -> list[Passage]:
        return story(saga, cache=self._scenes)

    def seats(self) -> Sequence[PhoneSeat]:
        return _seats(self._desk.state)

    def add_seat(self, seat: str, player: str) -> str:
        """Someone whom the set-up page has waiting for an emotion sits down in their own place."""
        players = self._desk.shared(UnseatedList)
        players.seat(*unseated.add_players(self._desk.state, players.players, [(player, Emotion(seat))]))
        return seat

    def give_to_newcomer(self, seat: str, player: str) -> Move:
        return setup.give_to_newcomer(self._desk.state, Emotion(seat), player)

    def correct_name(self, seat: str, player: str) -> Move:
        return setup.correct_name(self._desk.state, Emotion(seat), player)

    def heading(self, board: Board) -> Element:
        return table_page.heading(board)

    def shared_parts(self, board: Board) -> Mapping[str, Element]:
        state = public_part(self._desk.state)
        return {
            "table": table_page.table_page(board, state),
            "background": reading_pages.background(state),
            "rules": reading_pages.rules_page(state.rules),
        }

    def screen(self, board: Board) -> Element:
        return screen.screen(board)

    def bulletins(self, board: Board) -> Sequence[Child]:
        return table_page.bulletins(board)

    def seat_parts(self, seat: str, phone: str, board: Board) -> SeatParts:
        player = self._phones.player(Emotion(seat), phone)
        page = seat_page.seat_page(player, board, self._phones.embraced_words(player.seat, phone))
        return SeatParts(page, word_panels.scribe(player), seat_page.alert(player))

    def act(self, seat: str, phone: str, tap: Tap) -> str:
        return self._phones.act(Emotion(seat), phone, tap)

    def requests_place(self) -> QBoxLayout:
        return self._table.queues

    def requests(self) -> Sequence[ShownRequest]:
        """Those that can be taken come first, and of those, what a player is waiting on."""
        asked = sorted(self._phones.asked(), key=lambda each: each.can_be_sent_again)
        return sorted(map(self._shown, asked), key=lambda each: not each.verb)

    def _shown(self, asked: Asked) -> ShownRequest:
        title, request = asked.title, asked.request
        if isinstance(request, PendingRoll) and misfit(self._desk.state, request):
            return self._left_behind(asked, request)
        if asked.can_be_sent_again:
            verb = "Send again"
        elif asked.problem or isinstance(request, PrivateWhisper):
            title, verb = f"{asked.problem} {title}".strip(), ""
        elif isinstance(request, PendingRoll):
            title, verb = (
                (f"In the roll panel. {title}", "") if request is self._play.hand.roll else (title, "To the dice")
            )
        else:
            verb = "Read" if needs_reading(request) else "Record"
        refusal = "Take it back" if isinstance(request, PrivateWhisper) else "No"
        return ShownRequest(title, verb, partial(self._take, asked), partial(self._decline, asked), refusal)

    def _left_behind(self, asked: Asked, roll: PendingRoll) -> ShownRequest:
        """The roll panel shows what recording it as thrown would do."""
        title, drop = f"{asked.problem} {asked.title}", partial(self._decline, asked)
        if roll is self._play.hand.roll or not throwers(self._desk.state, roll):
            return ShownRequest(title, "", partial(self._take, asked), drop, "Drop")
        return ShownRequest(title, "To the dice", partial(self._to_the_dice, roll), drop, "Drop")

    def _to_the_dice(self, roll: PendingRoll) -> None:
        self._play.turn_to_roll(roll)
        self._desk.go("table")
        self._desk.focus_page()

    def _take(self, asked: Asked) -> None:
        desk, request = self._desk, asked.request
        if asked.can_be_sent_again:
            self._phones.send_again(asked.number)
            return
        if isinstance(request, PrivateWhisper):
            raise Refusal(f"Only {request.seat} can answer that whisper.")
        if asked.problem:
            raise Refusal(asked.problem)
        if isinstance(request, PendingRoll):
            self._to_the_dice(request)
        elif needs_reading(request):
            desk.show_card(OfferCard(desk, asked.number, request, self._phones))
        elif isinstance(request, Proposal):
            self._phones.record(asked.number, request)

    def _decline(self, asked: Asked) -> None:
        if isinstance(asked.request, PendingRoll):
            self._play.decline(asked.request)
        elif isinstance(asked.request, PrivateWhisper):
            self._phones.drop(asked.number, "The whisper is taken back.")
        else:
            self._phones.drop(asked.number, "The whisperer says no to that.")
