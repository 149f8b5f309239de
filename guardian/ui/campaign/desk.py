"""What a game's screens are given: the open campaign, and the window's services."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from random import randrange
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QWidget

from guardian import shuffle_bag
from guardian.errors import WriteFailure
from guardian.journal.album import Fetch
from guardian.journal.board import Inked, Live
from guardian.journal.entries import Entry
from guardian.journal.erasing import Found
from guardian.journal.events import Move, S
from guardian.journal.reading import public_view
from guardian.journal.ruleset import PublicView
from guardian.journal.session import Correction, Session
from guardian.storage.settings import Settings
from guardian.ui.actions.commands import Command
from guardian.ui.campaign.clock import Clock, Timing
from guardian.ui.campaign.drafts import Drafts
from guardian.ui.widgets.callbacks import Callback, guard
from guardian.ui.widgets.cards import Card
from guardian.ui.widgets.fields import Field, Prose
from guardian.ui.window.notices import Notice

if TYPE_CHECKING:
    from guardian.prose.document import Block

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
    """The state, or whether secrets are shown, has changed."""
    recorded = Signal(object)
    """The Entry just committed."""
    audience_changed = Signal()
    """Secrets have been hidden, or shown again."""
    announced = Signal()
    """There is something new for the players to see that is not an entry."""
    players_asked = Signal()
    closing = Signal()
    said = Signal(str, str)
    noticed = Signal(object)
    withdrawn = Signal(str)
    card_shown = Signal(object)
    page_built = Signal(object)
    page_asked = Signal(str)
    focus_asked = Signal()
    declared = Signal(object)
    sounded = Signal(str)
    write_failed = Signal(object, object)

    def __init__(self, session: Session[S], settings: Settings, timing: Timing | None, parent: QObject) -> None:
        super().__init__(parent)
        self.session, self.settings = session, settings
        self._secrets = True
        self._live = Live()
        self._recap: Callable[[], Sequence[Block]] = tuple
        self._pages: dict[str, QWidget] = {}
        self.clock = Clock(self, session, timing, self)
        self._drafts = Drafts(session, lambda save: guard(self, lambda: self.write(save, retry=False)), self)
        session.listeners.append(self._heard)

    @property
    def state(self) -> S:
        return self.session.state

    @property
    def secrets(self) -> bool:
        """Whether the whisperer's own screen may show private text."""
        return self._secrets

    @property
    def visible(self) -> S:
        """The state to display: only its public part while secrets are hidden."""
        return self.state if self.secrets else self.session.rules.public(self.state)

    def play(self, move: Move, drafts: tuple[str, ...] = (), then: Callback | None = None) -> bool:
        """Record a move and spend the drafts it came from. `then` runs once it is on disk, even after a retry."""

        spent = tuple(map(self._drafts.stored_key, drafts))

        def record() -> None:
            self.session.play(move, spent)
            self._drafts.spent(spent)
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
        rules, picture = self.session.rules, self.picture_up
        still_public = picture and picture in rules.pictures(rules.public(self.state))
        self._recap = tuple if entry.act == "play" else self._recap
        self._live = self._live._replace(
            announcement=Inked(), picture=picture if still_public else "", recap=tuple(self._recap())
        )
        self.clock.follow_state()
        self.changed.emit()
        self.recorded.emit(entry)

    def watch(self, widget: QWidget, refresh: Callback) -> None:
        """Refresh a widget now and after every change, putting it off while the widget is hidden."""
        self.changed.connect(_Watcher(widget, refresh).notice)
        refresh()

    def show_secrets(self, shown: bool) -> None:
        self.focus_page()  # a field being left records what it holds
        self._secrets = shown
        self._drafts.show_secrets(shown)
        self.audience_changed.emit()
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

    def page(self, page: Page[W]) -> W:
        """Built if need be."""
        if page.id not in self._pages:
            self._pages[page.id] = page.build(self)
            self.page_built.emit(self._pages[page.id])
        return cast(W, self._pages[page.id])

    def focus_page(self) -> None:
        """Take the focus out of any field, so that the page's keys work."""
        self.focus_asked.emit()

    @property
    def live(self) -> Live:
        return self._live._replace(running=self.clock.running)

    @property
    def picture_up(self) -> str:
        return self._live.picture

    def show_players(self, **changes: Any) -> None:
        """Change fields of `live`."""
        if (live := self._live._replace(**changes)) != self._live:
            self._live = live
            self.announced.emit()

    def announce(self, words: Inked) -> None:
        """Put words on the players' board until the next entry."""
        self.show_players(announcement=words)

    def put_up(self, key: str) -> None:
        """Fill the players' screen with a picture that they may see. "" takes it down."""
        self.show_players(picture=key)

    def put_up_recap(self, recap: Callable[[], Sequence[Block]] = tuple) -> None:
        """Fill the players' screen with a recap until play goes on, asking for it afresh after every mend.

        With none, take it down.
        """
        self._recap = recap
        self.show_players(recap=tuple(recap()))

    def open_players_screen(self) -> None:
        """Unless it is open already."""
        self.players_asked.emit()

    def picture_source(self) -> Fetch:
        """Reads pictures on any thread: only the public ones while secrets are hidden."""
        album = self.session.record.pictures
        return (album if self.secrets else album.only(self.session.rules.pictures(self.visible))).get

    def public_view(self) -> PublicView[S]:
        return public_view(self.session, self.live)

    def board(self) -> object:
        return self.session.rules.board(self.public_view())

    def close(self) -> None:
        self.focus_page()  # a field being left records what it holds
        self.closing.emit()
        self.clock.pause()
        self.save_drafts()

    def go(self, page: str) -> None:
        self.page_asked.emit(page)

    def declare(self, *commands: Command) -> None:
        for command in commands:
            self.declared.emit(command)

    def sound(self, name: str) -> None:
        self.sounded.emit(name)

    def draft(self, key: str) -> str:
        return self._drafts.get(key)

    def set_draft(self, key: str, text: str) -> None:
        self._drafts.put(key, text)

    def draw(self, name: str, items: Sequence[str]) -> shuffle_bag.Drawn:
        """An idea that this campaign has not had yet, on any evening."""
        drawn = shuffle_bag.draw(items, self.draft(key := f"inspire.{name}"), randrange)
        self.set_draft(key, drawn.memory)
        return drawn

    def keep_draft(self, editor: Field | Prose, key: str, card: Card | None = None, public: bool = False) -> None:
        """Bring back what was being typed here, and save what the user types. Spend it with `play(drafts=...)`.

        Cancelling its card drops it. Unless it is public, it is hidden with the secrets.
        """
        self._drafts.keep(editor, key, card, public)

    def save_drafts(self) -> None:
        self._drafts.save()

    def erase(self, texts: Sequence[Found], pictures: Collection[str] = ()) -> bool:
        def erase() -> None:
            self._drafts.save()
            self.session.erase(texts, pictures)
            self._drafts.reload()
            self.put_up_recap(self._recap)

        return self.write(erase)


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
