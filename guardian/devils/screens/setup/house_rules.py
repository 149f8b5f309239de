"""The switches, each explained in a line."""

from functools import partial

from guardian.devils.rules import State, setup
from guardian.devils.rules.house import SWITCHES, Switch
from guardian.devils.screens.setup.fields import Pick
from guardian.journal.events import Move
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.columns import Columns
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import Panel, column, row


class HouseRulesPanel(Panel):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__("House rules")
        self._desk = desk
        self._rows: list[tuple[Switch, Text, Pick[int]]] = []
        self.head.addWidget(Text("Change them at any time: what has been played stands.", "small", "muted"))
        lines = []
        for switch in SWITCHES.values():
            question = Text(role="strong")
            choice: Pick[int] = Pick(switch.question, desk, partial(_turn, switch))
            choice.setAccessibleDescription(switch.about)
            lines.append(row((column(question, Text(switch.about, "small", "muted"), gap=0), 9), (choice, 5), 10))
            self._rows.append((switch, question, choice))
        half = len(lines) // 2
        self.body.addWidget(Columns((column(*lines[:half], gap=8), 1), (column(*lines[half:], gap=8), 1)))
        self.setFocusProxy(self._rows[0][2])
        desk.watch(self, self._refresh)

    def _refresh(self) -> None:
        rules = self._desk.state.rules
        for switch, question, choice in self._rows:
            usual, setting = switch.is_default(rules), switch.setting(rules)
            question.say(switch.question if usual else f"{switch.question} (changed)", "text" if usual else "accent")
            choice.show_value(sorted((switch.choices | {setting: switch.answer(rules)}).items()), setting)


def _turn(switch: Switch, state: State, setting: int) -> Move:
    return setup.set_house_rule(state, switch.code, setting)
