"""The heart glass's panel: its forces and its cracks, and the principal whose heart it is."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from guardian.devils.rules.by_hand import Dial
from guardian.devils.rules.events.table import Number
from guardian.devils.rules.glass import glass_chances
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import SHATTERING_CRACK, Mood
from guardian.devils.screens.parts.by_hand import setter
from guardian.devils.screens.parts.glass_view import GlassView
from guardian.devils.screens.parts.stewards import NAME_ROLES
from guardian.devils.screens.table.notes import opinions_card
from guardian.devils.story.narration.teller import glass_flourish
from guardian.journal.entries import Entry
from guardian.text import capital
from guardian.ui.campaign.desk import Desk
from guardian.ui.look import theme
from guardian.ui.widgets.labels import CENTRE, Text, explain, fitted_name
from guardian.ui.widgets.layout import STRETCH, Panel, column, row
from guardian.ui.widgets.number_button import NumberButton
from guardian.ui.widgets.painted_button import PaintedButton
from guardian.ui.widgets.spans import TextSpan, draw_spans, width_of
from guardian.ui.widgets.speech import sentences

_LEVELS: dict[Number, str] = {"wonder": "wonder", "fury": "fury", "cracks": "text"}
_ASKS = {
    Mood.FURIOUS: "Their help destroys.",
    Mood.WONDERING: "Their help is sly.",
    Mood.UNSTABLE: "Play them either way.",
}


class GlassPanel(Panel):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__(gap=0)
        self.setAccessibleName("The heart glass")
        self.keep_labels_quiet()
        self._desk = desk
        self.view = GlassView()
        self._levels = {
            name: NumberButton(capital(name), setter(desk, Dial(name)), "display", ink) for name, ink in _LEVELS.items()
        }
        self._principal, self._odds = _Principal(), Text(role="small", ink="muted")
        self._principal.clicked.connect(lambda: desk.show_card(opinions_card(desk)))
        self._captions = [
            Text(capital(name), "small", each.ink, align=CENTRE, rigid=True) for name, each in self._levels.items()
        ]
        levels = (
            column(STRETCH, *each, STRETCH, gap=0) for each in zip(self._levels.values(), self._captions, strict=True)
        )
        self.body.addLayout(row((self.view, 3), *levels, (column(self._principal, self._odds, gap=0), 19), gap=10))
        self.body.setContentsMargins(4, 1, 6, 3)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        desk.watch(self, self._refresh)
        desk.recorded.connect(self._recorded)

    def _refresh(self) -> None:
        state = self._desk.state
        glass, odds = state.glass, self._next_test()
        self.view.show_glass(glass)
        for button, number in zip(self._levels.values(), (glass.wonder, glass.fury, glass.cracks), strict=True):
            button.show_number(number)
        self._captions[-1].say(
            f"of {SHATTERING_CRACK} cracks", "bad" if glass.cracks >= SHATTERING_CRACK - 1 else "text"
        )
        asks = "" if glass.empty else _ASKS[glass.mood]
        self._principal.show_words(state.lore.principal or "The principal", glass.condition, asks)
        explain(self.view, odds)
        self._odds.offer(odds if self._desk.settings.working else "")

    def _next_test(self) -> str:
        if not (chances := glass_chances(self._desk.state.glass)):
            return ""
        events = ", ".join(f"{what} {int(chance * 6)} in 6" for what, chance in chances.events.items() if chance)
        return f"The next test {events}" + (". That crack shatters it" if chances.shatters else "")

    def spoken(self) -> str:
        glass = self._desk.state.glass
        forces = f"Wonder {glass.wonder}, Fury {glass.fury}, cracks {glass.cracks} of {SHATTERING_CRACK}"
        return sentences([glass.condition, forces, self._next_test()])

    def _recorded(self, entry: Entry) -> None:
        if entry.act == "play" and (effect := glass_flourish(entry.events)):
            self.view.flourish(effect)
            self._desk.sound(effect.removesuffix("s"))


class _Principal(PaintedButton):
    def __init__(self) -> None:
        super().__init__("The principal")
        self._words = ("", "", "")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_words(self, name: str, state: str, asks: str) -> None:
        if (name, state, asks) != self._words:
            self._words = name, state, asks
            explain(self, f"{name}: click for their opinions", sentences(self._words))
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(240), theme.px(52))

    def draw(self, painter: QPainter) -> None:
        name, state, asks = self._words
        left, right, mood = theme.px(8), self.width() - theme.px(2), TextSpan(state, "strong", "accent")
        fitted = TextSpan(*fitted_name(name, NAME_ROLES, right - left - width_of([mood])), "text")
        draw_spans(painter, [fitted, mood], left, right, theme.px(24))
        draw_spans(painter, [TextSpan(asks)], left, right, theme.px(44))
