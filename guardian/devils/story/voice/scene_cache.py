"""Tells each scene by itself, and again only when something that it depends on has changed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from operator import attrgetter

from guardian.devils.rules import State, events as ev
from guardian.devils.story.voice.beats import by_scene, gathered, happenings, is_secret
from guardian.devils.story.voice.names import Key, Names, Someone, people, players
from guardian.devils.story.voice.scenes import passages
from guardian.journal.events import Retelling
from guardian.journal.history import Moment
from guardian.journal.own_words import preface_passages
from guardian.journal.reading import Saga
from guardian.journal.rewrites import Rewrites
from guardian.journal.wordings import Wordings
from guardian.prose.document import Block
from guardian.prose.passages import Passage
from guardian.text import one_line

Scene = list[Moment[State]]


@dataclass
class ToldScene:
    """As it was typed, and with whatever is left out, before any rewrite takes its place."""

    heading: list[Passage]
    """None for whatever comes before a chapter's first scene."""
    passages: list[Passage]
    is_routine: bool
    is_rewritten: bool
    # What it was told from:
    moments: Scene
    names: Names
    secret: list[bool]
    cast: object
    _read: dict[bool, tuple[list[Passage], list[Passage]]] = field(default_factory=dict)

    def as_read(self, rewrites: Rewrites) -> tuple[list[Passage], list[Passage]]:
        """Its heading and its passages. What is held back from a rewrite can change with any entry."""
        if self.is_rewritten or rewrites.left_out not in self._read:
            self._read[rewrites.left_out] = list(rewrites.applied(self.heading)), list(rewrites.applied(self.passages))
        return self._read[rewrites.left_out]


class SceneCache:
    """Call `read` with a saga, and then ask for the scenes of its `chapters` to be told."""

    def __init__(self) -> None:
        self.chapters: dict[int, list[Scene]] = {}
        self.wordings = Wordings()
        """For sifting the rewritten passages."""
        self._moments: Sequence[Moment[State]] = ()
        self._told: dict[int, ToldScene] = {}
        self._audience: object = None
        self._cast: object = None

    def read(self, saga: Saga[State]) -> None:
        if (audience := (saga.secrets, saga.only_our_words)) != self._audience:
            self._audience, self._told = audience, {}
        self._saga = saga
        self.people: dict[Key, Someone] = people(saga.state, saga.present)
        self.players = players(saga.today)
        if (cast := (self.people, self.players, saga.rules.names(saga.today))) != self._cast:
            self._cast = cast
        self._sort(saga.moments)

    def _sort(self, moments: Sequence[Moment[State]]) -> None:
        """Into chapters and scenes. A scene that has not changed stays the same list."""
        if moments[: len(self._moments)] != self._moments:
            self._moments, self.chapters = (), {}
        for number, more in groupby(moments[len(self._moments) :], attrgetter("entry.chapter")):
            scenes = self.chapters.setdefault(number, [])
            scenes[-1:] = by_scene([*(scenes[-1] if scenes else ()), *more])
        self._moments = moments

    def told(self, moments: Scene) -> ToldScene:
        known = self._told.get(seq := moments[0].entry.seq)
        if known and _same(known.moments, moments) and self._still_holds(known, moments):
            known.moments, known.cast = moments, self._cast
        else:
            known = self._told[seq] = self._tell(moments)
        return known

    def _still_holds(self, known: ToldScene, moments: Scene) -> bool:
        return known.cast is self._cast or (
            known.names.agrees_with(self.people, self.players) and known.secret == self._secret(moments)
        )

    def _secret(self, moments: Scene) -> list[bool]:
        return [is_secret(self._saga, moment) for moment in moments]

    def _tell(self, moments: Scene) -> ToldScene:
        saga, first, secret = self._saga, moments[0], self._secret(moments)
        beats, names = gathered(list(happenings(saga, moments, secret))), Names(self.people, self.players)
        heading = heading_of(first)
        told = [*(preface_passages(first) if heading else ()), *passages(beats, names, saga.only_our_words)]
        routine = not any(each.words and not each.left_out for each in told)
        rewritten = any(isinstance(event, Retelling) for moment in moments for event in moment.events)
        return ToldScene(heading, told, routine and not rewritten, rewritten, moments, names, secret, self._cast)


def _same(one: Scene, other: Scene) -> bool:
    """A mend makes new moments of all that follow it, though it may change none of them."""
    return one is other or ([m.events for m in one] == [m.events for m in other] and one[0].before == other[0].before)


def heading_of(moment: Moment[State]) -> list[Passage]:
    """One, if the entry begins a scene."""
    if not any(isinstance(event, ev.SceneBegan) for event in moment.events):
        return []
    title, tags = one_line(moment.after.scene_title), moment.tags
    block = Block("heading", title) if title else Block("break", "")
    return [Passage((block,), (moment.seq,), tags.starred, tags.left_out, opens=moment.seq, part="heading")]
