"""The odds of a roll: its pool and where that comes from, and the chances that matter."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from guardian.devils.play.prospect import Prospect
from guardian.devils.rules.dice import dice_text, pool_text, victories_text
from guardian.devils.rules.odds import percent
from guardian.devils.screens.table.dice.spoken import spoken_odds
from guardian.ui.look import theme
from guardian.ui.widgets.labels import RIGHT, draw_text, explain, wrap
from guardian.ui.widgets.painting import smooth

VERDICT_HEIGHT = 48
_NO_BREAK = "\u00a0"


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
        left, split = theme.width(self.pool, "display") + 6, theme.px(26)
        draw_text(painter, QRect(0, 0, left, self.height()), self.pool, "display")
        right, widest = self.width(), (self.width() - left) // max(len(chances), 1)
        for each in reversed(chances):
            words = max(theme.width(percent(each.chance), "number"), theme.width(str(each.of), "small"))
            width = min(words + theme.px(20), widest, theme.px(130))
            right -= width
            draw_text(painter, QRect(right, 0, width, split), percent(each.chance), "number", each.ink, RIGHT)
            caption = QRect(right + 4, split, width - 4, self.height() - split)
            draw_text(painter, caption, each.of, "small", "muted", RIGHT)
        self._draw_make_up(painter, left + theme.px(6), right)

    def _draw_make_up(self, painter: QPainter, left: int, right: int) -> None:
        if not self._prospect.make_up or right - left < theme.px(60):
            return
        in_parts = self._prospect.make_up.replace(" ", _NO_BREAK).replace(f"{_NO_BREAK}+", " +")
        lines = [each.replace(_NO_BREAK, " ") for each in wrap(in_parts, "small", right - left, 2)]
        step = theme.metrics("small").height()
        top = (self.height() - len(lines) * step) // 2 + theme.px(2)
        for at, line in enumerate(lines):
            draw_text(painter, QRect(left, top + at * step, right - left + 1, step), line, "small")
