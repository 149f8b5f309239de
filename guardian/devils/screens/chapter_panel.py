"""What this chapter asks for next, with the showdown's wounds or the standings."""

from collections.abc import Mapping
from functools import partial

from guardian.devils.rules import guidance, winds
from guardian.devils.rules.by_hand import Dial
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import LAST_CHAPTER
from guardian.devils.screens.by_hand import setter
from guardian.devils.screens.help import help_button
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.choices import pop_up
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, Item, Panel, add, clear, column, row
from guardian.ui.widgets.number_button import NumberButton

Steps = Mapping[str, tuple[str, Callback]]
"""For each step that advice can name, its button's words and what it does."""


class ChapterPanel(Panel):
    def __init__(self, desk: Desk[State], steps: Steps) -> None:
        super().__init__("This chapter", gap=3)
        self._desk, self._steps = desk, steps
        self._shown: object = None
        self._content = column(gap=3)
        more = Button("More", lambda: pop_up(more, self._others()), "quiet", "More for this chapter")
        add(self.head, more, help_button(desk, lambda: f"chapter-{desk.state.chapter}", "this chapter"))
        self.head.setSpacing(0)
        self.body.addLayout(self._content)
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

    def _refresh(self) -> None:
        state = self._desk.state
        advice = guidance.advice(state, self._desk.session.played())
        ranked = (
            [(each.id, each.name, each.standing) for each in winds.standings(state).ranked]
            if state.chapter == LAST_CHAPTER
            else []
        )
        wounds = state.showdown if state.in_showdown else None
        if (advice, ranked, wounds) == self._shown:
            return
        self._shown = (advice, ranked, wounds)
        clear(self._content)
        if wounds:
            add(
                self._content,
                row(
                    Text("Wounds"),
                    self._number(Dial("wounds"), "bad"),
                    Text("of"),
                    self._number(Dial("target")),
                    STRETCH,
                    gap=2,
                ),
            )
        standings: list[Item] = [
            row((Text(name), 1), self._number(Dial("standing", steward=key), "accent")) for key, name, _ in ranked
        ]
        add(self._content, column(*standings, gap=0))
        first = advice[0]
        add(self._content, Text(first.text, ink="accent" if first.urgent else "text", lines=4))
        if step := next(
            (self._steps[each.step] for each in advice[: 2 if state.ending else 1] if each.step in self._steps), None
        ):
            add(
                self._content,
                Button(step[0], partial(step[1]), "primary" if first.urgent or not state.open else "", elastic=True),
            )

    def _number(self, dial: Dial, ink: str = "text") -> NumberButton:
        button = NumberButton(
            dial.label(self._desk.state), setter(self._desk, dial), "strong" if dial.steward else "number", ink
        )
        button.show_number(dial.value(self._desk.state))
        return button
