"""Who has had the least of the play, and how to draw them in."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from guardian.devils.rules import State, events as ev
from guardian.devils.rules.cast import runner
from guardian.devils.rules.events.base import Happening
from guardian.devils.rules.pieces import Seat
from guardian.devils.rules.terms import LAST_CHAPTER, Emotion, Role
from guardian.devils.story.statistics import statistics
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

    @property
    def text(self) -> str:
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


def shares(saga: Saga[State], chapter: int) -> list[Share]:
    """The least first: by the sum of each seat's shares of the time, the rolls and the whispers."""
    events = [event for moment in saga.moments if moment.chapter == chapter for event in moment.events]
    rolls = Counter(emotion for event in events for emotion in _rollers(event))
    whispers = Counter(event.emotion for event in events if isinstance(event, ev.Marked | ev.Whispered))
    whispers -= Counter(event.emotion for event in events if isinstance(event, ev.Whispered) and not event.refused)
    held = dict(statistics(saga, chapter).holds)
    found = [
        Share(seat, held.get(seat.label, 0), rolls[seat.emotion], whispers[seat.emotion]) for seat in saga.state.seats
    ]
    totals = [sum(column) or 1 for column in zip(*(each[1:] for each in found), strict=True)]
    return sorted(found, key=lambda each: sum(part / total for part, total in zip(each[1:], totals, strict=True)))


def needing_the_spotlight(saga: Saga[State], chapter: int) -> list[Share]:
    """The two with the least, or one at a table of two or three."""
    found = shares(saga, chapter)
    return found[: 2 if len(found) > 3 else 1]


def way_in(state: State, seat: Seat) -> str:
    cursed = state.roster.get(seat.curse or 0)
    steward = f", or give {cursed.name}, whom they cursed, a scene" if cursed and not cursed.removed else ""
    return f"Show them {seat.emotion.trigger}{steward}."


def _is_playing(state: State, emotion: Emotion) -> bool:
    casts = any(each.casting and each.casting.caster is emotion for each in state.stewards)
    runs = any(runner(state, each).emotion is emotion for each in state.abroad(Role.DEMON) if each.revealed)
    return bool(state.held_by(emotion)) or casts or runs


def long_without_a_steward(moments: Sequence[Moment[State]], played: float) -> list[Seat]:
    """Those who have been at the table, and played nobody, for all of the last while."""
    state = moments[-1].after
    if not state.open or state.chapter == LAST_CHAPTER or played < LONG_WAIT:
        return []
    waiting = list(state.present)
    for moment in reversed(moments):
        then = moment.after
        here = {each.emotion for each in then.present}
        waiting = [each for each in waiting if each.emotion in here and not _is_playing(then, each.emotion)]
        if not waiting or moment.chapter != state.chapter:
            break
        if moment.played <= played - LONG_WAIT:
            return waiting
    return []
