"""What the charts show, for the screen and for print. Chapters lie end to end on one axis."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from guardian.devils.rules import State, events as ev
from guardian.devils.rules.terms import CHAPTER_NUMERALS, LAST_CHAPTER, Emotion
from guardian.devils.story.sittings import is_from_paper, is_play
from guardian.devils.story.statistics import chapter_lengths, players_of, with_players
from guardian.journal.history import Moment
from guardian.journal.reading import Saga
from guardian.text import hours_minutes, listed

Timeline = list[tuple[float, Moment[State]]]
SHORTEST_TIMED = 10 * 60  # seconds
_CROWD_SECONDS, _FEWEST_IN_A_CROWD = 60, 4
UNTIMED_LENGTH = 3600.0
_TICK_ENTRIES = (5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 50_000)
_TICK_MINUTES = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1200, 6000)


class Point(NamedTuple):
    """The value holds from here to the next point."""

    time: float
    value: int
    seq: int


class Series(NamedTuple):
    name: str
    ink: str
    points: list[Point]

    def at(self, seq: int) -> int:
        """The value once that entry had been made."""
        return self.points[max(bisect_right(self.points, seq, key=lambda point: point.seq) - 1, 0)].value


class Mark(NamedTuple):
    time: float
    kind: Literal["crack", "burst", "shatter"]
    seq: int


class ChapterSpan(NamedTuple):
    chapter: int
    start: float
    length: float
    timed: bool
    """Otherwise its entries are spaced evenly."""
    entries: int


class Chart(NamedTuple):
    title: str
    series: list[Series]
    marks: list[Mark]
    spans: list[ChapterSpan]
    timeline: Timeline

    @property
    def turning_points(self) -> list[int]:
        """The entries at which a line moves or a mark stands, in order."""
        return sorted({point.seq for each in self.series for point in each.points} | {mark.seq for mark in self.marks})

    @property
    def top(self) -> int:
        return max(4, *(point.value for series in self.series for point in series.points))

    @property
    def length(self) -> float:
        return self.spans[-1].start + self.spans[-1].length

    def ticks(self, most: int = 8) -> list[tuple[float, str]]:
        """Labels for the axis: each chapter's numeral, then the time into it or the count of its entries."""
        step = 60 * next((each for each in _TICK_MINUTES if self.length / 60 / each <= most), _TICK_MINUTES[-1])
        ticks = []
        for span in self.spans:
            ticks.append((span.start, CHAPTER_NUMERALS.get(span.chapter, "")))
            if span.timed:
                times = range(step, int(span.length - step / 3), step)
                ticks += [(span.start + time, hours_minutes(time)) for time in times]
            else:
                ticks += _entry_ticks(span, most * span.length / self.length)
        return ticks

    @property
    def axis(self) -> str:
        """What it runs by, in words."""
        untimed = [CHAPTER_NUMERALS[span.chapter] for span in self.spans if not span.timed]
        if len(untimed) == len(self.spans):
            return "by entry"
        return f"by time, but {listed(untimed)} by entry" if untimed else "by time"


