"""Walks a document, and decides which blocks are things and of what kind. Every other block ends in a note."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from guardian.devils.parsing.notes import siblings, vocabulary
from guardian.devils.parsing.notes.kinds import Kind, NoteBlock, Piece
from guardian.devils.parsing.notes.nesting import MINOR
from guardian.devils.parsing.notes.tables import NotesTable
from guardian.devils.rules.terms import Emotion
from guardian.notes.blocks import Shape
from guardian.text import searchable

GUESSED, UNDER_HEADINGS, EVERY_LINE = 0, -1, -2
"""What can be chosen besides a level of heading."""
_SHORT_PREAMBLE = 400  # characters; a longer one is a note of its own


def walk(blocks: Sequence[NoteBlock]) -> Iterator[NoteBlock]:
    for block in blocks:
        yield block
        yield from walk(block.children)


class _Place(NamedTuple):
    kind: Kind
    is_named: bool
    """A heading has said what is here, so it is no guess."""
    emotion: Emotion | None = None


class Layout:
    """`level` says what a thing of the `levelled` kind looks like, where the whisperer has chosen."""

    def __init__(self, blocks: list[NoteBlock], default: Kind, level: int, levelled: Kind) -> None:
        self._level, self._levelled = level, levelled
        self._repeats = Counter(searchable(each.text) for each in walk(blocks) if each.shape is Shape.HEADING)
        self._pieces: list[Piece] = []
        self._notes: list[list[str]] = []
        self._preamble: list[str] = []
        self._read(blocks, _Place(self._kind_outside_sections(blocks, default), is_named=False))
        self._settle_preamble()

    @property
    def pieces(self) -> list[Piece]:
        return [piece._replace(note=tuple(note)) for piece, note in zip(self._pieces, self._notes, strict=True)]

    def _kind_outside_sections(self, blocks: list[NoteBlock], default: Kind) -> Kind:
        """Once a kind has a section of its own, what stands outside that is not of that kind."""
        if self._level != GUESSED:
            return self._levelled
        sections = {each.section for each in _outer(blocks) if each.shape is not Shape.CALLOUT}
        if Kind.SCENE in sections:
            return Kind.NOTE
        if default not in sections:
            return default
        titles = [each for each in _outer(blocks) if each.shape is Shape.HEADING and not each.section]
        return Kind.SCENE if titles[1:] else Kind.NOTE

    def _read(self, blocks: list[NoteBlock], place: _Place) -> None:
        rivals = Counter(each.shape for each in blocks if not each.section)
        groups = {each for each in blocks if self._is_a_group(each, _is_alone(each, rivals), place)}
        if place.kind.role and not self._is_chosen(place):
            groups.update(_lists_of_people(blocks))
        things = set(self._things([each for each in blocks if each not in groups], place, bool(groups)))
        follows_a_thing = False
        for block in blocks:
            if block in groups:
                self._read_group(block, place)
                follows_a_thing = False
            elif block in things:
                follows_a_thing = self._add_thing(block, place)
            elif block.shape is Shape.HEADING and not (follows_a_thing and block.level == MINOR):
                self._add(Piece(Kind.NOTE, block.text, block.lead), [*block.hidden, *block.lines_under()])
                follows_a_thing = False
            else:
                (self._notes[-1] if follows_a_thing else self._preamble).extend(block.lines())

    def _read_group(self, group: NoteBlock, place: _Place) -> None:
        emotion = _emotion_of(group, place)
        is_only_structure = emotion or (group.section not in (None, Kind.NOTE) and not vocabulary.says_more(group.text))
        if group.section:
            self._settle_preamble()
        self._preamble += group.hidden if is_only_structure else group.own_lines()
        if emotion:
            place = place._replace(emotion=emotion)
        elif group.section is Kind.NOTE and not vocabulary.is_only_a_span(group.text):
            place = _Place(Kind.NOTE, is_named=True)
        elif group.section and group.section is not Kind.NOTE:
            place = _Place(group.section, is_named=True)
        self._read(group.children, place)

    def _is_a_group(self, block: NoteBlock, is_alone: bool, place: _Place) -> bool:
        """Whether the things are under it, rather than it being one."""
        if block.shape in (Shape.TABLE, Shape.QUOTE, Shape.ASIDE) or (block.label and not self._is_chosen(place)):
            return False
        if block.section and block.section is not Kind.NOTE:
            return block.level != MINOR and not (block.shape is Shape.CALLOUT and vocabulary.is_secret(block.marker))
        if block.shape is Shape.CALLOUT or not block.children:
            return block.shape is Shape.HEADING and vocabulary.is_only_a_span(block.text)
        if block.section and vocabulary.is_secret(block.text):
            return False
        if _holds_scenes(block) or _emotion_of(block, place):
            return True
        if block.section and not (vocabulary.is_only_a_span(block.text) and is_alone):
            return _holds_sections(block)
        if self._is_chosen(place):
            return block.shape is Shape.HEADING and (self._level < 0 or block.level < self._level)
        return self._seems_a_group(block, is_alone, place)

    def _seems_a_group(self, block: NoteBlock, is_alone: bool, place: _Place) -> bool:
        has_titles = any(self._is_a_title(each) for each in block.children)
        if vocabulary.is_only_a_span(block.text) or (has_titles and vocabulary.is_span(block.text)):
            return True
        if place.kind is Kind.WHISPER and block.shape is Shape.HEADING:
            return True
        if place.kind is Kind.NOTE:
            return _holds_sections(block)
        if block.shape is Shape.POINT or not is_alone:
            return False
        has_table = any(each.shape is Shape.TABLE and NotesTable(each).has_names for each in block.children)
        has_callouts = any(each.shape is Shape.CALLOUT and each.label for each in block.children)
        has_list = siblings.is_a_list_of_titles(block.children)
        return has_titles or has_table or has_callouts or has_list or _holds_sections(block)

    def _is_a_title(self, block: NoteBlock) -> bool:
        """A heading that comes again and again is a part of each thing, as "What they find" might be."""
        return _can_be_a_title(block) and self._repeats[searchable(block.text)] == 1

    def _is_chosen(self, place: _Place) -> bool:
        return self._level != GUESSED and place.kind is self._levelled

    def _things(self, blocks: list[NoteBlock], place: _Place, beside_groups: bool) -> list[NoteBlock]:
        if self._is_chosen(place):
            return self._chosen_things(blocks, place)
        if place.kind is Kind.NOTE and place.is_named:
            return []
        labelled = [each for each in blocks if each.label not in (None, Kind.NOTE)]
        tables = [each for each in blocks if each.shape is Shape.TABLE]
        headings = [each for each in blocks if _can_be_a_title(each)]
        if place.kind is Kind.NOTE:
            stages = [each for each in headings if vocabulary.is_a_stage(each.text)]
            return labelled + stages + [each for each in tables if NotesTable(each).kind]
        named = [each for each in tables if NotesTable(each).has_names]
        if place.kind is Kind.SCENE and any(each.label is Kind.SCENE for each in labelled):
            return labelled + named + _beside_numbered_scenes(blocks, labelled)
        if headings and not (len(headings) == 1 and siblings.is_a_list_of_titles(blocks)):
            return labelled + named + headings
        rest = siblings.things_among(blocks, place.kind)
        points = [each for each in rest if each.shape is Shape.POINT]
        if any(NotesTable(each).kind in (None, place.kind) for each in named):
            return labelled + named + ([] if place.kind is Kind.SCENE else points)
        if (beside_groups and not place.is_named) or _are_callouts(labelled):
            rest = points
        if tables and not named and not points and len(rest) <= len(tables[0].children):
            return labelled + tables
        return labelled + named + rest

    def _chosen_things(self, blocks: list[NoteBlock], place: _Place) -> list[NoteBlock]:
        if self._level > 0:
            return [each for each in blocks if each.level == self._level and each.text and not each.section]
        if self._level == EVERY_LINE:
            shapes = (Shape.LINE, Shape.POINT, Shape.CALLOUT)
            return [each for each in blocks if (each.shape in shapes and each.text) or each.shape is Shape.TABLE]
        return siblings.things_among(blocks, place.kind) + [each for each in blocks if each.shape is Shape.TABLE]

    def _add_thing(self, block: NoteBlock, place: _Place) -> bool:
        """False if it turns out to hold nothing."""
        before = len(self._pieces)
        if block.shape is Shape.TABLE:
            self._add_rows(NotesTable(block), place)
        elif block.shape is Shape.QUOTE:
            self._read(block.children, place)
        else:
            is_labelled = block.label not in (None, Kind.NOTE) and not self._is_chosen(place)
            kind = block.label if block.label and is_labelled else place.kind
            if kind is Kind.NOTE and vocabulary.is_a_stage(block.text):
                kind = Kind.SCENE
            elif kind is Kind.PERSON and place.kind.role:
                kind = place.kind
            self._add(piece_of(block, kind)._replace(emotion=place.emotion), [*block.hidden, *block.lines_under()])
        return len(self._pieces) > before

    def _add_rows(self, table: NotesTable, place: _Place) -> None:
        self._preamble += table.asides
        if not table.has_names:
            self._preamble += filter(None, [" · ".join(filter(None, table.header))])
        kind = table.kind or place.kind
        if kind is Kind.PERSON and (place.kind.role or place.kind is Kind.STEWARD):
            kind = place.kind
        for piece in table.pieces(kind):
            self._add(piece._replace(emotion=place.emotion), list(piece.note))

    def _add(self, piece: Piece, note: list[str]) -> None:
        """A few words ahead of a scene go with it."""
        if not piece.text:
            piece = piece._replace(kind=Kind.NOTE)
        if piece.kind is Kind.SCENE and sum(map(len, self._preamble)) <= _SHORT_PREAMBLE:
            note, self._preamble = note + self._preamble, []
        self._settle_preamble()
        self._pieces.append(piece)
        self._notes.append(note)

    def _settle_preamble(self) -> None:
        if self._preamble:
            self._pieces.append(Piece(Kind.NOTE, ""))
            self._notes.append(self._preamble)
            self._preamble = []


def piece_of(block: NoteBlock, kind: Kind) -> Piece:
    """Without its note."""
    text, *details = [cell for cell in block.text.split("\t") if cell] or [""]
    lead = block.lead if text.startswith(block.lead) else ""
    opening = "".join(each.text for each in block.children[:1] if each.shape in (Shape.LINE, Shape.POINT))
    return Piece(kind, text, lead, tuple(details), opening=opening)


def _outer(blocks: Sequence[NoteBlock]) -> Iterator[NoteBlock]:
    """Those at the top, and under a heading that is the title of the whole."""
    yield from blocks
    headings = [each for each in blocks if each.shape is Shape.HEADING]
    for heading in headings:
        if len(headings) == 1 or vocabulary.is_span(heading.text):
            yield from _outer(heading.children)


def _can_be_a_title(block: NoteBlock) -> bool:
    return block.shape is Shape.HEADING and bool(block.text) and not block.section and block.label is not Kind.NOTE


def _beside_numbered_scenes(blocks: list[NoteBlock], labelled: list[NoteBlock]) -> list[NoteBlock]:
    """The other points of their list are scenes too. Of other headings, only such as "Epilogue" are."""
    shapes = {each.shape for each in labelled}
    alike = [each for each in blocks if each.shape in shapes and each.label is not Kind.NOTE]
    return [each for each in alike if each.shape is Shape.POINT or vocabulary.is_a_stage(each.text)]


def _lists_of_people(blocks: list[NoteBlock]) -> list[NoteBlock]:
    """Headings such as "At the mill", if that is what they all are. A person's facts would recur under the next."""
    headings = [each for each in blocks if _can_be_a_title(each)]
    points = [child for each in headings for child in each.children]
    names = {siblings.head_of(each).lower() for each in points if siblings.introduces_someone(each)}
    are_lists = len(headings) > 1 and all(each.children for each in headings) and len(points) > len(headings)
    return headings if are_lists and len(names) == len(points) else []


