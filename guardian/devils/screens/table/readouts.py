"""What the eye takes in at a glance round the table, said on request."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QWidget

from guardian.devils.rules.state import State
from guardian.devils.screens.parts.log_sheet import LogSheet
from guardian.devils.screens.parts.stewards import StewardGrid
from guardian.devils.screens.table.abroad import Abroad
from guardian.devils.screens.table.chapter_panel import ChapterPanel
from guardian.devils.screens.table.clock_panel import spoken_clock
from guardian.devils.screens.table.dice.panel import DicePanel
from guardian.devils.screens.table.glass_panel import GlassPanel
from guardian.devils.screens.table.journal_panel import JournalPanel
from guardian.devils.story.threads import pending
from guardian.devils.story.wording import chapter_heading
from guardian.errors import Refusal
from guardian.ui.actions.commands import Command, DigitStep
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.spoken_entries import spoken_entry
from guardian.ui.widgets.speech import sentences
from guardian.ui.window.notices import NoticeBanner


class Readouts:
    def __init__(
        self,
        desk: Desk[State],
        dice: DicePanel,
        log: LogSheet,
        stewards: StewardGrid,
        glass: GlassPanel,
        abroad: Abroad,
        chapter: ChapterPanel,
        journal: JournalPanel,
    ) -> None:
        self._desk = desk
        self._parts: dict[str, Callable[[], Iterable[str]]] = {
            "the roll": lambda: [dice.spoken.in_full()],
            "the seats": lambda: _described(row.who for row in log.rows.values()),
            "the stewards": lambda: _described(stewards.cards.values()),
            "the glass": lambda: [glass.spoken(), *pending(desk.visible)],
            "who is abroad": lambda: _described(abroad.tiles),
            "the chapter": lambda: [*self._heading(), spoken_clock(desk), chapter.spoken()],
            "the last entry": lambda: [spoken_entry(desk, each) for each in journal.view.moments[-1:]],
            "the banner": lambda: [each.spoken for each in journal.window().findChildren(NoticeBanner)],
        }

    def command(self) -> Command:
        prompt = "    ".join(["Read out what?", *(f"{at} {name}" for at, name in enumerate(self._parts, 1))])
        step = DigitStep(lambda: prompt, self._read)
        return Command("Table", "Read out the table", None, "?", (step,), "table", group=3)

    def _heading(self) -> list[str]:
        state = self._desk.visible
        return [chapter_heading(state.chapter), f"Scene {state.scene}" if state.scene else "", state.scene_title]

    def _read(self, number: int) -> None:
        if not 1 <= number <= len(self._parts):
            raise Refusal(f"There is no part {number} to read out; they run from 1 to {len(self._parts)}.")
        self._desk.say(sentences(list(self._parts.values())[number - 1]()) or "Nothing is there.")


def _described(widgets: Iterable[QWidget]) -> list[str]:
    return [words for each in widgets for words in (each.accessibleName(), each.accessibleDescription())]
