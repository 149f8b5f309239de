"""Keeps rewritten text from repeating words that are private now, whatever they were when it was written."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from guardian.prose.grammar import sentences, spaced_sentences
from guardian.prose.scripts import SOUTHEAST_ASIAN, gist, name_pattern, spelled_out, weight

_TELLING = 9  # characters; fewer, or a single word, stand in a sentence by chance, and count only as the whole of it
_CLAUSE_END = re.compile(rf"(?<=[{SOUTHEAST_ASIAN}])\s+")
_gist = lru_cache(maxsize=8192)(gist)


class Sifted(NamedTuple):
    paragraphs: list[str]
    withheld: list[str]
    """The sentences taken out."""


def _phrase(text: str) -> str:
    return spelled_out(gist(text))


def _is_telling(words: str) -> bool:
    if words.isascii():
        return len(words.strip()) >= _TELLING and " " in words.strip()
    return weight(words) >= _TELLING - 1


@lru_cache(maxsize=4096)
def _pieces(words: str) -> frozenset[str]:
    whole = [each for line in words.split("\n") for each in sentences(line)]
    return frozenset(gist(piece) for each in whole for piece in (each, *_CLAUSE_END.split(each)))


def _repeated(text: str, own: list[str], typed: Iterable[str]) -> set[str]:
    """The telling phrases that the text and its own sentences hold, of these gists."""
    whole, pieces = _phrase(text), set(map(spelled_out, typed))
    found = {each for each in pieces if each in whole and _is_telling(each)}
    # A draft cuts long words short, and what it keeps of a sentence is a secret as much as the whole.
    cut = {_phrase(each).rstrip().rpartition(" ")[0] + " " for each in own if "…" in each.rstrip()[-2:]}
    return found | {each for each in filter(_is_telling, cut) if any(each in piece for piece in pieces)}


def _holding(line: list[str], patterns: Iterable[str], reading: Callable[[str], str]) -> set[int]:
    """The places of the sentences that hold any part of a match. A name such as "J. Crake" lies across two."""
    parts = [words[1:] if (words := reading(each)).strip() else "" for each in line]
    whole, owners = " " + "".join(parts), [0, *(at for at, part in enumerate(parts) for _ in part)]
    return {at for each in patterns for found in re.finditer(each, whole) for at in owners[slice(*found.span())]}


def sift(text: str, typed: Iterable[str], names: Iterable[str], public: Callable[[], Iterable[str]]) -> Sifted:
    """Take out each sentence that repeats a sentence once typed, or holds one of the names, unless that is public."""
    lines, whole = [spaced_sentences(line) for line in text.split("\n")], gist(text)
    own, pieces = [each for line in lines for each in line], set[str]().union(*map(_pieces, typed))
    secrets = _repeated(text, own, pieces)
    brief = {each for each in map(gist, own) if each in pieces and not _is_telling(spelled_out(each))}
    hidden = {name for name in (*map(gist, names), *brief) if name.strip() and re.search(name_pattern(name), whole)}
    if secrets or hidden:
        known = "\n".join(map(_gist, set(public())))
        phrases = spelled_out(known)
        secrets = {each for each in secrets if each not in phrases}
        hidden = {name for name in hidden if name not in known}  # not if it may be part of another word there
    repeats = [f"(?<= ){re.escape(each.strip())}(?= )" for each in secrets]
    sifted = Sifted([], [])
    for line in lines:
        out = _holding(line, repeats, _phrase) | _holding(line, map(name_pattern, hidden), gist)
        sifted.withheld.extend(line[at].rstrip() for at in sorted(out))
        if kept := "".join(each for at, each in enumerate(line) if at not in out).rstrip():
            sifted.paragraphs.append(kept)
    return sifted
