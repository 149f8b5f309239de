"""Actions made while the campaign's file takes no writes, kept in order until it does."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from copy import deepcopy
from typing import Any, NamedTuple

from guardian.errors import Refusal, WriteFailure
from guardian.journal.campaign import Campaign, Record
from guardian.journal.entries import Entry
from guardian.journal.events import Noted
from guardian.journal.history import fold
from guardian.journal.session import Session
from guardian.journal.waiting import WaitingRows
from guardian.storage.campaign_file import CampaignFile
from guardian.ui.widgets.callbacks import Callback


class _Write(NamedTuple):
    """What an action asked of the file: a new entry's body and pictures, or else an erasure."""

    body: str = ""
    bodies: Mapping[int, str] = {}
    drafts: Mapping[str, str] = {}
    added: tuple[bytes, ...] = ()
    erased: Collection[str] = ()
    waiting: Mapping[tuple[str, str], str] = {}


class WaitingActions:
    """The session's store. It passes writes on to the file, but lets no action overtake one that is waiting."""

    def __init__(self, session: Session[Any], file: CampaignFile) -> None:
        self.file, self._session = file, session
        self._queue: list[tuple[Callback, _Write]] = []
        self._failed: _Write | None = None
        self._cause = ""
        self._first_in_line = False

    @property
    def count(self) -> int:
        return len(self._queue)

    def append(
        self,
        seq: int,
        body: str,
        heading: tuple[str, str] | None,
        spent_drafts: tuple[str, ...],
        pictures: Mapping[str, bytes],
        waiting: WaitingRows,
    ) -> None:
        write = _Write(body, added=tuple(pictures.values()), waiting=waiting)
        self._in_turn(write, lambda: self.file.append(seq, body, heading, spent_drafts, pictures, waiting))

    def rewrite(
        self, bodies: Mapping[int, str], drafts: Mapping[str, str], pictures: Collection[str], waiting: WaitingRows
    ) -> None:
        write = _Write("", bodies, drafts, erased=pictures, waiting=waiting)
        self._in_turn(write, lambda: self.file.rewrite(bodies, drafts, pictures, waiting))

    def save_clock(self, chapter: int, seconds: float) -> None:
        self.file.save_clock(chapter, seconds)

    def save_draft(self, key: str, text: str) -> None:
        self.file.save_draft(key, text)

    def save_waiting(self, changes: WaitingRows) -> None:
        self.file.save_waiting(changes)

    def hold(self, action: Callback | None) -> None:
        """Queue the action whose write has just failed, unless it is the one being tried again."""
        if action and self._failed:
            self._queue.append((action, self._failed))
        self._failed = None

    def record_first(self, write: Callable[[Callback], bool]) -> bool:
        """False if the file still fails. An action that is now refused leaves the queue, and its Refusal is raised."""
        first, self._first_in_line = self._queue[0], True
        done = True
        try:
            done = write(first[0])
        finally:
            self._first_in_line = False
            if done and self._queue and self._queue[0] is first:
                del self._queue[0]
        return done

    def record_with_them(self) -> Record:
        """The campaign as it will be once they are all recorded."""
        record, rules = deepcopy(self._session.record), self._session.rules
        for _, write in self._queue:
            for seq, body in write.bodies.items():
                record.bodies[seq - 1] = body
            record.drafts = {key: text for key, text in {**record.drafts, **write.drafts}.items() if text}
            record.waiting = {key: body for key, body in {**record.waiting, **write.waiting}.items() if body}
            record.pictures = record.pictures.adding(write.added).without(write.erased)
            if entry := self._entry(write):
                record.bodies.append(rules.codec.encode(entry._replace(seq=len(record.bodies) + 1)))
        return Campaign(rules, record).record if self._queue else record

    def _in_turn(self, write: _Write, send: Callback) -> None:
        retried, self._first_in_line, self._failed = self._first_in_line, False, None
        if self._queue and not retried:
            self._admit(write)
            self._failed = write
            raise WriteFailure(self._cause)
        try:
            send()
        except WriteFailure as failure:
            self._cause, self._failed = str(failure), None if retried else write
            raise
        if retried:
            del self._queue[0]  # now, so that whatever hears of the entry may write in its turn

    def _entry(self, write: _Write) -> Entry | None:
        return self._session.rules.codec.decode(write.body) if write.body else None

    def _admit(self, write: _Write) -> None:
        """The rules made this action from the state on the screen, which the waiting ones have not reached."""
        later = self._entry(write)
        for earlier in (self._entry(each) for _, each in self._queue):
            if later and earlier and later.events == earlier.events and _has_words(later):
                raise Refusal("That is already waiting to be recorded.")
            if not (later and later.act == "play" and _can_follow(self._session.state, earlier, later)):
                raise Refusal("That was not recorded, as it may depend on what is waiting: answer the banner first.")


def _has_words(entry: Entry) -> bool:
    return any(getattr(event, field) for event in entry.events for field in event.words)


def _is_note(entry: Entry) -> bool:
    return entry.act == "play" and all(isinstance(event, Noted) for event in entry.events)


def _can_follow(state: Any, earlier: Entry | None, later: Entry) -> bool:
    """Notes change no state. Otherwise both must add to the same kind of count, and come out alike in either order."""
    if _is_note(later) or (earlier and _is_note(earlier)):
        return True
    if not earlier or earlier.act != "play":
        return False
    lead = later.events[0]
    with suppress(LookupError, ValueError):
        adds_up = fold(state, (lead, lead)) != fold(state, (lead,))
        in_any_order = fold(state, earlier.events + later.events) == fold(state, later.events + earlier.events)
        return bool(lead.kind == earlier.events[0].kind and not lead.boundary and adds_up and in_any_order)
    return False
