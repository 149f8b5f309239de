"""Guardian's draft of a recap: the starred entries, the turning points and people's words, a paragraph to a scene."""

from collections.abc import Iterable

from guardian.devils.rules import State, events as ev
from guardian.devils.rules.terms import GlassEvent, Role
from guardian.devils.story.voice.beats import Beat, Scene, scenes
from guardian.devils.story.voice.chapters import passages
from guardian.devils.story.voice.narrator import Narrator
from guardian.journal.events import Noted
from guardian.journal.own_words import first_of, preface_of
from guardian.journal.reading import Saga
from guardian.text import one_line, sentence, shorten

# Characters given to each kind of beat. What is starred is always told, at the cost of the rest.
_FOR_TURNS, _FOR_WORDS = 900, 600
_EVERYTHING = 10**9
_TOO_THIN = 350
_TURNS: dict[type, int] = {
    **dict.fromkeys((ev.GlassShattered, ev.ShowdownEnded), 9),
    **dict.fromkeys((ev.ShowdownBegan, ev.DarknessFell, ev.BurstRolled), 7),
    ev.FormChanged: 6,
    **dict.fromkeys((ev.LostInFog, ev.ShadowCast), 3),
    ev.Wounded: 2,
}
_GREAT = 8  # a crack, or the enemy revealed


def highlights(saga: Saga[State], chapter: int, since: int = 0) -> list[str]:
    """Of the entries after `since`."""
    found = scenes(saga, chapter)
    for scene in found:
        scene.beats = [Beat(new) for beat in scene.beats if (new := [p for p in beat.parts if p.moment.seq > since])]
    beats = [beat for scene in found for beat in scene.beats]
    measure = _Measure(saga.state)
    chosen: set[Beat] = set()
    starred = _EVERYTHING - measure.take((beat for beat in beats if beat.starred), _EVERYTHING, chosen)
    ranks = {beat: (rank, _last(beat)) for beat in beats if (rank := _turn(beat, saga.state))}
    turns = sorted(ranks, key=ranks.__getitem__, reverse=True)
    spare = measure.take(turns, max(_FOR_TURNS - starred // 4, _FOR_TURNS * 2 // 3), chosen)
    worded = [beat for beat in beats if _worth(beat)]
    spare = measure.take(_in_turn(worded), _FOR_WORDS + spare - starred, chosen)
    if _FOR_TURNS + _FOR_WORDS - spare < _TOO_THIN:  # little was written, so the routine must serve
        measure.take(reversed(beats), _FOR_WORDS, chosen)
    n = Narrator(saga.state, brief=True)
    opening = "" if since else _short(preface_of(first_of(saga.moments, chapter)))
    told = (line for scene in found for line in _paragraph(scene, chosen, n, since).split("\n"))
    return list(filter(None, (opening, *(line.strip() for line in told))))


class _Measure:
    def __init__(self, state: State) -> None:
        self._narrator = Narrator(state, brief=True)

    def take(self, beats: Iterable[Beat], room: int, chosen: set[Beat]) -> int:
        """Choose those that fit, in order. Returns the room left."""
        for beat in beats:
            if room < 40:
                break
            if beat not in chosen and (size := sum(len(p.text) for p in passages([beat], self._narrator))) <= room:
                chosen.add(beat)
                room -= size
        return room


def _last(beat: Beat) -> int:
    return beat.parts[-1].moment.seq


def _turn(beat: Beat, state: State) -> int:
    """How much turned on it."""
    events = [event for part in beat.parts for event in part.events]
    cracked = any(isinstance(event, ev.GlassTested) and event.result is GlassEvent.CRACKS for event in events)
    met = (state.figures.get(event.figure) for event in events if isinstance(event, ev.FigureRevealed))
    enemy = any(figure and figure.role in (Role.SHADOW, Role.DARK_HEART) for figure in met)
    return max(_GREAT * (cracked or enemy), *(_TURNS.get(type(event), 0) * beat.turns for event in events))


def _worth(beat: Beat) -> int:
    """A story line or what happened, then a whisper, then someone met, then what was merely at stake."""
    parts = beat.parts
    if any(part.recounted or (part.find(Noted) and part.words) for part in parts):
        return 4
    if any(whisper.text for part in parts for whisper in part.whispers):
        return 3
    if any(part.find(ev.FigureRevealed) for part in parts):
        return 2
    return int(any(part.words for part in parts))


def _in_turn(beats: list[Beat]) -> list[Beat]:
    """The latest of each worth, then the next latest, so that no one kind crowds out the rest. Stakes come last."""
    seen: dict[int, int] = {}
    places = {}
    for beat in reversed(beats):
        worth = _worth(beat)
        seen[worth] = seen.get(worth, 0) + 1
        places[beat] = (worth == 1, seen[worth] / worth**2, -worth)
    return sorted(beats, key=places.__getitem__)


def _short(text: str) -> str:
    return shorten(one_line(text), Narrator.LONGEST_IN_BRIEF)


def _paragraph(scene: Scene, chosen: set[Beat], n: Narrator, since: int) -> str:
    n.names.new_scene()
    wanted = [beat for beat in scene.beats if beat in chosen]
    told = [f"\n{each.text}\n" if each.apart else each.text for each in passages(wanted, n)]
    opening = scene.opening if scene.opening and scene.opening.seq > since else None
    if not (told or (opening and (opening.tags.starred or preface_of(opening)))):
        return ""
    title = sentence(shorten(one_line(scene.title), 80)) if opening else ""
    return " ".join(filter(None, (title, _short(preface_of(opening)), *told)))
