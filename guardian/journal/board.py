"""What every game's board shares. A board is all that the players are shown: plain data, already put into words."""

from typing import Any, NamedTuple


class Inked(NamedTuple):
    """Words, and the name of their colour."""

    text: str = ""
    ink: str = "text"


class Live(NamedTuple):
    """What the players see that is not in the journal."""

    running: bool = False
    """Whether the clock runs."""
    announcement: Inked = Inked()
    """Shown until the next entry."""


def as_plain_data(board: Any) -> Any:
    """Ready for `json.dumps`. Whatever is not a record, a tuple or a plain value has no place on a board."""
    if hasattr(board, "_fields"):
        return {name: as_plain_data(value) for name, value in board._asdict().items()}
    if isinstance(board, tuple):
        return [as_plain_data(each) for each in board]
    if board is None or isinstance(board, str | int):
        return board
    raise TypeError(f"a board cannot hold a {type(board).__name__}")
