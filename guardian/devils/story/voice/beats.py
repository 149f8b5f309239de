"""Sorts a chapter's entries into scenes, and a scene's into beats: the entries that one passage tells."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import Any, TypeVar

from guardian.devils.rules import State, events as ev
from guardian.devils.rules.pieces import Side
from guardian.devils.rules.secrecy import SECRECY
from guardian.devils.rules.terms import Due, GlassEvent
from guardian.devils.story.voice.names import Someone
from guardian.journal.events import Event, Noted, Recounted, Rewritten
from guardian.journal.history import Moment
from guardian.journal.reading import Saga
from guardian.journal.rewrites import claim_of
from guardian.prose.grammar import says_enough

E = TypeVar("E", bound=Event[Any])

_WHISPERS = (ev.Marked, ev.Whispered)
_TURNS = (
    *(ev.GlassShattered, ev.ShowdownBegan, ev.ShowdownEnded, ev.Wounded, ev.BurstRolled),
    *(ev.ShadowCast, ev.DarknessFell, ev.LostInFog),
)
_TOLD = (
    *(ev.Rolled, *_WHISPERS, *_TURNS, Noted, Recounted, ev.Mastered, ev.GaveUp, ev.GoalSet, ev.Allied),
    *(ev.FormChanged, ev.CastingEnded, ev.FigureRevealed, ev.FigureMoved, ev.PaperEntered, ev.GlassRestored),
    ev.ChapterClosed,
)
_NEVER_SECRET = (ev.Rolled, *_WHISPERS, *_TURNS, ev.SceneBegan, ev.Mastered, ev.GoalSet, ev.ChapterClosed, Noted)


@dataclass(eq=False)
class Happened:
    """An entry, with only such of its events as the story tells and its readers may know."""

    moment: Moment[State]
    events: tuple[Event[Any], ...]
    secret: bool = False
    """Players know nothing of it."""

    def find(self, kind: type[E]) -> E | None:
        for event in self.events:
            if isinstance(event, kind):
                return event
        return None

    @property
    def whispers(self) -> list[ev.Marked | ev.Whispered]:
        return [event for event in self.events if isinstance(event, _WHISPERS)]

    @property
    def recounted(self) -> str:
        return told.text if (told := self.find(Recounted)) else ""

    @property
    def speaks_for_itself(self) -> bool:
        """Enough was written of what happened that Guardian need not say how it came out."""
        return says_enough(self.recounted)

    def tells_of(self, who: Someone) -> bool:
        return self.speaks_for_itself and who.is_in(self.recounted)

    def says(self, word: str) -> bool:
        return self.speaks_for_itself and word in self.recounted.lower()

    @cached_property
    def words(self) -> list[str]:
        told = (
            event for event in self.events if not isinstance(event, ev.ChapterClosed)
        )  # less its words for next time
        return [text for event in told for name in event.prose if (text := getattr(event, name))]

    @cached_property
    def sides(self) -> tuple[Side, ...]:
        if conflict := self.find(ev.ConflictRolled):
            return (conflict.side,)
        return (clash.first, clash.second) if (clash := self.find(ev.StewardsClashed)) else ()

    @cached_property
    def turns(self) -> bool:
        test, form = self.find(ev.GlassTested), self.find(ev.FormChanged)
        broke = test and test.result in (GlassEvent.CRACKS, GlassEvent.BURSTS)
        return bool(broke or (form and form.form)) or any(isinstance(event, _TURNS) for event in self.events)

    @property
    def is_private(self) -> bool:
        note = self.find(Noted)
        return not note.shared if note else self.secret or (self.moment.tags.private and bool(self.words))


@dataclass(eq=False)
class Beat:
    parts: list[Happened]
    claim: Rewritten | None = None
    """Someone has rewritten just these entries, or left them out."""

    @property
    def starred(self) -> bool:
        return any(part.moment.tags.starred for part in self.parts)

    @property
    def left_out(self) -> bool:
        if self.claim is None:
            return self.parts[0].moment.tags.left_out
        return self.claim.left_out or any(
            part.moment.tags.left_out for part in self.parts if claim_of(part.moment) is self.claim
        )

    @property
    def turns(self) -> bool:
        return any(part.turns for part in self.parts)

    @property
    def is_routine(self) -> bool:
        """Nobody wrote of it, starred it or left it out, and nothing turned on it."""
        return not (self.claim or self.starred or self.left_out or self.turns or any(part.words for part in self.parts))


def by_scene(moments: Iterable[Moment[State]]) -> Iterator[list[Moment[State]]]:
    """Of one chapter. The first is whatever came before its first scene."""
    return (list(scene) for _, scene in groupby(moments, attrgetter("after.scene")))


def is_secret(saga: Saga[State], moment: Moment[State]) -> bool:
    """Whether the story has something to tell of an entry of which players know nothing."""
    if isinstance(moment.events[0], _NEVER_SECRET) or not any(isinstance(event, _TOLD) for event in moment.events):
        return False
    return not saga.rules.tell(moment, saga.public, False)


def happenings(saga: Saga[State], moments: Iterable[Moment[State]], secret: Iterable[bool]) -> Iterator[Happened]:
    """A scene's title is its heading's to tell."""
    for moment, hidden in zip(moments, secret, strict=True):
        events = tuple(event for event in moment.events if isinstance(event, _TOLD))
        if events and not saga.secrets:
            note = moment.events[0]  # what is said of an entry is as secret as the entry
            events = () if hidden or (isinstance(note, Noted) and not note.shared) else SECRECY.redact(events)
        if events:
            yield Happened(moment, events, hidden)


def gathered(parts: Sequence[Happened], claims: bool = True) -> list[Beat]:
    """One scene's beats. Whatever closes a chapter is the last of them."""
    gathering = _Gathering()
    for part in parts if claims else ():
        if claim := claim_of(part.moment):
            beat = Beat([], claim)
            gathering.claimed = dict.fromkeys(claim.entries, beat) | gathering.claimed | {part.moment.seq: beat}
    for part in parts:
        gathering.add(part)
    return sorted(gathering.beats, key=lambda beat: bool(beat.parts[0].find(ev.ChapterClosed)))


