"""A campaign as it is stored, and the same campaign folded for reading."""

from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Generic, Self
from uuid import uuid4

from guardian import limits
from guardian.errors import Refusal
from guardian.journal.album import Album
from guardian.journal.entries import Entry
from guardian.journal.events import S
from guardian.journal.history import BrokenEntry, History
from guardian.journal.ruleset import Ruleset


def timestamp() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


@dataclass
class Record:
    """All that a campaign file or an export holds."""

    game: str
    uid: str = field(default_factory=lambda: uuid4().hex)
    created: str = field(default_factory=timestamp)
    title: str = ""
    summary: str = ""
    bodies: list[str] = field(default_factory=list)
    clocks: dict[int, float] = field(default_factory=dict)
    pictures: Album = field(default_factory=Album)
    waiting: dict[tuple[str, str], str] = field(default_factory=dict)

    def as_new_campaign(self) -> Self:
        return replace(self, uid=uuid4().hex)


class Campaign(Generic[S]):
    """A record folded as far as it will go. `unreadable` says why, if that was not to the end."""

    def __init__(self, rules: Ruleset[S], record: Record) -> None:
        self.rules = rules
        self.unreadable = ""
        self.history = self._fold(self._decode(record.bodies))
        self.record = replace(
            record,
            title=self.state.title,
            summary=rules.summary(self.state),
            bodies=record.bodies[: len(self.history.entries)],
            clocks=dict(record.clocks),
            waiting=dict(record.waiting),
        )

    @property
    def state(self) -> S:
        return self.history.state

    def played(self, state: S | None = None) -> float:
        """Seconds played in the chapter that a state is in, by default the present one."""
        state = self.state if state is None else state
        seconds = self.record.clocks.get(state.chapter, 0.0) + self.rules.time_added(state)
        return min(max(seconds, 0.0), limits.SECONDS)

    def _decode(self, bodies: list[str]) -> list[Entry]:
        entries: list[Entry] = []
        try:
            for body in bodies:
                entries.append(self.rules.codec.decode(body))
        except Refusal as refusal:
            self.unreadable = f"in entry {len(entries) + 1}, {refusal}"
        return entries

    def _fold(self, entries: list[Entry]) -> History[S]:
        try:
            return History(self.rules.initial, entries)
        except BrokenEntry:
            pass
        # Only entry by entry can the first that does not fit be told from those it spoils.
        history = History(self.rules.initial)
        for number, entry in enumerate(entries, 1):
            try:
                history.accept(entry, history.prove(entry))
            except BrokenEntry as broken:
                self.unreadable = f"in entry {number}, {broken}"
                break
        return history
