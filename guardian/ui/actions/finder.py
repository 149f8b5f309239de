"""Finding any action by name."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QListWidget, QWidget

from guardian.text import matches, searchable
from guardian.ui.actions.commands import Command
from guardian.ui.look import theme
from guardian.ui.widgets.cards import Card
from guardian.ui.widgets.fields import PassingField
from guardian.ui.widgets.focus import tab_stops
from guardian.ui.widgets.speech import announce


def _buttons(page: QWidget) -> dict[str, QAbstractButton]:
    return {each.accessibleName(): each for each in tab_stops(page) if isinstance(each, QAbstractButton)}


def _press(page: QWidget, name: str) -> None:
    """By name, since the page may have been redrawn while the finder was open."""
    if button := _buttons(page).get(name):
        button.click()


class ActionFinder(Card):
    """Finds the declared commands, and after them whatever else can be clicked on the page in front."""

    def __init__(self, commands: Sequence[Command], page: QWidget, run: Callable[[Command], None]) -> None:
        titles = {each.title.rstrip("…") for each in commands}
        others = [name for name in _buttons(page) if name.rstrip("…") not in titles]
        self._commands = [*commands, *(Command("", name, partial(_press, page, name)) for name in others)]
        self._labels = {each: "   ·   ".join(filter(None, (each.title, each.shown_keys))) for each in self._commands}
        self._run = run
        self._found: list[Command] = []
        self.query = PassingField("Action", hint="Type part of its name", entered=self._choose)
        self.results = QListWidget()
        self.results.setAccessibleName("Matching actions")
        self.results.setMinimumHeight(theme.px(260))
        super().__init__("Find an action", self.query, self.results)
        self.query.installEventFilter(self)
        self.query.textChanged.connect(self._search)
        self.results.clicked.connect(self._choose)
        self.results.activated.connect(self._choose)
        self.problem.keep_room(1)
        self.results.currentRowChanged.connect(lambda: announce(self, self._spoken, topic="found"))
        self._search("")

    def _search(self, text: str) -> None:
        found = [each for each in self._commands if matches(text, f"{each.title} {each.menu}")]
        self._found = sorted(found, key=lambda each: searchable(text.strip()) not in searchable(each.title))
        self.results.clear()
        self.results.addItems([self._labels[each] for each in self._found])
        self.results.setCurrentRow(0)
        self.problem.offer("" if self._found else "No action has those words; try fewer.")

    def _spoken(self) -> str:
        if not self.query.hasFocus():
            return ""
        return self.results.currentIndex().data() or self.problem.text()

    def _choose(self) -> None:
        if self._found and self.isVisible():
            self.dismiss()
            self._run(self._found[self.results.currentRow()])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrows are taken at the field, or the card would scroll by them."""
        pressed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key()
        if watched is self.query and pressed in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            step = 1 if pressed == Qt.Key.Key_Down else -1
            self.results.setCurrentRow((self.results.currentRow() + step) % max(len(self._found), 1))
            return True
        return super().eventFilter(watched, event)