def _is_alone(block: NoteBlock, rivals: Counter[Shape]) -> bool:
    """Whether nothing else of its shape stands beside it, other than sections."""
    return rivals[block.shape] == (0 if block.section else 1)


def _holds_scenes(block: NoteBlock) -> bool:
    """ "Beats" and "Encounters" may be the parts of one scene, and "Scene 3 follows if they lose" is not scene 3."""
    for each in walk(block.children):
        if each.shape is Shape.CALLOUT and each.label is Kind.SCENE:
            return True
        if each.shape is Shape.TABLE and NotesTable(each).kind is Kind.SCENE:
            return True
        is_heading = each.shape is Shape.HEADING or each.section
        if is_heading and Kind.SCENE in (each.section, each.label) and "scene" in each.text.lower():
            return True
    return False


def _holds_sections(block: NoteBlock) -> bool:
    return any(each.section not in (None, Kind.NOTE) and each.level != MINOR for each in block.children)


def _are_callouts(blocks: list[NoteBlock]) -> bool:
    return bool(blocks) and all(each.shape is Shape.CALLOUT for each in blocks)


def _emotion_of(block: NoteBlock, place: _Place) -> Emotion | None:
    """That of a heading over one emotion's whispers."""
    if place.kind is not Kind.WHISPER or not block.children:
        return None
    return vocabulary.EMOTIONS.get(searchable(block.text).removeprefix("for ").removeprefix("to ").strip(": "))
