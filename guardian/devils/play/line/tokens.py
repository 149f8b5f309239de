"""Splits a line into words and numbers, so that case, accents, script and light punctuation make no difference."""

import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from guardian.text import searchable

FILLERS = frozenset(("a", "an", "the", "with", "then", "now", "please"))
"""Words that may be left out anywhere, or put in."""
POSSESSIVE = "'s"
_PUNCTUATION = ",.;!…&/、。，；！·"
_DASHES = "-–—"
_APOSTROPHES = "'’ʼ"
_DIE_FACES = "⚀⚁⚂⚃⚄⚅"
_NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")

_Sort = Literal["gap", "letter", "wide letter", "digit", "symbol"]


class Token(NamedTuple):
    text: str
    """Without case or accents, and with plain digits."""
    start: int
    end: int

    @property
    def digits(self) -> str:
        """Those that it is, or spells. Empty if it is no number."""
        if self.text in _NUMBER_WORDS:
            return str(_NUMBER_WORDS.index(self.text))
        return self.text if self.text.isdecimal() else ""


@lru_cache(maxsize=2048)
def tokens_of(line: str) -> tuple[Token, ...]:
    tokens: list[Token] = []
    for sort, run in groupby(range(len(line)), key=lambda at: _sort_of(line, at)):
        places = list(run)
        start, end = places[0], places[-1] + 1
        if sort == "digit":
            tokens.append(Token("".join(map(_digit, line[start:end])), start, end))
        elif sort == "symbol":
            tokens += [Token(searchable(line[at]), at, at + 1) for at in places]
        elif sort != "gap":
            tokens += _word(line, start, end)
    return tuple(token for token in tokens if token.text)


@lru_cache(maxsize=2048)
def words_of(text: str) -> tuple[str, ...]:
    return tuple(token.text for token in tokens_of(text))


def _sort_of(line: str, at: int) -> _Sort:
    character, before, after = line[at], line[max(at - 1, 0) : at] or " ", line[at + 1 : at + 2] or " "
    if character.isspace() or character in _PUNCTUATION:
        return "gap"
    if character in _DASHES:
        is_a_minus = before.isspace() and (at == 0 or not after.isspace())
        return "symbol" if is_a_minus else "gap"
    if character.isdecimal() or character in _DIE_FACES:
        return "digit"
    if character in _APOSTROPHES and _is_letter(before) and _is_letter(after):
        return "letter"
    if _is_letter(character):
        return "wide letter" if unicodedata.east_asian_width(character) == "W" else "letter"
    return "symbol"


def _is_letter(character: str) -> bool:
    return unicodedata.category(character)[0] in "LM" or character in "\u200c\u200d"


def _digit(character: str) -> str:
    if character in _DIE_FACES:
        return str(_DIE_FACES.index(character) + 1)
    return str(unicodedata.decimal(character))


def _word(line: str, start: int, end: int) -> list[Token]:
    word = searchable(line[start:end])
    if word.endswith(POSSESSIVE):
        stem = word.removesuffix(POSSESSIVE).replace("'", "")
        return [Token(stem, start, end - 2), Token(POSSESSIVE, end - 2, end)]
    return [Token(word.replace("'", ""), start, end)]
