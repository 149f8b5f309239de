"""What the dice would do, spelled out before it is recorded."""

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
        self._dice = [DiceRow(26), DiceRow(26)]
        self.working = Remark(role="small", ink="muted", lines=4)
        self.headline = Remark(role="heading", lines=0)
        self.effects = Remark(role="small", lines=0)
        self.setLayout(column(row(*self._dice), self.working, self.headline, self.effects, STRETCH, gap=1))

    def show_line(self, line: Line, ink: str, landing: bool = False) -> None:
        for at, dice in enumerate(self._dice):
            dice.setVisible(at < len(line.dice) and any(each.faces for each in line.dice))
            dice.show_faces(line.dice[at].faces if at < len(line.dice) else (), landing)
        self.working.offer("\n".join(each.working for each in line.dice))
        self.headline.offer(line.headline or line.text, ink)
        self.effects.say(" ".join(line.effects), "text")

    def show_sentence(self, text: str, ink: str) -> None:
        self.show_line(Line("", ""), ink)
        self.effects.say(text, ink)