def _entry_ticks(span: ChapterSpan, most: float) -> list[tuple[float, str]]:
    step = next((each for each in _TICK_ENTRIES if span.entries / each <= most), _TICK_ENTRIES[-1])
    counts = range(step, span.entries - step // 3, step)
    return [(span.start + span.length * count / span.entries, f"#{count}") for count in counts]


def _clock_says_enough(moments: list[Moment[State]]) -> bool:
    """Not if it hardly ran, or if half the play falls in one minute, as with a late start or a paper sheet."""
    play = list(filter(is_play, moments))
    times = [moment.played for moment in play]
    crowd = max((bisect_right(times, time + _CROWD_SECONDS) - at for at, time in enumerate(times)), default=0)
    is_crowded = crowd >= _FEWEST_IN_A_CROWD and crowd * 2 >= len(times)
    is_all_paper = all(map(is_from_paper, play))
    return moments[-1].played >= SHORTEST_TIMED and not (is_crowded or is_all_paper)


def timeline(
    saga: Saga[State], chapter: int | None = None, by_entry: bool = False
) -> tuple[list[ChapterSpan], Timeline]:
    """The chapters' spans, and where each moment falls."""
    spans: list[ChapterSpan] = []
    placed: Timeline = []
    start = 0.0
    for number, length in chapter_lengths(saga, saga.moments).items():
        if chapter in (None, number):
            moments = [moment for moment in saga.moments if moment.entry.chapter == number]
            timed = not by_entry and _clock_says_enough(moments)
            room = length if timed else max(length, UNTIMED_LENGTH)
            spans.append(span := ChapterSpan(number, start, room, timed, len(moments)))
            pitch = span.length / len(moments)
            placed += [(start + (each.played if timed else at * pitch), each) for at, each in enumerate(moments)]
            start += span.length
    return spans, placed


def charts(saga: Saga[State], chapter: int | None = None, by_entry: bool = False) -> list[Chart]:
    """The glass, the strengths and, once it has opened, chapter three's standings."""
    spans, placed = timeline(saga, chapter, by_entry)
    if not placed:
        return []
    found = [_glass(spans, placed), _strengths(spans, placed)]
    if spans[-1].chapter == LAST_CHAPTER:
        found.append(_standings(saga.state, *timeline(saga, LAST_CHAPTER, by_entry)))
    return [chart for chart in found if chart.series]


def _changes(placed: Timeline, part: Callable[[State], object]) -> Timeline:
    return placed[:1] + [(time, each) for time, each in placed[1:] if part(each.after) is not part(each.before)]


def _points(placed: Timeline, read: Callable[[State], int]) -> list[Point]:
    points: list[Point] = []
    for time, moment in placed:
        value = read(moment.after)
        if not points or value != points[-1].value:
            points.append(Point(time, value, moment.seq))
    return points


def _glass(spans: list[ChapterSpan], placed: Timeline) -> Chart:
    changes = _changes(placed, lambda state: state.glass)
    wonder = Series("Wonder", "wonder", _points(changes, lambda state: state.glass.wonder))
    fury = Series("Fury", "fury", _points(changes, lambda state: state.glass.fury))
    return Chart("Wonder and Fury", [wonder, fury], list(_marks(placed)), spans, placed)


def _marks(placed: Timeline) -> Iterator[Mark]:
    for time, moment in placed:
        was, now = moment.before.glass, moment.after.glass
        if now.shattered and not was.shattered:
            yield Mark(time, "shatter", moment.seq)
        elif now.cracks > was.cracks:
            yield Mark(time, "crack", moment.seq)
        for event in moment.events:
            if type(event) in (ev.BurstRolled, ev.ShowdownEnded) and not was.empty:
                yield Mark(time, "burst", moment.seq)


def _strengths(spans: list[ChapterSpan], placed: Timeline) -> Chart:
    changes = _changes(placed, lambda state: state.tallies)
    players = players_of([moment for _, moment in placed])

    def series(emotion: Emotion) -> Series:
        own = _changes(changes, lambda state: state.tallies[emotion])
        name = with_players(emotion, players.get(emotion, ()))
        return Series(name, emotion.lower(), _points(own, lambda state: state.tallies[emotion].strength))

    last = placed[-1][1].after
    emotions = [seat.emotion for seat in last.seats] + [each for each in Emotion if last.tallies[each].total]
    return Chart("Strength, in dice", [series(emotion) for emotion in dict.fromkeys(emotions)], [], spans, placed)


def _standings(present: State, spans: list[ChapterSpan], placed: Timeline) -> Chart:
    def series(key: int) -> Series:
        steward = present.roster[key]
        points = _points(placed, lambda state: state.roster[key].standing if key in state.roster else 0)
        return Series(steward.name, steward.ally.lower() if steward.ally else "muted", points)

    return Chart("Standings", [series(steward.id) for steward in present.stewards], [], spans, placed)
