"""A campaign as sentences: for the whisperer, or for the players alone."""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import attrgetter
from typing import Generic, NamedTuple, Self

from guardian import limits
from guardian.journal.album import Album
from guardian.journal.board import Live
from guardian.journal.campaign import Campaign
from guardian.journal.entries import Entry
from guardian.journal.events import Event, S, Tagged
from guardian.journal.history import History, Moment
from guardian.journal.ruleset import Line, PublicView, Ruleset, Told
from guardian.journal.secrecy import without_private_words
from guardian.prose.sifting import Held
from guardian.text import searchable

_FEW = 20


@dataclass(frozen=True)
class Saga(Generic[S]):
    """A campaign frozen at one moment for printing or export, safe to hand to another thread."""

    rules: Ruleset[S]
    moments: Sequence[Moment[S]]
    played: dict[int, float]
    today: S
    """The campaign's present state, however few of its moments are kept."""
    secrets: bool = True
    album: Album = field(default_factory=Album)
    """Private pictures too: read it through `picture`."""
    entries: Sequence[Entry] = ()
    """Every wording ever recorded, to know a secret by. Nothing is told from these."""
    whole: Sequence[Moment[S]] = ()
    """Every moment of the campaign, private or struck out, likewise."""
    only_our_words: bool = False
    """Its story leaves out every sentence of Guardian's."""
    held_back: list[Held] | None = None
    """If someone is counting, where each telling notes the sentences that it keeps from the players."""

    @classmethod
    def of(cls, campaign: Campaign[S]) -> Self:
        saga = cls.of_history(campaign.rules, campaign.history)
        states = list(map(attrgetter("after"), saga.moments))
        last = dict(zip(map(attrgetter("chapter"), states), states, strict=True))
        played = {chapter: campaign.played(state) for chapter, state in last.items()}
        return replace(saga, played=played, album=campaign.record.pictures)

    @classmethod
    def of_history(cls, rules: Ruleset[S], history: History[S]) -> Self:
        """Without its clocks and pictures."""
        moments = [moment for moment in history.moments if not moment.struck]
        return cls(rules, moments, {}, history.state, entries=tuple(history.entries), whole=tuple(history.moments))

    def note_held_back(self, held: Iterable[Held]) -> None:
        if self.held_back is not None:
            self.held_back.extend(held)

    @cached_property
    def state(self) -> S:
        state = self.moments[-1].after if self.moments else self.rules.initial
        return state if self.secrets else self.rules.public_then(state, self.today)

    @cached_property
    def present(self) -> S:
        """Today's state as these readers may know it. Pictures are often added long after their evening."""
        return self.today if self.secrets else self.public

    @cached_property
    def public(self) -> S:
        """Today's state as players know it."""
        return self.rules.public(self.today)

    @cached_property
    def _pictures(self) -> frozenset[str]:
        return frozenset(self.rules.pictures(self.present))

    def picture(self, key: str) -> bytes | None:
        """A JPEG or a PNG, unless these readers may not see it or it cannot be read."""
        return self.album.get(key) if key in self._pictures else None

    def moment(self, seq: int) -> Moment[S] | None:
        """None if it was undone or struck out, or is not kept."""
        at = bisect_left(self.moments, seq, key=attrgetter("entry.seq"))
        return self.moments[at] if at < len(self.moments) and self.moments[at].seq == seq else None

    def for_players(self) -> "Saga[S]":
        if not self.secrets:
            return self
        moments = [
            replace(each, events=without_private_words(each.events))
            if Tagged in map(type, each.events) and each.tags.private
            else each
            for each in self.moments
        ]
        return replace(self, moments=moments, secrets=False)

    def through(self, chapter: int) -> "Saga[S]":
        moments = [each for each in self.moments if each.chapter <= chapter]
        played = {number: seconds for number, seconds in self.played.items() if number <= chapter}
        return replace(self, moments=moments, played=played)

    def lines(self, chapter: int | None = None) -> Iterator[tuple[Moment[S], Line]]:
        for moment in self.moments:
            if chapter in (None, moment.chapter) and (line := self.rules.tell(moment, self.state, self.secrets)):
                yield moment, line


