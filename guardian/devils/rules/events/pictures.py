"""Pictures. Once one has been struck out or erased, later events about it do nothing."""

from collections.abc import Hashable
from typing import Any

from guardian.devils.rules.events.base import Happening, known
from guardian.devils.rules.pieces import Frame, Picture, Pictured
from guardian.devils.rules.state import State
from guardian.journal.events import Flag, PictureKey, Prose, Serial


def _changed(state: State, picture: int, **changes: Any) -> State:
    if picture not in state.pictures:
        return state
    return state._replace(pictures=state.pictures.put(picture, state.pictures[picture]._replace(**changes)))


class PictureAdded(Happening):
    """It is private. Unless it is a handout, it takes the place of any other picture of the same thing."""

    kind = "picture_added"
    picture_field = "key"
    picture: Serial
    key: PictureKey
    of: Pictured

    def apply(self, state: State) -> State:
        of, pictures = self.of, state.pictures
        known(state, of.number if of.what == "steward" else None, figure=of.number if of.what == "figure" else None)
        if of.what != "handout" and (old := pictures.find(lambda each: each.of.number == of.number and each.of == of)):
            pictures = pictures.without(old.id)
        if self.key:
            pictures = pictures.put(self.picture, Picture(self.picture, self.key, of))
        return state._replace(pictures=pictures, last_picture=max(state.last_picture, self.picture))


class PictureCaptioned(Happening):
    kind = "picture_captioned"
    keeps_words = True
    words = ("caption",)
    picture: Serial
    caption: Prose

    @property
    def subject(self) -> Hashable:
        return self.kind, self.picture

    def apply(self, state: State) -> State:
        return _changed(state, self.picture, caption=self.caption)


class PictureFramed(Happening):
    kind = "picture_framed"
    picture: Serial
    frame: Frame

    def apply(self, state: State) -> State:
        return _changed(state, self.picture, frame=self.frame)


class PictureRevealed(Happening):
    """A handout then belongs to the scene in which it was revealed."""

    kind = "picture_revealed"
    picture: Serial
    revealed: Flag = True

    def apply(self, state: State) -> State:
        if self.revealed and (picture := state.pictures.get(self.picture)) and picture.of.what == "handout":
            state = _changed(state, self.picture, of=Pictured("handout", state.scene, state.chapter))
        return _changed(state, self.picture, revealed=self.revealed)


class HandoutPlaced(Happening):
    """In the book, after an entry. With none, it goes back to where it was revealed."""

    kind = "handout_placed"
    picture: Serial
    after: Serial | None

    def apply(self, state: State) -> State:
        return _changed(state, self.picture, after=self.after)


class CoverChosen(Happening):
    """With no picture, the book's cover has the heart glass."""

    kind = "cover_chosen"
    picture: Serial | None

    def apply(self, state: State) -> State:
        return state._replace(cover=self.picture)


class PictureRemoved(Happening):
    kind = "picture_removed"
    picture: Serial

    def apply(self, state: State) -> State:
        return state._replace(pictures=state.pictures.without(self.picture))
