"""The one way to save: prove an entry, write it with its waiting values, and only then announce it."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import deepcopy
from functools import partial
from types import MappingProxyType
from typing import Any, NamedTuple, Protocol, TypeVar

from guardian import limits
from guardian.errors import Refusal, WriteFailure
from guardian.journal.album import Album, key_of
from guardian.journal.campaign import Campaign, Record, timestamp
from guardian.journal.entries import Act, Entry
from guardian.journal.erasing import Erasure, Found
from guardian.journal.events import Batch, Event, Move, S, retitle
from guardian.journal.history import BrokenEntry, Revision, fold
from guardian.journal.ruleset import Ruleset
from guardian.journal.striking import check_shows_nothing
from guardian.journal.waiting import SECRETS_HIDDEN, NewValue, Waiting, WaitingRows, WaitingValues

T = TypeVar("T")
_NONE: Mapping[Any, Any] = MappingProxyType({})


class Write(NamedTuple):
    """All that one save changes in the file."""

    waiting: WaitingRows
    clocks: Mapping[int, float]
    bodies: Mapping[int, str] = _NONE
    """Any new entries, under their numbers."""
    heading: tuple[str, str] | None = None
    """The title and the summary, if either has changed."""
    pictures: Mapping[str, bytes] = _NONE


class Store(Protocol):
    """A write or a rewrite is one transaction. It has reached the disk when it returns, or raises WriteFailure."""

    def write(self, write: Write) -> None: ...
    def clean_backups(self, cleaned: Callable[[Record], Record], pictures: Collection[str]) -> None: ...
    def rewrite(self, bodies: Mapping[int, str], pictures: Collection[str], waiting: WaitingRows) -> None: ...


class Correction(NamedTuple):
    act: Act
    target: int
    label: str
    events: tuple[Event[Any], ...] = ()


Action = Move | Batch | Correction


class _Proven(NamedTuple):
    """An action's entries, read back and folded, and the campaign as they would leave it."""

    bodies: dict[int, str]
    entries: list[Entry]
    revision: Revision[Any]
    heading: tuple[str, str]
    album: Album


def _size_of(bodies: Mapping[int, str]) -> int:
    return sum(len(body.encode()) for body in bodies.values())


