"""Writes this game's passages: their names, whispers and stakes."""

import re

from guardian.devils.rules import State
from guardian.devils.story.voice.names import Names
from guardian.devils.story.voice.phrasings import PHRASINGS
from guardian.prose.document import Block
from guardian.prose.grammar import Shape, shape_of, without_to
from guardian.prose.passage_writer import PassageWriter, ended
from guardian.text import one_line, shorten

_IN_QUOTES = re.compile(r'["“]\s*([^"“”\s][^"“”]*)["”]')


class Narrator(PassageWriter):
    """For one reading of one chapter. `brief` is for a recap, where long words are cut and figures introduced."""

    LONGEST_IN_BRIEF = 320

    def __init__(self, state: State, brief: bool = False) -> None:
        super().__init__(PHRASINGS)
        self.state, self.brief = state, brief
        self.names = Names(state)

    def quote(self, words: str) -> str:
        self.names.hear(words := super().quote(words))
        return words

    def set_apart(self, words: str) -> bool:
        """A whisper's words. False if there are none that this passage has not had."""
        if words := self.fresh(words):
            bare = quoted[1] if (quoted := _IN_QUOTES.fullmatch(words)) else words
            if self.brief:
                # A recap is plain text, where these could be anyone's words. They keep a sentence to themselves,
                # or sifting would not know a short or shortened whisper once it is taken back.
                self.tell("whisper comes")
            self._blocks.append(Block("quote", ended(bare) if self.brief else bare))
            self._open = False
        return bool(words)

    def fresh(self, words: str) -> str:
        words = super().fresh(words)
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
