"""Keeps a rewritten recap from repeating words that are private now, whatever they were when it was written."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from guardian.prose.grammar import sentences
from guardian.text import searchable

_TELLING = 9  # characters; fewer, or a single word, stand in a sentence by chance, and count only as the whole of it


class Sifted(NamedTuple):
    paragraphs: list[str]
    withheld: list[str]
    """The sentences taken out."""


def gist(text: str) -> str:
    """The words alone, with a space on either side so that only whole words match."""
    return " " + " ".join(re.findall(r"\w+", searchable(text))) + " "


def _is_telling(words: str) -> bool:
    return len(words.strip()) >= _TELLING and (" " in words.strip() or not words.isascii())


def sift(text: str, typed: Iterable[str], names: Iterable[str], public: Callable[[], Iterable[str]]) -> Sifted:
    """Take out each sentence that repeats a sentence once typed, or holds one of the names, unless that is public."""
    lines = [[(each, gist(each)) for each in sentences(line)] for line in text.split("\n")]
    whole, own = gist(text), {words for line in lines for _, words in line}
    pieces = {gist(each) for words in set(typed) for line in words.split("\n") for each in sentences(line)}
    secrets = {each for each in pieces if each in own or (_is_telling(each) and each in whole)}
    # A draft cuts long words short, and what it keeps of a sentence is a secret as much as the whole.
    cut = {words.rstrip().rpartition(" ")[0] + " " for line in lines for each, words in line if "…" in each[-2:]}
    secrets |= {each for each in filter(_is_telling, cut) if any(each in piece for piece in pieces)}
    secrets |= {each for each in map(gist, names) if each in whole}
    if secrets := secrets - {gist("")}:
        known = "\n".join(map(gist, set(public())))
        secrets = {each for each in secrets if each not in known}
    withheld = [each for line in lines for each, words in line if any(secret in words for secret in secrets)]
    kept = (" ".join(each for each, _ in line if each not in withheld) for line in lines)
    return Sifted([paragraph for paragraph in kept if paragraph], withheld)
