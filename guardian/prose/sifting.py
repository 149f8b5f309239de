"""Finds the sentences of a text that repeat certain words or hold certain names, and takes sentences out."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from guardian.prose.grammar import FUNCTION_WORDS, sentences, spaced_sentences
from guardian.prose.naming import name_parts
from guardian.prose.scripts import SOUTHEAST_ASIAN, gist, name_pattern, spelled_out, weight

_TELLING = 9  # characters; fewer, or a single word, stand in a sentence by chance, and count only as the whole of it
_CLAUSE_END = re.compile(rf"(?<=[{SOUTHEAST_ASIAN}])\s+")
_LEADS_IN = re.compile(r": | to |[“\"]")
_SET_APART = "> "
_gist = lru_cache(maxsize=16384)(gist)


class Match(NamedTuple):
    kind: Literal["name", "phrase", "cut", "sentence", "inset"]
    """A name or part of one; a sentence within another; one cut short; or a brief one, alone or set in another."""
    words: str
    """As a gist."""


class Source(NamedTuple):
    """Where a match comes from."""

    text: str
    piece: str
    """The gist of that sentence of it, or of the whole name."""


class Sentence(NamedTuple):
    text: str
    """With the space that follows it."""
    matches: tuple[Match, ...] = ()


Lines = tuple[tuple[Sentence, ...], ...]
"""A text, line by line and sentence by sentence."""


class Held(NamedTuple):
    """A sentence that players do not get. All of this is for the whisperer's eyes."""

    sentence: str
    why: str
    matches: tuple[Match, ...]
    kept_with: int
    """The entry that keeps its text."""


def _phrase(text: str) -> str:
    return spelled_out(gist(text))


def is_telling(words: str) -> bool:
    if words.isascii():
        return len(words.strip()) >= _TELLING and " " in words.strip()
    return weight(words) >= _TELLING - 1


@lru_cache(maxsize=16384)
def _pieces(words: str) -> frozenset[str]:
    whole = [each for line in words.split("\n") for each in sentences(line)]
    pieces = {gist(piece) for each in whole for piece in (each, *_CLAUSE_END.split(each))}
    return frozenset(piece for piece in pieces if piece.strip())


class _Phrases:
    """Finds any of many runs of words, in a time that does not depend on how many there are."""

    def __init__(self) -> None:
        self._matches: defaultdict[tuple[str, ...], set[Match]] = defaultdict(set)
        self._lengths: defaultdict[str, set[int]] = defaultdict(set)

    def add(self, match: Match) -> None:
        words = tuple(match.words.split())
        self._matches[words].add(match)
        self._lengths[words[0]].add(len(words))

    def find(self, parts: list[str]) -> Iterator[tuple[int, Match]]:
        """Given the gist of each sentence of a line. A name such as "J. Crake" lies across two."""
        words = [word for part in parts for word in part.split()]
        owners = [place for place, part in enumerate(parts) for _ in part.split()]
        for start, word in enumerate(words):
            for length in self._lengths.get(word, ()):
                for match in self._matches.get(tuple(words[start : start + length]), ()):
                    yield from ((place, match) for place in set(owners[start : start + length]))


