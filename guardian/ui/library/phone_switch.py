"""Starts and stops a campaign's phones. Until they are invited, none of their code is loaded and nothing listens."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer, Signal

from guardian.errors import Refusal
from guardian.journal.waiting import INVITED
from guardian.ui.actions.commands import Command
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.pause import Pause
from guardian.ui.campaign.screens import Screens
from guardian.ui.campaign.view import CampaignView
from guardian.ui.widgets.buttons import Button
from guardian.ui.window.notices import Notice

if TYPE_CHECKING:
    from guardian.phones.endpoint import Endpoint
    from guardian.ui.phones.host import PhoneHost

_INVITED = "phones.invited"
_LULL = 3_600_000  # milliseconds for which every phone may be locked while the game goes on


class PhoneSwitch(QObject):
    in_use = Signal(bool)
    """Whether any device is connected, or was within the hour."""

    def __init__(self, desk: Desk[Any], screens: Screens, view: CampaignView) -> None:
        super().__init__(desk)
        self._desk, self._screens = desk, screens
        self.host: PhoneHost | None = None
        self._had_callers = False
        self.lull = QTimer(self, singleShot=True, interval=_LULL)
        self.lull.timeout.connect(self._follow)
        if screens.phones:
            self._button = Button("Phones", self.invite, name="Invite phones")
            view.extras.addWidget(self._button)
            desk.closing.connect(self._close)
            desk.shared(Pause)
            desk.declare(
                Command("View", "Invite phones…", self.invite, group=-1),
                Command("View", "Take a phone's request", self._take, "F7", group=-1),
                Command("View", "Decline a phone's request", self._decline, "Shift+F7", group=-1),
            )
            if desk.kept(INVITED):
                choices = (("Invite them again", self.invite), ("Not today", lambda: self._remember(False)))
                desk.notify(Notice(_INVITED, "The players' phones were in use last time.", choices, quiet=True))

    def _remember(self, invited: bool) -> None:
        self._desk.withdraw(_INVITED)
        self._desk.keep(INVITED, invited)

    def _take(self) -> None:
        self._running().requests.take()

    def _decline(self) -> None:
        self._running().requests.decline()

    def _running(self) -> PhoneHost:
        if self.host is None:
            raise Refusal("No phones have been invited.")
        return self.host

    def start(self, asked: Endpoint | None = None) -> PhoneHost:
        if not (build := self._screens.phones):
            raise Refusal(f"{self._desk.session.rules.name} has no pages for phones.")
        if self.host is None:
            from guardian.phones.endpoint import Endpoint
            from guardian.ui.phones.host import PhoneHost

            self.host = PhoneHost(self._desk, build, self._screens.colours, asked or Endpoint())
            self.host.changed.connect(self._follow)
            self.host.card_asked.connect(self.invite)
            self._remember(True)
            self._follow()
        return self.host

    def invite(self) -> None:
        from guardian.ui.phones.invite_card import InviteCard

        host = self.start()
        self._desk.show_card(InviteCard(host))
        host.show_invitation(True)

    def _follow(self) -> None:
        if self.host and not self.host.running:
            self.host = None
            self._remember(False)
        self._button.say(f"Phones: {len(self.host.callers)}" if self.host else "Phones")
        has_callers = bool(self.host and self.host.callers)
        if has_callers or not self.host:
            self.lull.stop()
        elif self._had_callers:
            self.lull.start()
        self._had_callers = has_callers
        self.in_use.emit(has_callers or self.lull.isActive())

    def _close(self) -> None:
        if host := self.host:
            self.host = None
            host.stop()
