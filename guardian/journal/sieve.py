"""Holds back from rewritten text whatever the players may not read today."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from guardian.journal.entries import Entry
from guardian.journal.events import Event, Noted, Recapped, Rewritten
from guardian.journal.history import Moment
from guardian.journal.reading import Saga
from guardian.journal.secrecy import Secrecy, without_private_words
from guardian.prose.sifting import Sifted, sift


def has_private_words(moment: Moment[Any]) -> bool:
    return moment.tags.private or any(isinstance(event, Noted) and not event.shared for event in moment.events)


class Wordings:
    """The words in a campaign's entries. Kept from one reading to the next, it reads only what has been added."""

    def __init__(self) -> None:
        self._entries: Sequence[Entry] = ()
        self._moments: Sequence[Moment[Any]] = ()
        self.typed: set[str] = set()
        """Every wording ever recorded, but for the rewrites."""
        self.names: defaultdict[type, set[str]] = defaultdict(set)
        """Those that are names, by their kind of event."""
        self.rewrites: list[tuple[tuple[int, ...], str]] = []
        """Every wording of a passage, with the entries that it told."""
        self.shown: set[str] = set()
        """What players may read in the entries as they stand."""
        self.clear_of: dict[str, set[str]] = {}
        """For a text, private wordings of which it is known to hold no part."""

    def read(self, saga: Saga[Any], secrecy: Secrecy) -> None:
        if saga.entries[: len(self._entries)] != self._entries:  # words have been erased
            self._entries, self.typed, self.names, self.rewrites, self.clear_of = (), set(), defaultdict(set), [], {}
        for entry in saga.entries[len(self._entries) :]:
            for event in entry.events:
                self._note(entry, event)
        if saga.moments[: len(self._moments)] != self._moments:
            self._moments, self.shown = (), set()
        for event in (e for each in saga.moments[len(self._moments) :] for e in without_private_words(each.events)):
            if event.words and event.subject is None:  # what describes something is known only as it now stands
                self.shown.update(getattr(event, field) for field in event.words if secrecy.is_public(event, field))
        self._entries, self._moments = saga.entries, saga.moments

    def _note(self, entry: Entry, event: Event[Any]) -> None:
        if isinstance(event, Rewritten):
            self.rewrites.append(((entry.target, *event.entries), event.passage))
        elif event.words and not isinstance(event, Recapped):
            self.typed.update(getattr(event, field) for field in event.words)
            if "name" in event.words:
                self.names[type(event)].add(vars(event)["name"])


class Sieve:
    """`hidden` gives the names that players must not read. Nothing is worked out until there is a text to sift."""

    def __init__(
        self,
        saga: Saga[Any],
        secrecy: Secrecy,
        hidden: Callable[[Wordings], Iterable[str]] = lambda _: (),
        wordings: Wordings | None = None,
    ) -> None:
        self._saga, self._secrecy, self._find_hidden = saga, secrecy, hidden
        self._kept = wordings or Wordings()

    def sift(self, text: str) -> Sifted:
        clear_of, suspect = self._wordings.clear_of.setdefault(text, set()), []

        def public() -> set[str]:  # asked for only if the text repeats something
            suspect.append(text)
            return self._wordings.shown | self._in_the_state

        sifted = sift(text, self._private - clear_of, self._hidden, public)
        if not suspect:
            clear_of |= self._private
        return sifted

    @cached_property
    def _wordings(self) -> Wordings:
        self._kept.read(self._saga, self._secrecy)
        return self._kept

    @cached_property
    def _hidden(self) -> set[str]:
        return set(self._find_hidden(self._wordings))

    @cached_property
    def _in_the_state(self) -> set[str]:
        return set(_texts(self._saga.public))

    @cached_property
    def _private(self) -> set[str]:
        """Every wording that is not public now, with the rewrites of entries that are not."""
        wordings, saga = self._wordings, self._saga

        def is_taken_back(seqs: tuple[int, ...]) -> bool:
            return saga.moment(seqs[0]) is None or any(map(has_private_words, filter(None, map(saga.moment, seqs))))

        rewrites = {text for seqs, text in wordings.rewrites if is_taken_back(seqs)}
        return ((wordings.typed - wordings.shown) | (rewrites - wordings.shown)) - self._in_the_state


def _texts(value: Any) -> Iterator[str]:
    """All that a state holds."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | tuple):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from _texts(each)
