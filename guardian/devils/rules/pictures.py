"""Adding, captioning, framing, revealing and removing pictures."""

from guardian.devils.rules import events as ev
from guardian.devils.rules.moves import MoveBuilder, figure_of, steward_of
from guardian.devils.rules.pieces import Figure, Frame, Picture, Pictured
from guardian.devils.rules.state import State
from guardian.errors import Refusal
from guardian.journal.album import key_of
from guardian.journal.events import Move
from guardian.pictures.frame import is_cropped
from guardian.text import clean_prose


def handout(state: State) -> Pictured:
    return Pictured("handout", state.scene, state.chapter)


def hidden_figure(state: State, of: Pictured) -> Figure | None:
    """Whom this is of, if the players have not met them."""
    figure = state.figures.get(of.number) if of.what == "figure" else None
    return figure if figure and not figure.revealed else None


def is_public(state: State, picture: Picture) -> bool:
    return picture.revealed and not hidden_figure(state, picture.of)


def has_oval(of: Pictured) -> bool:
    """Whether its picture is anywhere shown in an oval."""
    return of.what not in ("scene", "handout")


def _picture(state: State, picture: int) -> Picture:
    if picture not in state.pictures:
        raise Refusal("That picture is no longer in the campaign.")
    return state.pictures[picture]


def _is_the_same(picture: Picture, of: Pictured) -> bool:
    """A handout that has been cropped can be added again, to show another part of it."""
    if picture.of.what == of.what == "handout":
        return not is_cropped(picture.frame)
    return picture.of == of


def add_picture(state: State, content: bytes, of: Pictured, caption: str = "") -> Move:
    """It is private until it is revealed. The portrait of a hidden figure is revealed when the figure is."""
    if of.what == "steward":
        steward_of(state, of.number)
    elif of.what == "figure":
        figure_of(state, of.number)
    key, picture = key_of(content), state.last_picture + 1
    if any(each.key == key and _is_the_same(each, of) for each in state.pictures.values()):
        raise Refusal("That picture is already there.")
    builder = MoveBuilder(state).add(ev.PictureAdded(picture, key, of))
    if caption := clean_prose(caption):
        builder.add(ev.PictureCaptioned(picture, caption))
    if hidden_figure(state, of):
        builder.add(ev.PictureRevealed(picture))
    return builder.move("picture")._replace(pictures=(content,))


def caption_picture(state: State, picture: int, caption: str) -> Move:
    changed = (caption := clean_prose(caption)) != _picture(state, picture).caption
    return Move("caption", (ev.PictureCaptioned(picture, caption),) * changed)


def frame_picture(state: State, picture: int, frame: Frame) -> Move:
    changed = frame != (_picture(state, picture).frame or Frame())
    return Move("turning or cropping a picture", (ev.PictureFramed(picture, frame),) * changed)


def reveal_picture(state: State, picture: int) -> Move:
    """Along with the figure that it is of."""
    it, builder = _picture(state, picture), MoveBuilder(state)
    if figure := hidden_figure(state, it.of):
        builder.add(ev.FigureRevealed(figure.id))
    if not it.revealed:
        builder.add(ev.PictureRevealed(picture))
    return builder.move("revealing a picture")


def hide_picture(state: State, picture: int) -> Move:
    return Move("hiding a picture", (ev.PictureRevealed(picture, False),) * _picture(state, picture).revealed)


def place_handout(state: State, picture: int, after: int | None) -> Move:
    it = _picture(state, picture)
    if it.of.what != "handout":
        raise Refusal("Only a handout can be moved in the book.")
    return Move("moving a handout in the book", (ev.HandoutPlaced(picture, after),) * (after != it.after))


def choose_cover(state: State, picture: int | None) -> Move:
    """It reveals nothing: the players' book has the picture only while they may see it."""
    if picture is not None:
        _picture(state, picture)
    return Move("choosing the book's cover", (ev.CoverChosen(picture),) * (picture != state.cover))


def remove_picture(state: State, picture: int) -> Move:
    return Move("removing a picture", (ev.PictureRemoved(_picture(state, picture).id),))
