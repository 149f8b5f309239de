"""Holds back from rewrites, paragraphs and edited recaps whatever the players may not read today, and says why."""

from collections.abc import Iterator
from functools import cached_property
from hashlib import sha256
from typing import Any, NamedTuple

from guardian.journal.events import Prefaced, Recapped, Retelling, Rewritten
from guardian.journal.reading import Saga
from guardian.journal.wordings import Origin, Wordings, texts_in
from guardian.prose.scripts import gist
from guardian.prose.sifting import Finder, Held, Known, Match, Sentence, Source, without
from guardian.prose.slips import only_mended
from guardian.text import one_line, shorten

_LONGEST_QUOTED = 60


class Sifted(NamedTuple):
    paragraphs: list[str]
    held: list[Held]


def digest(words: str) -> str:
    """Stands for a sentence, whatever its case and punctuation, without keeping its words."""
    return sha256(gist(words).encode(errors="replace")).hexdigest()[:16]


class Sieve:
    """It judges by the whole campaign as it is today. Nothing is worked out until there is a text to sift."""

    def __init__(self, saga: Saga[Any], wordings: Wordings | None = None) -> None:
        self._saga, self._kept = saga, wordings or Wordings()
        self._reasons: dict[tuple[Match, bool], str] = {}

    def sift(self, written: Retelling, kept_with: int = 0) -> Sifted:
        lines = self._finder.read(written.wording)
        held: dict[Sentence, Held] = {}
        for sentence in (each for line in lines for each in line if each.matches):
            if reasons := self._objections(sentence, isinstance(written, Recapped)):
                held[sentence] = Held(sentence.text.rstrip(), next(iter(reasons.values())), tuple(reasons), kept_with)
        kept = without(written.wording, held.__contains__, self._finder)
        return Sifted([line.strip() for line in kept.split("\n") if line.strip()], list(held.values()))

    def is_private(self, seq: int) -> bool:
        """Whether an entry's words are the whisperer's alone. Striking it out does not change that."""
        return seq in self.wordings.private

    @cached_property
    def wordings(self) -> Wordings:
        self._kept.read(self._saga)
        return self._kept

    @cached_property
    def public(self) -> set[str]:
        """Every wording that players may read."""
        return self.wordings.shown | set(texts_in(self._saga.public))

    @cached_property
    def known(self) -> Known:
        return Known(self.public)

    @cached_property
    def _finder(self) -> Finder:
        wordings = self.wordings
        withdrawn = {text for text, origins in wordings.retold.items() if any(map(self._is_withdrawn, origins))}
        secrets = (wordings.typed.keys() | withdrawn) - self.public
        return wordings.finder(secrets, wordings.names.keys() - self.public)

    def _objections(self, sentence: Sentence, in_recap: bool) -> dict[Match, str]:
        reasons = {}
        for match in sentence.matches:
            if self.known.explains(match, sentence.text):
                continue
            if (match, in_recap) not in self._reasons:
                self._reasons[match, in_recap] = next(self._reasons_for(match, in_recap), "")
            reason = self._reasons[match, in_recap]
            if reason and (digest(sentence.text), digest(match.words)) not in self.wordings.let_through:
                reasons[match] = reason
        return reasons

    def _reasons_for(self, match: Match, in_recap: bool) -> Iterator[str]:
        for source in self._finder.sources(match):
            for origin in self._secret_origins(match, source.text, in_recap):
                if not self._is_only_mended(source, origin):
                    yield self._why_not_name(source.text) if match.kind == "name" else self._why(source.text, origin)

    def _secret_origins(self, match: Match, text: str, in_recap: bool) -> list[Origin]:
        """Only a recap copies paragraphs, so only there does a paragraph's earlier wording count."""
        if match.kind == "name":
            return self.wordings.names[text]
        is_secret = self._is_withdrawn if in_recap else self._is_taken_back
        return [*self.wordings.typed.get(text, ()), *filter(is_secret, self.wordings.retold.get(text, ()))]

    def _is_told(self, seq: int) -> bool:
        moment = self.wordings.standing.get(seq)
        return moment is not None and not moment.struck and not self.is_private(seq)

    def _is_taken_back(self, origin: Origin) -> bool:
        """Of a rewrite or a paragraph: with one of its entries."""
        told = origin.event.entries if isinstance(origin.event, Rewritten) else ()
        return not self._is_told(origin.seq) or any(map(self.is_private, told))

    def _is_withdrawn(self, origin: Origin) -> bool:
        if self._is_taken_back(origin):
            return True
        return isinstance(origin.event, Prefaced) and origin.event not in self.wordings.standing[origin.seq].events

    def _is_only_mended(self, source: Source, origin: Origin) -> bool:
        """Whether players still have this sentence where it was, with a slip put right."""
        if not self._is_told(origin.seq):
            return False
        if isinstance(origin.event, Prefaced):
            now = {each.paragraph for each in self.wordings.standing[origin.seq].events if isinstance(each, Prefaced)}
        else:
            now = self.wordings.at[origin.place] & self.public
        return any(only_mended(source.text, new, source.piece) for new in now)

    @cached_property
    def _in_the_state(self) -> set[str]:
        return set(texts_in(self._saga.today))

    def _why_not_name(self, name: str) -> str:
        if name in self._in_the_state:
            return f"It may name {quoted(name)}, who has not been revealed."
        return f"It may name {quoted(name)}, a name since changed or undone."

    def _why(self, text: str, origin: Origin) -> str:
        moment = self.wordings.standing.get(origin.seq)
        if moment is None:
            fate = "was undone"
        elif moment.struck:
            fate = "is struck out"
        elif self._is_taken_back(origin) or text in self._in_the_state:
            fate = "is private"
        elif len(self.wordings.at[origin.place]) > 1:
            fate = "has since been reworded"
        else:
            fate = "is private"
        return f"It repeats words from {quoted(text)}, which {fate}."


def quoted(text: str) -> str:
    return f"“{shorten(one_line(text), _LONGEST_QUOTED)}”"
