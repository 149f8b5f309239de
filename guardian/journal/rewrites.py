"""Passages of the story that someone has rewritten or left out: recording that, and telling the story so.

Each is one mend of one entry, however many the passage tells, and so is undone in one step.
"""

from collections.abc import Iterable, Iterator
from dataclasses import MISSING, fields, is_dataclass, replace
from typing import Any
from zlib import crc32

from guardian.errors import Refusal
from guardian.journal.events import Annotation, Prefaced, Recounted, Rewritten, Tagged
from guardian.journal.history import Moment
from guardian.journal.own_words import PARAGRAPH, annotate, preface, preface_of
from guardian.journal.reading import Saga
from guardian.journal.session import Correction
from guardian.journal.sieve import Sieve
from guardian.prose.document import QUOTES, Block
from guardian.prose.passages import Passage, Rewrite, as_editable, as_typed, from_editable
from guardian.text import clean_prose


def rewrite(saga: Saga[Any], passage: Passage, text: str) -> Correction:
    """No text goes back to Guardian's words."""
    moment, was = _kept(saga, passage)
    if passage.part == PARAGRAPH:
        return preface(moment, text)
    words = clean_prose(text)
    new = replace(was, passage=words, basis=_basis(saga, passage) if words else "")
    return annotate(
        moment, "rewriting a passage" if words else "going back to Guardian's words", _claiming(new, passage)
    )


def leave_out(saga: Saga[Any], passage: Passage, out: bool = True) -> Correction:
    moment, was = _kept(saga, passage)
    if out and passage.blocks[0].style == "chapter":
        raise Refusal("This title can be rewritten, but not left out.")
    label = "leaving out of the story" if out else "putting back in the story"
    mend = annotate(moment, label, _claiming(replace(was, left_out=out), passage))
    if out or moment.seq not in passage.entries:
        return mend
    # It may have been left out from the record.
    return mend._replace(events=tuple(replace(e, left_out=False) if isinstance(e, Tagged) else e for e in mend.events))


def _kept(saga: Saga[Any], passage: Passage) -> tuple[Moment[Any], Rewritten]:
    seq, part = passage.key
    if (moment := saga.moment(seq)) is None:
        raise Refusal("That passage is no longer in the story.")
    return moment, _written(moment, part) or Rewritten("", part=part)


def _written(moment: Moment[Any] | None, part: str) -> Rewritten | None:
    events = moment.events if moment else ()
    return next((event for event in events if isinstance(event, Rewritten) and event.part == part), None)


def _claiming(written: Rewritten, passage: Passage) -> Rewritten:
    in_force = (written.passage or written.left_out) and not passage.part
    return replace(written, entries=passage.entries if in_force else ())


def claim_of(moment: Moment[Any]) -> Rewritten | None:
    """The rewrite that makes one passage of this entry and others."""
    written = _written(moment, "")
    return written if written and (written.passage or written.left_out) else None


def _basis(saga: Saga[Any], passage: Passage) -> str:
    if passage.part:
        told = as_editable(passage.rewrite.draft if passage.rewrite else passage.blocks)
    else:
        moments = list(filter(None, map(saga.moment, sorted(passage.entries))))
        dropped = (str(each.seq) for each in moments if each.tags.left_out and each.seq != passage.entries[0])
        events = (
            e for each in moments for e in each.events if isinstance(e, Recounted) or not isinstance(e, Annotation)
        )
        told = " ".join((*passage.names, *dropped, *map(_facts, events)))
    return f"{crc32(told.encode(errors='replace')):08x}"


def _facts(value: Any) -> str:
    """Without fields left at their defaults, so that a later version's new fields change nothing."""
    if not is_dataclass(value):
        return str(value)
    given = (
        each.name for each in fields(value) if each.default is MISSING or getattr(value, each.name) != each.default
    )
    return " ".join(f"{name}={_facts(getattr(value, name))}" for name in given if name != "shared")


class Rewrites:
    """Puts people's rewrites in the place of Guardian's passages, and sifts those and their paragraphs.

    With `left_out`, those left out stay, so marked.
    """

    def __init__(self, saga: Saga[Any], sieve: Sieve, left_out: bool = False) -> None:
        self._saga, self._sieve, self.left_out = saga, sieve, left_out

    def uncounted(self) -> "Rewrites":
        """For passages that are only measured, and that nobody will read."""
        return Rewrites(replace(self._saga, held_back=None), self._sieve, self.left_out)

    def applied(self, passages: Iterable[Passage]) -> Iterator[Passage]:
        saga = self._saga
        for passage in passages:
            seq, part = passage.key
            if part == PARAGRAPH:
                passage = self._sifted_paragraph(passage)
            if written := _written(saga.moment(seq), part):
                passage = self._rewritten(passage, written)
            if not passage.left_out:
                saga.note_held_back(passage.held_back)
            if passage.held_back and not saga.secrets:
                passage = passage._replace(held_back=())
            if not passage.blocks or (saga.only_our_words and passage.guardians and not passage.rewrite):
                continue
            if self.left_out or not passage.left_out:
                yield passage
            elif passage.blocks[0].style == "heading":
                yield Passage((Block("break", ""),), opens=passage.opens, part=passage.part)

    def _sifted_paragraph(self, passage: Passage) -> Passage:
        if self._sieve.is_private(passage.opens):
            return passage if self._saga.secrets else passage._replace(blocks=())
        kept, held = self._sieve.sift(Prefaced(preface_of(self._saga.moment(passage.opens))), passage.opens)
        blocks = passage.blocks if self._saga.secrets else tuple(Block("body", line) for line in kept)
        return passage._replace(blocks=blocks, held_back=tuple(held))

    def _rewritten(self, passage: Passage, written: Rewritten) -> Passage:
        saga = self._saga
        passage = passage._replace(left_out=passage.left_out or written.left_out)
        if not written.passage:
            return passage
        private = passage.private or any(map(self._sieve.is_private, written.entries))
        if private and not saga.secrets:
            return passage
        lines, held = ([], []) if private else self._sieve.sift(written, passage.key[0])
        passage = passage._replace(held_back=tuple(held))
        if saga.secrets:
            lines = [line.strip() for line in written.passage.split("\n") if line.strip()]
        if not lines:
            return passage
        if saga.secrets:
            about = Rewrite(written.passage, passage.blocks, written.basis != _basis(saga, passage))
        else:
            about = Rewrite("\n".join(lines), passage.blocks, False)
        blocks = from_editable(lines, passage)
        paragraphs = sum(block.style == "body" for block in blocks) > sum(b.style in QUOTES for b in blocks) + 1
        return as_typed(
            passage._replace(blocks=blocks, private=private, rewrite=about, apart=passage.apart or paragraphs)
        )