class Finder:
    """Looks for the sentences of some wordings, and for some names. It remembers each text that it has read.

    Wordings that are also `inset` may have been set at the end of another sentence, and are sought there however brief.
    """

    def __init__(self, wordings: Iterable[str], names: Iterable[str] = (), inset: Collection[str] = ()) -> None:
        self._sources: defaultdict[Match, list[Source]] = defaultdict(list)
        for name in sorted(names):
            for part in name_parts(name, FUNCTION_WORDS):
                self._sources[Match("name", part)].append(Source(name, _gist(name)))
        for wording in sorted(wordings):
            for piece in _pieces(wording):
                phrase = spelled_out(piece)
                match = Match("phrase", phrase) if is_telling(phrase) else Match("sentence", piece)
                self._sources[match].append(Source(wording, piece))
                if match.kind == "sentence" and wording in inset:
                    self._sources[Match("inset", piece)].append(Source(wording, piece))
        self._phrases, self._plain_names = _Phrases(), _Phrases()
        self._other_names: list[Match] = []
        for match in self._sources:
            if match.kind == "phrase":
                self._phrases.add(match)
            elif match.kind == "name" and match.words.isascii():
                self._plain_names.add(match)
            elif match.kind == "name":
                self._other_names.append(match)
        self._read: dict[str, Lines] = {}

    def read(self, text: str) -> Lines:
        if text not in self._read:
            self._read[text] = tuple(self._read_line(spaced_sentences(line)) for line in text.split("\n"))
        return self._read[text]

    def sources(self, match: Match) -> list[Source]:
        if match.kind != "cut":
            return self._sources.get(match, [])
        longer = (each for each in self._sources if each.kind == "phrase" and match.words in each.words)
        return [source for each in longer for source in self._sources[each]]

    def _read_line(self, line: list[str]) -> tuple[Sentence, ...]:
        gists = [gist(each) for each in line]
        found: list[set[Match]] = [set() for _ in line]
        for place, match in (
            *self._plain_names.find(gists),
            *self._names_with_endings(gists),
            *self._phrases.find([spelled_out(each) for each in gists]),
        ):
            found[place].add(match)
        for place, text in enumerate(line):
            alone = (Match("sentence", gists[place]), *_cut_short(text), *_set_in(text))
            found[place].update(match for match in alone if self.sources(match))
        return tuple(Sentence(text, tuple(sorted(found[at], key=_clearest))) for at, text in enumerate(line))

    def _names_with_endings(self, gists: list[str]) -> Iterator[tuple[int, Match]]:
        parts = [each[1:] if each.strip() else "" for each in gists]
        whole = " " + "".join(parts)
        if whole.isascii():
            return
        owners = [0, *(place for place, part in enumerate(parts) for _ in part)]
        for match in self._other_names:
            for found in name_pattern(match.words).finditer(whole):
                yield from ((place, match) for place in set(owners[found.start() : found.end()]))


def _cut_short(sentence: str) -> list[Match]:
    """A draft cuts long words short, and what it keeps of a sentence is a secret as much as the whole."""
    if "…" not in sentence.rstrip()[-2:]:
        return []
    kept = _phrase(sentence).rstrip().rpartition(" ")[0] + " "
    return [Match("cut", kept)] if is_telling(kept) else []


def _set_in(sentence: str) -> list[Match]:
    """What ends it after a colon, a "to" or an opening quotation mark."""
    return [Match("inset", gist(sentence[lead.end() :])) for lead in _LEADS_IN.finditer(sentence)]


def _clearest(match: Match) -> tuple[bool, int, Match]:
    """Names first, and the longest of each."""
    return match.kind != "name", -len(match.words), match


@lru_cache(maxsize=16384)
def _capitalised(text: str) -> frozenset[str]:
    """The gists of its words that begin with a capital."""
    words = (word for word in re.findall(r"\w+", text) if word[0].isupper())
    return frozenset(gist(" ".join(words)).split())


class Known:
    """Words that are no secret."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._texts = list(texts)
        self._gists = "\n".join(map(_gist, self._texts))
        self._answers: dict[Match, bool] = {}

    @cached_property
    def _phrases(self) -> str:
        return spelled_out(self._gists)

    @cached_property
    def _capitals(self) -> frozenset[str]:
        return frozenset().union(*map(_capitalised, self._texts))

    def explains(self, match: Match, sentence: str) -> bool:
        """Whether it is no secret as that sentence has it. That “the sun rose” says nothing of anyone called Rose."""
        word = match.words.strip()
        if match.kind == "name" and word in _capitalised(sentence):
            return word in self._capitals
        return match in self

    def __contains__(self, match: Match) -> bool:
        """A name or a brief sentence is not known if it may only be part of another word."""
        if match not in self._answers:
            among = self._phrases if match.kind in ("phrase", "cut") else self._gists
            self._answers[match] = match.words in among
        return self._answers[match]


def without(text: str, unwanted: Callable[[Sentence], bool], finder: Finder | None = None) -> str:
    """The text without those sentences, and without any line that they leave empty. A `finder` gives their matches."""
    lines = finder.read(text) if finder else [tuple(map(Sentence, spaced_sentences(each))) for each in text.split("\n")]
    if not any(unwanted(sentence) for line in lines for sentence in line):
        return text
    kept_lines = []
    for line in lines:
        kept = "".join(each.text for each in line if not unwanted(each)).rstrip()
        if kept and line[0].text.startswith(_SET_APART) and unwanted(line[0]):
            kept = _SET_APART + kept
        if kept or not line:
            kept_lines.append(kept)
    return re.sub("\n{3,}", "\n\n", "\n".join(kept_lines)).strip()
