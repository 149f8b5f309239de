"""Who has had the least of the play, and how to draw them in."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from guardian.devils.rules import State, events as ev
from guardian.devils.rules.cast import run_by
from guardian.devils.rules.events.base import Happening
from guardian.devils.rules.pieces import Seat
from guardian.devils.rules.terms import LAST_CHAPTER, Emotion
from guardian.devils.story.statistics import EmotionRow, statistics
from guardian.journal.history import Moment
from guardian.journal.reading import Saga
from guardian.text import plural

LONG_WAIT = 25 * 60  # seconds of play


class Share(NamedTuple):
    """One seat's part in a chapter."""

    seat: Seat
    seconds: float
    rolls: int
    whispers: int
    victories: int
    on_paper: bool
    """Then its time and its rolls are not known."""

    @property
    def measures(self) -> tuple[float, ...]:
        return (self.whispers, self.victories) if self.on_paper else (self.seconds, self.rolls, self.whispers)

    @property
    def text(self) -> str:
        if self.on_paper:
            victories = plural(self.victories, "victory", "victories")
            return f"{plural(self.whispers, 'whisper')} and {victories}, by the log sheet"
        counts = f"{plural(self.rolls, 'roll')}, {plural(self.whispers, 'whisper')}"
        return f"{plural(int(self.seconds // 60), 'minute')} with a steward, {counts}"


def _rollers(event: Happening) -> Iterator[Emotion | None]:
    match event:
        case ev.ConflictRolled():
            yield event.side.emotion
        case ev.StewardsClashed():
            yield from (event.first.emotion, event.second.emotion)
        case ev.Contested():
            yield from (event.challenger, event.defender)
        case ev.BattleRolled():
            yield from (event.first, event.second)
        case ev.OpeningRolled() | ev.PoolRolled():
            yield event.emotion


def _shares(saga: Saga[State], chapter: int) -> list[Share]:
    events = [event for moment in saga.moments if moment.chapter == chapter for event in moment.events]
    rolls = Counter(emotion for event in events for emotion in _rollers(event))
    refused = Counter(each.emotion for each in events if isinstance(each, ev.Whispered) and each.refused)
    counts = statistics(saga, chapter)
    held, rows = dict(counts.holds), {row.emotion: row for row in counts.emotions}
    shares = []
    for seat in saga.state.seats:
        row = rows.get(seat.emotion) or EmotionRow(seat.emotion)
        whispers = max(row.whispers, 0) + refused[seat.emotion]
        seconds = held.get(seat.label, 0)
        shares.append(Share(seat, seconds, rolls[seat.emotion], whispers, max(row.victories, 0), counts.has_paper))
    return shares


def needing_the_spotlight(saga: Saga[State], chapter: int) -> list[Share]:
    """Whoever had least of the time, rolls and whispers together, and the next if they too were short of each."""
    found = _shares(saga, chapter)
    totals = [sum(column) or 1 for column in zip(*(each.measures for each in found), strict=True)]
    parts = {each: [part / total for part, total in zip(each.measures, totals, strict=True)] for each in found}
    least = sorted(found, key=lambda each: sum(parts[each]))
    return least[:1] + [each for each in least[1:2] if max(parts[each]) < 1 / len(found)]


def way_in(state: State, seat: Seat) -> str:
    cursed = state.roster.get(seat.curse or 0)
    steward = f", or give {cursed.name}, whom they cursed, a scene" if cursed and not cursed.removed else ""
    return f"Show them {seat.emotion.trigger}{steward}."


def _is_playing(state: State, emotion: Emotion) -> bool:
    casts = any(each.casting and each.casting.caster is emotion for each in state.stewards)
    runs = any(each.revealed for each in run_by(state, emotion))
    return bool(state.held_by(emotion)) or casts or runs


def _idle(state: State) -> list[Emotion]:
    return [seat.emotion for seat in state.present if not _is_playing(state, seat.emotion)]


class _Waits(NamedTuple):
    moment: Moment[State]
    since: dict[Emotion, int]
    """For each seat that is idle after the moment, the time in its chapter at which it became so."""


class IdleSeats:
    """Remembers who was waiting at each moment, so that an action costs the same however long the chapter is."""

    def __init__(self) -> None:
        self._waits: dict[int, _Waits] = {}  # by entry

    def long_without_a_steward(self, moments: Sequence[Moment[State]], played: float) -> list[Seat]:
        """Those who have been at the table, and played nobody, for all of the last while."""
        state = moments[-1].after
        if not state.open or state.chapter == LAST_CHAPTER or played < LONG_WAIT:
            return []
        since = self._idle_since(moments)
        return [seat for seat in state.present if seat.emotion in since and played - since[seat.emotion] >= LONG_WAIT]

    def _idle_since(self, moments: Sequence[Moment[State]]) -> dict[Emotion, int]:
        since: dict[Emotion, int] = {}
        unseen = []
        for moment in reversed(moments):
            if moment.chapter != moments[-1].chapter:
                break
            known = self._waits.get(moment.seq)
            if known and known.moment is moment:  # mending an entry makes every later moment anew
                since = known.since
                break
            unseen.append(moment)
        for moment in reversed(unseen):
            since = {emotion: since.get(emotion, moment.played) for emotion in _idle(moment.after)}
            self._waits[moment.seq] = _Waits(moment, since)
        return since
