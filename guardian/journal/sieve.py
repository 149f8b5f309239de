"""Holds back from rewritten text whatever the players may not read today."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

from guardian.journal.events import Noted, Recapped, Rewritten
from guardian.journal.history import Moment
from guardian.journal.reading import Saga
from guardian.journal.secrecy import Secrecy
from guardian.prose.sifting import Sifted, sift

_SIFTED = (Recapped, Rewritten)


def has_private_words(moment: Moment[Any]) -> bool:
    return moment.tags.private or any(isinstance(event, Noted) and not event.shared for event in moment.events)


class Sieve:
    """`hidden` gives the names that players must not read. Nothing is worked out until there is a text to sift."""

    def __init__(self, saga: Saga[Any], secrecy: Secrecy, hidden: Callable[[], Iterable[str]] = tuple) -> None:
        self._saga, self._secrecy, self._find_hidden = saga, secrecy, hidden

    def sift(self, text: str) -> Sifted:
        return sift(text, self._private, self._hidden, lambda: self._public)

    @cached_property
    def _hidden(self) -> set[str]:
        return set(self._find_hidden())

    @cached_property
    def _public(self) -> set[str]:
        saga, is_public = self._saga.for_players(), self._secrecy.is_public
        return set(_texts(saga.present)) | {
            getattr(event, field)
            for moment in saga.moments
            for event in moment.events
            for field in event.words
            if event.subject is None and is_public(event, field)  # what describes something is known as it now stands
        }

    @cached_property
    def _private(self) -> set[str]:
        """Every wording ever recorded that is not public now, with the rewrites of entries that are not."""
        typed, rewrites = set(), []
        for entry in self._saga.entries:
            for event in entry.events:
                for field in event.words:
                    if not isinstance(event, _SIFTED):
                        typed.add(getattr(event, field))
                    elif isinstance(event, Rewritten):
                        rewrites.append((entry.target, event.passage))
        found = self._saga.moment
        typed |= {text for seq, text in rewrites if not (moment := found(seq)) or has_private_words(moment)}
        return typed - self._public


def _texts(value: Any) -> Iterator[str]:
    """All that a state holds."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | tuple):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from _texts(each)
