"""What this chapter asks for next, with the showdown's wounds or the standings."""

from collections.abc import Mapping
from typing import Literal

from guardian.devils.rules import guidance, winds
from guardian.devils.rules.by_hand import Dial
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import LAST_CHAPTER
from guardian.devils.screens.parts.by_hand import setter
from guardian.devils.screens.parts.help import help_button
from guardian.text import shorten
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.choices import pop_up
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, Panel, add, holding, row
from guardian.ui.widgets.number_button import NumberButton
from guardian.ui.widgets.speech import announce, sentences

_LOOKS: tuple[Literal["", "primary"], ...] = ("", "primary")
Steps = Mapping[str, tuple[str, Callback]]
"""For each step that advice can name, its button's words and what it does."""


class ChapterPanel(Panel):
    def __init__(self, desk: Desk[State], steps: Steps) -> None:
        super().__init__(gap=1)
        self.setAccessibleName("This chapter")
        self._desk, self._steps = desk, steps
        self._shown: object = None
        self._advice, self._standings = Text(lines=3), Text(role="tag", ink="accent", lines=2)
        self._step, self._urgent_step = (Button("", None, look, elastic=True) for look in _LOOKS)
        self._dials = {
            dial: NumberButton(name, setter(desk, dial), "number", ink)
            for dial, name, ink in ((Dial("wounds"), "Wounds", "bad"), (Dial("target"), "Wounds needed", "text"))
        }
        wounds, target = self._dials.values()
        self._wounds = holding(row(Text("Wounds", rigid=True), wounds, Text("of", rigid=True), target, gap=0))
        more = Button("More", lambda: pop_up(more, self._others()), "quiet", "More for this chapter")
        rules = help_button(desk, lambda: f"chapter-{desk.state.chapter}", "this chapter")
        foot = row(self._wounds, self._step, self._urgent_step, STRETCH, more, rules, gap=2)
        add(self.body, self._advice, self._standings, foot)
        self.body.setContentsMargins(10, 4, 6, 4)
        desk.clock.ticked.connect(self._refresh)
        desk.watch(self, self._refresh)

    def _others(self) -> list[tuple[str, Callback]]:
        state = self._desk.state
        own = {
            1: ("encounter", "dreamer", "shadow"),
            2: ("finish",) if state.in_showdown else ("showdown",),
            3: ("opening", "battle"),
        }
        names = (*own[state.chapter], "close") if state.open else () if state.ending else ("open",)
        return [self._steps[name] for name in (*names, "paper")]

    def spoken(self) -> str:
        showdown = self._desk.state.showdown if self._desk.state.in_showdown else None
        wounds = showdown and f"Wounds {showdown.wounds} of {showdown.target}"
        return sentences([self._advice.text(), self._standings.text(), wounds])

    def _refresh(self) -> None:
        state = self._desk.state
        advice = guidance.advice(state, self._desk.session.played())
        ranked = winds.standings(state).ranked if state.chapter == LAST_CHAPTER else ()
        standings = "  ·  ".join(f"{shorten(each.name, 20)} {each.standing}" for each in ranked)
        if (advice, standings, state.showdown) == self._shown:
            return
        begun, self._shown, first = self._shown is not None, (advice, standings, state.showdown), advice[0]
        if begun and first.urgent and first.text != self._advice.text():
            announce(self, first.text, "detail", "advice")
        self._advice.say(first.text, "accent" if first.urgent else "text")
        self._standings.offer(standings)
        self._wounds.setVisible(state.in_showdown)
        for dial, button in self._dials.items() if state.in_showdown else ():
            button.show_number(dial.value(state))
        named = (self._steps.get(each.step) for each in advice[: 2 if state.ending else 1])
        step, urgent = next(filter(None, named), None), first.urgent or not state.open
        for shown, offer in ((not urgent, self._step), (urgent, self._urgent_step)):
            offer.setVisible(bool(step) and shown)
            if step:
                offer.say(step[0])
                offer.action = step[1]
