"""An open campaign in the window: its heading, its tabs and the page in front."""

from collections.abc import Mapping
from functools import partial
from typing import Any, Protocol, runtime_checkable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from guardian.text import one_line, shorten
from guardian.ui.actions.commands import Command, HelpRows
from guardian.ui.actions.key_names import name_keys
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.screens import Screens
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.choices import Chips
from guardian.ui.widgets.labels import Text, draw_text
from guardian.ui.widgets.layout import column, holding, row
from guardian.ui.window.main_window import Body

_TITLE_ROLES: tuple[theme.TypeRole, ...] = ("title", "heading", "strong")
_RESTYLE_PAUSE = 50  # milliseconds between one page's restyling and the next, for keys and painting


@runtime_checkable
class Escapable(Protocol):
    def escape(self) -> None: ...


class _Title(Text):
    """In smaller type, rather than cut short."""

    def paintEvent(self, event: QPaintEvent) -> None:
        fitting = (role for role in _TITLE_ROLES if theme.width(self.text(), role) <= self.width())
        draw_text(QPainter(self), self.rect(), self.text(), next(fitting, _TITLE_ROLES[-1]))


class CampaignView(Body):
    def __init__(self, desk: Desk[Any], screens: Screens, show_players: Callback, parent: QWidget) -> None:
        super().__init__(parent)  # moving a finished page would style every widget in it again
        self.desk, self._screens = desk, screens
        self._pages = {page.id: page for page in screens.pages}
        self._front: QWidget | None = None
        self._built: set[QWidget] = set()
        self._stack = column()
        self._outside = QWidget()  # where pages wait, beyond the reach of the window's style sheet
        self.destroyed.connect(self._outside.deleteLater)
        self._bring_back = QTimer(self, interval=_RESTYLE_PAUSE)
        self._bring_back.timeout.connect(self._bring_one_back)
        self.foot = self.line = screens.line(desk)
        self._home = self.page(screens.pages[0].id)
        self._home.setFocusProxy(self.line.field)
        self.title, self.subtitle = _Title(role="title"), Text(role="small", ink="muted")
        self.extras = row()
        """Buttons of the window's own, at the header's end."""
        self.tabs = Chips("Pages", [(page.id, page.title) for page in screens.pages], self.go, tabs=True)
        header = row(
            (holding(column(self.title, self.subtitle, gap=0)), 3),
            self.tabs,
            (screens.header(desk), 4) if screens.header else 0,
            Button("Players' screen", show_players, name=name_keys("Players' screen (F8)"), elastic=True),
            self.extras,
            gap=8,
        )
        header.setContentsMargins(4, 0, 0, 0)
        self.setLayout(column(header, (self._stack, 1), gap=4))
        self.go(screens.opening_page(desk.state) if screens.opening_page else screens.pages[0].id)
        desk.watch(self, self._refresh)

    def commands(self) -> list[Command]:
        return [
            Command("View", f"Go to {page.title}", partial(self.go, page.id), f"Ctrl+{number}", group=-2)
            for number, page in enumerate(self._screens.pages, 1)
        ]

    def page(self, page: str) -> QWidget:
        widget = self.desk.page(self._pages[page])
        if widget.parent() is not self:
            self._adopt(widget)
        return widget

    def prepare_restyle(self) -> None:
        """Take the hidden pages out, so that the one in view does not wait for them. They return one at a time."""
        for page in self._built:
            if page is not self._front:
                page.setParent(self._outside)
                self._bring_back.start()

    def _bring_one_back(self) -> None:
        if page := next((page for page in self._built if page.parent() is self._outside), None):
            self._adopt(page)
        else:
            self._bring_back.stop()

    def _adopt(self, page: QWidget) -> None:
        self._built.add(page)
        page.hide()
        if page.focusPolicy() == Qt.FocusPolicy.NoFocus:
            page.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._stack.addWidget(page)

    def go(self, page: str) -> None:
        self.page_id = page
        self.tabs.select(page)
        front = self.page(page)
        if front is not self._front:
            behind, self._front = self._front, front
            front.setAccessibleName(front.accessibleName() or self._pages[page].title)
            self.setFocus()  # or Qt would hand it to whatever control comes next
            if behind:
                behind.hide()
            front.show()
            self.line.stay(front is self._home)
            self.banner_place = self._screens.banner_place(self.desk) if front is self._home else None
            self.turned.emit()
            self.take_focus()

    def first_keys(self) -> HelpRows:
        return self._screens.first_keys(self.desk)

    def more_help(self) -> Mapping[str, HelpRows]:
        return self._screens.more_help(self.desk)

    def take_focus(self) -> None:
        (self._front or self).setFocus()

    def focus_editor(self) -> QWidget:
        return self.line.take_focus()

    def begin_line(self, text: str) -> None:
        self.line.begin(text)

    def escape(self) -> None:
        """It leaves a field, or else clears the line, or else is the page's."""
        if self.line.field.hasFocus() and not self.line.clear():
            self.line.escaped.emit()
        elif isinstance(self._front, Escapable) and self._front.hasFocus():
            self._front.escape()
        self.take_focus()

    def showEvent(self, event: QShowEvent) -> None:
        self.line.stay(self._front is self._home)

    def _refresh(self) -> None:
        title, subtitle = self._screens.heading(self.desk.visible)
        self.title.say(title)
        self.subtitle.say(
            *((subtitle, "muted") if self.desk.secrets else (f"Private text hidden · {subtitle}", "accent"))
        )

    @property
    def window_title(self) -> str:
        # Qt would take "[*]" for its own placeholder.
        return f"{shorten(one_line(self.desk.state.title), 80)} – Guardian".replace("[*]", "[*][*]")
