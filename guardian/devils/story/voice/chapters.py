"""A chapter from its heading to the glass as it then stood."""

from collections.abc import Iterable, Iterator, Sequence

from guardian.devils.rules import State, events as ev
from guardian.devils.rules.pieces import Glass, Picture
from guardian.devils.rules.terms import Mood
from guardian.devils.story.likenesses import illustrations
from guardian.devils.story.voice.beats import by_scene
from guardian.devils.story.voice.names import PRINCIPAL
from guardian.devils.story.voice.scene_cache import SceneCache, ToldScene
from guardian.devils.story.wording import chapter_name, chapter_title
from guardian.journal.history import Moment
from guardian.journal.own_words import first_of, preface_passages
from guardian.journal.reading import Saga
from guardian.journal.rewrites import Rewrites
from guardian.prose.document import Block
from guardian.prose.passages import Passage
from guardian.text import capital, spelled

_MOODS = {
    Mood.WONDERING: "Wonder outweighs Fury in {}'s heart glass",
    Mood.FURIOUS: "Fury outweighs Wonder in {}'s heart glass",
    Mood.UNSTABLE: "Wonder and Fury hang level in {}'s heart glass",
}


def chapter(saga: Saga[State], moments: list[Moment[State]], scenes: SceneCache, rewrites: Rewrites) -> list[Passage]:
    first, number = moments[0], moments[0].chapter
    title = Passage((Block("chapter", chapter_title(number)),), opens=first.seq, part="title")
    told = list(rewrites.applied([title, *preface_passages(first)]))
    pictures: dict[int, list[Picture]] = {}
    for picture in illustrations(saga, number):
        pictures.setdefault(picture.of.number, []).append(picture)
    begun = len(told)
    for each in by_scene(moments):
        scene = scenes.told(each)
        shown = pictures.pop(each[0].after.scene, [])
        body = list(rewrites.applied(scene.passages))
        if shown:
            body[1:1] = rewrites.applied(_pictures((p for p in shown if p.of.what == "scene"), first))
            body += rewrites.applied(_pictures((p for p in shown if p.of.what != "scene"), first))
        told += _headed(scene, body, rewrites, len(told) == begun) if scene.heading else body
    rest = _pictures((picture for group in pictures.values() for picture in group), first)
    return [*told, *rewrites.applied([*rest, *_glass(moments, scenes.people[PRINCIPAL].short)])]


def openings(moments: Sequence[Moment[State]], number: int) -> list[tuple[str, Moment[State]]]:
    """What a paragraph can be written for, by name, each with the entry that keeps it."""
    first = first_of(moments, number)
    found = [(chapter_name(number).lower(), first)] if first else []
    for moment in moments:
        if moment.chapter == number and not moment.struck:
            for began in (event for event in moment.events if isinstance(event, ev.SceneBegan)):
                found.append((f"scene {moment.after.scene}" + (f", “{began.title}”" if began.title else ""), moment))
    return found


def _headed(scene: ToldScene, body: list[Passage], rewrites: Rewrites, first: bool) -> list[Passage]:
    """An unnamed scene in which nothing stands out runs on from the one before."""
    (heading,) = rewrites.applied(scene.heading)
    block = heading.blocks[0]
    if block.style == "break":
        return body if first or not body or scene.is_routine else [heading, *body]
    # A heading with nothing under it would stack on the next.
    return [heading, *body] if body else [heading._replace(blocks=(block._replace(style="aside"),))]


def _pictures(pictures: Iterable[Picture], first: Moment[State]) -> Iterator[Passage]:
    for each in pictures:
        yield Passage((Block("aside", each.caption),), shows=each, part=f"picture {each.id}", kept_with=first.seq)


def _glass(moments: list[Moment[State]], principal: str) -> Iterator[Passage]:
    """Unless the chapter found it empty."""
    was, glass = moments[0].after.glass, moments[-1].after.glass
    if not (glass == was and glass.empty):
        words = Block("aside", _glass_text(glass, principal))
        yield Passage((words,), shows=glass, part="glass", kept_with=moments[0].seq, guardians=True)


def _glass_text(glass: Glass, principal: str) -> str:
    if glass.shattered:
        return capital(f"{principal}'s heart glass lies shattered.")
    if glass.empty:
        return capital(f"{principal}'s heart glass stands empty.")
    cracks = f", which bears {spelled(glass.cracks, 'crack')}" if glass.cracks else ""
    return capital(f"{_MOODS[glass.mood].format(principal)}{cracks}.")
