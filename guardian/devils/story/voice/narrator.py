"""Puts one passage together from Guardian's sentences and people's own."""

import re

from guardian.devils.rules import State
from guardian.devils.story.voice.names import Names
from guardian.devils.story.voice.phrasings import PHRASINGS
from guardian.journal.document import Block
from guardian.journal.grammar import Shape, shape_of, without_to
from guardian.journal.phrasebook import Phrasebook
from guardian.text import capital, one_line, printable, sentence, shorten

_IN_QUOTES = re.compile(r'["“]\s*([^"“”\s][^"“”]*)["”]')


class Narrator:
    """For one reading of one chapter. `brief` is for a recap, where long words are cut and figures introduced."""

    LONGEST_IN_BRIEF = 320

    def __init__(self, state: State, brief: bool = False) -> None:
        self.state, self.brief = state, brief
        self.names = Names(state)
        self.phrases = Phrasebook(PHRASINGS)
        self._blocks: list[Block] = []
        self._quoted: set[str] = set()
        self._open = False  # the last sentence is Guardian's, and can take a colon

    def phrase(self, topic: str, **gaps: object) -> str:
        return self.phrases.say(topic, **gaps)

    def tell(self, topic: str, **gaps: object) -> None:
        self.say(self.phrase(topic, **gaps))

    def say(self, text: str) -> None:
        """A sentence of Guardian's."""
        self._add(capital(_ended(text)))
        self._open = ":" not in text and not text.endswith((".", "!", "?", "…"))

    def quote(self, words: str) -> None:
        """People's words, as typed. Those that begin in the middle of a sentence finish the one before."""
        if not (words := self.fresh(words)):
            return
        self.names.hear(words)
        if words[0].islower() and self._open:
            last = self._blocks.pop()
            self._blocks.append(last._replace(text=last.text.removesuffix(".") + ":"))
        self._add(_ended(words))
        self._open = False

    def set_apart(self, words: str) -> bool:
        """A whisper's words. False if there are none that this passage has not had."""
        if words := self.fresh(words):
            bare = quoted[1] if (quoted := _IN_QUOTES.fullmatch(words)) else words
            self._blocks.append(Block("quote", _ended(bare) if self.brief else bare))
            self._open = False
        return bool(words)

    def fresh(self, words: str) -> str:
        """Nothing, if this passage has had them already, as it has when a retry keeps its stakes."""
        if not (words := printable(words).strip()) or words in self._quoted:
            return ""
        self._quoted.add(words)
        return shorten(one_line(words), self.LONGEST_IN_BRIEF) if self.brief else words

    def stakes(self, words: str) -> tuple[str, Shape]:
        words = without_to(self.fresh(words), self.names.words)
        shape = shape_of(words, self.names.words) if words else "other"
        # A deed must be able to stand inside a sentence.
        return words, "order" if shape == "deed" and any(mark in words for mark in ".!;\n") else shape

    def announce_stakes(self, words: str, shape: Shape, who: str = "") -> None:
        """In a sentence of their own."""
        if words and shape == "question":
            self._add(words)
            self._open = False
        elif words and who and shape in ("deed", "order"):
            self.tell("aim" if shape == "deed" else "order", who=who, words=words)
        elif words:
            self.tell("doubt" if shape == "doubt" else "stakes", words=words)

    def _add(self, text: str) -> None:
        if self._blocks and self._blocks[-1].style == "body":
            text = f"{self._blocks.pop().text} {text}"
        self._blocks.append(Block("body", text))

    def finish(self) -> tuple[Block, ...]:
        """The passage so far. The next begins."""
        blocks, self._blocks, self._quoted, self._open = tuple(self._blocks), [], set(), False
        return blocks


def _ended(text: str) -> str:
    """A full stop follows only a word, never an emoji or a mark of someone's own."""
    return sentence(text) if text.rstrip("”\"’')]")[-1:].isalnum() else text
