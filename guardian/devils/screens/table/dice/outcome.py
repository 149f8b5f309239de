"""What the dice would do, spelled out before it is recorded."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from guardian.journal.ruleset import Line
from guardian.text import shorten_words
from guardian.ui.widgets.dice import DiceRow
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, column, row


class Remark(Text):
    """Sentences in the narrow dice panel, which one endless name would fill."""

    def say(self, text: str, ink: str | None = None) -> None:
        super().say(shorten_words(text), ink)


class Outcome(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.dice = [DiceRow(26), DiceRow(26)]
        self._working = Remark(role="small", ink="muted", lines=4)
        self._headline = Remark(role="heading", lines=0)
        self._effects = Remark(role="small", lines=0)
        self.setLayout(column(row(*self.dice), self._working, self._headline, self._effects, STRETCH, gap=1))

    def show_faces(self, sides: Sequence[tuple[int, ...]], landing: bool) -> None:
        for at, dice in enumerate(self.dice):
            dice.setVisible(at < len(sides) and any(sides))
            dice.show_faces(sides[at] if at < len(sides) else (), landing)

    def show_line(self, line: Line, ink: str) -> None:
        self._working.offer("\n".join(each.working for each in line.dice))
        self._headline.offer(line.headline or line.text, ink)
        self._effects.say(" ".join(line.effects), "text")

    def show_sentence(self, text: str, ink: str) -> None:
        self.show_line(Line("", ""), ink)
        self._effects.say(text, ink)