class Session(Campaign[S]):
    """A campaign open for play. Without a store it lives in memory only."""

    def __init__(self, rules: Ruleset[S], record: Record, store: Store | None = None, read_only: bool = False) -> None:
        super().__init__(rules, record)
        self._read_only, self._closed = read_only or bool(self.unreadable), False
        self.store = store
        self.waiting = WaitingValues(self.record.waiting)
        self.now: Callable[[], str] = timestamp
        self._bytes = sum(len(body.encode()) for body in self.record.bodies)
        self._moved_clocks: set[int] = set()

        self.on_entry: list[Callable[[Entry], None]] = []
        """Told once of each action: of a batch, by its first entry."""
        self.on_warning: list[Callable[[str], None]] = []
        """Told of the rules that a move broke, once it is recorded."""
        self.on_keep: list[Callable[[], None]] = []
        """Told that there is something for the next save."""
        self.on_written: list[Callable[[], None]] = []
        self.on_failure: list[Callable[[WriteFailure], None]] = []

    @property
    def is_writable(self) -> bool:
        return not (self._read_only or self._closed)

    @property
    def secrets(self) -> bool:
        """Whether the whisperer's own screen may show private text."""
        return not self.kept(SECRETS_HIDDEN)

    def close(self) -> None:
        """Refuse whatever a timer or a vanishing field still tries to write."""
        self._closed = True

    def kept(self, waiting: Waiting[T]) -> T:
        return self.waiting.get(waiting)

    def keep(self, waiting: Waiting[T], value: T) -> None:
        """For what changes too often to write each time, such as typing. It shows at once, and joins the next save."""
        if value != self.kept(waiting):
            self.waiting.put(waiting, value)
            for listener in self.on_keep:
                listener()

    def add_time(self, seconds: float) -> None:
        """Move the chapter's clock, which joins the next save. The clock is outside the undo history."""
        wanted = min(max(self.played() + seconds, 0.0), limits.SECONDS)
        self.record.clocks[self.state.chapter] = wanted - self.rules.time_added(self.state)
        self._moved_clocks.add(self.state.chapter)

    def save(self, action: Action | None = None, *values: NewValue) -> None:
        """Write an action's entry, these values and all that has been kept, in one transaction.

        Or refuse, and change nothing. A move with no events makes no entry.
        """
        proven = self._proven(action) if action else None
        with self._telling_of_failure(), self.waiting.all_or_nothing():
            for waiting, value in values:
                self.waiting.put(waiting, value)
            self._write(proven, action.pictures if isinstance(action, Move) else ())
        if proven:
            self._accept(proven)
            self._announce(proven.entries[0])
        if isinstance(action, Move | Batch) and action.warnings:
            for listener in self.on_warning:
                listener(" ".join(action.warnings))

    def undo(self) -> Entry:
        return self._step("undo", self.history.next_undo)

    def redo(self) -> Entry:
        return self._step("redo", self.history.next_redo)

    def _step(self, act: Act, subject: Entry | None) -> Entry:
        if subject is None:
            raise Refusal(f"There is nothing to {act}.")
        self.save(Correction(act, subject.seq, subject.label))
        return subject

    def foresee(self, correction: Correction) -> Revision[S]:
        return self._prove_correction(correction)[2]

    def record_with_unsaved(self) -> Record:
        """A copy of its own, as the file would hold it after one more save."""
        record = deepcopy(self.record)
        rows = {**record.waiting, **self.waiting.unsaved()}
        record.waiting = {key: body for key, body in rows.items() if body}
        return record

    def erase(self, texts: Sequence[Found], pictures: Collection[str] = ()) -> None:
        """Take words and pictures out of the file itself, wherever they stand. The one change that is not an entry.

        The backups go first: while the file has the words, an erasing that was cut short can be asked for again.
        """
        self.save()
        erasure = Erasure(self.rules, self.history, texts, pictures)
        bodies, waiting = erasure.bodies, erasure.waiting(self.record.waiting)
        with self._telling_of_failure():
            if store := self._writable():
                store.clean_backups(partial(erasure.of_backup, self.record), pictures)
                store.rewrite(bodies, pictures, waiting)
        self.waiting.saved(waiting)
        self.record.pictures = self.record.pictures.without(pictures)
        self.history = erasure.history
        self._bytes += sum(len(new.encode()) - len(self.record.bodies[n - 1].encode()) for n, new in bodies.items())
        for number, body in bodies.items():
            self.record.bodies[number - 1] = body
        self._announce(self.history.entries[-1]._replace(act="amend"))

    def _entry(self, act: Act, label: str, events: tuple[Event[Any], ...], state: S, target: int = 0) -> Entry:
        seq = len(self.history.entries) + 1
        return Entry(seq, act, label, self.now(), state.chapter, int(self.played(state)), events, target)

    def _playing(self, move: Move, state: S) -> tuple[Entry, S]:
        try:
            after = fold(state, move.events)
        except (LookupError, ValueError) as error:
            raise Refusal("That cannot be recorded: it refers to something that is not in the campaign.") from error
        return self._entry("play", move.label, move.events, after), after

    def _correcting(self, correction: Correction) -> Entry:
        if correction.act == "strike" and not self.history.moment(correction.target).can_be_struck:
            raise Refusal("Later play depends on this entry, so its words can be edited but it cannot be struck out.")
        return self._entry(correction.act, correction.label, correction.events, self.state, correction.target)

    def _entries_of(self, batch: Batch) -> list[Entry]:
        entries: list[Entry] = []
        state = self.state
        for move in batch.moves:
            if move.events:
                entry, state = self._playing(move, state)
                entries.append(entry._replace(seq=entry.seq + len(entries), label=batch.label, joined=bool(entries)))
        return entries

    def _prove(self, *entries: Entry) -> tuple[dict[int, str], list[Entry], Revision[S]]:
        """What is folded is what a later reader will get from the file."""
        bodies = {entry.seq: self.rules.codec.encode(entry) for entry in entries}
        try:
            read = [self.rules.codec.decode(body) for body in bodies.values()]
            revision = self.history.prove_plays(read) if read[1:] else self.history.prove(read[0])
        except (BrokenEntry, Refusal) as refusal:
            raise Refusal(f"That cannot be recorded: {refusal}.") from None
        return bodies, read, revision

    def _prove_correction(self, correction: Correction) -> tuple[dict[int, str], list[Entry], Revision[S]]:
        bodies, entries, revision = self._prove(self._correcting(correction))
        if correction.act == "strike":
            check_shows_nothing(self.rules, self.history, revision.moments[-1].after)
        return bodies, entries, revision

    def _proven(self, action: Action) -> _Proven | None:
        album = self.record.pictures
        if isinstance(action, Correction):
            bodies, entries, revision = self._prove_correction(action)
        elif not action.events:
            return None
        elif isinstance(action, Batch):
            bodies, entries, revision = self._prove(*self._entries_of(action))
        else:
            entry, _ = self._playing(action, self.state)
            bodies, entries, revision = self._prove(entry)
            album = self._album_with(action.pictures)
        if entries[-1].seq > limits.ENTRIES or self._bytes + _size_of(bodies) > limits.JOURNAL_BYTES:
            raise Refusal("This campaign has reached the largest size Guardian keeps; carry on in a new one.")
        last = revision.moments[-1] if revision.moments else self.history.moments[revision.start - 1]
        return _Proven(bodies, entries, revision, (last.after.title, self.rules.summary(last.after)), album)

    def _album_with(self, pictures: tuple[bytes, ...]) -> Album:
        album = self.record.pictures.adding(pictures)
        if pictures and limits.too_many_pictures(len(album), album.size):
            raise Refusal(f"A campaign holds {limits.PICTURES_IN_WORDS} and this one is full; erase some first.")
        return album

    def _write(self, proven: _Proven | None, pictures: tuple[bytes, ...]) -> None:
        clocks = {chapter: self.record.clocks[chapter] for chapter in self._moved_clocks}
        write = Write(waiting=self.waiting.unsaved(), clocks=clocks)
        if proven:
            contents = {key_of(content): content for content in pictures}
            write = write._replace(bodies=proven.bodies, pictures=contents)
            if proven.heading != (self.record.title, self.record.summary):
                write = write._replace(heading=proven.heading)
        if any(write) and (store := self._writable()):
            store.write(write)
            for listener in self.on_written:
                listener()
        self.waiting.saved(write.waiting)
        self._moved_clocks.clear()

    def _writable(self) -> Store | None:
        if self._closed:
            raise Refusal("This campaign has been closed.")
        if self._read_only:
            raise Refusal("This campaign is open for reading only; make a working copy to play on.")
        return self.store

    @contextmanager
    def _telling_of_failure(self) -> Iterator[None]:
        try:
            yield
        except WriteFailure as failure:
            for listener in self.on_failure:
                listener(failure)
            raise

    def _accept(self, proven: _Proven) -> None:
        self.history.accept(proven.entries[0], proven.revision, proven.entries[1:])
        self._bytes += _size_of(proven.bodies)
        self.record.bodies.extend(proven.bodies.values())
        self.record.pictures = proven.album
        self.record.title, self.record.summary = proven.heading

    def _announce(self, entry: Entry) -> None:
        for listener in tuple(self.on_entry):
            listener(entry)


def begin(rules: Ruleset[S], title: str) -> Session[S]:
    """A new campaign, in memory."""
    session = Session(rules, Record(rules.id))
    session.save(retitle(title))
    return session
