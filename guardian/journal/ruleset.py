"""What a game tells the shared code about itself."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from guardian.journal.board import Live
from guardian.journal.entries import Codec
from guardian.journal.events import Event, S
from guardian.journal.history import Moment
from guardian.journal.secrecy import Secrecy
from guardian.journal.waiting import EVERY_GAME, Waiting
from guardian.pictures.likeness import Likeness
from guardian.text import sentence


class ShownDice(NamedTuple):
    faces: tuple[int, ...]
    working: str


class Turning(NamedTuple):
    """A turning point in the story."""

    title: str
    ink: str
    next: str = ""
    """What the table should do about it."""
    stops_play: bool = False
    """Nothing should go on until the whisperer has read it."""


class Line(NamedTuple):
    """One entry in plain sentences."""

    text: str
    kind: str
    effects: tuple[str, ...] = ()
    dice: tuple[ShownDice, ...] = ()
    tags: frozenset[str] = frozenset()
    """Who it concerns, for the chronicle's filters."""
    private: bool = False
    heading: bool = False
    headline: str = ""
    """The outcome in a few words, where there is one."""
    turns: tuple[str, ...] = ()
    """Those of the effects that matter to the story, and not only to the numbers."""
    words: tuple[str, ...] = ()
    """What people typed, to be shown first."""
    bare: str = ""
    """The text without those words."""
    also: frozenset[str] = frozenset()
    """Other kinds that it belongs to."""
    turning: Turning | None = None
    flourish: str = ""
    """The game's name for how its screens should be seen and heard to take it."""

    @property
    def whole(self) -> str:
        """A heading has no full stop until something follows it."""
        return " ".join((sentence(self.text) if self.heading and self.effects else self.text, *self.effects)).strip()


class Told(NamedTuple):
    seq: int
    line: Line
    fresh: bool
    """Nothing has been recorded since, not even an undo."""


class PublicView(NamedTuple, Generic[S]):
    """All that a board is built from. It holds no secret, so no board can."""

    state: S
    played: float
    live: Live
    latest: Callable[[Callable[[Event[S]], bool]], Told | None]
    """This chapter's last entry that holds such an event, as told to the players."""


@dataclass(frozen=True)
class Ruleset(Generic[S]):
    id: str
    name: str
    initial: S
    codec: Codec
    summary: Callable[[S], str]
    """Where the campaign stands, for the library."""
    public: Callable[[S], S]
    """The part of a state that players may see."""
    public_then: Callable[[S, S], S]
    """The same of a past state, given today's: what is private now is private in the past too."""
    tell: Callable[[Moment[S], S, bool], Line | None]
    """Narrates a moment with the names of a given state, with or without secrets. None means all of it is secret."""
    names: Callable[[S], Hashable]
    """Changes whenever old moments would be told differently."""
    secrecy: Secrecy
    """Which fields of its events players may read."""
    facts: Callable[[S], Mapping[str, str]] = lambda state: {}
    """Every number and status by name, to show what a correction changes."""
    derived: Callable[[S], Mapping[str, str]] = lambda state: {}
    """Facts that follow from the others, and so are never said to be cancelled by a later entry."""
    oddities: Callable[[S], Sequence[str]] = lambda state: ()
    """What no play could have brought about, in sentences. Only a correction can."""
    misfits: Callable[[Sequence[Moment[S]]], Sequence[str]] = lambda moments: ()
    """The same, of entries whose outcome no longer follows from what went before."""
    changes: Callable[[Sequence[Moment[S]], Sequence[Moment[S]]], Sequence[str]] | None = None
    """In place of `facts`: what a correction changes, in sentences, given the moments from it on, old and new."""
    time_added: Callable[[S], int] = lambda state: 0
    """Seconds that entries have put on the current chapter's clock."""
    likenesses: Callable[[S], Mapping[int, Likeness]] = lambda state: {}
    """The pictures that a state holds, by their ids, each in its frame. Several may be crops of one key."""
    waiting: Callable[[], Sequence[Waiting[Any]]] = tuple
    """The game's own kinds."""

    def pictures(self, state: S) -> set[str]:
        """The keys of the pictures that a state holds."""
        return {each.key for each in self.likenesses(state).values()}

    def waiting_kinds(self) -> dict[str, Waiting[Any]]:
        return {each.kind: each for each in (*EVERY_GAME, *self.waiting())}
