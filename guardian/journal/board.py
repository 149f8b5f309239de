"""What every game's board shares. A board is all that the players are shown: plain data, already put into words."""

from __future__ import annotations

from dataclasses import is_dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from guardian.pictures.likeness import Likeness

if TYPE_CHECKING:
    from guardian.prose.document import Block

PAUSE = "Someone has asked for a pause."


class Inked(NamedTuple):
    """Words, and the name of their colour."""

    text: str = ""
    ink: str = "text"


class Invitation(NamedTuple):
    """How a phone joins."""

    link: str
    address: str
    code: str
    modules: tuple[str, ...]
    """The link's QR code without its margin: a row to a string, "1" for dark."""


class Live(NamedTuple):
    """What the players see that is not in the journal."""

    running: bool = False
    """Whether the clock runs."""
    announcement: Inked = Inked()
    """Shown until the next entry."""
    picture: int = 0
    """The id of the picture that fills their screen until it is taken down."""
    invitation: Invitation | None = None
    paused: bool = False
    """Someone has asked for a pause."""
    recap: tuple[Block, ...] = ()
    """It fills their screen until play goes on. Its title comes first."""


def picture_keys(board: object) -> set[str]:
    """The only pictures that whoever is shown this board may be given."""
    if isinstance(board, Likeness):
        return {board.key} - {""}
    return {key for part in board for key in picture_keys(part)} if isinstance(board, tuple) else set()


def as_plain_data(board: Any) -> Any:
    """Ready for `json.dumps`. Whatever is not a record, a tuple or a plain value has no place on a board."""
    if hasattr(board, "_fields"):
        return {name: as_plain_data(value) for name, value in board._asdict().items()}
    if is_dataclass(board):
        return {name: as_plain_data(value) for name, value in vars(board).items()}
    if isinstance(board, tuple):
        return [as_plain_data(each) for each in board]
    if board is None or isinstance(board, str | int):
        return board
    raise TypeError(f"a board cannot hold a {type(board).__name__}")
