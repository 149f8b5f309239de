"""The private words in some notes that belong to no scene or figure. They are one note, a paragraph to each item."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Any, NamedTuple

from guardian.devils.parsing.notes.kinds import Item, Kind
from guardian.devils.rules import State, events as ev
from guardian.journal.events import Event, Noted
from guardian.journal.history import Moment

_ALIKE = 0.7
_COMPARED = 200  # characters of a paragraph


class _Paragraph(NamedTuple):
    note: int
    place: int
    entry: int
    lines: tuple[str, ...]


def _text_of(events: Iterable[Event[Any]]) -> str:
    return "".join(each.text for each in events if isinstance(each, Noted))


def _bare(lines: Iterable[str]) -> set[str]:
    return {line.strip() for line in lines} - {""}


class KeptNotes:
    """What earlier notes have left in the journal."""

    def __init__(self) -> None:
        self.last = 0
        self.paragraphs: dict[int, list[_Paragraph]] = {}
        """Of each note that a revision may replace."""
        self.shared: set[str] = set()
        self.typed: set[str] = set()
        self.deleted: set[str] = set()

    def follow(self, moment: Moment[State], listed: ev.NotesBrought) -> None:
        self.last = max(self.last, listed.note)
        if moment.struck:
            return
        for note in listed.replaces:
            self.paragraphs.pop(note, None)
        text = _text_of(moment.events)
        brought, now = _bare(_text_of(moment.entry.events).split("\n")), _bare(text.split("\n"))
        self.typed |= now - brought
        self.deleted |= brought - now
        if not listed.note or any(isinstance(each, Noted) and each.shared for each in moment.events):
            self.shared |= now
            return
        parts = enumerate(filter(None, text.split("\n\n")))
        self.paragraphs[listed.note] = [
            _Paragraph(listed.note, place, moment.seq, tuple(part.split("\n"))) for place, part in parts
        ]


class LooseNotes:
    """`revised` are the entries that brought earlier versions of these notes."""

    def __init__(self, kept: KeptNotes, revised: set[int], items: Sequence[Item]) -> None:
        self._kept = kept
        self._lines = {at: lines for at, item in enumerate(items) if (lines := _loose_lines(item))}
        paragraphs = [each for note in kept.paragraphs.values() for each in note]
        self._holding: defaultdict[str, list[_Paragraph]] = defaultdict(list)
        for paragraph in paragraphs:
            for line in _bare(paragraph.lines):
                self._holding[line].append(paragraph)
        self._earlier: dict[int, _Paragraph] = {}
        self._match_lines(revised)
        revised = revised | {each.entry for each in self._earlier.values()}
        self._match_alike([each for each in paragraphs if each.entry in revised])

    def _match_lines(self, revised: set[int]) -> None:
        """One heading in common is enough only in a revision: every evening's notes may have their "Secrets"."""
        taken: set[_Paragraph] = set()
        for at, lines in self._lines.items():
            common = Counter(each for line in sorted(_bare(lines)) for each in self._holding.get(line, ()))
            for paragraph, count in common.most_common():
                size = len(_bare(paragraph.lines) - self._kept.typed)
                has_its_heading = paragraph.entry in revised and paragraph.lines[0] == lines[0]
                if paragraph not in taken and (2 * count > size or has_its_heading or _is_reworded(paragraph, lines)):
                    self._earlier[at] = paragraph
                    taken.add(paragraph)
                    break

    def _match_alike(self, paragraphs: list[_Paragraph]) -> None:
        taken = set(self._earlier.values())
        free = {_opening(each.lines): each for each in paragraphs if each not in taken}
        for at, lines in self._lines.items():
            if at not in self._earlier and (near := get_close_matches(_opening(lines), free, 1, _ALIKE)):
                self._earlier[at] = free.pop(near[0])

    def _wanted(self, at: int) -> list[str]:
        """Lines that were typed or deleted in Guardian stay so."""
        kept, lines = self._kept, self._lines.get(at, [])
        fresh = [line for line in lines if line.strip() not in kept.deleted]
        if earlier := self._earlier.get(at):
            return [*fresh, *(line for line in earlier.lines if line.strip() in kept.typed and line not in fresh)]
        unheard = [line for line in fresh if line.strip() not in self._holding and line.strip() not in kept.shared]
        return unheard if not unheard or unheard[0] == fresh[0] else [fresh[0], *unheard]

    def changes(self, at: int) -> bool:
        earlier = self._earlier.get(at)
        return _bare(self._wanted(at)) != _bare(earlier.lines if earlier else ())

    def is_new(self, at: int) -> bool:
        return at not in self._earlier and self._wanted(at) == self._lines[at]

    def text(self, ticked: Sequence[int]) -> tuple[str, tuple[int, ...]]:
        """The note to record, and those that it replaces. It has all of their paragraphs, changed or not."""
        changed = [at for at in ticked if self.changes(at)]
        rewritten = {self._earlier[at]: self._wanted(at) for at in changed if at in self._earlier}
        replaced = tuple(sorted({each.note for each in rewritten}))
        old = [rewritten.get(each, each.lines) for note in replaced for each in self._kept.paragraphs[note]]
        new = [self._wanted(at) for at in changed if at not in self._earlier]
        return "\n\n".join("\n".join(lines) for lines in (*old, *new) if lines), replaced


def _loose_lines(item: Item) -> list[str]:
    if item.kind.has_a_note or not item.note:
        return []
    lines = [line for line in item.note.split("\n") if line.strip()]
    return lines if item.kind is Kind.NOTE else [f"{item.title}:", *lines]


def _opening(lines: Sequence[str]) -> str:
    return "\n".join(lines)[:_COMPARED]


def _is_reworded(paragraph: _Paragraph, lines: Sequence[str]) -> bool:
    """Under the same heading, nearly the same words."""
    is_alike = get_close_matches(_opening(lines[1:]), [_opening(paragraph.lines[1:])], 1, _ALIKE)
    return paragraph.lines[0] == lines[0] and bool(is_alike)
