"""What must be held back from this game's rewritten passages and recaps."""

from collections.abc import Iterator

from guardian.devils.rules import State, events as ev
from guardian.devils.rules.secrecy import SECRECY
from guardian.devils.story.voice.names import people
from guardian.journal.reading import Saga
from guardian.journal.sieve import Sieve, Wordings
from guardian.prose.naming import within_a_sentence


def sieve(saga: Saga[State], wordings: Wordings | None = None) -> Sieve:
    def hidden(found: Wordings) -> Iterator[str]:
        return (within_a_sentence(name).removeprefix("the ") for name in _hidden_names(saga, found))

    return Sieve(saga, SECRECY, hidden, wordings)


def _hidden_names(saga: Saga[State], wordings: Wordings) -> Iterator[str]:
    """Every name of a figure that players do not know, and the short names and surnames of those still secret."""
    known = {each.name for each in saga.today.figures.values() if each.revealed}
    yield from wordings.names[ev.FigureDescribed] - known
    for person in people(saga.today).values():
        if person.figure and not person.figure.revealed:
            yield person.short
            yield from filter(str.istitle, person.full.split()[-1:])
