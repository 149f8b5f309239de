"""The odds of a roll: its pool, and the chances that matter."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from guardian.devils.play.prospect import Prospect
from guardian.devils.rules.dice import dice_text, pool_text, victories_text
from guardian.devils.rules.odds import percent
from guardian.devils.screens.table.dice.spoken import spoken_odds
from guardian.ui.look import theme
from guardian.ui.widgets.labels import RIGHT, draw_text, explain
from guardian.ui.widgets.painting import smooth

VERDICT_HEIGHT = 48


class Chances(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._prospect = Prospect("")
        self.setAccessibleName("Chances")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    @property
    def pool(self) -> str:
        pools = [each.pool for each in self._prospect.throwers]
        return dice_text(pools[0]) if len(pools) == 1 else " v ".join(map(pool_text, pools))

    def show_prospect(self, prospect: Prospect) -> None:
        if prospect != self._prospect:
            self._prospect = prospect
            exact = [f"{each.of}: exactly {each.chance}" for each in prospect.chances]
            counts = prospect.odds.victories.items() if prospect.odds else ()
            spread = [f"{victories_text(count)}: {percent(chance)}" for count, chance in counts]
            explain(self, "\n".join(filter(None, [prospect.working, *exact, *spread])), spoken_odds(prospect))
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(200), theme.px(VERDICT_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, chances = smooth(self), self._prospect.chances
        left = theme.width(self.pool, "display") + 6
        draw_text(painter, QRect(0, 0, left, self.height()), self.pool, "display")
        width, split = min((self.width() - left) // max(len(chances), 1), theme.px(130)), theme.px(26)
        for at, each in enumerate(reversed(chances), 1):
            x = self.width() - at * width
            draw_text(painter, QRect(x, 0, width, split), percent(each.chance), "number", each.ink, RIGHT)
            draw_text(painter, QRect(x + 4, split, width - 4, self.height() - split), each.of, "small", "muted", RIGHT)
