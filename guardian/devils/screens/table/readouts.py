"""What the eye takes in at a glance round the table, said on request."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QWidget

from guardian.devils.play.acts import READOUTS
from guardian.devils.rules.state import State
from guardian.devils.screens.parts.log_sheet import LogSheet
from guardian.devils.screens.table.chapter_panel import ChapterPanel
from guardian.devils.screens.table.clock_panel import spoken_clock
from guardian.devils.screens.table.dice.panel import DicePanel
from guardian.devils.screens.table.glass_panel import GlassPanel
from guardian.devils.screens.table.journal_panel import JournalPanel
from guardian.devils.screens.table.scene_panel import ScenePanel
from guardian.devils.story.threads import pending
from guardian.devils.story.wording import chapter_heading
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.spoken_entries import spoken_entry
from guardian.ui.widgets.speech import sentences


class Readouts:
    def __init__(
        self,
        desk: Desk[State],
        dice: DicePanel,
        log: LogSheet,
        glass: GlassPanel,
        scene: ScenePanel,
        chapter: ChapterPanel,
        journal: JournalPanel,
    ) -> None:
        self._desk = desk
        parts: list[Callable[[], Iterable[str]]] = [
            lambda: [dice.spoken.in_full()],
            lambda: _described(row.who for row in log.rows.values()),
            lambda: _described(log.cards.values()),
            lambda: [glass.spoken(), *pending(desk.visible)],
            scene.spoken,
            lambda: [*self._heading(), spoken_clock(desk), chapter.spoken()],
            lambda: [spoken_entry(desk, each) for each in journal.view.moments[-1:]],
            lambda: [desk.banner],
        ]
        self._parts = dict(zip(READOUTS, parts, strict=True))

    def _heading(self) -> list[str]:
        state = self._desk.visible
        return [chapter_heading(state.chapter), f"Scene {state.scene}" if state.scene else "", state.scene_title]

    def read(self, number: int) -> None:
        self._desk.say(sentences(self._parts[READOUTS[number - 1]]()) or "Nothing is there.")


def _described(widgets: Iterable[QWidget]) -> list[str]:
    return [words for each in widgets for words in (each.accessibleName(), each.accessibleDescription())]
