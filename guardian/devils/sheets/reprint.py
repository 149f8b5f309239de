"""A past chapter, without anything that came later."""

from dataclasses import replace

from guardian.devils.rules import State, events as ev
from guardian.devils.rules.pieces import Figure
from guardian.journal.history import Moment, fold
from guardian.journal.reading import Saga
from guardian.prose.scripts import gist
from guardian.prose.slips import only_mended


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
    """Today's spellings and secrets still hold, but not a later goal, revealing or description."""
    for steward in then.roster.values():
        about = _words_then(steward.about, today.roster[steward.id].about)
        today = today.with_steward(steward.id, goal=steward.goal, about=about)
    for figure in then.figures.values():
        today = today._replace(figures=today.figures.put(figure.id, _as_it_was(figure, today.figures[figure.id])))
    return today._replace(tied=then.tied)


def _as_it_was(then: Figure, now: Figure) -> Figure:
    kept = now if now.role is then.role else then._replace(name=now.name, shown_as=now.shown_as)
    about, dream = _words_then(then.about, now.about), _words_then(then.dream, now.dream)
    return kept._replace(about=about, dream=dream, revealed=then.revealed and now.revealed)


def _words_then(then: str, now: str) -> str:
    """Words that have been replaced are not for players, and their replacements would tell too much."""
    if now.startswith(then):
        return then
    was = gist(then)
    adds_no_word = len(gist(now).split()) <= len(was.split())
    return now if was and adds_no_word and only_mended(then, now, was) else ""
