"""Decides which entries stand, and folds them into one state per moment."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice, takewhile
from operator import attrgetter
from typing import Generic, NamedTuple

from guardian.errors import Refusal
from guardian.journal.entries import Entry
from guardian.journal.events import Annotation, Event, S, Tagged

_UNTAGGED = Tagged()


def _own(events: tuple[Event[S], ...]) -> tuple[Event[S], ...]:
    return tuple(event for event in events if not isinstance(event, Annotation))


@dataclass(slots=True, eq=False)
class Moment(Generic[S]):
    """A standing entry, as corrected, with the state on either side. States share all that did not change."""

    entry: Entry
    events: tuple[Event[S], ...]
    struck: bool
    before: S
    after: S
    played: int
    """The time to show, which never runs backwards within a chapter."""

    @property
    def seq(self) -> int:
        return self.entry.seq

    @property
    def chapter(self) -> int:
        return self.entry.chapter

    @property
    def mended(self) -> bool:
        """Starring it, or adding what happened, is not mending."""
        return self.events is not self.entry.events and _own(self.events) != _own(self.entry.events)

    @property
    def own_events(self) -> tuple[Event[S], ...]:
        return _own(self.events)

    @property
    def tags(self) -> Tagged:
        return next((event for event in self.events if isinstance(event, Tagged)), _UNTAGGED)

    @property
    def can_be_struck(self) -> bool:
        return not any(event.founding or event.boundary for event in self.events)


class Revision(NamedTuple, Generic[S]):
    """What an entry would do: replace the moments from `start` on."""

    start: int
    moments: list[Moment[S]]


class BrokenEntry(Refusal):
    """An entry that cannot follow the ones before it. The text is a clause."""

    def __init__(self, seq: int, problem: str) -> None:
        super().__init__(problem)
        self.seq = seq


def fold(state: S, events: Iterable[Event[S]]) -> S:
    for event in events:
        state = event.apply(state)
    return state


class History(Generic[S]):
    def __init__(self, initial: S, entries: Iterable[Entry] = ()) -> None:
        self.initial = initial
        self.entries: list[Entry] = []
        self.done: list[Entry] = []
        self.undone: list[Entry] = []
        self._standing: dict[int, list[Entry]] = {}  # each standing play, then its corrections
        self.moments: list[Moment[S]] = []
        for entry in entries:
            self._check(entry)
            self._file(entry)
        self.moments = self._fold(0, self._standing.values())

    @property
    def state(self) -> S:
        return self.moments[-1].after if self.moments else self.initial

    @property
    def next_undo(self) -> Entry | None:
        """The first entry makes the campaign, and stays."""
        return self.done[-1] if len(self.done) > 1 else None

    @property
    def next_redo(self) -> Entry | None:
        return self.undone[-1] if self.undone else None

    @property
    def to_undo(self) -> list[Entry]:
        """The entry that is next to undo, after any that it is joined to."""
        if self.next_undo is None:
            return []
        start = len(self.done) - 1
        while self.done[start].joined:
            start -= 1
        return self.done[start:]

    @property
    def _to_redo(self) -> list[Entry]:
        joined = takewhile(attrgetter("joined"), islice(reversed(self.undone), 1, None))
        return [self.undone[-1], *joined]

    def position(self, seq: int) -> int:
        return bisect_left(self.moments, seq, key=lambda moment: moment.seq)

    def stands(self, seq: int) -> bool:
        """Whether an entry of play has not been undone. One that is struck out still stands."""
        return seq in self._standing

    def first_entry_when(self, holds: Callable[[S], bool]) -> int:
        """The entry since which something has been true, such as that a figure exists. It must stay true afterwards.

        An undo frees a thing's id for the next, but never this number, so the two together name one thing for good.
        """
        at = bisect_left(self.moments, True, key=lambda moment: holds(moment.after))
        return self.moments[at].seq if at < len(self.moments) else 0

    def last_undone(self, kind: type[Event[S]], chapter: int) -> Sequence[Event[S]]:
        """The events of a chapter's latest entry of play that holds this kind, if it has been undone."""
        played = (each for each in reversed(self.entries) if each.act == "play" and each.chapter == chapter)
        entry = next((each for each in played if any(isinstance(event, kind) for event in each.events)), None)
        return entry.events if entry and not self.stands(entry.seq) else ()

    def moment(self, seq: int) -> Moment[S]:
        if not self.stands(seq):
            raise Refusal("That entry has been undone.")
        return self.moments[self.position(seq)]

    def prove(self, entry: Entry) -> Revision[S]:
        """Fold an entry without keeping it."""
        self._check(entry)
        subject = self.entries[entry.target - 1] if entry.act in ("undo", "redo") else entry
        if subject.act == "play":
            if entry.act == "undo":
                return Revision(len(self.moments) - len(self.to_undo), [])
            return self.prove_plays(self._to_redo if entry.act == "redo" else [entry])
        start = self.position(subject.target)
        chain = self._standing[subject.target]
        later = (self._standing[moment.seq] for moment in self.moments[start + 1 :])
        return Revision(start, self._fold(start, [chain[:-1] if entry.act == "undo" else [*chain, subject], *later]))

    def prove_plays(self, entries: Iterable[Entry]) -> Revision[S]:
        """Fold entries of play, one after another, without keeping them."""
        end = len(self.moments)
        return Revision(end, self._fold(end, ([entry] for entry in entries)))

    def accept(self, entry: Entry, revision: Revision[S], joined: Iterable[Entry] = ()) -> None:
        for each in (entry, *joined):
            self._file(each)
        self.moments[revision.start :] = revision.moments

    def _check(self, entry: Entry) -> None:
        if problem := self._problem(entry):
            raise BrokenEntry(len(self.entries) + 1, problem)

    def _problem(self, entry: Entry) -> str:
        if entry.seq != len(self.entries) + 1:
            return f"seq is {entry.seq} where {len(self.entries) + 1} belongs"
        if bool(entry.events) != (entry.act in ("play", "amend")):
            return f"an entry whose act is {entry.act} {'takes no' if entry.events else 'needs'} events"
        if entry.joined and not (entry.seq > 2 and entry.act == self.entries[-1].act == "play"):
            return "joined is only for a play that follows another, and not the first"
        if entry.act == "play":
            return "target has no meaning here" if entry.target else ""
        if entry.act in ("undo", "redo"):
            due = self.next_undo if entry.act == "undo" else self.next_redo
            return "" if due and due.seq == entry.target else f"target {entry.target} is not the next to {entry.act}"
        return "" if entry.target in self._standing else f"target {entry.target} is not a standing entry"

    def _file(self, entry: Entry) -> None:
        self.entries.append(entry)
        if entry.act == "undo":
            for subject in reversed(self.to_undo):
                self.undone.append(self.done.pop())
                if subject.act == "play":
                    del self._standing[subject.seq]
                else:
                    self._standing[subject.target].pop()
        elif entry.act == "redo":
            for _ in self._to_redo:
                self._stand(self.undone.pop())
        else:
            self.undone.clear()
            self._stand(entry)

    def _stand(self, entry: Entry) -> None:
        self.done.append(entry)
        self._standing.setdefault(entry.target or entry.seq, []).append(entry)

    def _fold(self, start: int, chains: Iterable[Sequence[Entry]]) -> list[Moment[S]]:
        last = self.moments[start - 1] if start else None
        state, chapter, played = (last.after, last.chapter, last.played) if last else (self.initial, -1, 0)
        moments = []
        for entry, *corrections in chains:
            events, struck = entry.events, False
            for correction in corrections:
                if correction.act == "amend":
                    events = correction.events
                else:
                    struck = correction.act == "strike"
            try:
                after = state if struck else fold(state, events)
            except (LookupError, ValueError) as error:
                raise BrokenEntry(entry.seq, f"it refers to {error}, which is not in the campaign") from error
            played = max(played, entry.played) if entry.chapter == chapter else entry.played
            moments.append(Moment(entry, events, struck, state, after, played))
            state, chapter = after, entry.chapter
        return moments
