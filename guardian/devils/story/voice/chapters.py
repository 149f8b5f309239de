"""A chapter from its heading to the glass as it then stood."""

from collections.abc import Iterator, Sequence

from guardian.devils.rules import State, events as ev
from guardian.devils.rules.pieces import Glass
from guardian.devils.rules.terms import Mood
from guardian.devils.story.voice import handouts
from guardian.devils.story.voice.names import PRINCIPAL, Names
from guardian.devils.story.voice.returned import with_what_came_of_them
from guardian.devils.story.voice.scene_cache import SceneCache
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


def chapter(saga: Saga[State], number: int, cache: SceneCache, rewrites: Rewrites) -> list[Passage]:
    scenes = cache.chapters[number]
    first, last = scenes[0][0], scenes[-1][-1]
    title = Passage((Block("chapter", chapter_title(number)),), opens=first.seq, part="title")
    told = list(rewrites.applied([title, *preface_passages(first)]))
    pictures: dict[int, list[handouts.Placed]] = {}
    for each in handouts.placed(saga, number):
        pictures.setdefault(each.scene, []).append(each)
    begun = len(told)
    for moments in scenes:
        scene = cache.told(moments)
        heading, body = scene.as_read(rewrites)
        shown = pictures.pop(moments[0].after.scene, [])
        body = _illustrated(body, shown, saga, first, rewrites) if shown else body
        told += _headed(heading[0], body, len(told) == begun or scene.is_routine) if heading else body
    told = with_what_came_of_them(told, saga, number, Names(cache.people, cache.players), rewrites)
    rest = (handouts.as_passage(each.picture, saga, first) for group in pictures.values() for each in group)
    return [*told, *rewrites.applied([*rest, *_glass(first, last, cache.people[PRINCIPAL].short)])]


def openings(moments: Sequence[Moment[State]], number: int) -> list[tuple[str, Moment[State]]]:
    """What a paragraph can be written for, by name, each with the entry that keeps it."""
    first = first_of(moments, number)
    found = [(chapter_name(number).lower(), first)] if first else []
    for moment in moments:
        if moment.chapter == number and not moment.struck:
            for began in (event for event in moment.events if isinstance(event, ev.SceneBegan)):
                found.append((f"scene {moment.after.scene}" + (f", “{began.title}”" if began.title else ""), moment))
    return found


def _headed(heading: Passage, body: list[Passage], runs_on: bool) -> list[Passage]:
    """An unnamed scene `runs_on` from the one before if it has only notes."""
    block = heading.blocks[0]
    if block.style == "break":
        return body if runs_on or not body else [heading, *body]
    # A heading with nothing under it would stack on the next.
    return [heading, *body] if body else [heading._replace(blocks=(block._replace(style="aside"),))]


def _illustrated(
    body: list[Passage], shown: list[handouts.Placed], saga: Saga[State], first: Moment[State], rewrites: Rewrites
) -> list[Passage]:
    """The scene's own picture follows its first words."""
    body = list(body)
    for each in sorted(shown, key=lambda each: (each.picture.of.what == "scene", each.after)):
        if each.picture.of.what == "scene":
            place = next((at + 1 for at, passage in enumerate(body) if passage.words and not passage.shows), 0)
        else:
            place = handouts.place_among(body, each.after)
        body[place:place] = rewrites.applied([handouts.as_passage(each.picture, saga, first)])
    return body


def _glass(first: Moment[State], last: Moment[State], principal: str) -> Iterator[Passage]:
    """Unless the chapter found it empty."""
    was, glass = first.after.glass, last.after.glass
    if not (glass == was and glass.empty):
        words = Block("aside", _glass_text(glass, principal))
        yield Passage((words,), shows=glass, part="glass", kept_with=first.seq, guardians=True)


def _glass_text(glass: Glass, principal: str) -> str:
    if glass.shattered:
        return capital(f"{principal}'s heart glass lies shattered.")
    if glass.empty:
        return capital(f"{principal}'s heart glass stands empty.")
    cracks = f", which bears {spelled(glass.cracks, 'crack')}" if glass.cracks else ""
    return capital(f"{_MOODS[glass.mood].format(principal)}{cracks}.")
