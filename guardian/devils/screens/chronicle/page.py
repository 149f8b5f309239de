"""The Chronicle: this game's part of the history page."""

from functools import partial

from guardian.devils.rules import State
from guardian.devils.rules.terms import CHAPTER_NUMERALS, Emotion
from guardian.devils.screens.chronicle.charts import ChartsTab
from guardian.devils.screens.chronicle.past import PastTable
from guardian.devils.screens.chronicle.previously import PreviouslyTab
from guardian.devils.screens.chronicle.statistics import StatisticsTab
from guardian.devils.screens.parts.mend_offers import mends
from guardian.devils.story.book import book, story
from guardian.devils.story.chronicle import chronicle
from guardian.devils.story.narration import tell_for_review
from guardian.devils.story.narration.teller import KINDS, figure_tag, steward_tag
from guardian.devils.story.voice.chapters import openings
from guardian.devils.story.voice.handouts import placings
from guardian.devils.story.voice.scene_cache import SceneCache
from guardian.devils.story.wording import chapter_title
from guardian.ui.campaign.desk import Desk
from guardian.ui.history.filters import Filter
from guardian.ui.history.page import HistoryPage, Tab, Telling, Voice


def _emotions(state: State) -> list[tuple[str, str]]:
    """Those seated, and those that have left a line on the log sheet."""
    labels = {seat.emotion: seat.label for seat in state.seats}
    return [
        (each.value, labels.get(each, each.value)) for each in Emotion if each in labels or state.tallies[each].total
    ]


def _characters(state: State) -> list[tuple[str, str]]:
    stewards = [(steward_tag(steward.id), steward.name) for steward in state.roster.values()]
    return stewards + [(figure_tag(figure.id), figure.name) for figure in state.cast]


TELLING = Telling(
    unit="Chapter",
    chapter_title=chapter_title,
    kinds=tuple(KINDS.items()),
    chronicle=chronicle,
    tabs=(
        Tab("The table then", PastTable),
        Tab("Previously", PreviouslyTab),
        Tab("Charts", ChartsTab),
        Tab("Figures", StatisticsTab),
    ),
    filters=(Filter("Emotion", "Any emotion", _emotions), Filter("Character", "Anyone", _characters)),
    mends=mends,
    tell=tell_for_review,
    chapter_mark=lambda chapter: CHAPTER_NUMERALS.get(chapter, ""),
)


class ChroniclePage(HistoryPage):
    def __init__(self, desk: Desk[State]) -> None:
        voice = Voice(partial(story, cache=SceneCache()), openings, book, placings)
        super().__init__(desk, TELLING._replace(voice=voice))
