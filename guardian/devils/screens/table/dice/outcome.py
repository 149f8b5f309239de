"""What the dice would do, spelled out before it is recorded."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

from guardian.devils.screens.table.dice.chances import VERDICT_HEIGHT
from guardian.journal.ruleset import Line
from guardian.text import shorten_words
from guardian.ui.look import theme
from guardian.ui.widgets.dice import DiceRow
from guardian.ui.widgets.labels import FittedText, Text, explain
from guardian.ui.widgets.layout import STRETCH, column, row

_OWNER_WIDTH = 62


class Remark(Text):
    """Sentences in the roll panel, which one endless name would fill."""

    def say(self, text: str, ink: str | None = None) -> None:
        super().say(shorten_words(text), ink)


class Outcome(QWidget):
    """The dice, and the verdict beside them. It is as tall as the chances, whose place it takes."""

    def __init__(self) -> None:
        super().__init__()
        self.dice = [DiceRow(22), DiceRow(22)]
        for each in self.dice:
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.owners = [Text(role="small", ink="muted"), Text(role="small", ink="muted")]
        for owner in self.owners:
            owner.setFixedWidth(theme.px(_OWNER_WIDTH))
        rows = (row(owner, (dice, 1), gap=2) for owner, dice in zip(self.owners, self.dice, strict=True))
        self.headline, self._detail = FittedText("heading", "strong"), Remark(role="small", ink="muted")
        words = column(STRETCH, self.headline, self._detail, STRETCH, gap=0)
        self.setLayout(row((column(*rows, gap=0), 2), (words, 3)))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(200), theme.px(VERDICT_HEIGHT))

    def show_faces(self, sides: Sequence[tuple[int, ...]], landing: bool) -> None:
        for at, dice in enumerate(self.dice):
            dice.setVisible(at < len(sides) and any(sides))
            dice.show_faces(sides[at] if at < len(sides) else (), landing)

    def show_owners(self, names: Sequence[str]) -> None:
        """Of each row of dice."""
        for at, owner in enumerate(self.owners):
            owner.offer(names[at] if at < len(names) else "")

    def show_line(self, line: Line, ink: str, working: bool) -> None:
        sums = " ".join(each.working for each in line.dice)
        self.headline.offer(shorten_words(line.headline or line.text), ink)
        self._detail.offer(sums if working else " ".join(line.turns), "muted")
        explain(self, f"{sums}\n{line.whole}")

    def show_sentence(self, text: str, ink: str) -> None:
        self.headline.offer("")
        self._detail.offer(text, ink)
        explain(self, text)
