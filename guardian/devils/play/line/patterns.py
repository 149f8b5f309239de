"""Wordings, and matching one against a line.

A wording is written `{player} takes|plays [control of] {steward}`: a bar parts alternatives, square brackets hold what
may be left out, and braces hold a hole. `{rival:player}` is a hole called rival, of the kind player; see `holes`.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from guardian.devils.play.line.tokens import FILLERS, Token


class Keyword(NamedTuple):
    spellings: tuple[str, ...]
    """The first is the one that is taught."""


class Hole(NamedTuple):
    name: str
    kind: str


class Omissible(NamedTuple):
    parts: "Wording"


Wording = tuple[Keyword | Hole | Omissible, ...]


class Filling(NamedTuple):
    """What stands in a hole, and where it stands in the line."""

    kind: str
    value: Any
    start: int
    end: int


class Progress(NamedTuple):
    """How far a wording has got: to its end, or to the end of the line."""

    rest: Wording
    fillings: Mapping[str, Filling]
    at: int
    """The next token."""


ReadHole = Callable[[str, int], Sequence[tuple[Any, int]]]
"""Given a kind and a token, each value that could begin there, with the token that would follow it."""


def wording_of(text: str) -> Wording:
    parts: list[Keyword | Hole | Omissible] = []
    for piece in re.findall(r"\[[^]]*]|\S+", text):
        if piece.startswith("["):
            parts.append(Omissible(wording_of(piece[1:-1])))
        elif piece.startswith("{"):
            name, _, kind = piece[1:-1].partition(":")
            parts.append(Hole(name, kind or name))
        else:
            parts.append(Keyword(tuple(piece.split("|"))))
    return tuple(parts)


def keywords_in(wording: Wording) -> Iterator[str]:
    for part in wording:
        if isinstance(part, Keyword):
            yield from (each.lower() for each in part.spellings)
        elif isinstance(part, Omissible):
            yield from keywords_in(part.parts)


def spelt_out(wording: Wording, texts: Mapping[str, str]) -> str:
    """As it is taught, with those texts in its holes. It stops at a hole that has none."""
    words = []
    for part in wording:
        if isinstance(part, Keyword):
            words.append(part.spellings[0])
        elif isinstance(part, Hole):
            if part.name not in texts:
                break
            words.append(texts[part.name])
    return " ".join(words)


class Matcher:
    def __init__(self, tokens: Sequence[Token], read_hole: ReadHole) -> None:
        self._tokens, self._read_hole = tokens, read_hole
        self._starts = [self._past_fillers(at) for at in range(len(tokens) + 1)]

    def _past_fillers(self, at: int) -> range:
        """The tokens at which the next part may begin. A filler may also begin a name."""
        last = at
        while last < len(self._tokens) and self._tokens[last].text in FILLERS:
            last += 1
        return range(at, last + 1)

    def is_at_end(self, at: int) -> bool:
        return self._starts[at][-1] == len(self._tokens)

    def next_word(self, at: int) -> str:
        """Past any fillers. At the end there is none."""
        return "" if self.is_at_end(at) else self._tokens[self._starts[at][-1]].text

    def match(self, wording: Wording, at: int, fillings: Mapping[str, Filling]) -> Iterator[Progress]:
        if not wording:
            yield Progress((), fillings, at)
            return
        part, rest = wording[0], wording[1:]
        if isinstance(part, Omissible):
            yield from self.match(part.parts + rest, at, fillings)
            yield from self.match(rest, at, fillings)
        elif isinstance(part, Keyword) and part.spellings[0] in FILLERS:
            yield from self.match(rest, at, fillings)
        elif isinstance(part, Keyword):
            yield from self._match_keyword(part, rest, at, fillings)
        else:
            yield from self._match_hole(part, rest, at, fillings)

    def _match_keyword(
        self, keyword: Keyword, rest: Wording, at: int, fillings: Mapping[str, Filling]
    ) -> Iterator[Progress]:
        start = self._starts[at][-1]
        if start == len(self._tokens):
            yield Progress((keyword, *rest), fillings, at)
        elif self._tokens[start].text in keyword.spellings or self._tokens[start].text == keyword.spellings[0].lower():
            yield from self.match(rest, start + 1, fillings)

    def _match_hole(self, hole: Hole, rest: Wording, at: int, fillings: Mapping[str, Filling]) -> Iterator[Progress]:
        for start in self._starts[at]:
            if start == len(self._tokens):
                yield Progress((hole, *rest), fillings, at)
                return
            for value, end in self._read_hole(hole.kind, start):
                filling = Filling(hole.kind, value, self._tokens[start].start, self._tokens[end - 1].end)
                yield from self.match(rest, end, {**fillings, hole.name: filling})
