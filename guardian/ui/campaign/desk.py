"""What a game's screens are given: the open campaign, and the window's services."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import randrange
from typing import TYPE_CHECKING, Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from guardian import shuffle_bag
from guardian.errors import WriteFailure
from guardian.storage.settings import Settings
from guardian.ui.actions.commands import Command
from guardian.ui.widgets.callbacks import Callback, guard
from guardian.ui.widgets.cards import Card
from guardian.ui.widgets.fields import Field, Prose
from guardian.ui.window.notices import Notice

if TYPE_CHECKING:
    from guardian.journal.entries import Entry
    from guardian.journal.events import GameState, Move
    from guardian.journal.session import Correction, Session

S = TypeVar("S", bound="GameState")
DRAFT_DELAY = 250  # milliseconds


class Desk(QObject, Generic[S]):
    changed = Signal()
    """The state, or whether secrets are shown, has changed."""
    recorded = Signal(object)
    """The Entry just committed."""
    ticked = Signal()
    """The chapter's clock has moved, started or stopped."""
    closing = Signal()
    said = Signal(str, str)
    noticed = Signal(object)
    withdrawn = Signal(str)
    card_shown = Signal(object)
    page_asked = Signal(str)
    declared = Signal(object)
    sounded = Signal(str)
    write_failed = Signal(object, object)

    def __init__(self, session: Session[S], settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.session, self.settings = session, settings
        self.secrets = True
        self.in_play = False
        """Play is under way, so the display should stay awake. Emit `ticked` after changing it."""
        self.page: Callable[[str], QWidget]
        """A page by id, built if need be. Set by the window."""
        self.focus_page: Callback = lambda: None
        """Take the focus out of any field, so that the page's keys work."""
        self._unsaved: dict[str, str] = {}
        self._draft_timer = QTimer(self, singleShot=True, interval=DRAFT_DELAY)
        self._draft_timer.timeout.connect(self.save_drafts)
        session.listeners.append(self._heard)

    @property
    def state(self) -> S:
        return self.session.state

    @property
    def visible(self) -> S:
        """The state to display: only its public part while secrets are hidden."""
        return self.state if self.secrets else self.session.rules.public(self.state)

    def play(self, move: Move, drafts: tuple[str, ...] = (), then: Callback | None = None) -> bool:
        """Record a move and spend the drafts it came from. `then` runs once it is on disk, even after a retry."""

        def record() -> None:
            self.session.play(move, drafts)
            for key in drafts:
                self._unsaved.pop(key, None)
            if move.warnings:
                self.say(" ".join(move.warnings), "bad")
            if then:
                then()

        return self.write(record)

    def correct(self, correction: Correction) -> bool:
        return self.write(lambda: self.session.correct(correction))

    def write(self, action: Callback, retry: bool = True) -> bool:
        """Run anything that writes to the campaign. False if the disk failed, which the window takes up."""
        try:
            action()
        except WriteFailure as failure:
            self.write_failed.emit(failure, action if retry else None)
            return False
        return True

    def _heard(self, entry: Entry) -> None:
        self.changed.emit()
        self.recorded.emit(entry)

    def watch(self, widget: QWidget, refresh: Callback) -> None:
        """Refresh a widget now and after every change, putting it off while the widget is hidden."""
        self.changed.connect(_Watcher(widget, refresh).notice)
        refresh()

    def show_secrets(self, shown: bool) -> None:
        self.secrets = shown
        self.changed.emit()

    def say(self, text: str, ink: str = "text") -> None:
        """A passing message at the top of the window, announced to screen readers."""
        self.said.emit(text, ink)

    def notify(self, notice: Notice) -> None:
        self.noticed.emit(notice)

    def withdraw(self, key: str) -> None:
        self.withdrawn.emit(key)

    def show_card(self, card: Card) -> None:
        self.card_shown.emit(card)

    def go(self, page: str) -> None:
        self.page_asked.emit(page)

    def declare(self, *commands: Command) -> None:
        for command in commands:
            self.declared.emit(command)

    def sound(self, name: str) -> None:
        self.sounded.emit(name)

    def draft(self, key: str) -> str:
        return self._unsaved.get(key, self.session.record.drafts.get(key, ""))

    def set_draft(self, key: str, text: str) -> None:
        self._unsaved[key] = text
        if not self._draft_timer.isActive():  # not restarted, so steady typing is saved too
            self._draft_timer.start()

    def draw(self, name: str, items: Sequence[str]) -> shuffle_bag.Drawn:
        """An idea that this campaign has not had yet, on any evening."""
        drawn = shuffle_bag.draw(items, self.draft(key := f"inspire.{name}"), randrange)
        self.set_draft(key, drawn.memory)
        return drawn

    def keep_draft(self, editor: Field | Prose, key: str) -> None:
        """Bring back what was being typed here, and save what the user types. Spend it with `play(drafts=...)`."""
        if self.draft(key):
            editor.setText(self.draft(key))
        if isinstance(editor, Field):
            editor.textEdited.connect(lambda text: self.set_draft(key, text))
        else:
            editor.textChanged.connect(lambda: self.set_draft(key, editor.text()) if editor.hasFocus() else None)

    def save_drafts(self) -> None:
        def save() -> None:
            for key in list(self._unsaved):
                self.session.save_draft(key, self._unsaved[key])
                del self._unsaved[key]

        if not self.session.problem:
            guard(self, lambda: self.write(save, retry=False))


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
