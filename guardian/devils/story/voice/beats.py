"""Sorts a chapter's entries into scenes, and a scene's into beats: the entries that one passage tells."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import Any, TypeVar

from guardian.devils.rules import State, events as ev
from guardian.devils.rules.pieces import Owed, Side
from guardian.devils.rules.preparing import is_replaced
from guardian.devils.rules.secrecy import SECRECY
from guardian.journal.events import Event, Noted, Recounted, Rewritten
from guardian.journal.history import Moment
from guardian.journal.reading import Saga
from guardian.journal.rewrites import claim_of

E = TypeVar("E", bound=Event[Any])

_ALWAYS_PUBLIC = (
    *(ev.Rolled, ev.Marked, ev.Whispered, ev.Mastered, ev.GoalSet, ev.ChapterClosed),
    *(ev.GoalEnded, ev.ShadowSuggested),
    *(ev.GlassShattered, ev.ShowdownBegan, ev.ShowdownEnded, ev.Wounded, ev.ShadowCast, ev.DarknessFell, ev.LostInFog),
)
_TOLD = (
    *(*_ALWAYS_PUBLIC, Noted, Recounted, ev.GaveUp, ev.Allied, ev.FormChanged, ev.CastingEnded),
    *(ev.FigureRevealed, ev.FigureMoved, ev.PaperEntered, ev.ShadowTicked, ev.GlassRestored),
    *(ev.DreamerPlayed, ev.DreamFurthered, ev.DreamLost),
)
_CONDITIONS = (ev.Mastered, ev.ShadowCast, ev.DarknessFell, ev.CastingEnded, ev.LostInFog, ev.FormChanged)


@dataclass(eq=False)
class Happened:
    """An entry, with only such of its events as the story tells and its readers may know."""

    moment: Moment[State]
    events: tuple[Event[Any], ...]
    secret: bool = False
    """Players know nothing of it."""
    is_retry: bool = False
    """It rolls again for what was failed in this scene. The rules count any roll made while a conflict is open."""
    is_overdue: bool = False
    """It settles what was owed before this scene."""

    def find(self, kind: type[E]) -> E | None:
        for event in self.events:
            if isinstance(event, kind):
                return event
        return None

    @cached_property
    def words(self) -> list[str]:
        """All that people typed for it, less the words for next time."""
        told = (event for event in self.events if not isinstance(event, ev.ChapterClosed))
        return [text for event in told for name in event.prose if (text := getattr(event, name))]

    @cached_property
    def sides(self) -> tuple[Side, ...]:
        return sides_in(self.events)

    @property
    def is_private(self) -> bool:
        if note := self.find(Noted):
            return not note.shared
        return self.secret or (self.moment.tags.private and bool(self.words))


def sides_in(events: Iterable[Event[Any]]) -> tuple[Side, ...]:
    for event in events:
        if isinstance(event, ev.ConflictRolled):
            return (event.side,)
        if isinstance(event, ev.StewardsClashed):
            return event.first, event.second
    return ()


@dataclass(eq=False)
class Beat:
    """One entry, unless a rewrite has claimed several."""

    parts: list[Happened]
    claim: Rewritten | None = None
    """Someone has rewritten just these entries, or left them out."""

    @property
    def keeper(self) -> Happened:
        """The entry that its rewrite is kept with."""
        return next((part for part in self.parts if claim_of(part.moment) is self.claim), self.parts[0])

    @property
    def starred(self) -> bool:
        return any(part.moment.tags.starred for part in self.parts)

    @property
    def left_out(self) -> bool:
        return self.keeper.moment.tags.left_out or bool(self.claim and self.claim.left_out)


def by_scene(moments: Iterable[Moment[State]]) -> Iterator[list[Moment[State]]]:
    """Of one chapter. The first is whatever came before its first scene."""
    return (list(scene) for _, scene in groupby(moments, attrgetter("after.scene")))


def is_secret(saga: Saga[State], moment: Moment[State]) -> bool:
    """Whether the story has something to tell of an entry of which players know nothing."""
    if isinstance(moment.events[0], (*_ALWAYS_PUBLIC, ev.SceneBegan, Noted)):
        return False
    return any(isinstance(event, _TOLD) for event in moment.events) and not saga.rules.tell(moment, saga.public, False)


def happenings(saga: Saga[State], moments: Sequence[Moment[State]], secret: Iterable[bool]) -> Iterator[Happened]:
    """Of one scene, whose title is its heading's to tell."""
    failed: dict[int, ev.ConflictRolled] = {}  # each steward's latest
    old_debts = list(moments[0].before.owed) if moments else []
    for moment, hidden in zip(moments, secret, strict=True):
        is_retry, is_overdue = False, _settles_one_of(old_debts, moment)
        if isinstance(rolled := moment.events[0], ev.ConflictRolled):
            is_retry = _repeats(rolled, failed.get(rolled.side.steward))
            if not rolled.won:
                failed[rolled.side.steward] = rolled
        events = tuple(event for event in _told_in(moment) if not is_replaced(event, moment.events, saga.state))
        if events and not saga.secrets:
            note = moment.events[0]  # what is said of an entry is as secret as the entry
            events = () if hidden or (isinstance(note, Noted) and not note.shared) else SECRECY.redact(events)
        if events:
            yield Happened(moment, events, hidden, is_retry, is_overdue)


def _told_in(moment: Moment[State]) -> tuple[Event[Any], ...]:
    """A sheet's conditions say how the evening left a steward, and not when or how that came about."""
    events = tuple(event for event in moment.events if isinstance(event, _TOLD))
    if isinstance(moment.events[0], ev.TotalsCopied) and not moment.tags.starred:
        return tuple(event for event in events if not isinstance(event, _CONDITIONS))
    return events


def _repeats(rolled: ev.ConflictRolled, earlier: ev.ConflictRolled | None) -> bool:
    if earlier is None or rolled.attempt == 1:
        return False
    return rolled.challenge == earlier.challenge and rolled.foe in (None, earlier.foe)


def _settles_one_of(debts: list[Owed], moment: Moment[State]) -> bool:
    """And takes it off the list."""
    for event in moment.events:
        if isinstance(event, ev.Settled) and event.owed in debts:
            debts.remove(event.owed)
            return True
    return False


def gathered(parts: Sequence[Happened]) -> list[Beat]:
    """One scene's beats. Whatever closes a chapter is the last of them."""
    claimed: dict[int, Beat] = {}
    for part in parts:
        if claim := claim_of(part.moment):
            beat = Beat([], claim)
            claimed = dict.fromkeys(claim.entries, beat) | claimed | {part.moment.seq: beat}
    places: dict[Beat, int] = {}
    for part in parts:
        beat = claimed.get(part.moment.seq) or Beat([])
        if part.sides or not beat.parts:  # a rewritten conflict stands where its last roll was made
            places[beat] = part.moment.seq
        beat.parts.append(part)
    return sorted(places, key=lambda beat: (bool(beat.parts[0].find(ev.ChapterClosed)), places[beat]))
