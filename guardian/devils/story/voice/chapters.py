"""A chapter from its heading to the glass as it then stood."""

from collections.abc import Iterator, Sequence
from heapq import merge
from itertools import groupby

from guardian.devils.rules import State, events as ev
from guardian.devils.rules.pieces import Glass, Picture
from guardian.devils.rules.terms import CHAPTER_TITLES, Mood
from guardian.devils.story.likenesses import illustrations
from guardian.devils.story.voice.beats import Beat, Scene, scenes
from guardian.devils.story.voice.entries import tell_beat
from guardian.devils.story.voice.names import principal_of
from guardian.devils.story.voice.narrator import Narrator
from guardian.devils.story.voice.routine import can_fold, change_of_lead, fold, goes_without_saying
from guardian.devils.story.wording import chapter_name, chapter_title
from guardian.journal.history import Moment
from guardian.journal.own_words import first_of, preface_of, preface_passages
from guardian.journal.reading import Saga
from guardian.prose.document import Block
from guardian.prose.passages import Passage, as_typed
from guardian.text import capital, one_line, spelled

_SHORT_SCENE = 12  # beats
_MOODS = {
    Mood.WONDERING: "Wonder outweighs Fury in {}'s heart glass",
    Mood.FURIOUS: "Fury outweighs Wonder in {}'s heart glass",
    Mood.UNSTABLE: "Wonder and Fury hang level in {}'s heart glass",
}


def chapter(saga: Saga[State], number: int, left_out: bool = False) -> list[Passage]:
    """With `left_out`, what the whisperer has left out of the story is here too, marked as such."""
    if (first := first_of(saga.moments, number)) is None:
        return []
    n = Narrator(saga.state)
    opening = preface_passages(first)
    if not opening:
        n.tell(f"chapter {number}" if number in CHAPTER_TITLES else "chapter", principal=n.names.principal)
        opening = [Passage(n.finish(), apart=True, opens=first.seq)]
    told = [Passage((Block("chapter", chapter_title(number)),), opens=first.seq), *opening]
    found = scenes(saga, number, left_out)
    pictures = illustrations(saga, number)
    for scene in found:
        place = scene.opening.after.scene if scene.opening else 0
        scene.pictures = [each for each in pictures if each.of.number == place]
    for scene in _run_together(found):
        told += _scene(scene, n, first=len(told) == 1 + len(opening))
    placed = {each.id for scene in found for each in scene.pictures}
    glass = next(moment.after.glass for moment in reversed(saga.moments) if moment.chapter == number)
    closing = Passage((Block("aside", _glass_text(glass, principal_of(saga.state))),), shows=glass)
    return [*told, *(_picture(each) for each in pictures if each.id not in placed), closing]


def openings(moments: Sequence[Moment[State]], number: int) -> list[tuple[str, Moment[State]]]:
    """What a paragraph can be written for, by name, each with the entry that keeps it."""
    first = first_of(moments, number)
    found = [(chapter_name(number).lower(), first)] if first else []
    for moment in moments:
        if moment.chapter == number and not moment.struck and isinstance(began := moment.events[0], ev.SceneBegan):
            found.append((f"scene {moment.after.scene}" + (f", “{began.title}”" if began.title else ""), moment))
    return found


def _run_together(found: list[Scene]) -> list[Scene]:
    """An unnamed scene in which nothing stands out is told with a short unnamed one before it."""
    kept: list[Scene] = []
    for scene in found:
        unnamed = kept and not (scene.title or kept[-1].title or scene.pictures or preface_of(scene.opening))
        if unnamed and len(kept[-1].beats) < _SHORT_SCENE and all(map(can_fold, scene.beats)):
            kept[-1].beats += scene.beats
        else:
            kept.append(scene)
    return kept


def _picture(picture: Picture) -> Passage:
    return Passage((Block("aside", picture.caption),), shows=picture)


def _scene(scene: Scene, n: Narrator, first: bool) -> list[Passage]:
    n.names.new_scene()
    kept = passages([beat for beat in scene.beats if not beat.left_out], n)
    # Another narrator tells what is left out, so that the rest reads as it will in the book.
    spare = [beat for beat in scene.beats if beat.left_out]
    others = [each for beat in spare for each in passages([beat], Narrator(n.state))]
    opening = scene.opening
    told = [*(preface_passages(opening) if opening else ()), *merge(kept, others, key=lambda each: each.entries[0])]
    told[1:1] = [_picture(each) for each in scene.pictures if each.of.what == "scene"]
    told += [_picture(each) for each in scene.pictures if each.of.what != "scene"]
    if opening is None:
        return told
    title = one_line(scene.title)
    if not title and (first or not told):
        return told
    # A heading with nothing under it would stack on the next.
    heading = Block("heading" if told else "aside", title) if title else Block("break", "")
    return [Passage((heading,), (opening.seq,), opening.tags.starred, opening.tags.left_out, opens=opening.seq), *told]


def passages(beats: Sequence[Beat], n: Narrator) -> Iterator[Passage]:
    begun = False
    following = [*beats[1:], None]
    needed = (beat for beat, after in zip(beats, following, strict=False) if not goes_without_saying(beat, after, n))
    for folds, run in groupby(needed, can_fold):
        for together in [list(run)] if folds else [[beat] for beat in run]:
            if folds:
                fold(together, n, not begun)
            else:
                tell_beat(together[0], n)
                change_of_lead(together[0].parts[0], n)
            if blocks := n.finish():
                begun = True
                yield _passage(blocks, together)


def _passage(blocks: tuple[Block, ...], beats: list[Beat]) -> Passage:
    parts = [part for beat in beats for part in beat.parts]
    private = any(part.is_private for part in parts)
    entries = tuple(part.moment.seq for part in sorted(parts, key=lambda part: not part.sides))
    follows = all(isinstance(event, ev.GoalSet | ev.FigureMoved | ev.CastingEnded) for event in parts[0].events)
    starred = any(beat.starred for beat in beats)
    return as_typed(Passage(blocks, entries, starred, beats[0].left_out, private, follows=follows))


def _glass_text(glass: Glass, principal: str) -> str:
    if glass.shattered:
        return capital(f"{principal}'s heart glass lies shattered.")
    state = f"{principal}'s heart glass stands empty" if glass.empty else _MOODS[glass.mood].format(principal)
    cracks = f"it bears {spelled(glass.cracks, 'crack')}" if glass.cracks else "there is not a crack in it"
    return capital(f"{state}, and {cracks}.")
