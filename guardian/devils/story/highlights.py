"""Guardian's draft of a recap: what is starred, what turned and what people wrote, a paragraph to a scene."""

from collections.abc import Iterable
from typing import NamedTuple

from guardian.devils.rules import State, events as ev
from guardian.devils.rules.terms import GlassEvent, Role
from guardian.devils.story.voice.beats import Beat, by_scene, gathered, happenings, is_secret
from guardian.devils.story.voice.names import people
from guardian.devils.story.voice.narrator import Narrator
from guardian.devils.story.voice.scene_cache import heading_of
from guardian.devils.story.voice.scenes import passages
from guardian.journal.events import Noted
from guardian.journal.history import Moment
from guardian.journal.own_words import preface_passages
from guardian.journal.reading import Saga
from guardian.journal.rewrites import Rewrites
from guardian.prose.passages import Passage
from guardian.text import one_line, sentence, shorten

# Characters. What is starred, and the chapter's first and last words, are told whatever room they take.
_ROOM, _FOR_TURNS, _LEAST = 1500, 800, 500
_EVERYTHING = 10**9
_TOO_THIN = 350
_TURNS: dict[type, int] = {
    **dict.fromkeys((ev.GlassShattered, ev.ShowdownEnded), 9),
    **dict.fromkeys((ev.ShowdownBegan, ev.DarknessFell, ev.BurstRolled), 7),
    ev.FormChanged: 6,
    **dict.fromkeys((ev.LostInFog, ev.ShadowCast), 3),
}
_GREAT = 8  # a crack, or the enemy revealed
_LINE, _TOLD, _WHISPER, _MEETING, _STAKES = 5, 4, 3, 2, 1  # what a beat is worth


class _Scene(NamedTuple):
    first: Moment[State]
    beats: list[Beat]


def highlights(saga: Saga[State], chapter: int, rewrites: Rewrites, since: int = 0) -> list[str]:
    """Of the entries after `since`, in the players' saga."""
    moments = [moment for moment in saga.moments if moment.chapter == chapter]
    scenes = [
        _Scene(scene[0], _beats(saga, [each for each in scene if each.seq > since])) for scene in by_scene(moments)
    ]
    draft = _Draft(saga, rewrites)
    draft.choose([beat for scene in scenes for beat in scene.beats], from_the_start=not since)
    return [
        line.strip() for paragraph in draft.paragraphs(scenes, since) for line in paragraph.split("\n") if line.strip()
    ]


def _beats(saga: Saga[State], moments: list[Moment[State]]) -> list[Beat]:
    secret = (is_secret(saga, moment) for moment in moments)
    return [beat for beat in gathered(list(happenings(saga, moments, secret))) if not beat.left_out]


class _Draft:
    def __init__(self, saga: Saga[State], rewrites: Rewrites) -> None:
        self._people, self._rewrites = people(saga.state, saga.present), rewrites
        self._chosen: set[Beat] = set()
        self._used = 0
        self._measurer, self._uncounted = Narrator(self._people, brief=True), rewrites.uncounted()

    def choose(self, beats: list[Beat], from_the_start: bool) -> None:
        opening = [beat for beat in beats if _worth(beat) == _LINE][:from_the_start]
        closing = [beat for beat in beats if beat.parts[0].find(ev.ChapterClosed) and _worth(beat)]
        self._take([*opening, *closing, *(beat for beat in beats if beat.starred)], _EVERYTHING)
        ranks = {beat: (rank, beat.parts[-1].moment.seq) for beat in beats if (rank := self._turn(beat))}
        self._take(sorted(ranks, key=ranks.__getitem__, reverse=True), max(_FOR_TURNS - self._used // 4, _LEAST))
        self._take(_in_turn([beat for beat in beats if _worth(beat)]), _ROOM - self._used)
        if self._used < _TOO_THIN:  # little was written, so the routine must serve
            self._take(reversed(beats), _LEAST)

    def _take(self, beats: Iterable[Beat], room: int) -> None:
        """Those that fit, in order."""
        for beat in beats:
            if room < 20:
                break
            if beat not in self._chosen and (size := self._size(beat)) <= room:
                self._chosen.add(beat)
                room, self._used = room - size, self._used + size

    def _turn(self, beat: Beat) -> int:
        """How much turned on it."""
        events = [event for part in beat.parts for event in part.events]
        cracked = any(isinstance(event, ev.GlassTested) and event.result is GlassEvent.CRACKS for event in events)
        met = (self._measurer.figure(event.figure) for event in events if isinstance(event, ev.FigureRevealed))
        enemy = any(who and who.figure and who.figure.role in (Role.SHADOW, Role.DARK_HEART) for who in met)
        return max(_GREAT * (cracked or enemy), *(_TURNS.get(type(event), 0) * beat.turns for event in events))

    def _size(self, beat: Beat) -> int:
        return len(self._text([beat], self._measurer, self._uncounted))

    def _text(self, beats: list[Beat], n: Narrator, rewrites: Rewrites) -> str:
        told = rewrites.applied(passages(beats, n, wordless=not any(map(_worth, beats))))
        return " ".join(f"\n{_short(each)}\n" if each.apart else _short(each) for each in told)

    def paragraphs(self, scenes: list[_Scene], since: int) -> Iterable[str]:
        n = Narrator(self._people, brief=True)
        for first, beats in scenes:
            n.foe = None
            told = self._text([beat for beat in beats if beat in self._chosen or _is_entrance(beat)], n, self._rewrites)
            new = first.seq > since
            opening = [_short(each) for each in self._rewrites.applied(preface_passages(first) if new else ())]
            titles = [each.text for each in self._rewrites.applied(heading_of(first) if new else ())]
            if told or opening or first.tags.starred:
                title = sentence(shorten(one_line("".join(titles)), 80))
                yield " ".join(filter(None, (title, *opening, told.lstrip() if title else told)))


def _is_entrance(beat: Beat) -> bool:
    """It takes no room, unless it is needed to say who “they” are."""
    return beat.is_routine and all(isinstance(event, ev.Mastered) for part in beat.parts for event in part.events)


def _short(passage: Passage) -> str:
    """The narrator has already cut whatever it quoted."""
    whole = passage.rewrite or passage.part
    return shorten(one_line(passage.text), 2 * Narrator.LONGEST_IN_BRIEF) if whole else passage.text


def _worth(beat: Beat) -> int:
    parts = beat.parts
    if any(part.find(Noted) and part.words for part in parts):
        return _LINE
    if beat.claim or any(part.recounted for part in parts):
        return _TOLD
    if any(whisper.text for part in parts for whisper in part.whispers):
        return _WHISPER
    # A figure met, or a fight with one, is more than routine.
    if any(part.find(ev.FigureRevealed) or getattr(part.find(ev.ConflictRolled), "foe", None) for part in parts):
        return _MEETING
    return _STAKES * any(part.words for part in parts)


def _in_turn(beats: list[Beat]) -> list[Beat]:
    """The latest of each worth, then the next latest, so that no one kind crowds out the rest.

    People's own sentences all come before whatever Guardian would have to tell.
    """
    seen: dict[int, int] = {}
    places = {}
    for beat in reversed(beats):
        worth = _worth(beat)
        seen[worth] = seen.get(worth, 0) + 1
        places[beat] = (max(_WHISPER - worth, 0), seen[worth] / worth**2, -worth)
    return sorted(beats, key=places.__getitem__)
