"""What this chapter asks for next, with the showdown's wounds or the standings."""

from collections.abc import Mapping
from typing import Literal

from PySide6.QtGui import QResizeEvent

from guardian.devils.rules import guidance, winds
from guardian.devils.rules.by_hand import Dial
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import LAST_CHAPTER, WINNING_LEAD
from guardian.devils.screens.parts.by_hand import setter
from guardian.ui.campaign.desk import Desk
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.labels import Text, explain
from guardian.ui.widgets.layout import STRETCH, Panel, column, holding, row
from guardian.ui.widgets.number_button import NumberButton
from guardian.ui.widgets.speech import SILENT, announce, sentences

_LOOKS: tuple[Literal["", "primary"], ...] = ("", "primary")
Steps = Mapping[str, tuple[str, Callback]]
"""For each step that advice can name, its button's words and what it does."""


def _lead(race: winds.Standings) -> str:
    return f"Lead {race.lead} of {WINNING_LEAD}" if race.to_go else f"Lead {race.lead}"


class ChapterPanel(Panel):
    def __init__(self, desk: Desk[State], steps: Steps) -> None:
        super().__init__(gap=1)
        self.setAccessibleName("This chapter")
        self._desk, self._steps = desk, steps
        self._shown: object = None
        self._advice, self._gap = Text(lines=3), Text(role="display", ink="accent", rigid=True)
        self._step, self._urgent_step = (Button("", None, look) for look in _LOOKS)
        self._dials = {
            dial: NumberButton(name, setter(desk, dial), "display", ink)
            for dial, name, ink in ((Dial("wounds"), "Wounds", "bad"), (Dial("target"), "Wounds needed", "text"))
        }
        wounds, target = self._dials.values()
        self._wounds = holding(row(wounds, Text("of", rigid=True), target, Text("wounds", rigid=True), gap=0))
        advice = column(STRETCH, self._advice, STRETCH, gap=0)
        self.body.addLayout(row(self._wounds, self._gap, (advice, 1), self._step, self._urgent_step, gap=10))
        self.body.setContentsMargins(10, 1, 6, 1)
        desk.clock.ticked.connect(self._refresh)
        desk.watch(self, self._refresh)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Room for two lines of advice, even for one, so that the panels above keep their places."""
        self.setMinimumHeight(2 * theme.metrics().height() + 4)

    def _standings(self) -> str:
        ranked = winds.standings(self._desk.state).ranked if self._desk.state.chapter == LAST_CHAPTER else ()
        return ", ".join(f"{each.name} {each.standing}" for each in ranked)

    def spoken(self) -> str:
        showdown = self._desk.state.showdown if self._desk.state.in_showdown else None
        wounds = showdown and f"Wounds {showdown.wounds} of {showdown.target}"
        return sentences([self._advice.text(), self._standings(), wounds])

    def _refresh(self) -> None:
        state = self._desk.state
        advice = guidance.advice(state, self._desk.clock.played)
        is_a_race = state.chapter == LAST_CHAPTER and state.stewards and not (state.ending or winds.yet_to_open(state))
        gap, working = (
            _lead(winds.standings(state)) if is_a_race else "",
            self._desk.settings.working,
        )
        if (shown := (advice, gap, state.showdown, working)) == self._shown:
            return
        begun, self._shown, first = self._shown is not None, shown, advice[0]
        if begun and first.urgent and not self._advice.text().startswith(first.text):
            announce(self, first.text, "detail", "advice")
        explain(self, first.working, SILENT * 2)
        self._advice.say(
            f"{first.text} {first.working}".strip() if working else first.text, "accent" if first.urgent else "text"
        )
        self._gap.offer(gap)
        self._wounds.setVisible(state.in_showdown)
        for dial, button in self._dials.items() if state.in_showdown else ():
            button.show_number(dial.value(state))
        named = (self._steps.get(each.step) for each in advice[: 2 if state.ending else 1])
        step, urgent = next(filter(None, named), None), first.urgent or not state.open
        for wanted, offer in ((not urgent, self._step), (urgent, self._urgent_step)):
            offer.setVisible(bool(step) and wanted)
            if step:
                offer.say(step[0])
                offer.action = step[1]
