"""The main window: menus, a line for messages, the banner, one body, and one card above it.

It imports neither pydantic nor a game, so that it can be on screen while they load.
"""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import cast

from PySide6.QtCore import QEvent, QMimeData, QObject, QPoint, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QScrollArea, QSizePolicy, QWidget

from guardian.errors import Refusal
from guardian.storage import notes_files
from guardian.storage.settings import Settings
from guardian.ui.actions.commands import Command, HelpRows
from guardian.ui.actions.keys import Keys
from guardian.ui.actions.menus import Menus
from guardian.ui.look import theme
from guardian.ui.widgets.callbacks import guard
from guardian.ui.widgets.cards import Card
from guardian.ui.widgets.focus import move_focus, tab_stops
from guardian.ui.widgets.labels import CENTRE, RIGHT, Text
from guardian.ui.widgets.layout import clear, column, discard, row
from guardian.ui.widgets.picture_mime import holds_picture, local_files
from guardian.ui.widgets.speech import announce
from guardian.ui.window import drops, placement
from guardian.ui.window.notices import NoticeBanner

DESIGN_SIZE = QSize(1280, 660)


class Body(QWidget):
    """What fills the window: the library, or a campaign."""

    page_id = ""
    foot: QWidget | None = None
    """It stays in view below the body, however that scrolls."""
    banner_place: QBoxLayout | None = None
    """Where the banner can come and go without moving anything else."""
    turned = Signal()
    """Another page has come forward."""

    def go(self, page: str) -> None:
        """Bring forward the page that a command belongs to."""

    def take_focus(self) -> None:
        self.setFocus()

    def escape(self) -> None:
        self.take_focus()

    def first_keys(self) -> HelpRows:
        """The few that a first evening needs."""
        return ()

    def more_help(self) -> Mapping[str, HelpRows]:
        """By topic."""
        return {}

    def focus_editor(self) -> QWidget | None:
        """Give the focus to where words belong that are typed with no field in focus."""
        return None

    def begin_line(self, text: str) -> None:
        """Start a line for the user to finish."""

    def prepare_restyle(self) -> None:
        """The theme or the zoom is about to change."""

    def heightForWidth(self, width: int) -> int:
        """The least it needs. Qt would answer with what it prefers, and scroll a page that fits."""
        layout = self.layout()
        return layout.minimumHeightForWidth(width) if layout else -1


