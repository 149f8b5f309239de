"""Sorts a chapter's entries into scenes, and a scene's into beats: the entries that one passage tells."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from guardian.devils.rules import State, events as ev
from guardian.devils.rules.pieces import Picture, Side
from guardian.devils.rules.secrecy import SECRECY
from guardian.devils.rules.terms import Due, GlassEvent
from guardian.journal.events import Event, Noted, Recounted
from guardian.journal.history import Moment
from guardian.journal.reading import Saga

E = TypeVar("E", bound=Event[Any])

_ENOUGH_WORDS = 5
_WHISPERS = (ev.Marked, ev.Whispered)
_TURNS = (
    *(ev.GlassShattered, ev.ShowdownBegan, ev.ShowdownEnded, ev.Wounded, ev.BurstRolled),
    *(ev.ShadowCast, ev.DarknessFell, ev.LostInFog),
)
_TOLD = (
    *(ev.Rolled, *_WHISPERS, *_TURNS, Noted, Recounted, ev.SceneBegan, ev.Mastered, ev.GaveUp, ev.GoalSet, ev.Allied),
    *(ev.FormChanged, ev.CastingEnded, ev.FigureRevealed, ev.FigureMoved, ev.PaperEntered, ev.GlassRestored),
)


class Happened(NamedTuple):
    """An entry, with only such of its events as the story tells and its readers may know."""

    moment: Moment[State]
    events: tuple[Event[Any], ...]

    def find(self, kind: type[E]) -> E | None:
        return next((event for event in self.events if isinstance(event, kind)), None)

    @property
    def whispers(self) -> list[ev.Marked | ev.Whispered]:
        return [event for event in self.events if isinstance(event, _WHISPERS)]

    @property
    def recounted(self) -> str:
        return told.text if (told := self.find(Recounted)) else ""

    @property
    def speaks_for_itself(self) -> bool:
        """Enough was written of what happened that Guardian need not say how it came out."""
        return len(self.recounted.split()) >= _ENOUGH_WORDS

    @property
    def words(self) -> list[str]:
        return [text for event in self.events for name in event.prose if (text := getattr(event, name))]

    @property
    def sides(self) -> tuple[Side, ...]:
        if conflict := self.find(ev.ConflictRolled):
            return (conflict.side,)
        return (clash.first, clash.second) if (clash := self.find(ev.StewardsClashed)) else ()

    @property
    def turns(self) -> bool:
        test, form = self.find(ev.GlassTested), self.find(ev.FormChanged)
        broke = test and test.result in (GlassEvent.CRACKS, GlassEvent.BURSTS)
        return bool(broke or (form and form.form)) or any(isinstance(event, _TURNS) for event in self.events)

    @property
    def is_private(self) -> bool:
        note = self.find(Noted)
        return not note.shared if note else self.moment.tags.private and bool(self.words)


@dataclass(eq=False)
class Beat:
    parts: list[Happened]

    @property
    def starred(self) -> bool:
        return any(part.moment.tags.starred for part in self.parts)

    @property
    def left_out(self) -> bool:
        return self.parts[0].moment.tags.left_out

    @property
    def turns(self) -> bool:
        return any(part.turns for part in self.parts)

    @property
    def is_routine(self) -> bool:
        """Nobody wrote of it or starred it, and nothing turned on it."""
        return not (self.starred or self.turns or any(part.words for part in self.parts))


@dataclass
class Scene:
    opening: Moment[State] | None
    """None for whatever comes before the first."""
    title: str = ""
    beats: list[Beat] = field(default_factory=list)
    pictures: list[Picture] = field(default_factory=list)


def scenes(saga: Saga[State], chapter: int, left_out: bool = False) -> list[Scene]:
    """With `left_out`, the entries left out of the story are here too, in beats of their own."""
    found, gathering = [Scene(None)], _Gathering()
    for happened in _happenings(saga, (moment for moment in saga.moments if moment.chapter == chapter)):
        wanted = left_out or not happened.moment.tags.left_out
        if began := happened.find(ev.SceneBegan):
            found[-1].beats = gathering.beats
            found.append(Scene(happened.moment, began.title if wanted else ""))
            gathering = _Gathering()
            happened = happened._replace(events=tuple(each for each in happened.events if each is not began))
        if wanted and happened.events:
            gathering.add(happened)
    found[-1].beats = gathering.beats
    return found


def _happenings(saga: Saga[State], moments: Iterable[Moment[State]]) -> Iterator[Happened]:
    for moment in moments:
        events = tuple(event for event in moment.events if isinstance(event, _TOLD))
        if events and not saga.secrets:
            events = SECRECY.redact(events)
        # What is said of an entry is as secret as the entry.
        if events and (saga.secrets or not _is_secret(saga, moment, events)):
            yield Happened(moment, events)


def _is_secret(saga: Saga[State], moment: Moment[State], events: tuple[Event[Any], ...]) -> bool:
    return any(isinstance(event, Recounted) for event in events) and not saga.rules.tell(moment, saga.state, False)


class _Gathering:
    """One scene's beats. A conflict draws in its whisper, its retries and what it does to the glass."""

    def __init__(self) -> None:
        self.beats: list[Beat] = []
        self._conflicts: dict[tuple[bool, int], Beat] = {}
        self._untested: dict[tuple[bool, int | None], list[Beat]] = {}
        self._bursting: dict[bool, Beat] = {}

    def add(self, happened: Happened) -> None:
        out = happened.moment.tags.left_out
        beat = self._continued(happened, out) or Beat([])
        if happened.sides or not beat.parts:  # a conflict is told where its last roll was made
            if beat.parts:
                self.beats.remove(beat)
            beat.parts += self._whisper_for(happened, out)
            self.beats.append(beat)
        beat.parts.append(happened)
        for side in happened.sides:
            self._conflicts[out, side.steward] = beat
        for owed in (event.owed for event in happened.moment.events if isinstance(event, ev.Incurred)):
            if owed.what is Due.BURST:
                self._bursting[out] = beat
            elif owed.what is Due.GLASS_TEST:
                self._untested.setdefault((out, owed.steward), []).append(beat)

    def _continued(self, happened: Happened, out: bool) -> Beat | None:
        if rolled := happened.find(ev.ConflictRolled):
            return self._conflicts.get((out, rolled.side.steward)) if rolled.attempt > 1 or rolled.forced else None
        if gave_up := happened.find(ev.GaveUp):
            return self._conflicts.get((out, gave_up.steward))
        if tested := happened.find(ev.GlassTested):
            waiting = self._untested.get((out, tested.steward))
            return waiting.pop(0) if waiting and tested.reason else None
        burst = happened.find(ev.BurstRolled)
        return self._bursting.pop(out, None) if burst and burst.reason else None

    def _whisper_for(self, happened: Happened, out: bool) -> list[Happened]:
        """One that was embraced just before the roll that it helped."""
        marked = {each.steward for each in happened.whispers if isinstance(each, ev.Marked)}
        emotions = {side.emotion for side in happened.sides if side.whisper and side.steward not in marked}
        last = self.beats[-1] if self.beats else None
        if last and len(last.parts) == 1 and last.left_out == out and not last.parts[0].sides:
            mark = last.parts[0].find(ev.Marked)
            if mark and mark.emotion in emotions:
                return self.beats.pop().parts
        return []
