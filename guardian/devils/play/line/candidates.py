"""Which wordings are worth trying at a word. Only for speed: trying them all would give the same readings."""

from functools import lru_cache
from typing import NamedTuple

from guardian.devils.play.line.patterns import Hole, Keyword, Omissible, Wording
from guardian.devils.play.line.phrases import Phrase, PhraseList
from guardian.devils.play.line.tokens import FILLERS

Phrases = PhraseList | tuple[Phrase, ...]


class Candidate(NamedTuple):
    phrase: Phrase
    wording: Wording
    is_as_taught: bool
    needs_one_of: frozenset[str]
    """Unless there are none, it matters only once the line has one of these words."""


@lru_cache(maxsize=512)
def candidates(phrases: Phrases, word: str) -> list[Candidate]:
    """At the end of the line, where there is no word, only those that are taught."""
    found = []
    for phrase in phrases:
        taught, *others = phrase.wordings
        if not word or _can_begin_with(taught, word):
            found.append(Candidate(phrase, taught, True, frozenset()))
        for wording in others:
            if word and _can_begin_with(wording, word):
                found.append(Candidate(phrase, wording, False, _first_word_needed(wording)))
    return found


def _can_begin_with(wording: Wording, word: str) -> bool:
    for part in wording:
        if isinstance(part, Hole):
            return True
        if isinstance(part, Omissible):
            if _can_begin_with(part.parts, word):
                return True
        elif part.spellings[0] not in FILLERS:
            return word in _spellings(part)
    return False


def _first_word_needed(wording: Wording) -> frozenset[str]:
    """The spellings of the first keyword that cannot be left out."""
    for part in wording:
        if isinstance(part, Keyword) and part.spellings[0] not in FILLERS:
            return _spellings(part)
    return frozenset()


def _spellings(keyword: Keyword) -> frozenset[str]:
    return frozenset(each.lower() for each in keyword.spellings)