class Window(QWidget):
    painted = Signal()
    resized = Signal()
    dropped = Signal(str)
    closing = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.body = Body()
        self.card: Card | None = None
        self.ask_about_pictures: Callable[[QMimeData], None] | None = None
        """Set while a campaign that takes pictures is open."""
        self.take_notes: Callable[[Path], None] | None = None
        """Likewise, for one that takes notes."""
        self.menus = Menus(self.run)
        self.menus.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.keys = Keys(self, self)
        self.message = Text(align=RIGHT)
        self.notices = NoticeBanner()
        self._fade = QTimer(self, singleShot=True)
        self._fade.timeout.connect(lambda: self.message.say(""))
        self._area = _BodyArea()
        self._area.setWidget(Text("Guardian", "title", "accent", align=CENTRE))
        self._scrim, self._top, self._foot = _Scrim(self), column(self.notices), column()
        frame = column(row(self.menus, (self.message, 1), 4), self._top, (self._area, 1), self._foot, gap=0)
        frame.setContentsMargins(8, 0, 8, 8)
        self.setLayout(frame)
        self.setWindowTitle("Guardian")
        self.setAcceptDrops(True)
        self.setMinimumSize(640, 400)
        placement.restore(self, settings.window, DESIGN_SIZE)

    @property
    def body_parent(self) -> QWidget:
        return self._area.viewport()

    def set_body(self, body: Body) -> None:
        self.close_card()
        self._top.addWidget(self.notices)
        discard(self._area.takeWidget())
        clear(self._foot)
        self.body = body
        if body.foot:
            self._foot.addWidget(body.foot)
        self._area.setWidget(body)
        body.turned.connect(self._follow_page)
        self._follow_page()
        body.show()
        body.take_focus()

    def _follow_page(self) -> None:
        self._area.ensureVisible(0, 0)
        (self.body.banner_place or self._top).addWidget(self.notices)
        self.notices.setVisible(bool(self.notices.posted))

    def run(self, command: Command) -> None:
        if command.page:
            self.close_card()
            self.body.go(command.page)
            self.body.take_focus()
        guard(self, command.run)

    def run_chord(self, keys: QKeySequence) -> bool:
        if command := self.menus.with_shortcut(keys):
            self.run(command)
        return command is not None

    def focus_editor(self) -> QWidget | None:
        """While a card is open, no key reaches what lies under it."""
        if self.card and (editor := self.card.editor):
            editor.setFocus()
            return editor
        if self.card:
            self.say("This card takes no typing; Esc closes it.", "accent")
            return None
        return self.body.focus_editor()

    def say(self, text: str, ink: str = "text") -> None:
        self.message.say(text, ink)
        self._fade.start(5000 + 60 * len(text))
        announce(self, text)

    def show_refusal(self, refusal: Refusal) -> None:
        self.say(str(refusal), "bad")

    def show_card(self, card: Card) -> None:
        self.close_card()
        self.card = card
        card.setParent(self)
        card.closed.connect(lambda: self.close_card() if self.card is card else None)
        card.installEventFilter(self)
        self._scrim.show()
        self._scrim.raise_()
        card.show()
        card.raise_()
        self._place_card()
        stops = tab_stops(card)
        (card.first or next((stop for stop in stops if stop is not card.close_button), stops[0])).setFocus()

    def close_card(self) -> None:
        if card := self.card:
            self.card = None
            self.body.take_focus()
            self._scrim.hide()
            discard(card)

    def _place_card(self) -> None:
        room = self._area.geometry().united(self._foot.geometry())
        self._scrim.setGeometry(room)
        if self.card:
            box = QRect(room.topLeft(), self.card.wanted_size(room.size()))
            box.moveCenter(room.center())
            self.card.setGeometry(box)

    def escape(self) -> None:
        if self.card:
            self.card.dismiss()
        else:
            guard(self, self.body.escape)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.UpdateRequest:
            # Nested layouts settle one level to each turn of the event loop. Finish first, and paint once.
            for _ in range(3):
                QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and self.card and watched is self.card and not self.card.seen:
            self._place_card()
        return False

    def focusNextPrevChild(self, forward: bool) -> bool:
        held = self.focusWidget()
        if held and not self.card and not (held.isVisible() and held.isEnabled()):
            self.body.take_focus()  # Qt asks this when the focused control vanishes; its neighbour might eat the keys
            return True
        return move_focus(self.card or self, forward)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.painted.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_card()
        self.resized.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasUrls() or event.mimeData().hasImage())

    def dropEvent(self, event: QDropEvent) -> None:
        mime, place = event.mimeData(), event.position().toPoint()
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        files, pictures = local_files(mime), self.ask_about_pictures or holds_picture(mime)
        if files and notes_files.is_notes(Path(files[0])) and not drops.is_campaign(Path(files[0])):
            guard(self, lambda: self._hand_over_notes(files, self.childAt(place)))
        elif files and (not pictures or drops.is_campaign(Path(files[0]))):
            self.dropped.emit(files[0])
        elif pictures:
            self._hand_over_pictures(mime, self.childAt(place), self.mapToGlobal(place))

    def paste_picture(self) -> bool:
        """False if the clipboard holds none, so that the key does what it otherwise would."""
        mime = QApplication.clipboard().mimeData()
        if held := holds_picture(mime):
            self._hand_over_pictures(mime, self.focusWidget(), None)
        return held

    def _hand_over_notes(self, files: list[str], widget: QWidget | None) -> None:
        if not self.take_notes:
            raise Refusal("Notes belong in a campaign of Our Guardian Devils; open one first.")
        if len(files) > 1:
            raise Refusal("Drop one file of notes at a time.")
        taker = drops.notes_taker(widget)
        take = taker.take_notes if taker else self.take_notes
        take(Path(files[0]))

    def _hand_over_pictures(self, mime: QMimeData, widget: QWidget | None, place: QPoint | None) -> None:
        if taker := drops.taker(widget):
            guard(self, lambda: taker.take_pictures(mime, place))
        elif ask := self.ask_about_pictures:
            guard(self, lambda: ask(mime))
        else:
            self.say("Pictures belong in a campaign of Our Guardian Devils; open one first.", "bad")

    def closeEvent(self, event: QCloseEvent) -> None:
        self.settings.change(window=placement.saved(self))
        self.closing.emit()


class _BodyArea(QScrollArea):
    """Scrolls only when the body cannot shrink any further, as at a large zoom."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("body")
        self.setAccessibleName("Page")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidgetResizable(True)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._follow)

    def _follow(self, old: QWidget | None, new: QWidget | None) -> None:
        if new and self.isAncestorOf(new) and new.height() < self.viewport().height():
            self.ensureWidgetVisible(new, 0, self.viewport().height() // 3)


class _Scrim(QWidget):
    """Dims the page under a card, and keeps clicks from it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        QPainter(self).fillRect(event.rect(), theme.colour("window", 0.6))
