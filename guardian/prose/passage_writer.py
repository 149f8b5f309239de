"""Puts one passage together from Guardian's sentences and people's own."""

import re
from collections.abc import Mapping, Sequence

from guardian.prose.document import Block
from guardian.prose.phrasebook import Phrasebook
from guardian.prose.scripts import SOUTHEAST_ASIAN, UNSPACED
from guardian.text import capital, printable, sentence


class PassageWriter:
    """For one reading, from its first passage to its last. A `silent` one only quotes."""

    def __init__(self, phrasings: Mapping[str, Sequence[str]], silent: bool = False) -> None:
        self.silent = silent
        self.phrases = Phrasebook(phrasings)
        self._blocks: list[Block] = []
        self._quoted: set[str] = set()
        self._open = False  # the last sentence is Guardian's, and can take a colon

    def say(self, text: str) -> None:
        """A sentence of Guardian's."""
        if self.silent:
            return
        self._add(capital(ended(text)))
        self._open = ":" not in text and not text.endswith((".", "!", "?", "…"))

    def quote(self, words: str) -> str:
        """People's words, as typed. Those that begin in the middle of a sentence finish the one before."""
        if words := self.fresh(words):
            if words[0].islower() and self._open:
                last = self._blocks.pop()
                self._blocks.append(last._replace(text=last.text.removesuffix(".") + ":"))
            self._add(ended(words))
            self._open = False
        return words

    def fresh(self, words: str) -> str:
        """Nothing, if this passage has had them already."""
        if not (words := printable(words).strip()) or words in self._quoted:
            return ""
        self._quoted.add(words)
        return words

    def _add(self, text: str) -> None:
        if self._blocks and self._blocks[-1].style == "body":
            text = f"{self._blocks.pop().text} {text}"
        self._blocks.append(Block("body", text))

    def finish(self) -> tuple[Block, ...]:
        """The passage so far. The next begins."""
        blocks, self._blocks, self._quoted, self._open = tuple(self._blocks), [], set(), False
        return blocks


def ended(text: str) -> str:
    """A full stop follows only a word, never an emoji or a mark of someone's own."""
    last = text.rstrip("”\"’')]")[-1:]
    if re.match(f"[{UNSPACED}]", last):
        return text if re.match(f"[{SOUTHEAST_ASIAN}]", last) else f"{text}。"
    return sentence(text) if last.isalnum() else text
