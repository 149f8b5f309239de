"""What the phones have asked for, in order, until the whisperer takes it or declines."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QBoxLayout

from guardian.errors import Refusal
from guardian.ui.actions.key_names import name_keys
from guardian.ui.campaign.desk import Desk
from guardian.ui.look import theme
from guardian.ui.phones.game import PhoneGame, ShownRequest
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import add, row
from guardian.ui.widgets.queue_panel import QueuePanel
from guardian.ui.widgets.speech import announce
from guardian.ui.window.notices import Notice

_NOTICE = "phone request"


class RequestsPanel(QueuePanel):
    """While its page is out of view, the first request waits in the banner."""

    def __init__(self, desk: Desk[Any], game: PhoneGame, place: QBoxLayout | None) -> None:
        super().__init__("Asked", "Requests from phones", "What the phones have asked")
        self._desk, self._game = desk, game
        self._shown: Sequence[ShownRequest] = ()
        self._in_banner: tuple[str, str] | None = None
        if place:
            place.addWidget(self)
        self._page = self.parentWidget()
        if self._page:
            self._page.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Hide) and not event.spontaneous():
            self._follow_page(in_view=event.type() == QEvent.Type.Show)
        return False

    def row_height(self) -> int:
        return 2 * theme.metrics("small").height() + 2

    def refresh(self) -> None:
        was, self._shown = [each[:2] for each in self._shown], self._game.requests()
        if was == [each[:2] for each in self._shown]:
            return
        self.clear_for(len(self._shown))
        for at, request in enumerate(self._shown):
            self._add_row(at, request)
            if request[:2] not in was:
                announce(self, request.title + (name_keys(" F7 takes it.") if request.verb and not at else ""))
        self.rows.addStretch()
        self.setVisible(bool(self._shown and self._page))
        self.updateGeometry()
        self._follow_page(in_view=bool(self._page and self._page.isVisible()))

    def _add_row(self, at: int, request: ShownRequest) -> None:
        title = Text(request.title, "small", "text" if request.verb else "muted")
        title.keep_room(2)
        line = row((title, 1), gap=2)
        if verb := request.verb:
            take = Button(
                verb if at else name_keys(f"{verb}  F7"), lambda: self.take(at), "quiet", f"{verb}: {request.title}"
            )
            take.setProperty("gilt", not at)
            add(line, take)
        add(line, Button(request.refusal, lambda: self.decline(at), "quiet", f"Decline: {request.title}"))
        add(self.rows, line)

    def _follow_page(self, in_view: bool) -> None:
        first = self._shown[0] if self._shown and not in_view else None
        if (first and first[:2]) == self._in_banner:
            return
        self._in_banner = first[:2] if first else None
        if not first:
            self._desk.withdraw(_NOTICE)
            return
        choices = [(first.verb, self.take)] if first.verb else []
        choices.append((first.refusal, self.decline))
        self._desk.notify(Notice(_NOTICE, first.title, choices, quiet=not first.verb, stays=True))

    def _request(self, at: int) -> ShownRequest:
        if at >= len(self._shown):
            raise Refusal("No phone is asking for anything.")
        return self._shown[at]

    def take(self, at: int = 0) -> None:
        self._request(at).take()

    def decline(self, at: int = 0) -> None:
        self._request(at).decline()

    def remove(self) -> None:
        if self._page:
            self._page.removeEventFilter(self)
        self._desk.withdraw(_NOTICE)
        self.hide()
        self.deleteLater()
