"""Tells each scene by itself, and again only when something that it depends on has changed."""

from dataclasses import dataclass
from typing import Any

from guardian.devils.rules import State, events as ev
from guardian.devils.story.voice.beats import gathered, happenings, is_secret
from guardian.devils.story.voice.names import Key, Person, people
from guardian.devils.story.voice.narrator import Narrator
from guardian.devils.story.voice.routine import can_fold
from guardian.devils.story.voice.scenes import passages
from guardian.journal.history import Moment
from guardian.journal.own_words import preface_passages
from guardian.journal.reading import Saga
from guardian.prose.document import Block
from guardian.prose.passages import Passage
from guardian.text import one_line


@dataclass
class ToldScene:
    """In Guardian's words and with whatever is left out, before any rewrite takes its place."""

    heading: list[Passage]
    """None for whatever comes before a chapter's first scene."""
    passages: list[Passage]
    is_routine: bool
    # What it was told from:
    events: list[Any]
    before: State
    narrator: Narrator
    secret: list[bool]
    cast: object


class SceneCache:
    """Call `read` with a saga, and then ask for its scenes."""

    def __init__(self) -> None:
        self._told: dict[int, ToldScene] = {}
        self._audience: object = None
        self._cast: Any = None

    def read(self, saga: Saga[State]) -> None:
        if (audience := (saga.secrets, saga.only_our_words)) != self._audience:
            self._audience, self._told = audience, {}
        self._saga, self._public = saga, saga.rules.public(saga.today) if saga.secrets else saga.present
        self.people: dict[Key, Person] = people(saga.state, saga.present)
        if (cast := (self.people, saga.rules.names(saga.today))) != self._cast:
            self._cast = cast

    def told(self, moments: list[Moment[State]]) -> ToldScene:
        first, events = moments[0], [moment.events for moment in moments]
        known = self._told.get(first.seq)
        if known and known.events == events and known.before == first.before and self._still_holds(known, moments):
            known.before, known.cast = first.before, self._cast
        else:
            known = self._told[first.seq] = self._tell(moments, events)
        return known

    def _still_holds(self, known: ToldScene, moments: list[Moment[State]]) -> bool:
        return known.cast is self._cast or (
            known.narrator.agrees_with(self.people) and known.secret == self._secret(moments)
        )

    def _secret(self, moments: list[Moment[State]]) -> list[bool]:
        return [is_secret(self._saga, moment, self._public) for moment in moments]

    def _tell(self, moments: list[Moment[State]], events: list[Any]) -> ToldScene:
        saga, first, secret = self._saga, moments[0], self._secret(moments)
        beats = gathered(list(happenings(saga, moments, secret)))
        n = Narrator(self.people, silent=saga.only_our_words)
        n.strangers = {n.steward(key) for key in moments[-1].after.roster if not _has_appeared(first.before, key)}
        foes = (rolled.foe for beat in beats for part in beat.parts if (rolled := part.find(ev.ConflictRolled)))
        unmet = (
            foe for foe in foes if foe and not (foe in first.before.figures and first.before.figures[foe].revealed)
        )
        n.strangers.update(filter(None, map(n.figure, unmet)))
        wordless = not any(
            part.words for beat in beats for part in beat.parts if not (part.is_private or beat.left_out)
        )
        heading = heading_of(first)
        told = [*(preface_passages(first) if heading else ()), *passages(beats, n, wordless)]
        routine = all(can_fold(beat) or beat.left_out for beat in beats) and not preface_passages(first)
        return ToldScene(heading, told, routine, events, first.before, n, secret, self._cast)


def _has_appeared(state: State, steward: int) -> bool:
    return steward in state.roster and state.roster[steward].appeared


def heading_of(moment: Moment[State]) -> list[Passage]:
    """One, if the entry begins a scene."""
    if not any(isinstance(event, ev.SceneBegan) for event in moment.events):
        return []
    title, tags = one_line(moment.after.scene_title), moment.tags
    block = Block("heading", title) if title else Block("break", "")
    return [Passage((block,), (moment.seq,), tags.starred, tags.left_out, opens=moment.seq, part="heading")]
