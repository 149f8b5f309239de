"""Every wording that a campaign's entries have ever had, and which of them players may read today."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from guardian.journal.entries import Entry
from guardian.journal.events import (
    Annotation,
    Event,
    LetThrough,
    Noted,
    Prefaced,
    Recounted,
    Retelling,
    Rewritten,
    Value,
)
from guardian.journal.history import Moment
from guardian.journal.reading import Saga
from guardian.prose.sifting import Finder


def has_private_words(moment: Moment[Any]) -> bool:
    return moment.tags.private or any(isinstance(event, Noted) and not event.shared for event in moment.events)


def is_inset(event: Event[Any]) -> bool:
    """Whether Guardian may set its words inside a sentence of its own, as it does a roll's stakes."""
    return event.subject is None and not isinstance(event, Noted | Recounted | Annotation)


def texts_in(value: Any) -> Iterator[str]:
    """All that a state holds."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple):
        for each in value:
            yield from texts_in(each)
    elif isinstance(value, Mapping):
        yield from texts_in(tuple(value.values()))
    elif isinstance(value, Value):
        yield from texts_in(vars(value))


class Origin(NamedTuple):
    """Where a wording was recorded."""

    seq: int
    """The entry of play, whichever mend of it brought the words."""
    event: Event[Any]
    place: Hashable
    """The same for each wording that replaces another."""


class Wordings:
    """Kept from one reading to the next, it reads only what has been added."""

    def __init__(self) -> None:
        self._forget_entries()
        self._forget_moments()
        self._names: Hashable = None
        self._sought: tuple[set[str], set[str]] = (set(), set())
        self._finder = Finder(())

    def _forget_entries(self) -> None:
        self._entries: Sequence[Entry] = ()
        self.typed: defaultdict[str, list[Origin]] = defaultdict(list)
        """Every wording ever recorded in play."""
        self.names: defaultdict[str, list[Origin]] = defaultdict(list)
        """Every name of someone who can be a secret."""
        self.retold: defaultdict[str, list[Origin]] = defaultdict(list)
        """Every wording of a rewritten passage or a paragraph, which a recap may have copied."""
        self.at: defaultdict[Hashable, set[str]] = defaultdict(set)
        """All of those, by their place."""

    def _forget_moments(self) -> None:
        self._moments: Sequence[Moment[Any]] = ()
        self.standing: dict[int, Moment[Any]] = {}
        """With those that are struck out."""
        self.private: set[int] = set()
        """The entries whose words are the whisperer's alone, struck out or not."""
        self.shown: set[str] = set()
        """What players may read in the entries as they stand."""
        self.let_through: set[tuple[str, str]] = set()
        """The digests of a sentence, and of what it was let through in spite of."""

    def read(self, saga: Saga[Any]) -> None:
        if saga.entries[: len(self._entries)] != self._entries:  # words have been erased
            self._forget_entries()
        for entry in saga.entries[len(self._entries) :]:
            for event in entry.events:
                self._note_event(entry.target or entry.seq, event)
        names = saga.rules.names(saga.today)
        if names != self._names or saga.whole[: len(self._moments)] != self._moments:
            self._forget_moments()
        for moment in saga.whole[len(self._moments) :]:
            self._note_moment(saga, moment)
        self._entries, self._moments, self._names = saga.entries, saga.whole, names

    def finder(self, wordings: set[str], names: set[str]) -> Finder:
        """The same one for as long as the secrets are the same, so that no text is read twice."""
        if (wordings, names) != self._sought:
            inset = {text for text in wordings if any(is_inset(each.event) for each in self.typed.get(text, ()))}
            self._sought, self._finder = (wordings, names), Finder(wordings, names, inset)
        return self._finder

    def _note_event(self, seq: int, event: Event[Any]) -> None:
        if isinstance(event, Rewritten | Prefaced):
            self._add(self.retold, event.wording, Origin(seq, event, (seq, event.slot)))
        elif not isinstance(event, Retelling):
            for field in event.words:
                place = (event.subject or seq, event.kind, field)
                self._add(self.typed, getattr(event, field), Origin(seq, event, place))
        if naming := event.naming:
            self._add(self.names, naming.name, Origin(seq, event, naming.whose))

    def _add(self, origins: defaultdict[str, list[Origin]], text: str, origin: Origin) -> None:
        if text and origin not in origins[text]:
            origins[text].append(origin)
            self.at[origin.place].add(text)

    def _note_moment(self, saga: Saga[Any], moment: Moment[Any]) -> None:
        self.standing[moment.seq] = moment
        if has_private_words(moment) or _is_said_of_a_secret(saga, moment):
            self.private.add(moment.seq)
        if moment.struck:
            return
        for event in moment.events:
            if isinstance(event, LetThrough):
                self.let_through.update((event.sentence, each) for each in event.despite)
            # What describes something is known only as it now stands.
            elif event.words and event.subject is None and moment.seq not in self.private:
                public = (field for field in event.words if saga.rules.secrecy.is_public(event, field))
                self.shown.update(getattr(event, field) for field in public)


def _is_said_of_a_secret(saga: Saga[Any], moment: Moment[Any]) -> bool:
    """Words added to an entry of which players are told nothing, such as a secret figure's coming."""
    first = moment.events[0]
    if any(saga.rules.secrecy.is_public(first, field) for field in first.words):
        return False
    has_words = any(isinstance(e, Recounted) or (isinstance(e, Rewritten) and not e.part) for e in moment.events)
    return has_words and not saga.rules.tell(moment, saga.public, False)
