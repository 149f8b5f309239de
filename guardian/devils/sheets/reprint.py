"""A past chapter, without anything that came later."""

from dataclasses import replace

from guardian.devils.rules import State, events as ev
from guardian.devils.rules.pieces import Figure
from guardian.journal.history import Moment, fold
from guardian.journal.reading import Saga


def as_it_closed(saga: Saga[State]) -> Saga[State]:
    """Of a saga that stops with that chapter. Corrections made after its close count, and preparation does not."""
    moments: list[Moment[State]] = []
    is_closed = False
    for moment in saga.moments:
        is_closed = is_closed and not moment.after.open
        if not is_closed:
            moments.append(moment)
        elif correction := _as_correction(saga, moment, moments[-1].after):
            moments.append(correction)
        is_closed = is_closed or any(isinstance(event, ev.ChapterClosed) for event in moment.events)
    return replace(saga, moments=moments, today=_without_later_turns(saga.today, moments[-1].after))


def _as_correction(saga: Saga[State], moment: Moment[State], before: State) -> Moment[State] | None:
    """If players know of it, and it is about nobody who came later."""
    if not saga.rules.tell(moment, saga.public, False):
        return None
    try:
        return replace(moment, before=before, after=fold(before, moment.events))
    except LookupError:
        return None


def _without_later_turns(today: State, then: State) -> State:
    """Today's spellings and secrets still hold, but not a later goal, or what a figure has since become."""
    for steward in then.roster.values():
        today = today.with_steward(steward.id, goal=steward.goal)
    for figure in then.figures.values():
        if today.figures[figure.id].role is not figure.role:
            today = today._replace(figures=today.figures.put(figure.id, _as_it_was(today.figures[figure.id], figure)))
    return today._replace(tied=then.tied)


def _as_it_was(now: Figure, then: Figure) -> Figure:
    """Words that have been replaced are not for players, and their replacements would tell too much."""
    about = then.about if then.about == now.about else ""
    dream = then.dream if then.dream == now.dream else ""
    return then._replace(name=now.name, about=about, dream=dream, revealed=now.revealed, shown_as=now.shown_as)
