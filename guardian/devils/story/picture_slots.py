"""Everything in a campaign that has a picture, or could have one."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from guardian.devils.rules import State, events as ev, pictures
from guardian.devils.rules.pieces import Picture, Pictured
from guardian.devils.story.likenesses import likeness, name_of
from guardian.journal import erasing
from guardian.journal.history import History, Moment
from guardian.pictures.likeness import Likeness
from guardian.text import capital, one_line


class Slot(NamedTuple):
    of: Pictured
    name: str
    kind: str
    picture: Picture | None
    likeness: Likeness

    @property
    def identity(self) -> Pictured | int:
        """A handout is known by its id, or by 0 before there is one."""
        return self.of if self.of.what != "handout" else self.picture.id if self.picture else 0


def slots(state: State, moments: Sequence[Moment[State]]) -> list[Slot]:
    """A place for a new handout, the present scene, the handouts, the people, and then earlier scenes."""
    scenes = _scenes(state, moments)
    now = Pictured("scene", state.scene, state.chapter)
    return [
        Slot(pictures.handout(state), "A new handout", "Handout", None, Likeness()),
        *([scenes.pop(now)] if now in scenes else []),
        *(
            Slot(each.of, one_line(each.caption) or "A handout", "Handout", each, Likeness(each.key, frame=each.frame))
            for each in reversed(list(state.pictures.values()))
            if each.of.what == "handout"
        ),
        *_people(state),
        *reversed(scenes.values()),
    ]


def _slot(state: State, of: Pictured, kind: str, name: str = "") -> Slot:
    called = name_of(state, of)
    name = name or (called if of.number or called == state.lore.principal else capital(called))
    return Slot(of, name, kind, state.picture_of(of), likeness(state, of))


def _people(state: State) -> Iterator[Slot]:
    yield _slot(state, Pictured("principal"), "Principal")
    yield _slot(state, Pictured("sanctuary"), "Sanctuary")
    for steward in state.roster.values():
        if (slot := _slot(state, Pictured("steward", steward.id), "Steward")).picture or not steward.removed:
            yield slot
    for figure in state.figures.values():
        if (slot := _slot(state, Pictured("figure", figure.id), capital(figure.rank))).picture or not figure.removed:
            yield slot


def _scenes(state: State, moments: Sequence[Moment[State]]) -> dict[Pictured, Slot]:
    titles = {(each.of.chapter, each.of.number): "" for each in state.pictures.values() if each.of.what == "scene"}
    titles |= {(each.after.chapter, each.after.scene): each.after.scene_title for each in moments if each.after.scene}
    found = (
        _slot(
            state,
            Pictured("scene", scene, chapter),
            f"Chapter {chapter}, scene {scene}",
            one_line(title) or f"Scene {scene}",
        )
        for (chapter, scene), title in sorted(titles.items())
    )
    return {slot.of: slot for slot in found}


def secrecy_of(state: State, picture: Picture) -> str:
    if picture.revealed and (figure := pictures.hidden_figure(state, picture.of)):
        return f"Private until {figure.name} is revealed"
    return "Revealed" if picture.revealed else "Private"


def captions_of(history: History[State], keys: frozenset[str]) -> list[erasing.Found]:
    """Every caption that these pictures have had, to be erased with them."""
    events = [(entry, event) for entry in history.entries for event in entry.events]
    ids = {event.picture for _, event in events if isinstance(event, ev.PictureAdded) and event.key in keys}
    ids -= {picture.id for picture in history.state.pictures.values() if picture.key not in keys}  # undone, and reused
    return [
        erasing.Found(entry.target or entry.seq, event, "caption", (event.caption,))
        for entry, event in events
        if isinstance(event, ev.PictureCaptioned) and event.picture in ids and event.caption
    ]
