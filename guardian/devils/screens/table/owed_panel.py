"""What is owed besides the roll in hand, in order, until it is rolled or waived."""

from collections.abc import Callable
from functools import partial

from guardian.devils.rules import owed as debts
from guardian.devils.rules.conflicts import forced_challenges
from guardian.devils.rules.pieces import Owed
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Due
from guardian.ui.campaign.desk import Desk
from guardian.ui.look import theme
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import add, row
from guardian.ui.widgets.queue_panel import QueuePanel


def _title(state: State, owed: Owed) -> str:
    """A forced conflict leads with its terms, which a long name would otherwise push out of the row."""
    if owed.what is Due.FORCED_CONFLICT and owed.steward:
        challenges = " or ".join(map(str, forced_challenges(owed)))
        return f"Forced conflict at {challenges} ({state.roster[owed.steward].name})"
    return debts.owed_title(state, owed)


class OwedPanel(QueuePanel):
    def __init__(self, desk: Desk[State], settle: Callable[[Owed], None]) -> None:
        super().__init__("Owed", "Owed", "What is owed")
        self._desk, self._settle = desk, settle
        self._shown: list[tuple[Owed, str]] = []

    def row_height(self) -> int:
        return theme.metrics().height() + 2 * theme.px(2) + 4

    def show_state(self, state: State, in_hand: Owed | None) -> None:
        if (items := [(owed, _title(state, owed)) for owed in state.owed if owed is not in_hand]) == self._shown:
            return
        self._shown = items
        self.clear_for(len(items))
        for at, (owed, title) in enumerate(items):
            do, dont = ("End it", "Play on") if owed.what is Due.FATE else ("Roll", "Waive")
            settle = Button(do, partial(self._settle, owed), "quiet", f"{do}: {title}")
            settle.setProperty("gilt", not at)
            waive = Button(dont, partial(self._waive, owed), "quiet", f"{dont}: {title}")
            add(self.rows, row((Text(title), 1), settle, waive, gap=2))
        self.setVisible(bool(items))
        self.updateGeometry()

    def _waive(self, owed: Owed) -> None:
        self._desk.save(debts.waive(self._desk.state, owed))
