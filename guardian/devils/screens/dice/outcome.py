"""What the dice would do, spelled out before it is recorded."""

from PySide6.QtWidgets import QWidget

from guardian.journal.ruleset import Line
from guardian.text import shorten_words
from guardian.ui import theme
from guardian.ui.drawn import DiceRow
from guardian.ui.labels import Text
from guardian.ui.layout import STRETCH, column, row


class Outcome(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._dice = [DiceRow(30), DiceRow(30)]
        self.working = Text(role="small", ink="muted", lines=4)
        self.headline = Text(role="heading", lines=2)
        self.effects = Text(lines=0)
        self.setLayout(column(row(*self._dice), self.working, self.headline, self.effects, STRETCH, gap=1))

    def show_line(self, line: Line, ink: str, landing: bool = False) -> None:
        # Room is kept for a usual result, so that the field above does not jump as the last die is typed.
        self.setMinimumHeight(theme.px(104))
        for at, dice in enumerate(self._dice):
            dice.setVisible(at < len(line.dice) and any(each.faces for each in line.dice))
            dice.show_faces(line.dice[at].faces if at < len(line.dice) else (), landing)
        self.working.offer(shorten_words("\n".join(each.working for each in line.dice)))
        self.headline.offer(shorten_words(line.headline or line.text), ink)
        self.effects.say(shorten_words(" ".join(line.effects)), "text")

    def show_sentence(self, text: str, ink: str) -> None:
        self.show_line(Line("", ""), ink)
        self.effects.say(shorten_words(text), ink)
