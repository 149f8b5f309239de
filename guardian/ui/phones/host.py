"""One campaign's phones, from the invitation until they are stopped. Every tap is dealt with on the window's thread."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

import segno
from PySide6.QtCore import QObject, Qt, QTimer, Signal

from guardian import limits
from guardian.errors import Refusal
from guardian.journal.board import Invitation
from guardian.phones.endpoint import Endpoint
from guardian.phones.exchange import Listeners
from guardian.phones.gate import Gate
from guardian.phones.messages import Caller, Tap
from guardian.phones.pairings import load_pairings, new_secret, pairings_file, save_pairings
from guardian.phones.server import PhoneServer
from guardian.play.taps import take_tap
from guardian.text import read_number
from guardian.ui.actions.key_names import name_keys
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.pause import Pause
from guardian.ui.look import theme
from guardian.ui.phones.book_offer import BookOffer
from guardian.ui.phones.game import PhoneGame
from guardian.ui.phones.network import Network
from guardian.ui.phones.publisher import Publisher
from guardian.ui.phones.requests_panel import RequestsPanel
from guardian.ui.phones.seating import Seating, SeatQuestion
from guardian.ui.phones.style import colour_sheet
from guardian.ui.window.notices import Notice

_ADDRESS_CHECK = 5000  # milliseconds
_REMEMBERED_TAPS = 500
_SEAT, _LINK = "phone seat", "phone link"
_AFTER_A_FAULT = "Guardian could not do that; try it on the laptop."


@lru_cache(maxsize=1)
def _modules(link: str) -> tuple[str, ...]:
    return tuple("".join(map(str, line)) for line in segno.make_qr(link, error="m").matrix)


class PhoneHost(QObject):
    changed = Signal()
    """The link, or who is connected."""
    card_asked = Signal()
    _connected = Signal(object)
    _tapped = Signal(object, object)
    _locked = Signal()

    def __init__(
        self, desk: Desk[Any], build: Callable[[Desk[Any]], PhoneGame], colours: theme.Colours, asked: Endpoint
    ) -> None:
        super().__init__(desk)
        self.desk, self.game = desk, build(desk)
        self.game.setParent(self)
        self.callers: tuple[Caller, ...] = ()
        self.running, self.keeps_invitation_up = True, False
        self._card_open = False
        self._asked_about: list[str] = []
        self._answered: dict[tuple[str, str], tuple[str, bool]] = {}
        self._file = pairings_file(desk.session.record.uid)
        self._pairings = load_pairings(self._file, [seat for seat in self.game.seats() if seat.exists])
        self.gate = Gate(self._pairings.secret, self._pairings.devices)
        listeners = Listeners(self._connected.emit, self._tapped.emit, self._locked.emit)
        self._server = PhoneServer(self.gate, colour_sheet(colours) + self.game.style, listeners)
        self.seating = Seating(desk, self.game, self._pairings, self._save)
        self.book_offer = desk.shared(BookOffer)
        self.book_offer.phones_are_invited = True
        self._publisher = Publisher(desk, self.game, self.seating, self._server)
        self.requests = RequestsPanel(desk, self.game, self.game.requests_place())
        self._connect()
        try:
            self.network = Network(self._server, self._pairings, asked, self._save)
        except Refusal:
            self.stop()
            raise
        self._follow_play()

    def _connect(self) -> None:
        desk, game, queued = self.desk, self.game, Qt.ConnectionType.QueuedConnection
        self._connected.connect(self._count_callers, queued)
        self._tapped.connect(self._answer, queued)
        self._locked.connect(self._tell_of_lock, queued)
        for signal in (desk.changed, desk.announced):
            signal.connect(self._follow_play)
        self.changed.connect(self._follow_invitation)
        desk.clock.ticked.connect(self._publisher.tick)
        game.admissions = lambda seat: self.seating.admissions(seat) if self.running else []
        game.is_connected = self._is_connected
        game.told.connect(self._tell_seat)
        self._watch = QTimer(self, interval=_ADDRESS_CHECK)
        self._watch.timeout.connect(self.follow_network)
        self._watch.start()

    def _is_connected(self, seat: str) -> bool:
        return any(each in self._publisher.devices for each in self.seating.devices_at(seat))

    def _save(self) -> None:
        if not save_pairings(self._file, self._pairings):
            self.desk.say("The phones could not be remembered, so they will have to join again next time.", "bad")
        self.gate.seated = frozenset(self._pairings.devices)
        self._server.use_gate(self.gate)

    @property
    def invitation(self) -> Invitation | None:
        if not self.network.host:
            return None
        address, code = self.network.endpoint.authority, self.gate.code
        link = f"http://{address}/#{self.gate.secret}"
        return Invitation(link, address, "" if self.gate.is_locked else f"{code[:3]} {code[3:]}", _modules(link))

    def show_invitation(self, card_open: bool) -> None:
        """The players' screen shows it for as long as the card does, unless the whisperer leaves it up."""
        self._card_open = card_open
        self._follow_invitation()

    def _follow_invitation(self) -> None:
        if self.running:
            invitation = self.invitation if self._card_open or self.keeps_invitation_up else None
            self.desk.players.show(self.desk.players.live._replace(invitation=invitation))

    def _follow_play(self) -> None:
        if self.running:
            if self._matters() != self._asked_about:
                self._follow_seats()
            self.requests.refresh()
            self._publisher.refresh()

    def _matters(self) -> list[str]:
        return [*(f"{each.device} {each.text}" for each in self.questions()), *self.seating.held_up().values()]

    def _count_callers(self, callers: tuple[Caller, ...]) -> None:
        if self.running and callers != self.callers:
            self.callers = callers
            self._publisher.follow_devices(tuple(each.device for each in callers))
            self._follow_seats()

    def _follow_seats(self) -> None:
        self.requests.refresh()
        self._publisher.refresh()
        self.changed.emit()
        self._asked_about = self._matters()
        if questions := self.questions():
            (label, likeliest), *others = questions[0].answers
            self.desk.notify(Notice(_SEAT, questions[0].text, ((name_keys(f"{label}  F6"), likeliest), *others)))
        elif held_up := self.seating.held_up():
            self.desk.notify(Notice(_SEAT, next(iter(held_up.values())), (("All right", lambda: None),)))
        else:
            self.desk.withdraw(_SEAT)

    def questions(self) -> list[SeatQuestion]:
        def answering(answer: Callable[[], object]) -> bool:
            answer()
            self._follow_seats()
            return False  # the banner has been put right already

        return [
            each._replace(
                answers=[
                    *((label, partial(answering, answer)) for label, answer in each.answers),
                    ("No", partial(self.refuse, each.device)),
                ]
            )
            for each in self.seating.questions(self._publisher.devices)
        ]

    def refuse(self, device: str) -> None:
        self.seating.stop_asking(device)
        self._publisher.say(device, "The answer from the laptop is no.", refused=True)
        self._follow_seats()

    def remove(self, device: str) -> None:
        self.seating.remove(device)
        self._follow_seats()

    def _tell_seat(self, seat: str, text: str) -> None:
        for device in self.seating.devices_at(seat) if self.running else ():
            self._publisher.say(device, text)

    def _answer(self, caller: Caller, tap: Tap) -> None:
        if not self.running:
            return
        key = caller.device, tap.id
        try:
            if key not in self._answered:
                self._answered = dict(list(self._answered.items())[-_REMEMBERED_TAPS:])
                self._answered[key] = _AFTER_A_FAULT, True
                self._answered[key] = self._act(caller, tap), False
        except Refusal as refusal:
            self._answered[key] = str(refusal), True
        finally:
            text, refused = self._answered[key]
            self._publisher.tell(caller.device, answer=tap.id, say=text, refused=refused)

    def _act(self, caller: Caller, tap: Tap) -> str:
        if tap.owner not in ("", self.seating.owner_of(caller.device)):
            raise Refusal("That was for another campaign or player, so nothing was done with it.")
        if tap.action == "read":
            self._publisher.reading[caller.device] = read_number(tap.name("before"), most=limits.ENTRIES)
            self._publisher.refresh()
            return ""
        if tap.action in ("sit", "unask"):
            if tap.action == "sit":
                self.seating.ask(caller, tap)
            else:
                self.seating.stop_asking(caller.device)
            self._follow_seats()
            return ""
        if not (seat := self.seating.seat_of(caller.device)):
            raise Refusal("This device has no seat; ask for one under Join.")
        if tap.action == "pause":
            self.desk.shared(Pause).set(True)
            return ""
        if not self.desk.session.is_writable:
            raise Refusal("The laptop has this campaign open for reading only.")
        admission = self.seating.devices[caller.device].admission
        try:
            return take_tap(self.desk.session, tap.id, partial(self.game.act, seat.key, admission, tap))
        finally:
            self.desk.tell_screens()

    def _offer_card(self, text: str) -> None:
        self.changed.emit()
        self.desk.notify(Notice(_LINK, text, (("Show the link", self.card_asked.emit), ("Later", lambda: None))))

    def _tell_of_lock(self) -> None:
        if self.running:
            self._offer_card("Too many wrong codes were typed, so the short code is off until you renew the link.")

    def follow_network(self) -> None:
        was = self.network.host
        try:
            if self.network.follow():
                self.changed.emit()
        except Refusal as refusal:
            self._offer_card(str(refusal))
            return
        if was and not self.network.host:
            self._offer_card("This computer has left the network, so the phones cannot reach it.")
        elif was != self.network.host:
            self._offer_card(f"This computer's address is now {self.network.host}. Have the players scan again.")

    def pick_address(self, address: str) -> None:
        self.network.pick(address)
        self.changed.emit()

    def renew(self) -> None:
        """Devices with seats stay. Those that were only watching need the new link."""
        self._pairings.secret = new_secret()
        self.gate = Gate(self._pairings.secret, self._pairings.devices)
        self.seating.asking.clear()
        self._save()
        self.desk.withdraw(_LINK)
        self._follow_seats()

    def stop(self) -> None:
        if not self.running:
            return
        self.running = self.book_offer.phones_are_invited = False
        self._watch.stop()
        self._publisher.stop()
        self.desk.clock.ticked.disconnect(self._publisher.tick)
        self._server.close()
        self.game.close()
        self.requests.remove()
        self.desk.players.show(self.desk.players.live._replace(invitation=None))
        for notice in (_SEAT, _LINK):
            self.desk.withdraw(notice)
        self.changed.emit()
        self.deleteLater()
