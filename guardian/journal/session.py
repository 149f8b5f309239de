"""The single write path: prove an entry, commit it, then announce it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from guardian import limits
from guardian.errors import Refusal
from guardian.journal.album import key_of
from guardian.journal.campaign import Campaign, Record, timestamp
from guardian.journal.entries import Act, Entry
from guardian.journal.erasing import Found, erased, erased_waiting
from guardian.journal.events import Event, Move, S, retitle
from guardian.journal.history import BrokenEntry, History, Revision, fold
from guardian.journal.ruleset import Ruleset
from guardian.journal.waiting import WaitingRows, WaitingValues


class Store(Protocol):
    """Each call is one transaction. It has reached the disk when it returns, or raises WriteFailure."""

    def append(
        self,
        seq: int,
        body: str,
        heading: tuple[str, str] | None,
        spent_drafts: tuple[str, ...],
        pictures: Mapping[str, bytes],
        waiting: WaitingRows,
    ) -> None: ...
    def rewrite(
        self, bodies: Mapping[int, str], drafts: Mapping[str, str], pictures: Collection[str], waiting: WaitingRows
    ) -> None: ...
    def save_clock(self, chapter: int, seconds: float) -> None: ...
    def save_draft(self, key: str, text: str) -> None: ...
    def save_waiting(self, changes: WaitingRows) -> None: ...


class Correction(NamedTuple):
    act: Act
    target: int
    label: str
    events: tuple[Event[Any], ...] = ()


class Session(Campaign[S]):
    """A campaign open for play. Without a store it lives in memory only."""

    def __init__(self, rules: Ruleset[S], record: Record, store: Store | None = None, read_only: bool = False) -> None:
        super().__init__(rules, record)
        self._read_only, self._closed = read_only or bool(self.unreadable), False
        self.store = store
        self.waiting = WaitingValues(self.record.waiting)
        """Whatever has changed here is written in one transaction with the next entry."""
        self.listeners: list[Callable[[Entry], None]] = []
        self.now: Callable[[], str] = timestamp
        self._bytes = sum(len(body.encode()) for body in self.record.bodies)

    @property
    def is_writable(self) -> bool:
        return not (self._read_only or self._closed)

    def close(self) -> None:
        """Refuse whatever a timer or a vanishing field still tries to write."""
        self._closed = True

    def play(self, move: Move, spent_drafts: tuple[str, ...] = ()) -> None:
        if not move.events:
            return
        try:
            after = fold(self.state, move.events)
        except (LookupError, ValueError) as error:
            raise Refusal("That cannot be recorded: it refers to something that is not in the campaign.") from error
        self._commit(self._entry("play", move.label, move.events, after), spent_drafts, move.pictures)

    def undo(self) -> Entry:
        return self._step("undo", self.history.next_undo)

    def redo(self) -> Entry:
        return self._step("redo", self.history.next_redo)

    def _step(self, act: Act, subject: Entry | None) -> Entry:
        if subject is None:
            raise Refusal(f"There is nothing to {act}.")
        self._commit(self._entry(act, subject.label, (), self.state, subject.seq))
        return subject

    def foresee(self, correction: Correction) -> Revision[S]:
        return self._prove(self._correcting(correction))[2]

    def correct(self, correction: Correction, spent_drafts: tuple[str, ...] = ()) -> None:
        self._commit(self._correcting(correction), spent_drafts)

    def _correcting(self, correction: Correction) -> Entry:
        if correction.act == "strike" and not self.history.moment(correction.target).can_be_struck:
            raise Refusal("Later play depends on this entry, so its words can be edited but it cannot be struck out.")
        return self._entry(correction.act, correction.label, correction.events, self.state, correction.target)

    def erase(self, texts: Sequence[Found], pictures: Collection[str] = ()) -> None:
        """Take words and pictures out of the file itself, wherever they stand. The one change that is not an entry."""
        self.save_waiting()
        changed, drafts = erased(self.history, self.record.drafts, texts, pictures)
        waiting = erased_waiting(self.record.waiting, self.rules.waiting_kinds(), texts)
        entries = [changed.get(entry.seq, entry) for entry in self.history.entries]
        bodies = {seq: self.rules.codec.encode(entry) for seq, entry in changed.items()}
        history = History(self.rules.initial, entries)
        if store := self._writable():
            store.rewrite(bodies, drafts, pictures, waiting)
        self.waiting.saved(waiting)
        self.record.pictures = self.record.pictures.without(pictures)
        self.history = history
        self._bytes += sum(len(new.encode()) - len(self.record.bodies[n - 1].encode()) for n, new in bodies.items())
        for number, body in bodies.items():
            self.record.bodies[number - 1] = body
        self.record.drafts = {key: text for key, text in (self.record.drafts | drafts).items() if text}
        self._announce(entries[-1]._replace(act="amend"))

    def add_time(self, seconds: float) -> None:
        """Move the chapter's clock in memory. The clock is outside the undo history."""
        wanted = min(max(self.played() + seconds, 0.0), limits.SECONDS)
        self.record.clocks[self.state.chapter] = wanted - self.rules.time_added(self.state)

    def save_clock(self, chapter: int) -> None:
        if store := self._writable():
            store.save_clock(chapter, self.record.clocks.get(chapter, 0.0))

    def save_waiting(self) -> None:
        if (changes := self.waiting.unsaved()) and (store := self._writable()):
            store.save_waiting(changes)
        self.waiting.saved(changes)

    def draft(self, key: str) -> str:
        return "".join(self.record.drafts.get(piece, "") for piece in _pieces(key))

    def save_draft(self, key: str, text: str) -> None:
        text = text.encode(errors="replace").decode()
        for number, piece in enumerate(_pieces(key)):
            self._save_piece(piece, text[number * limits.TEXT :][: limits.TEXT])

    def _save_piece(self, key: str, text: str) -> None:
        if text == self.record.drafts.get(key, ""):
            return
        if store := self._writable():
            store.save_draft(key, text)
        if text:
            self.record.drafts[key] = text
        else:
            del self.record.drafts[key]

    def _writable(self) -> Store | None:
        if self._closed:
            raise Refusal("This campaign has been closed.")
        if self._read_only:
            raise Refusal("This campaign is open for reading only; make a working copy to play on.")
        return self.store

    def _entry(self, act: Act, label: str, events: tuple[Event[Any], ...], state: S, target: int = 0) -> Entry:
        seq = len(self.history.entries) + 1
        return Entry(seq, act, label, self.now(), state.chapter, int(self.played(state)), events, target)

    def _prove(self, entry: Entry) -> tuple[str, Entry, Revision[S]]:
        """What is folded is what a later reader will get from the file."""
        body = self.rules.codec.encode(entry)
        try:
            entry = self.rules.codec.decode(body)
            return body, entry, self.history.prove(entry)
        except (BrokenEntry, Refusal) as refusal:
            raise Refusal(f"That cannot be recorded: {refusal}.") from None

    def _commit(self, entry: Entry, spent_drafts: tuple[str, ...] = (), pictures: tuple[bytes, ...] = ()) -> None:
        store = self._writable()
        body, entry, revision = self._prove(entry)
        size = self._bytes + len(body.encode())
        if entry.seq > limits.ENTRIES or size > limits.JOURNAL_BYTES:
            raise Refusal("This campaign has reached the largest size Guardian keeps; carry on in a new one.")
        album = self.record.pictures.adding(pictures)
        if pictures and limits.too_many_pictures(len(album), album.size):
            raise Refusal(f"A campaign holds {limits.PICTURES_IN_WORDS} and this one is full; erase some first.")
        state = (revision.moments or self.history.moments[: revision.start][-1:])[-1].after
        heading = (state.title, self.rules.summary(state))
        spent = tuple(piece for key in spent_drafts for piece in _pieces(key) if piece in self.record.drafts)
        waiting = self.waiting.unsaved()
        if store:
            news = None if heading == (self.record.title, self.record.summary) else heading
            store.append(entry.seq, body, news, spent, {key_of(content): content for content in pictures}, waiting)
        self.waiting.saved(waiting)
        self.history.accept(entry, revision)
        self._bytes = size
        self.record.bodies.append(body)
        self.record.pictures = album
        self.record.title, self.record.summary = heading
        for key in spent:
            del self.record.drafts[key]
        self._announce(entry)

    def _announce(self, entry: Entry) -> None:
        for listener in tuple(self.listeners):
            listener(entry)


def _pieces(key: str) -> list[str]:
    """A draft too long to record is still kept whole, in pieces of a length that the file can hold."""
    return [key, *(f"{key}#{number}" for number in range(2, limits.DRAFT // limits.TEXT + 1))]


def begin(rules: Ruleset[S], title: str) -> Session[S]:
    """A new campaign, in memory."""
    session = Session(rules, Record(rules.id))
    session.play(retitle(title))
    return session
