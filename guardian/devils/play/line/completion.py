"""What can come next in a sentence: the names, and then only the verbs and details that make sense now."""

from collections.abc import Iterator, Sequence
from typing import Any

from guardian.devils.play import hand as hands
from guardian.devils.play.acts import TableNow
from guardian.devils.play.line.holes import KINDS, Offer, values_of
from guardian.devils.play.line.parser import RollTerms, Unfinished, parsed
from guardian.devils.play.line.patterns import Hole, Keyword, spelt_out
from guardian.devils.play.line.people import roll_call
from guardian.devils.play.line.roll_edit import RollEdit, has_option
from guardian.devils.play.line.roll_meaning import edited
from guardian.devils.play.line.tokens import FILLERS, Token, tokens_of, words_of
from guardian.errors import Refusal
from guardian.play.line import Completion

_MOST_WORDS_BEGUN = 3
_MOST_OFFERED = 40


def completions(now: TableNow, line: str) -> list[Completion]:
    line = line.lstrip()
    tokens = tokens_of(line)
    found: dict[tuple[str, ...], Completion] = {}
    for cut in _places_to_complete(line, tokens):
        done = line[: tokens[cut].start] if cut < len(tokens) else line
        if done and not done[-1].isspace():
            done += " "
        begun = " ".join(token.text for token in tokens[cut:])
        if begun and tokens[-1].end < len(line):
            begun += " "
        for text, about in _Next(now, tokens[:cut], begun).offers():
            whole = f"{done}{text} "
            if words_of(whole) != words_of(line) or not line[-1].isspace():
                found.setdefault(words_of(whole), Completion(text, about, whole))
    return list(found.values())[:_MOST_OFFERED]


def _places_to_complete(line: str, tokens: Sequence[Token]) -> range:
    """The tokens from which the line may be a beginning of what is offered. After a space, also the end."""
    is_between_words = not tokens or tokens[-1].end < len(line) or tokens[-1].text.isdecimal()
    last = len(tokens) if is_between_words else len(tokens) - 1
    return range(max(len(tokens) - _MOST_WORDS_BEGUN, 0), last + 1)


class _Next:
    """What may follow some tokens, and begins with the text that has been `begun`."""

    def __init__(self, now: TableNow, tokens: Sequence[Token], begun: str) -> None:
        self._now, self._tokens, self._begun = now, tokens, begun
        self._unfinished = parsed(roll_call(now.state, now.secrets), tokens).unfinished
        if tokens and all(token.text in FILLERS for token in tokens):
            self._unfinished = []
        self._edits: list[tuple[RollTerms, RollEdit | None]] = []
        self._sought: dict[str, list[Offer]] = {}

    def offers(self) -> list[tuple[str, str]]:
        unfinished = sorted(self._unfinished, key=lambda each: not each.phrase.is_common)
        taught = [each for each in unfinished if each.is_as_taught and each.phrase.is_taught]
        names = [offer for each in taught for offer in self._for_a_hole(each)]
        keywords = [offer for each in taught for offer in self._for_a_keyword(each)]
        if not (names or keywords):
            names = [offer for each in unfinished if self._follows_a_keyword(each) for offer in self._for_a_hole(each)]
        return sorted([*names, *keywords], key=lambda offer: not self._begins(offer[0]))

    def _follows_a_keyword(self, unfinished: Unfinished) -> bool:
        """Then a wording that is not taught is plainly being typed."""
        if not (unfinished.is_begun and unfinished.phrase.is_taught):
            return False
        last_word = self._tokens[unfinished.progress.at - 1]
        return all(each.end < last_word.end for each in unfinished.progress.fillings.values())

    def _begins(self, text: str) -> bool:
        return f"{' '.join(words_of(text))} ".startswith(self._begun)

    def _begins_any_word(self, text: str) -> bool:
        return f" {self._begun}" in f" {' '.join(word for word in words_of(text) if word not in FILLERS)} "

    def _for_a_hole(self, unfinished: Unfinished) -> Iterator[tuple[str, str]]:
        hole = unfinished.progress.rest[0]
        if not isinstance(hole, Hole):
            return
        if not (unfinished.is_begun or KINDS[hole.kind].sorts):
            return
        for offer in self._sought_for(hole.kind):
            if self._fits(unfinished, {hole.name: offer.value}):
                yield offer.text, offer.about

    def _sought_for(self, kind: str) -> list[Offer]:
        """Many wordings wait at a hole of the same kind."""
        if kind not in self._sought:
            self._sought[kind] = [offer for offer in KINDS[kind].offers(self._now) if self._is_sought(offer)]
        return self._sought[kind]

    def _is_sought(self, offer: Offer) -> bool:
        return self._begins(offer.text) or any(map(self._begins_any_word, offer.names))

    def _for_a_keyword(self, unfinished: Unfinished) -> Iterator[tuple[str, str]]:
        phrase, progress = unfinished.phrase, unfinished.progress
        if not isinstance(progress.rest[0], Keyword):
            return
        if unfinished.roll and unfinished.roll.is_a_name_alone and not self._begun:
            return  # first a verb
        text = spelt_out(progress.rest, {}) + (":" if phrase.words else "")
        if self._begins(text) and self._fits(unfinished, {}):
            yield text, phrase.title

    def _fits(self, unfinished: Unfinished, more: dict[str, Any]) -> bool:
        phrase = unfinished.phrase
        try:
            values = values_of(self._now, unfinished.progress.fillings) | more
        except Refusal:
            return False
        if unfinished.roll is None:
            return bool(phrase.fits(self._now, **values))
        edit = self._edit(unfinished.roll)
        if edit is None or not has_option(edit.roll.plan, phrase.sets):
            return False
        if unfinished.is_begun and more:
            return True  # the whisperer has asked for it, and outranks the book
        is_amid_the_dice = edit.dice and not self._begun
        return (phrase.sets == "take" or not is_amid_the_dice) and bool(phrase.fits(edit, **values))

    def _edit(self, roll: RollTerms) -> RollEdit | None:
        """With nothing typed, details are offered only for a roll that is open."""
        for known, edit in self._edits:
            if known is roll:
                return edit
        try:
            is_about_something = roll.terms or hands.is_open(self._now.state, self._now.hand)
            edit = edited(self._now, roll) if is_about_something else None
        except Refusal:
            edit = None
        self._edits.append((roll, edit))
        return edit