def public_view(campaign: Campaign[S], live: Live) -> PublicView[S]:
    rules, history = campaign.rules, campaign.history
    state = rules.public(campaign.state)

    def latest(wanted: Callable[[Event[S]], bool]) -> Told | None:
        for moment in reversed(history.moments):
            if moment.chapter != state.chapter:
                break
            if not moment.struck and any(map(wanted, moment.events)) and (line := rules.tell(moment, state, False)):
                return Told(moment.seq, line, moment.entry is history.entries[-1])
        return None

    return PublicView(state, campaign.played(), live, latest)


class Query(NamedTuple):
    text: str = ""
    chapter: int | None = None
    kind: str | None = None
    tags: frozenset[str] = frozenset()

    def admits(self, line: Line) -> bool:
        return self.kind in (None, line.kind, *line.also) and self.tags <= line.tags


class Reader(Generic[S]):
    """Tells and searches an open campaign's moments, remembering each until a name or the entry changes."""

    def __init__(self, campaign: Campaign[S], tell: Callable[[Moment[S], S, bool], Line | None] | None = None) -> None:
        self.campaign = campaign
        self._telling = tell or campaign.rules.tell
        self.secrets = True
        self._key: Hashable = None
        self._present = campaign.state
        self._told: dict[int, tuple[Moment[S], Line | None, str]] = {}
        self._index: list[tuple[Moment[S], Line | None, str]] = []  # newest first
        self._indexed = 0  # how many moments there were when it was begun
        self.cut_short = False
        """Whether the last search left older moments unread."""
        self.sync()

    def sync(self) -> None:
        """Call after the campaign or the audience changes."""
        rules, state = self.campaign.rules, self.campaign.state
        self._present = state if self.secrets else rules.public(state)
        if (key := (self.secrets, rules.names(state))) != self._key:
            self._key, self._told, self._index = key, {}, []
        moments, known = self.campaign.history.moments, self._indexed
        # A mend or an undo replaces the newest moment. Otherwise there are only more.
        grown = self._index and 0 <= len(moments) - known <= _FEW and moments[known - 1] is self._index[0][0]
        self._index = [*map(self._tell, reversed(moments[known:])), *self._index] if grown else []
        self._indexed = len(moments)

    def forget(self) -> None:
        self._told, self._index = {}, []

    def warm(self, count: int) -> bool:
        """Tell up to `count` more moments, newest first, so that a search finds them told. False once all are."""
        moments, index = self.campaign.history.moments, self._index
        while count and len(index) < len(moments):
            moment = moments[-1 - len(index)]
            known = self._told.get(moment.entry.seq)
            index.append(self._tell(moment))
            count -= known is not index[-1]
        return len(index) < len(moments)

    def line(self, moment: Moment[S]) -> Line | None:
        return self._tell(moment)[1]

    def _tell(self, moment: Moment[S]) -> tuple[Moment[S], Line | None, str]:
        told = self._told.get(moment.entry.seq)
        if told is None or told[0] is not moment:
            hidden = moment.struck and not self.secrets
            line = None if hidden else self._telling(moment, self._present, self.secrets)
            told = self._told[moment.seq] = (moment, line, searchable(line.whole) if line else "")
        return told

    def search(self, query: Query, patience: int = limits.ENTRIES) -> list[Moment[S]]:
        """Oldest first. It tells at most `patience` more moments, and is cut short if that is not enough."""
        words, self.cut_short = searchable(query.text).split(), False
        if self.secrets and not (words or query.kind or query.tags):
            moments = self.campaign.history.moments
            return list(moments) if query.chapter is None else [m for m in moments if m.entry.chapter == query.chapter]
        self.cut_short = self.warm(patience)
        found = self._index
        for word in words:
            found = [told for told in found if word in told[2]]
        if query.chapter is not None:
            found = [told for told in found if told[0].entry.chapter == query.chapter]
        if query.kind or query.tags:
            found = [told for told in found if told[1] and query.admits(told[1])]
        return [told[0] for told in reversed(found) if told[1]]
