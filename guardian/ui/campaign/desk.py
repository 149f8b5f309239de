"""What a game's screens are given: the open campaign, and the window's services."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from random import randrange
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from guardian import shuffle_bag
from guardian.errors import Refusal, WriteFailure
from guardian.journal.album import Fetch
from guardian.journal.board import Inked, Live
from guardian.journal.entries import Entry
from guardian.journal.erasing import Found
from guardian.journal.events import Move, S
from guardian.journal.reading import public_view
from guardian.journal.ruleset import PublicView
from guardian.journal.session import Correction, Session
from guardian.journal.waiting import IDEAS_DRAWN, PAUSED, SECRETS_HIDDEN, Waiting
from guardian.ui.actions.commands import Command
from guardian.ui.campaign.clock import Clock, Timing
from guardian.ui.campaign.drafts import Drafts
from guardian.ui.system.sounds import Sounds
from guardian.ui.widgets.callbacks import Callback, guard
from guardian.ui.widgets.cards import Card
from guardian.ui.widgets.fields import Field, Prose
from guardian.ui.window.main_window import Window
from guardian.ui.window.notices import Notice

if TYPE_CHECKING:
    from guardian.prose.document import Block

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
    players_asked = Signal()
    closing = Signal()
    write_failed = Signal(object, object)

    def __init__(
        self,
        session: Session[S],
        window: Window,
        timing: Timing | None,
        board: Callable[[Desk[S]], object],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.session, self.settings = session, window.settings
        self._window, self._board = window, board
        self._live = Live()
        self._recap: Callable[[], Sequence[Block]] = tuple
        self._shared: dict[object, object] = {}
        self._actions: list[QAction] = []
        self.clock, self.sounds = Clock(self, session, timing, self), Sounds(window.settings, self)
        self._drafts = Drafts(session, lambda save: guard(self, lambda: self.write(save, retry=False)), self)
        self.drafts_swapped = self._drafts.swapped
        session.listeners.append(self._heard)

    @property
    def state(self) -> S:
        return self.session.state

    @property
    def secrets(self) -> bool:
        """Whether the whisperer's own screen may show private text."""
        return not self.kept(SECRETS_HIDDEN)

    @property
    def visible(self) -> S:
        """The state to display: only its public part while secrets are hidden."""
        return self.state if self.secrets else self.session.rules.public(self.state)

    def play(
        self, move: Move, drafts: tuple[str, ...] = (), then: Callback | None = None, along: Callback | None = None
    ) -> bool:
        """Record a move and spend the drafts it came from.

        What `along` keeps is in the same transaction. `then` runs once it is on disk, even after a retry.
        """
        spent = tuple(map(self._drafts.stored_key, drafts))

        def record() -> None:
            with self.session.waiting.all_or_nothing():
                if along:
                    along()
                self.session.play(move, spent)
            self._drafts.spent(spent)
            if move.warnings:
                self.say(" ".join(move.warnings), "bad")
            if then:
                then()

        return self.write(record)

    def at_once(self, action: Callable[[], T]) -> T:
        """For what must not wait for the disk: all that it keeps, or plays on the session, is saved or refused."""
        entries = len(self.session.history.entries)
        try:
            with self.session.waiting.all_or_nothing():
                answer = action()
                if entries == len(self.session.history.entries):
                    self.session.save_waiting()
                return answer
        except WriteFailure as failure:
            self.write_failed.emit(failure, None)
            raise Refusal("That was not kept, as the laptop cannot save just now; try again once it can.") from None
        finally:
            self.tell_screens()

    def kept(self, waiting: Waiting[T]) -> T:
        return self.session.waiting.get(waiting)

    def keep(self, waiting: Waiting[T], value: T) -> None:
        """It is saved with the next entry, or in a moment."""
        if value != self.kept(waiting):
            self.session.waiting.put(waiting, value)
            self._drafts.save_soon()

    def correct(self, correction: Correction, drafts: tuple[str, ...] = ()) -> bool:
        spent = tuple(map(self._drafts.stored_key, drafts))

        def record() -> None:
            self.session.correct(correction, spent)
            self._drafts.spent(spent)

        return self.write(record)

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
        self.keep(SECRETS_HIDDEN, not shown)
        self.drafts_swapped.emit()
        self.audience_changed.emit()
        self.changed.emit()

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

    def page(self, page: Page[W]) -> W:
        return self.shared(page.build)

    def focus_page(self) -> None:
        """Take the focus out of any field, so that what is typed goes to the line."""
        self._window.body.take_focus()

    @property
    def live(self) -> Live:
        return self._live._replace(running=self.clock.running, paused=self.kept(PAUSED))

    @property
    def picture_up(self) -> str:
        return self._live.picture

    def show_players(self, live: Live) -> None:
        if live != self.live:
            self._live = live
            self.tell_screens()

    def tell_screens(self) -> None:
        self.announced.emit()

    def announce(self, words: Inked) -> None:
        """Put words on the players' board until the next entry."""
        self.show_players(self.live._replace(announcement=words))

    def put_up(self, key: str) -> None:
        """Fill the players' screen with a picture that they may see. "" takes it down."""
        self.show_players(self.live._replace(picture=key))

    def put_up_recap(self, recap: Callable[[], Sequence[Block]] = tuple) -> None:
        """Fill the players' screen with a recap until play goes on, asking for it afresh after every mend.

        With none, take it down.
        """
        self._recap = recap
        self.show_players(self.live._replace(recap=tuple(recap())))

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
        return self._board(self)

    def close(self) -> None:
        self.focus_page()  # a field being left records what it holds
        self.closing.emit()
        self.clock.pause()
        self.save_drafts()
        self._window.menus.remove(self._actions)

    def go(self, page: str) -> None:
        self._window.body.go(page)

    def begin_line(self, text: str) -> None:
        self._window.body.begin_line(text)

    def declare(self, *commands: Command) -> None:
        self._actions += map(self._window.menus.add, commands)

    def sound(self, name: str) -> None:
        self.sounds.play(name)

    def draft(self, key: str) -> str:
        return self._drafts.get(key)

    def set_draft(self, key: str, text: str) -> None:
        self._drafts.put(key, text)

    def draw(self, name: str, items: Sequence[str]) -> shuffle_bag.Drawn:
        """An idea that this campaign has not had yet, on any evening."""
        drawn = shuffle_bag.draw(items, self.kept(IDEAS_DRAWN.of(name)), randrange)
        self.keep(IDEAS_DRAWN.of(name), drawn.seen)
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
