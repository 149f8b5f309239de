"""The showdown under the book's rules and under two others, each taken with a click."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from guardian.devils.rules import State
from guardian.devils.rules.forecast import PACES, WAY_OF_PLAYING, Pace, forecast, take_pace
from guardian.devils.rules.showdown import wounds_needed
from guardian.devils.story.preparation import figures, forecast_text
from guardian.text import plural
from guardian.ui.campaign.desk import Desk
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import Toggle
from guardian.ui.widgets.cards import Card
from guardian.ui.widgets.labels import CENTRE, Text, explain
from guardian.ui.widgets.layout import column


def forecast_card(desk: Desk[State]) -> Card:
    return Card("The showdown ahead", ForecastTable(desk), width=680)


class ForecastTable(QWidget):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__()
        self._desk = desk
        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        grid.setHorizontalSpacing(12)
        grid.setColumnStretch(1, 1)
        self._wounds, self._way = Text(role="small", ink="muted"), Text(role="small", ink="muted", lines=0)
        grid.addWidget(self._wounds, 0, 0, 1, 2)
        for at, head in enumerate(("Rolls", "Glass tests", "It shatters"), 2):
            grid.addWidget(Text(head, "small", "muted", align=CENTRE, rigid=True), 0, at)
        self._choices = [Toggle(pace.name, partial(self._take, pace)) for pace in PACES]
        for choice in self._choices:
            choice.setMinimumWidth(theme.px(140))
        self._figures = [[Text(role="strong", align=CENTRE, rigid=True) for _ in range(3)] for _ in PACES]
        for line, (pace, choice, cells) in enumerate(zip(PACES, self._choices, self._figures, strict=True), 1):
            for at, cell in enumerate((choice, Text(pace.about, "small", "muted"), *cells)):
                grid.addWidget(cell, line, at)
        self.setLayout(column(grid, self._way, gap=2))
        desk.watch(self, self._refresh)

    def _refresh(self) -> None:
        state = self._desk.state
        self._wounds.say(
            f"{plural(wounds_needed(state), 'wound')} to deal, with {plural(state.glass.cracks, 'crack')} in the glass"
        )
        for pace, choice, cells in zip(PACES, self._choices, self._figures, strict=True):
            paced = state._replace(rules=pace.rules(state.rules))
            choice.setChecked(paced.rules == state.rules)
            explain(choice, told := f"{pace.about} {forecast_text(paced)}", told)
            for cell, figure in zip(cells, figures(forecast(paced)), strict=True):
                cell.say(figure)
        is_named = any(each.isChecked() for each in self._choices)
        supposed = f"A click sets the house rules. These are averages, if {WAY_OF_PLAYING}."
        self._way.say(supposed if is_named else f"Your house rules differ. {forecast_text(state)}")

    def _take(self, pace: Pace) -> None:
        self._desk.save(take_pace(self._desk.state, pace))
        self._refresh()
