"""Measures, wraps and shortens any text. Nothing here reads markup."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from guardian.printing.fonts import Face, Style, font
from guardian.printing.runs import Run, reads_right_to_left, runs
from guardian.prose.characters import clusters, may_break
from guardian.text import printable

STAND_IN = "□"
_ELLIPSIS = "…"
_CLINGS = frozenset(",.:;’")
_MOST_CARRIED = 6  # characters
_WORDS = re.compile(r"\n|[^\S\n]*\S+(?:\xa0\S+)*|[^\S\n]+")  # a no-break space ties two words


class Span(NamedTuple):
    text: str
    style: Style


class SetLine(NamedTuple):
    spans: tuple[Span, ...]
    right_to_left: bool = False


Words = str | Sequence[Span]
"""Plain text, or text in several styles."""


def split(text: str, face: Face, right_to_left: bool = False) -> tuple[tuple[Run, ...], frozenset[str]]:
    """The text's runs, and those of its characters that no font has."""
    if font(face).widths.keys() >= set(text) and not right_to_left:
        return (Run(text),), frozenset()
    return _split_mixed(text, face, right_to_left)


@lru_cache(maxsize=4096)
def _split_mixed(text: str, face: Face, right_to_left: bool) -> tuple[tuple[Run, ...], frozenset[str]]:
    from guardian.printing import lettering

    missing = frozenset(lettering.lacking(text))
    text = text.translate({ord(each): STAND_IN for each in missing})
    return (Run(text, True, True),) if right_to_left else tuple(runs(text, font(face).widths)), missing


def ems(run: Run, face: Face) -> float:
    if run.drawn:
        from guardian.printing import lettering

        return lettering.advance(run.text, face == "bold")
    return sum(map(font(face).widths.__getitem__, run.text))


@lru_cache(maxsize=16384)
def _ems(text: str, face: Face) -> float:
    return sum(ems(run, face) for run in split(text, face)[0])


def width_of(text: str, style: Style) -> float:
    return _ems(text, style.face) * style.size


def wrap(words: Words, style: Style, width: float, most: int | None = None) -> list[SetLine]:
    """Lines no wider than the width. Past `most` lines, the last ends in an ellipsis."""
    lines: list[SetLine] = []
    for line in _lines([Span(words, style)] if isinstance(words, str) else words, width):
        if len(lines) == most:
            return [*lines[:-1], trail_off(lines[-1], width)] if lines else []
        lines.append(line)
    return lines


def shortened(text: str, style: Style, width: float) -> SetLine:
    """The text on one line, with an ellipsis if it is too long."""
    text = " ".join(printable(text).split())
    backwards = reads_right_to_left(text)
    count = _fitting(pieces := clusters(text[: int(width * 8 / style.size) + 80]), style, width)
    line = SetLine((Span("".join(pieces[:count]), style),), backwards)
    return line if line.spans[0].text == text else trail_off(line, width)


def trail_off(line: SetLine, width: float) -> SetLine:
    """The line ending in an ellipsis, less whatever has to go to make room."""
    *kept, (text, style) = line.spans
    room = width - sum(width_of(*span) for span in kept) - width_of(_ELLIPSIS, style)
    if room < 0 and kept:
        return trail_off(line._replace(spans=tuple(kept)), width)
    pieces = clusters(text)
    text = "".join(pieces[: _fitting(pieces, style, room)]).rstrip(" .,;:…")
    return line._replace(spans=(*kept, Span(text + _ELLIPSIS, style)))


def _fitting(pieces: list[str], style: Style, width: float, start: int = 0) -> int:
    """How many of the pieces fit, found by doubling and then halving, so that a huge word costs no more per line."""

    def fits(count: int) -> bool:
        return width_of("".join(pieces[start : start + count]), style) <= width + 0.01

    low, high, most = 0, 64, len(pieces) - start
    while fits(high := min(high, most)):
        if high == most:
            return most
        low, high = high, high * 2
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if fits(middle) else (low, middle)
    return low


def _lines(spans: Sequence[Span], width: float) -> Iterator[SetLine]:
    paragraph: list[Span] = []
    for text, style in spans:
        for word in _WORDS.findall(printable(text).replace("\t", " ")):
            if word == "\n":
                yield from _fill(paragraph, width) if paragraph else [SetLine((Span("", style),))]
                paragraph = []
            else:
                paragraph.append(Span(word.replace("\xa0", " "), style))
    yield from _fill(paragraph, width)


def _fill(words: list[Span], width: float) -> Iterator[SetLine]:
    backwards = reads_right_to_left("".join(word.text for word in words))
    line: list[Span] = []
    room = width
    for text, style in words:
        text = text if line else text.lstrip()
        needed = width_of(text, style) if len(text) < width else width + 1
        moves_whole = needed > room and (needed <= width / 2 or room < style.size * 4 or _is_word(text, needed, width))
        if line and moves_whole and (room < style.size or _may_end(line, text)):
            carried = _carried(line, text) or _begun(line, text, width - needed)
            yield _joined(line, backwards)
            line, text = carried, text if carried else text.lstrip()
            room = width - sum(width_of(*span) for span in carried)
            needed = width_of(text, style) if len(text) < width else width + 1
        if needed > room:
            pieces, at = clusters(text), 0
            while (end := at + max(1, _fitting(pieces, style, room, at))) < len(pieces):
                line += (Span(piece, style) for piece in pieces[at:end])
                carried = _carried(line, pieces[end])
                yield _joined(line, backwards)
                line, room, at = carried, width - sum(width_of(*span) for span in carried), end
            text = "".join(pieces[at:])
            needed = width_of(text, style)
        line.append(Span(text, style))
        room -= needed
    if line:
        yield _joined(line, backwards)


def _may_end(line: list[Span], following: str) -> bool:
    last, first = line[-1].text[-1:], following.lstrip()[:1]
    return max(last, first) < "\u2e80" or may_break(last, first)


def _carried(line: list[Span], following: str) -> list[Span]:
    """Takes from a line's end what must go down with the text that follows, so that no line begins with 。."""
    if _may_end(line, following):
        return []
    pieces = [Span(piece, style) for text, style in line for piece in clusters(text)]
    places = range(len(pieces) - 1, max(0, len(pieces) - _MOST_CARRIED), -1)
    allowed = (at for at in places if pieces[at].text.strip() and may_break(pieces[at - 1].text, pieces[at].text))
    at = next(allowed, len(pieces))  # a long row of marks has to break somewhere
    line[:] = pieces[:at]
    return pieces[at:]


def _begun(line: list[Span], following: str, room: float) -> list[Span]:
    """Takes from a line's end the start of a word that goes on in another style, as a name does into its comma."""
    last = line[-1]
    is_one_word = following[:1] in _CLINGS and last.text.startswith(" ")
    if len(line) < 2 or not is_one_word or width_of(*last) > room:
        return []
    line.pop()
    return [last._replace(text=last.text.lstrip())]


def _is_word(text: str, needed: float, width: float) -> bool:
    """Whether it is better moved whole to the next line. Chinese and Japanese may break anywhere."""
    return needed <= width and not "\u2e80" <= text[-1] <= "\u9fff"


def _joined(words: list[Span], right_to_left: bool) -> SetLine:
    spans: list[Span] = []
    for word in words:
        if spans and spans[-1].style == word.style:
            spans[-1] = Span(spans[-1].text + word.text, word.style)
        else:
            spans.append(word)
    return SetLine(tuple(spans), right_to_left)
