"""Giving an old mark or victory to the right seat."""

from dataclasses import replace
from typing import NamedTuple

from guardian.devils.rules import events as ev
from guardian.devils.rules.moves import MoveBuilder
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion
from guardian.devils.rules.whispers import lift_locks
from guardian.errors import Refusal
from guardian.journal.history import Moment
from guardian.journal.session import Correction


class Credit(NamedTuple):
    """A mark or some victories in an entry."""

    event: int
    emotion: Emotion
    what: str


def credits_in(moment: Moment[State]) -> tuple[Credit, ...]:
    return tuple(
        Credit(
            place,
            event.emotion,
            "mark" if isinstance(event, ev.Marked) else "victory" if event.count == 1 else "victories",
        )
        for place, event in enumerate(moment.events)
        if isinstance(event, ev.Marked | ev.VictoriesGained)
    )


def reassign(moment: Moment[State], emotion: Emotion, event: int | None = None) -> Correction:
    """Give one credit, by its place in the entry, or all of them to another emotion. The dice stand as played."""
    places = [credit.event for credit in credits_in(moment) if event in (None, credit.event)]
    if not places:
        raise Refusal("This entry holds no mark or victory to give to another seat.")
    events = tuple(
        replace(each, emotion=emotion) if place in places and isinstance(each, ev.Marked | ev.VictoriesGained) else each
        for place, each in enumerate(moment.events)
    )
    if events == moment.events:
        raise Refusal(f"That already belongs to {emotion}.")
    if isinstance(events[0], ev.Marked):
        events = _remarked(moment.before, events[0], events[1:])
    return Correction("amend", moment.seq, f"giving it to {emotion}", events)


def _remarked(before: State, mark: ev.Marked, rest: tuple[ev.Happening, ...]) -> tuple[ev.Happening, ...]:
    """A mark given by key went to whichever steward its emotion mastered, and lifted that steward's locks."""
    steward = before.held_by(mark.emotion)
    builder = MoveBuilder(before).add(replace(mark, steward=steward.id if steward else None))
    if steward:
        lift_locks(builder, steward.id)
    return (*builder.events, *(each for each in rest if not isinstance(each, ev.LocksLifted)))
