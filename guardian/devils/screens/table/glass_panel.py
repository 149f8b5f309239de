"""The heart glass's panel: its forces, its cracks and the chances of the next test."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from guardian.devils.rules.by_hand import Dial
from guardian.devils.rules.glass import GlassChances, glass_chances
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import SHATTERING_CRACK
from guardian.devils.screens.parts.by_hand import setter
from guardian.devils.screens.parts.glass_view import GlassView
from guardian.devils.screens.parts.help import help_button
from guardian.devils.story.narration.teller import glass_flourish
from guardian.devils.story.wording import GLASS_INKS
from guardian.journal.entries import Entry
from guardian.ui.campaign.desk import Desk
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.labels import CENTRE, Text, draw_text
from guardian.ui.widgets.layout import Panel, column, holding, row
from guardian.ui.widgets.number_button import NumberButton
from guardian.ui.widgets.painting import pen, smooth
from guardian.ui.widgets.speech import sentences


class GlassPanel(Panel):
    def __init__(self, desk: Desk[State], test: Callback, burst: Callback) -> None:
        super().__init__(gap=0)
        self.setAccessibleName("The heart glass")
        self.keep_labels_quiet()
        self._desk = desk
        self.view = GlassView()
        self._wonder = NumberButton("Wonder", setter(desk, Dial("wonder")), "display", "wonder")
        self._fury = NumberButton("Fury", setter(desk, Dial("fury")), "display", "fury")
        self._cracks = NumberButton("Cracks", setter(desk, Dial("cracks")), "strong")
        self._condition, self._boxes, self._next = Text(role="name", ink="accent"), _Boxes(), _NextTest()
        self._live = holding(
            row(Button("Test", test, "chip", "Test the glass"), Button("Burst", burst, "chip", "Burst"), gap=3)
        )
        forces = [
            part
            for button in (self._wonder, self._fury)
            for part in (Text(button.accessibleName(), "small", button.ink, rigid=True), button)
        ]
        readings = column(
            row((self._condition, 1), *forces, help_button(desk, lambda: "glass", "the heart glass"), gap=0),
            row(Text("Cracks", rigid=True), self._cracks, (self._boxes, 1), 6, self._live, gap=0),
            self._next,
            gap=1,
        )
        self.body.addLayout(row((self.view, 1), (readings, 3), gap=8))
        self.body.setContentsMargins(6, 3, 6, 3)
        self.view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        desk.watch(self, self._refresh)
        desk.recorded.connect(self._recorded)

    def _refresh(self) -> None:
        glass = self._desk.state.glass
        self.view.show_glass(glass)
        self._wonder.show_number(glass.wonder)
        self._fury.show_number(glass.fury)
        self._cracks.show_number(glass.cracks)
        self._condition.say(glass.condition)
        self._live.setVisible(not glass.empty)
        self._next.setVisible(not glass.empty)
        if (self._boxes.cracks, self._next.chances) != (shown := (glass.cracks, glass_chances(glass))):
            self._boxes.cracks, self._next.chances = shown
            self._next.setAccessibleDescription(self._next.spoken())
            self.update()

    def spoken(self) -> str:
        glass = self._desk.state.glass
        forces = f"Wonder {glass.wonder}, Fury {glass.fury}, cracks {glass.cracks} of {SHATTERING_CRACK}"
        return sentences([glass.condition, forces, "" if glass.empty else f"The next test {self._next.spoken()}"])

    def _recorded(self, entry: Entry) -> None:
        if entry.act == "play" and (effect := glass_flourish(entry.events)):
            self.view.flourish(effect)
            self._desk.sound(effect.removesuffix("s"))


class _Boxes(QWidget):
    cracks = 0

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, pitch = smooth(self), min(theme.px(17), self.width() / SHATTERING_CRACK)
        for crack in range(SHATTERING_CRACK):
            painter.setPen(pen(theme.colour("bad" if crack == SHATTERING_CRACK - 1 else "edge")))
            painter.setBrush(theme.colour("text") if crack < self.cracks else Qt.BrushStyle.NoBrush)
            left, side = crack * pitch + 0.5, pitch - 4
            painter.drawRoundedRect(QRectF(left, (self.height() - side) // 2 + 0.5, side, side), 3, 3)


class _NextTest(QWidget):
    chances: GlassChances | None = None

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Chances of the next test")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def events(self) -> list[tuple[str, int]]:
        """Each possible result, in sixths."""
        return (
            [(what, int(chance * 6)) for what, chance in self.chances.events.items() if chance] if self.chances else []
        )

    def spoken(self) -> str:
        last = ". That crack shatters it" if self.chances and self.chances.shatters else ""
        return ", ".join(f"{what} {sixths} in 6" for what, sixths in self.events()) + last

    def sizeHint(self) -> QSize:
        return QSize(theme.px(180), theme.px(9) + theme.metrics("small").height())

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, sixth, line, left = smooth(self), self.width() / 6, theme.metrics("small").height(), 0.0
        for what, sixths in self.events():
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour(GLASS_INKS[what]))
            painter.drawRoundedRect(QRectF(left + 1, 1, sixths * sixth - 2, theme.px(6)), 3, 3)
            name = "shatter" if what == "cracks" and self.chances and self.chances.shatters else what.removesuffix("s")
            box = QRect(round(left) - 3, theme.px(8), round(sixths * sixth) + 6, line)
            draw_text(painter, box, f"{name} {sixths}/6", "small", "muted", CENTRE)
            left += sixths * sixth
