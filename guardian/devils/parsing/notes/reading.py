"""A text, as the things that it holds."""

from collections.abc import Iterable

from guardian.devils.parsing.notes import layout, nesting, players, strays, vocabulary
from guardian.devils.parsing.notes.items import item_of
from guardian.devils.parsing.notes.kinds import Item, Kind, NoteBlock, Piece
from guardian.devils.rules.pieces import Seat
from guardian.notes.blocks import KnownWords, Shape
from guardian.text import printable, searchable

_KNOWN = KnownWords(vocabulary.is_header, vocabulary.section_of, vocabulary.kind_named)
_ONE_LINE = (Shape.HEADING, Shape.POINT, Shape.LINE, Shape.CALLOUT)


class Notes:
    """It is parsed once, and can then be read in several ways."""

    def __init__(self, text: str) -> None:
        from guardian.notes.markdown import blocks_of

        self.is_one_line = "\n" not in printable(text).strip()
        blocks = blocks_of(text, _KNOWN)
        self._strays: list[str] = []
        if not self.is_one_line:
            blocks, self._strays = strays.parted(blocks)
        self._blocks = nesting.nested(blocks)

    def levels(self) -> dict[int, str]:
        """Each level of heading that it has, with the first such heading."""
        found: dict[int, str] = {}
        for block in layout.walk(self._blocks):
            if block.level and block.text and not block.section:
                found.setdefault(block.level, block.text)
        return dict(sorted(found.items()))

    def levelled(self, default: Kind) -> Kind:
        """The kind for which a level can be chosen."""
        has_scenes = any(Kind.SCENE in (each.section, each.label) for each in layout.walk(self._blocks))
        return Kind.SCENE if has_scenes else default

    def pieces(self, default: Kind, level: int = layout.GUESSED, seats: Iterable[Seat] = ()) -> list[Piece]:
        """`default` is what they are unless the text says otherwise."""
        if self.is_one_line and (typed := _typed(self._blocks, default)):
            return players.linked(typed, seats)
        pieces = layout.Layout(self._blocks, default, level, self.levelled(default)).pieces
        if self._strays:
            pieces.append(Piece(Kind.NOTE, "", note=tuple(self._strays)))
        return players.linked(pieces, seats)

    def items(self, default: Kind, level: int = layout.GUESSED) -> list[Item]:
        return [item_of(piece) for piece in self.pieces(default, level)]


def _typed(blocks: list[NoteBlock], kind: Kind) -> list[Piece]:
    """One line is one thing, even if it is called "Cast". One row of a spreadsheet can be all the players."""
    while len(blocks) == 1 and blocks[0].shape is Shape.QUOTE:
        blocks = blocks[0].children
    if len(blocks) != 1 or blocks[0].shape not in _ONE_LINE or not blocks[0].text:
        return []
    piece = layout.piece_of(blocks[0], kind)._replace(note=tuple(filter(None, blocks[0].hidden)), is_typed=True)
    cells = (piece.text, *piece.details)
    if kind is Kind.PLAYER and not any(searchable(cell) in vocabulary.EMOTIONS for cell in cells):
        return [piece._replace(details=()), *(Piece(kind, cell) for cell in piece.details)]
    return [piece]