class _Gathering:
    """A conflict draws in its whisper, its retries and what it does to the glass."""

    def __init__(self) -> None:
        self.beats: list[Beat] = []
        self.claimed: dict[int, Beat] = {}
        self._conflicts: dict[int, Beat] = {}
        self._untested: dict[int | None, list[Beat]] = {}
        self._bursting: Beat | None = None

    def add(self, happened: Happened) -> None:
        continued = self._continued(happened)
        beat = self.claimed.get(happened.moment.seq)
        if beat is None and _stands_alone(happened):
            self.beats.append(Beat([happened]))
            return
        beat = beat or (continued if continued and not continued.claim else Beat([]))
        if happened.sides or not beat.parts:  # a conflict is told where its last roll was made
            if beat.parts:
                self.beats.remove(beat)
            beat.parts += [] if beat.claim else self._whisper_for(happened)
            self.beats.append(beat)
        beat.parts.append(happened)
        for side in happened.sides:
            self._conflicts[side.steward] = beat
        for owed in (event.owed for event in happened.moment.events if isinstance(event, ev.Incurred)):
            if owed.what is Due.BURST:
                self._bursting = beat
            elif owed.what is Due.GLASS_TEST:
                self._untested.setdefault(owed.steward, []).append(beat)

    def _continued(self, happened: Happened) -> Beat | None:
        if rolled := happened.find(ev.ConflictRolled):
            return self._conflicts.get(rolled.side.steward) if rolled.attempt > 1 or rolled.forced else None
        if gave_up := happened.find(ev.GaveUp):
            return self._conflicts.get(gave_up.steward)
        if tested := happened.find(ev.GlassTested):
            waiting = self._untested.get(tested.steward)
            return waiting.pop(0) if waiting and tested.reason else None
        if (burst := happened.find(ev.BurstRolled)) and burst.reason:
            beat, self._bursting = self._bursting, None
            return beat
        return None

    def _whisper_for(self, happened: Happened) -> list[Happened]:
        """One that was embraced just before the roll that it helped."""
        marked = {each.steward for each in happened.whispers if isinstance(each, ev.Marked)}
        emotions = {side.emotion for side in happened.sides if side.whisper and side.steward not in marked}
        emotions |= {battle.first} if (battle := happened.find(ev.BattleRolled)) else set()
        last = self.beats[-1] if self.beats else None
        if last and len(last.parts) == 1 and not (last.claim or last.parts[0].sides or _stands_alone(last.parts[0])):
            mark = last.parts[0].find(ev.Marked)
            if mark and mark.emotion in emotions:
                return self.beats.pop().parts
        return []


def _stands_alone(happened: Happened) -> bool:
    """What was left out from the record is put back by itself."""
    return happened.moment.tags.left_out
