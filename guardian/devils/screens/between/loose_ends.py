"""The loose ends, each of which can become a prepared scene or be dropped."""

from functools import partial

from PySide6.QtWidgets import QWidget

from guardian.devils.rules import State, aims, preparing
from guardian.devils.screens.between.scene_card import SceneCard
from guardian.devils.story.loose_ends import LooseEnd, loose_ends
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, BoxLayout, add, clear, column, row, scrolling

_MOST_SHOWN = 60


class LooseEnds(QWidget):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__()
        self._desk = desk
        self._shown: list[LooseEnd] | None = None
        self._rows = column(gap=6)
        self.setLayout(column(scrolling(column(self._rows, STRETCH), "Loose ends")))
        desk.watch(self, self._refresh)

    def _refresh(self) -> None:
        if (ends := loose_ends(self._desk.saga())) == self._shown:
            return
        self._shown = ends
        clear(self._rows)
        for end in ends[:_MOST_SHOWN]:
            make = Button("Make a scene", partial(self._make, end), "link", f"Make a scene: {end.text}")
            drop = Button("Drop", partial(self._desk.save, preparing.tie_off(end.key)), "quiet", f"Drop: {end.text}")
            told = column(STRETCH, Text(end.text, lines=3), *self._endings(end), STRETCH, gap=0)
            add(self._rows, row((told, 1), make, drop, gap=8))
        if not ends or ends[_MOST_SHOWN:]:
            more = f"And {len(ends) - _MOST_SHOWN} older ones." if ends else "Nothing is left hanging."
            add(self._rows, Text(more, ink="muted"))

    def _endings(self, end: LooseEnd) -> list[BoxLayout]:
        """A goal may have been settled with nobody noting it."""
        if end.goal_of is None:
            return []
        buttons = (
            Button(title, partial(self._end_goal, end.goal_of, reached), "link", f"{title}: {end.text}")
            for title, reached in (("It was reached", True), ("It was abandoned", False))
        )
        return [row(*buttons, STRETCH)]

    def _end_goal(self, steward: int, reached: bool) -> None:
        self._desk.save(aims.end_goal(self._desk.state, steward, reached))

    def _make(self, end: LooseEnd) -> None:
        self._desk.show_card(SceneCard(self._desk, end.as_scene, is_new=True))
