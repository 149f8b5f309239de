"""All that the story has of one entry, sorted into people's words, Guardian's facts and what it turned."""

from dataclasses import dataclass, field
from typing import NamedTuple

from guardian.prose.document import AT_STAKE, Block
from guardian.prose.grammar import ended
from guardian.text import capital, one_line, printable


class Fact(NamedTuple):
    """A sentence of a note."""

    text: str
    lead: str = ""
    """Whom it is about, as the text has them."""
    label: str = ""
    """What “Only our words” keeps of it: the table's words, and what they are."""

    @property
    def is_stakes(self) -> bool:
        return self.label.startswith(AT_STAKE)


class Turn(NamedTuple):
    """A turning point."""

    sentence: str
    """For the text, if the table wrote nothing."""
    fact: Fact
    """For the note, otherwise."""
    word: str
    """Words that have this in them tell of it themselves."""
    weight: int
    """From 1 to 9, for choosing what a recap tells."""


class Whisper(NamedTuple):
    fact: Fact
    words: str
    does: str
    """What the fact's lead does: "embraces a whisper"."""
    refused: bool = False


@dataclass
class Account:
    whispers: list[Whisper] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    turns: list[Turn] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    """What happened, as the table wrote it."""

    def quote(self, words: str) -> None:
        if (words := printable(words).strip()) and words not in self.words:
            self.words.append(words)

    def blocks(self, only_our_words: bool = False, sentences: bool = True) -> list[Block]:
        """With `sentences`, a turning point that has no words gets one of Guardian's."""
        blocks: list[Block] = []
        for whisper in self.whispers:
            quote = Block("refused" if whisper.refused else "quote", whisper.words)
            blocks += _noted([whisper.fact], [quote], only_our_words)
        if self.words or only_our_words or not sentences:
            facts = [*self.facts, *(turn.fact for turn in self.turns)]
            text = "\n".join(map(ended, self.words))
        else:
            facts = self.facts
            text = " ".join(as_sentence(turn.sentence) for turn in self.turns)
        if not text:
            return blocks + _noted(facts, [], only_our_words)
        # What happened often makes no sense without what was tried, so that goes over it, in the text.
        stakes = [fact for fact in facts if fact.is_stakes]
        over = [Block("stakes", as_sentence(fact.label if only_our_words else fact.text)) for fact in stakes]
        facts = [fact for fact in facts if not fact.is_stakes]
        return blocks + _noted(facts, [*over, Block("body", text)], only_our_words)


def as_sentence(text: str) -> str:
    return capital(ended(one_line(text)))


def _noted(facts: list[Fact], text: list[Block], only_our_words: bool) -> list[Block]:
    said = [fact.label if only_our_words else fact.text for fact in facts]
    note = " ".join(dict.fromkeys(as_sentence(each) for each in said if each))
    if not note:
        return text
    lead = facts[0].lead
    if note.startswith(capital(lead)):
        lead = capital(lead)
    return [Block("note" if text else "fact", note, leads=(lead,)), *text]
