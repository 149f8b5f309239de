"""Counting the sentences that a telling holds back from the players, and letting one through."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from guardian.journal.events import LetThrough, Prefaced, Retelling, Rewritten
from guardian.journal.history import History
from guardian.journal.own_words import annotate
from guardian.journal.reading import Saga
from guardian.journal.session import Correction
from guardian.journal.sieve import Sieve, digest
from guardian.prose.sifting import Held
from guardian.text import plural

T = TypeVar("T")


def told(tell: Callable[[Saga[Any]], T], saga: Saga[Any]) -> tuple[T, list[Held]]:
    """What `tell` makes of a saga, and the sentences that it held back in doing so."""
    noting = replace(saga, held_back=[])
    return tell(noting), each_once(noting.held_back or ())


def each_once(held: Iterable[Held]) -> list[Held]:
    return list(dict.fromkeys(held))


def still_held(saga: Saga[Any], held: Sequence[Held]) -> list[Held]:
    """Those of them that are held back today, with today's reasons."""
    sieve, sought = Sieve(saga), {(each.kept_with, each.sentence) for each in held}
    found: list[Held] = []
    for moment in filter(None, map(saga.moment, dict.fromkeys(each.kept_with for each in held))):
        for event in moment.events:
            if isinstance(event, Retelling):
                found += sieve.sift(event, moment.seq).held
    return each_once(each for each in found if (each.kept_with, each.sentence) in sought)


def from_the_story(saga: Saga[Any]) -> list[Held]:
    """What every rewrite and paragraph holds back, without the time that it takes to tell them."""
    sieve = Sieve(saga)
    held: list[Held] = []
    for moment in saga.moments:
        for event in moment.events:
            if isinstance(event, Rewritten) and not event.left_out:
                entries = event.entries
            elif isinstance(event, Prefaced):
                entries = (moment.seq,)
            else:
                continue
            if not any(map(sieve.is_private, entries)):
                held += sieve.sift(event, moment.seq).held
    return each_once(held)


def how_many(held: Collection[Held]) -> str:
    """A sentence that gives no secret away, or nothing if none is held back."""
    if not held:
        return ""
    return f"{plural(len(held), 'sentence is', 'sentences are')} held back from the players."


def with_count(message: str, held: Collection[Held]) -> str:
    return f"{message} {how_many(held)}".strip()


def let_through(history: History[Any], held: Held) -> Correction:
    """Wherever that sentence stands, in spite of all that holds it back now."""
    moment, sentence = history.moment(held.kept_with), digest(held.sentence)
    despite = {digest(match.words) for match in held.matches}
    for event in moment.events:
        if isinstance(event, LetThrough) and event.sentence == sentence:
            despite.update(event.despite)
    return annotate(moment, "letting a sentence through", LetThrough(sentence, tuple(sorted(despite))))
