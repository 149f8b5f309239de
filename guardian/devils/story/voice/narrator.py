"""Writes this game's passages: their names, pronouns, whispers and stakes."""

import re
from collections.abc import Iterable, Mapping, Sequence

from guardian.devils.story.voice.names import DREAMERS, PRINCIPAL, Key, Someone
from guardian.devils.story.voice.phrasings import PHRASINGS
from guardian.prose.document import Block
from guardian.prose.grammar import Shape, shape_of, without_to
from guardian.prose.naming import telling_words
from guardian.prose.passage_writer import PassageWriter, ended
from guardian.text import listed, one_line, shorten

_IN_QUOTES = re.compile(r'["“]\s*([^"“”\s][^"“”]*)["”]')
_PROPER_NAME = re.compile(r"(?<=[^.!?…”\"] )[A-Z]\w+")

Who = Someone | Sequence[Someone]


class Narrator(PassageWriter):
    """For one reading of one scene, or of a recap. That is `brief`, and cuts long words short.

    Everyone goes by their short name, but for the first mention of a stranger.
    """

    LONGEST_IN_BRIEF = 320

    def __init__(self, people: Mapping[Key, Someone], brief: bool = False, silent: bool = False) -> None:
        super().__init__(PHRASINGS, silent)
        self.brief, self._people = brief, people
        self._asked: dict[Key, Someone | None] = {key: each for key, each in people.items() if each.figure is None}
        self._name_words = frozenset(word for each in self._known for word in telling_words(each.full))
        self.strangers: set[Someone] = set()
        self.foe: Someone | None = None
        """The last that was named in this scene."""
        self.last_words = ""
        self.wounded: Someone | None = None
        self.subject: Someone | None = None
        """Whom this passage was last about."""
        self._sentence, self._said, self._plural = "", "", False  # the last, its subject and its number
        self._clear = False  # nobody has been mentioned since whom a pronoun could be taken for

    @property
    def principal(self) -> Someone:
        return self._people[PRINCIPAL]

    def steward(self, steward: int) -> Someone:
        return self._people["steward", steward]

    def figure(self, figure: int | None) -> Someone | None:
        """None if these readers may not know it."""
        key = "figure", figure or 0
        return self._asked.setdefault(key, self._people.get(key))

    @property
    def _known(self) -> list[Someone]:
        return list(filter(None, self._asked.values()))

    def agrees_with(self, people: Mapping[Key, Someone]) -> bool:
        """Whether it would have told the same with these."""
        devils = (key for key, each in people.items() if each.figure is None)
        return all(people.get(key) == self._asked.get(key) for key in (*self._asked, *devils))

    def aside(self) -> "Narrator":
        """Another, whose sentences have no bearing on this one's."""
        other = Narrator(self._people, self.brief, self.silent)
        other._asked = self._asked
        return other

    def name(self, who: Who) -> str:
        if not isinstance(who, Someone):
            return listed(map(self.name, who))
        name = who.full if who in self.strangers else who.short
        self.strangers.discard(who)
        return name

    def phrase(self, topic: str, who: Who = (), **gaps: object) -> str:
        """Anyone who fills a gap is named."""
        one = who if isinstance(who, Someone) else who[0] if len(who) == 1 else None
        by_pronoun = one and one.pronouns and one == self.subject and self._clear and "principal" not in gaps
        others = [each for each in gaps.values() if isinstance(each, Someone)]
        subject, _, whom = one.pronouns.partition("/") if one and by_pronoun else (name := self.name(who), "", name)
        named = {gap: self.name(value) if isinstance(value, Someone) else value for gap, value in gaps.items()}
        if who:
            self.subject, self._clear = one, True
        self._mention(others, str(gaps.get("words", "")))
        if isinstance(foe := gaps.get("foe"), Someone):
            self.foe = foe
        self._said = subject
        self._plural = plural = bool(who) and (one in (None, DREAMERS) or bool(by_pronoun and subject == "they"))
        return self.phrases.say(topic, plural, who=subject, whom=whom, **named)

    def tell(self, topic: str, who: Who = (), **gaps: object) -> None:
        self.say(text := self.phrase(topic, who, **gaps))
        simple = isinstance(who, Someone) and not gaps.get("words") and not re.search(" and | but ", text)
        self._sentence = text if simple and text.lower().startswith(self._said.lower()) else ""

    def tell_more(self, topic: str, who: Someone, **gaps: object) -> None:
        """In the same sentence, if that was a simple one of Guardian's about the same person."""
        if (
            self._sentence
            and self._open
            and self.subject == who
            and self._blocks[-1].text.endswith(self._sentence[1:] + ".")
        ):
            last = self._blocks.pop()
            more = self.phrases.say(f"and {topic}", self._plural, **gaps)
            self._blocks.append(last._replace(text=f"{last.text[:-1]}, {more}."))
            self._sentence = ""
        else:
            self.tell(topic, who, **gaps)

    def _mention(self, others: Iterable[Someone], words: str) -> None:
        if subject := self.subject:
            alike = (each for each in others if each != subject and each.pronouns in ("", subject.pronouns))
            strange = (name for name in _PROPER_NAME.findall(words) if not subject.is_in(name))
            self._clear = self._clear and not any(alike) and not any(strange)

    def quote(self, words: str) -> str:
        if words := super().quote(words):
            self.last_words = words
            watched = self._known if self.subject and self.subject.pronouns else self.strangers
            heard = [each for each in watched if each.is_in(words)]
            self.strangers.difference_update(heard)
            self._mention(heard, words)
        return words

    def set_apart(self, words: str, to: Someone | None = None) -> bool:
        """A whisper's words. False if there are none that this passage has not had."""
        if words := self.fresh(words):
            bare = quoted[1] if (quoted := _IN_QUOTES.fullmatch(words)) else words
            if self.brief:
                # A recap is plain text, where these could be anyone's words. They keep a sentence to themselves,
                # or sifting would not know a short or shortened whisper once it is taken back.
                self.tell("whisper comes", to or Someone("someone", "someone"))
            self._blocks.append(Block("quote", ended(bare) if self.brief else bare))
            self._open = False
        return bool(words)

    def fresh(self, words: str) -> str:
        words = super().fresh(words)
        return shorten(one_line(words), self.LONGEST_IN_BRIEF) if self.brief else words

    def label(self, who: Someone | None, words: str) -> None:
        """Words that are no sentence, after nothing but a name."""
        if words := self.fresh(words):
            self._add(ended(f"{self.name(who)}: {words}" if who else words))

    def stakes(self, words: str) -> tuple[str, Shape]:
        words = without_to(self.fresh(words), self._name_words)
        shape = shape_of(words, self._name_words) if words else "other"
        # A deed must be able to stand inside a sentence.
        return words, "order" if shape == "deed" and any(mark in words for mark in ".!;\n") else shape

    def deed(self, stakes: str, who: Someone | None = None) -> str:
        """The stakes, if they can follow "tries to". Any others are told here, in a sentence of their own."""
        words, shape = self.stakes(stakes)
        if shape == "deed" and who:
            return words
        self.announce(words, shape, who)
        return ""

    def announce(self, words: str, shape: Shape, who: Someone | None = None) -> None:
        """Stakes, in a sentence of their own."""
        if words and shape == "question":
            self._add(words)
            self._open = False
        elif words and who and shape == "order":
            self.tell("aim", who, words=words)
        elif words:
            self.tell("doubt" if shape == "doubt" else "stakes", words=words)

    def finish(self) -> tuple[Block, ...]:
        self.subject = None  # the next passage must read as well if this one is rewritten or left out
        return super().finish()
