"""What a game's screens are given: the open campaign, and the window's services."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from guardian.journal.album import Fetch
from guardian.journal.drafts import Drafts
from guardian.journal.entries import Entry
from guardian.journal.erasing import Found
from guardian.journal.events import S
from guardian.journal.history import History, Moment
from guardian.journal.reading import Saga
from guardian.journal.session import Session
from guardian.journal.waiting import SECRETS_HIDDEN
from guardian.play.feedback import Feedback
from guardian.ui.actions.commands import Command
from guardian.ui.actions.key_names import name_keys
from guardian.ui.campaign.autosave import Autosave
from guardian.ui.campaign.clock import Clock, Timing
from guardian.ui.campaign.players_display import PlayersDisplay
from guardian.ui.system.sounds import Sounds
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.cards import Card
from guardian.ui.window.main_window import Window
from guardian.ui.window.notices import Notice

T = TypeVar("T")
W = TypeVar("W", bound=QWidget, covariant=True)


@dataclass(frozen=True)
class Page(Generic[W]):
    id: str
    title: str
    build: Callable[[Desk[Any]], W]
    """Called on the first visit. It imports the page's module, so that a page costs nothing until then."""


class Desk(QObject, Generic[S]):
    """Screens listen to its signals and call its methods. Only the desk emits."""

    changed = Signal()
    """The state has changed, or whether secrets or the working are shown."""
    recorded = Signal(object)
    """The Entry just committed."""
    audience_changed = Signal()
    """Secrets have been hidden, or shown again."""
    announced = Signal()
    """Something has changed that is not an entry: play in progress, or what the players are shown."""
    drafts_changed = Signal()
    """Not by typing: secrets have been hidden or shown, or words erased, brought back or discarded."""
    closing = Signal()

    def __init__(
        self,
        session: Session[S],
        window: Window,
        timing: Timing | None,
        board: Callable[[Desk[S]], object],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.session, self.settings, self._window = session, window.settings, window
        self.save, self.keep, self.kept = session.save, session.keep, session.kept
        self.drafts, self.autosave = Drafts(session), Autosave(session, self)
        self.clock, self.sounds = Clock(self, session, timing, self), Sounds(window.settings, self)
        self.players = PlayersDisplay(session, self.clock, lambda: board(self), self)
        self._shared: dict[object, object] = {}
        self._actions: list[QAction] = []
        self.players.changed.connect(self.announced)
        session.on_entry.append(self._heard)
        session.on_warning.append(lambda text: self.say(text, "bad"))

    @property
    def state(self) -> S:
        return self.session.state

    @property
    def history(self) -> History[S]:
        return self.session.history

    @property
    def secrets(self) -> bool:
        """Whether the whisperer's own screen may show private text."""
        return self.session.secrets

    @property
    def visible(self) -> S:
        """The state to display: only its public part while secrets are hidden."""
        return self.state if self.secrets else self.session.rules.public(self.state)

    def saga(self) -> Saga[S]:
        return Saga.of(self.session)

    def _heard(self, entry: Entry) -> None:
        self.players.follow(entry)
        self.clock.follow_state()
        self.changed.emit()
        self.recorded.emit(entry)
        if entry.act == "play" and not self.secrets:
            self._say_if_unseen(self.history.moments[-1])

    def _say_if_unseen(self, moment: Moment[S]) -> None:
        """Or it would seem to have been lost."""
        if self.session.rules.tell(moment, self.visible, False) is None:
            self.say(name_keys("Kept in private. F9 shows it."), "accent")

    def watch(self, widget: QWidget, refresh: Callback) -> None:
        """Refresh a widget now and after every change, putting it off while the widget is hidden."""
        self.changed.connect(_Watcher(widget, refresh).notice)
        refresh()

    def show_secrets(self, shown: bool) -> None:
        self.focus_page()  # a field being left records what it holds
        self.keep(SECRETS_HIDDEN, not shown)
        self.drafts_changed.emit()
        self.audience_changed.emit()
        self.changed.emit()
        self.autosave.now()

    def flip_working(self) -> None:
        self.settings.change(working=not self.settings.working)
        self.changed.emit()

    def say(self, text: str, ink: str = "text") -> None:
        """A passing message at the top of the window, announced to screen readers."""
        self._window.say(text, ink)

    def notify(self, notice: Notice) -> None:
        self._window.notices.post(notice)

    @property
    def banner(self) -> str:
        """As a screen reader says it."""
        return self._window.notices.spoken

    def withdraw(self, key: str) -> None:
        self._window.notices.withdraw(key)

    def show_card(self, card: Card) -> None:
        self._window.show_card(card)

    def shared(self, make: Callable[[Desk[S]], T]) -> T:
        """The campaign's one object of a kind, made when it is first asked for."""
        if make not in self._shared:
            self._shared[make] = make(self)
        return cast(T, self._shared[make])

    def owner(self, kind: Callable[[Session[S], Feedback], T]) -> T:
        """The same, for an owner of play in progress, which knows no window."""
        if kind not in self._shared:
            self._shared[kind] = kind(self.session, self)
        return cast(T, self._shared[kind])

    def page(self, page: Page[W]) -> W:
        return self.shared(page.build)

    def focus_page(self) -> None:
        """Take the focus out of any field, so that what is typed goes to the line."""
        self._window.body.take_focus()

    def tell_screens(self) -> None:
        self.announced.emit()

    def follow_drafts(self) -> None:
        """For a card that has recorded words which were typed elsewhere."""
        self.drafts_changed.emit()

    def picture_source(self) -> Fetch:
        """Reads pictures on any thread: only the public ones while secrets are hidden."""
        album = self.session.record.pictures
        return (album if self.secrets else album.only(self.session.rules.pictures(self.visible))).get

    def close(self) -> None:
        self.focus_page()  # a field being left records what it holds
        self.closing.emit()
        self.clock.pause()
        self.autosave.now()
        self._window.menus.remove(self._actions)

    def go(self, page: str) -> None:
        self._window.body.go(page)

    def begin_line(self, text: str) -> None:
        self._window.body.begin_line(text)

    def declare(self, *commands: Command) -> None:
        self._actions += map(self._window.menus.add, commands)

    def sound(self, name: str) -> None:
        self.sounds.play(name)

    def erase(self, texts: Sequence[Found], pictures: Collection[str] = ()) -> None:
        self.session.erase(texts, pictures)
        self.drafts_changed.emit()
        self.say("Erased from the campaign and from its backups.")


class _Watcher(QObject):
    def __init__(self, widget: QWidget, refresh: Callback) -> None:
        super().__init__(widget)
        self._widget, self._refresh = widget, refresh

    def notice(self) -> None:
        if self._widget.isVisible():
            self._refresh()
        else:
            self._widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            watched.removeEventFilter(self)
            self._refresh()
        return False
