"""The F1 cards: what a first evening needs, and then everything, one topic at a time."""

from collections.abc import Mapping, Sequence
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from guardian.ui.actions.commands import Command, HelpRows
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.cards import Card
from guardian.ui.widgets.choices import Chips
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, add, clear, column, holding, row

_ONE_COLUMN = 13  # rows


def _table(rows: HelpRows, gap: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(theme.px(18))
    grid.setVerticalSpacing(theme.px(gap))
    grid.setColumnStretch(1, 1)
    for at, (typed, does) in enumerate(rows):
        grid.addWidget(Text(typed, "strong", "accent", rigid=True), at, 0, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(Text(does, lines=0), at, 1)
    return grid


def first_keys(rows: HelpRows, show_all: Callback) -> Card:
    intro = Text("Type in the line at the foot, read what Enter will do, and press it.", ink="muted", lines=0)
    card = Card("For a first evening", intro, _table(rows, gap=8), width=860)
    card.body.addLayout(row(STRETCH, Button("Everything else", show_all)))
    return card


class KeyList(Card):
    """A topic for each menu that has sentences, then the game's own `more`, and last the keys."""

    def __init__(self, commands: Sequence[Command], more: Mapping[str, HelpRows]) -> None:
        self._topics: dict[str, list[tuple[str, str]]] = {}
        for command in commands:
            if command.typed:
                self._topics.setdefault(command.menu, []).append((command.shown_keys, command.title.rstrip("…")))
        self._topics |= {topic: list(rows) for topic, rows in more.items()}
        self._topics["Keys"] = [(each.shown_keys, each.title) for each in commands if each.keys]
        self._rows = column()
        tabs = Chips("Topic", [(topic, topic) for topic in self._topics], self._show, tabs=True)
        super().__init__(
            "What to type and press", row(tabs, STRETCH), holding(self._rows), STRETCH, width=1100, height=500
        )
        first = next(iter(self._topics))
        tabs.select(first)
        self._show(first)

    def _show(self, topic: str) -> None:
        rows = self._topics[topic]
        half = len(rows) if len(rows) <= _ONE_COLUMN else ceil(len(rows) / 2)
        columns = [column(_table(each, gap=3), STRETCH) for each in (rows[:half], rows[half:]) if each]
        clear(self._rows)
        add(self._rows, row(*((each, 1) for each in columns), gap=24))
