"""Where the book has its pictures: a scene's near its start, and a handout where it was put, or else where shown."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from guardian.devils.rules import State, events as ev, pictures
from guardian.devils.rules.pieces import Picture
from guardian.journal.events import Move, Rewritten
from guardian.journal.history import Moment
from guardian.journal.reading import Saga
from guardian.prose.document import Block
from guardian.prose.passages import Passage
from guardian.text import one_line, shorten


class Placed(NamedTuple):
    picture: Picture
    chapter: int
    scene: int
    after: int = 0
    """An entry of that scene. With none, a handout ends the scene."""


def cover_of(saga: Saga[State]) -> Picture | None:
    """If these readers may see it."""
    return saga.present.pictures.get(saga.present.cover or 0)


def placed(saga: Saga[State], chapter: int) -> list[Placed]:
    """Those of a chapter that this saga's readers may see. The cover is inside only if it was put there too."""
    cover = cover_of(saga)
    wanted = [each for each in saga.present.pictures.values() if each.of.chapter]
    wanted = [each for each in wanted if each != cover or each.after or each.of.what == "scene"]
    if not any(each.of.what == "handout" for each in wanted):
        found = [Placed(each, each.of.chapter, each.of.number) for each in wanted]
    else:
        moments, shown = {moment.seq: moment for moment in saga.whole}, _when_shown(saga.moments)
        found = [_place(each, moments.get(each.after or shown.get(each.id, 0))) for each in wanted]
    return [each for each in found if each.chapter == chapter]


def _when_shown(moments: Iterable[Moment[State]]) -> dict[int, int]:
    """The entry that last revealed each picture."""
    shown = {}
    for moment in moments:
        for event in moment.events:
            if isinstance(event, ev.PictureRevealed) and event.revealed:
                shown[event.picture] = moment.seq
    return shown


def _place(picture: Picture, moment: Moment[State] | None) -> Placed:
    if moment is None or picture.of.what != "handout":
        return Placed(picture, picture.of.chapter, picture.of.number)
    return Placed(picture, moment.chapter, moment.after.scene, moment.seq)


def as_passage(picture: Picture, saga: Saga[State], first: Moment[State]) -> Passage:
    """A rewrite of its caption is kept with the `first` entry of its chapter, and stays there if the picture moves."""
    part, keeper = f"picture {picture.id}", first
    if picture.after:
        rewritten = (each for each in saga.moments if any(_is_of(event, part) for event in each.events))
        keeper = next(rewritten, first)
    return Passage((Block("aside", picture.caption),), shows=picture, part=part, kept_with=keeper.seq)


def _is_of(event: object, part: str) -> bool:
    return isinstance(event, Rewritten) and event.part == part


def place_among(passages: list[Passage], after: int) -> int:
    """In a scene: ahead of the first passage that comes later than that entry."""
    later = (at for at, each in enumerate(passages) if after and each.entries and min(each.entries) > after)
    return next(later, len(passages))


def placings(state: State, passage: Passage) -> Iterator[tuple[str, Move]]:
    """What can be done with the handouts at a passage of the story."""
    shown = passage.shows
    if isinstance(shown, Picture) and shown.after:
        yield "Put it back where it was shown", pictures.place_handout(state, shown.id, None)
    if after := max(passage.entries, default=passage.opens):
        handouts = [each for each in state.pictures.values() if each.of.what == "handout"]
        numbered = [(number, each) for number, each in enumerate(handouts, 1) if each.after != after]
        for number, each in numbered:
            name = f"“{shorten(one_line(each.caption), 50)}”" if each.caption else f"handout {number}"
            yield f"Put {name} after this", pictures.place_handout(state, each.id, after)
