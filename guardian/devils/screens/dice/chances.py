"""The odds of a roll: its pool, the chances that matter, and the chance of each count of victories."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from guardian.devils.rules.dice import dice_text, pool_text
from guardian.devils.rules.odds import percent
from guardian.devils.screens.dice.mode import Prospect
from guardian.ui.look import theme
from guardian.ui.widgets.labels import CENTRE, RIGHT, draw_text
from guardian.ui.widgets.painting import smooth


class Chances(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._prospect = Prospect("", ())
        self.setAccessibleName("Chances")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    @property
    def pool(self) -> str:
        pools = [pool for _, pool in self._prospect.pools]
        return dice_text(pools[0]) if len(pools) == 1 else " v ".join(map(pool_text, pools))

    def show_prospect(self, prospect: Prospect) -> None:
        if prospect != self._prospect:
            self._prospect = prospect
            said = [f"{percent(each.chance)} {each.of}" for each in prospect.chances]
            self.setAccessibleDescription(", ".join([self.pool, *said]))
            self.setToolTip("Exactly: " + ", ".join(str(each.chance) for each in prospect.chances) if said else "")
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(200), theme.metrics("number").height() + theme.metrics("small").height() - 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, chances = smooth(self), self._prospect.chances
        left = theme.width(self.pool, "number", theme.px(21)) + 6
        draw_text(painter, QRect(0, 0, left, self.height()), self.pool, "number", pixels=theme.px(21))
        width, split = min((self.width() - left) // max(len(chances), 1), theme.px(90)), theme.px(20)
        for at, each in enumerate(reversed(chances), 1):
            x = self.width() - at * width
            draw_text(painter, QRect(x, 0, width, split), percent(each.chance), "number", each.ink, RIGHT)
            draw_text(painter, QRect(x + 4, split, width - 4, self.height() - split), each.of, "small", "muted", RIGHT)


class Histogram(QWidget):
    """It takes only room that is spare, so it is the first thing to give way."""

    def __init__(self) -> None:
        super().__init__()
        self._prospect = Prospect("", ())
        self.setAccessibleName("Chance of each count of victories")

    def show_prospect(self, prospect: Prospect) -> None:
        if prospect != self._prospect:
            self._prospect = prospect
            counts = prospect.odds.victories.items() if prospect.odds else ()
            self.setAccessibleDescription(", ".join(f"{count}: {percent(chance)}" for count, chance in counts))
            self.setToolTip("<br>".join(f"{count}: exactly {chance}" for count, chance in counts))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        prospect, line = self._prospect, theme.metrics("small").height()
        room = min(self.height() - 2 * line, theme.px(70))
        if prospect.odds is None or room < 4:
            return
        painter, chances = smooth(self), prospect.odds.victories
        last, tallest = max(*chances, 5), max(map(float, chances.values()))
        counts = range(max(last - 7, 0), last + 1)
        width, floor = self.width() // len(counts), (self.height() + room) // 2
        for at, count in enumerate(counts):
            chance, x = chances.get(count), at * width
            ink = "bad" if count < prospect.steps else "good" if count >= prospect.needed > 0 else "edge"
            height = max(round(room * float(chance) / tallest), 2) if chance else 1
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour(ink if chance else "line"))
            painter.drawRoundedRect(QRectF(x + 4, floor - height, width - 8, height), 2, 2)
            draw_text(
                painter, QRect(x, floor, width, line), str(count) if count else "no victory", "small", "text", CENTRE
            )
            if chance:
                draw_text(
                    painter, QRect(x, floor - height - line, width, line), percent(chance), "small", "muted", CENTRE
                )
