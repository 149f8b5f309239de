"""The rows of a table, by what their columns are called."""

from collections import defaultdict
from collections.abc import Iterator

from guardian.devils.parsing.notes import vocabulary
from guardian.devils.parsing.notes.kinds import Kind, NoteBlock, Piece
from guardian.devils.parsing.notes.vocabulary import Column


class NotesTable:
    def __init__(self, block: NoteBlock) -> None:
        self.header, self._rows, self.asides = block.cells, block.children, list(block.hidden)
        if not any(self.header) and self._rows and vocabulary.is_header(self._rows[0].cells):
            first, *self._rows = self._rows  # Google Docs leaves the real header empty
            self.header = first.cells
            self.asides += first.hidden
        self._columns = [vocabulary.column_of(each) if each else Column.DETAIL for each in self.header]
        self.has_names = Column.NAME in self._columns
        self._names = self._column_of_names()
        self.kind = vocabulary.kind_of_column(self.header[self._names])
        """Of its rows, if its header says."""

    def _column_of_names(self) -> int:
        """The first that is called so; or else the first that holds more than numbers and is not a secret."""
        if self.has_names:
            return self._columns.index(Column.NAME)
        for at, heading in enumerate(self.header):
            has_words = any(any(map(str.isalpha, row.cells[at])) for row in self._rows)
            is_a_tag = all(row.cells[at].lower() in vocabulary.EMOTIONS for row in self._rows)
            if has_words and not is_a_tag and not vocabulary.is_secret(heading):
                return at
        return 0

    def pieces(self, kind: Kind) -> Iterator[Piece]:
        for row in self._rows:
            if name := row.cells[self._names]:
                yield self._piece(row, name, kind)
            elif lines := row.own_lines():
                yield Piece(Kind.NOTE, "", note=tuple(lines))

    def _piece(self, row: NoteBlock, name: str, kind: Kind) -> Piece:
        held: defaultdict[Column, list[str]] = defaultdict(list)
        for at, (column, heading, cell) in enumerate(zip(self._columns, self.header, row.cells, strict=True)):
            if at == self._names or not cell or (column is Column.COUNT and cell.strip(".").isdecimal()):
                continue
            if column in (Column.DETAIL, Column.DREAM, Column.NOTE):
                held[column].append(cell)
            else:
                held[Column.NOTE].append(f"{heading}: {cell}")
        details, note = tuple(held[Column.DETAIL]), (*held[Column.NOTE], *row.hidden)
        dream = "; ".join(held[Column.DREAM])
        return Piece(kind, name, details=details, note=note, dream=dream, steward=self._steward_in(row))

    def _steward_in(self, row: NoteBlock) -> str:
        for heading, cell in zip(self.header, row.cells, strict=True):
            is_a_steward = vocabulary.kind_of_column(heading) is Kind.STEWARD
            if is_a_steward or heading.lower() in ("plays", "playing", "character"):
                return cell
        return ""
