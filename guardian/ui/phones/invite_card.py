"""The invitation: what to scan or type, who has come, and what to check if nobody does."""

import sys
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication, QHideEvent

from guardian.phones.addresses import is_kept_apart
from guardian.phones.advice import KEPT_APART, if_nobody_arrives
from guardian.text import capital
from guardian.ui.look import theme
from guardian.ui.phones.book_offer import OFFER
from guardian.ui.phones.host import PhoneHost
from guardian.ui.widgets.buttons import Button, Check
from guardian.ui.widgets.cards import Card
from guardian.ui.widgets.choices import Choice
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, BoxLayout, add, clear, column, row
from guardian.ui.widgets.qr_code import QrCode

_NOBODY_AFTER = 30_000  # milliseconds


class InviteCard(Card):
    def __init__(self, host: PhoneHost) -> None:
        super().__init__("Invite phones", width=860, height=520)
        self._host, self._qr = host, QrCode("The link, as a QR code")
        self._qr.setFixedSize(theme.px(280), theme.px(280))
        self._how = Text(ink="muted", lines=0)
        self._address, self._code = Text(role="display"), Text(role="display", ink="accent")
        self._address.setAccessibleName("Address")
        self._code.setAccessibleName("Short code")
        self._adapters: Choice[str] = Choice("This computer's addresses", chosen=host.pick_address)
        self._devices = column(gap=2)
        self._help = Text(role="small", lines=0)
        self._help.hide()
        self.first = copy = Button("Copy the link", self._copy)
        kept = Check("Leave it on the players' screen", host.keeps_invitation_up, self._keep_up)
        trust = Text("It is not encrypted: use a network that you trust.", "small", "muted", lines=0)
        book = Check(OFFER, host.book_offer.is_open, host.book_offer.set)
        left = column(self._qr, trust, kept, book, STRETCH)
        heading = Text("Devices", "heading", "accent")
        seat_acts = f"To correct a name, swap two players or seat a newcomer, {host.game.where_seats_change}."
        devices = (heading, self._devices, self._help, STRETCH, Text(seat_acts, "small", "muted", lines=0))
        right = column(self._how, self._address, self._code, self._adapters, *devices)
        add(self.content, row(left, (right, 1), gap=20))
        buttons = (copy, Button("Renew the link", host.renew), Button("Nobody arrives?", self._offer_help, "quiet"))
        add(self.body, row(*buttons, STRETCH, Button("Stop the phones", host.stop)))
        self._nobody = QTimer(self, singleShot=True, timerType=Qt.TimerType.CoarseTimer)
        self._nobody.timeout.connect(self._offer_help_if_alone)
        self._nobody.start(_NOBODY_AFTER)
        host.changed.connect(self._refresh)
        self._refresh()

    def _offer_help(self) -> None:
        self._help.offer(if_nobody_arrives(sys.platform, self._host.network.endpoint.port))

    def _offer_help_if_alone(self) -> None:
        if not self._host.callers:
            self._offer_help()

    def _copy(self) -> None:
        if invitation := self._host.invitation:
            QGuiApplication.clipboard().setText(invitation.link)
            self._host.desk.say("The link is copied. Anyone who has it can watch the table.")

    def _keep_up(self, kept: bool) -> None:
        self._host.keeps_invitation_up = kept

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._host.show_invitation(False)

    def _refresh(self) -> None:
        host = self._host
        if not host.running:
            self.closed.emit()
            return
        invitation = host.invitation
        self._qr.show_modules(invitation.modules if invitation else ())
        self._address.say(invitation.address if invitation else "No network")
        self._code.say(invitation.code if invitation else "")
        if host.network.trouble:
            self._how.say(f"{host.network.trouble} Guardian keeps trying.")
        elif is_kept_apart(host.network.adapters, host.network.host):
            self._how.say(KEPT_APART)
        elif not invitation:
            self._how.say("Join this computer to the Wi-Fi, or to a phone's hotspot, and the code will appear.")
        elif invitation.code:
            self._how.say("Scan this with a phone's camera. Or type the address into a browser, and then the code.")
        else:
            self._how.say("Scan this with a phone's camera. Renew the link for a new short code.")
        self._adapters.offer((each.address, each.label) for each in host.network.adapters)
        self._adapters.select(host.network.host)
        self._adapters.setHidden(not host.network.adapters)
        clear(self._devices)
        add(self._devices, *self._device_rows())

    def _device_rows(self) -> list[BoxLayout]:
        host, rows = self._host, []
        seating, here = host.seating, {caller.device: caller for caller in host.callers}
        for question in host.questions():
            answers = (Button(label, answer, name=f"{label}: {question.text}") for label, answer in question.answers)
            rows.append(column(Text(question.text, "strong", lines=0), row(*answers, STRETCH), gap=2))
        for device, why in seating.held_up().items():
            rows.append(row((Text(why, lines=0), 1), Button("No", partial(host.refuse, device), name=f"No: {why}")))
        for device, seated in seating.devices.items():
            seat = seating.seat_of(device)
            place = seat.label if seat else f"{seated.player or 'Someone'}, with no seat now"
            sharer = f"{seated.player}, in " if seat and seat.sharers[1:] and seated.player != seat.player else ""
            name = f"{sharer}{place} · {seated.model}"
            state = Text(*(("connected", "small", "good") if device in here else ("away", "small", "muted")))
            remove = Button("Remove", partial(host.remove, device), "quiet", f"Remove {name}")
            rows.append(row((Text(name), 1), state, remove))
        watching = [each.model for device, each in here.items() if device not in {*seating.devices, *seating.asking}]
        if watching:
            rows.append(row(Text(capital(f"watching: {', '.join(watching)}"), ink="muted", lines=2)))
        return rows or [row(Text("Nobody has come yet.", ink="muted"))]
