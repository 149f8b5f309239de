"""Finds every way in which a whole line can be read as phrases. It knows no meanings."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from guardian.devils.play.line import roll_details, roll_starts
from guardian.devils.play.line.candidates import Phrases, candidates
from guardian.devils.play.line.control_phrases import CONTROLS
from guardian.devils.play.line.holes import KINDS, WORDS_OF_TERMS
from guardian.devils.play.line.patterns import Matcher, Progress, keywords_in
from guardian.devils.play.line.people import RollCall
from guardian.devils.play.line.phrases import Phrase, Term
from guardian.devils.play.line.roll_details import DETAILS, ORDERS
from guardian.devils.play.line.roll_edit import DICE
from guardian.devils.play.line.roll_starts import AFTERTHOUGHTS, STARTS
from guardian.devils.play.line.seat_phrases import SEAT_ACTS
from guardian.devils.play.line.story_phrases import STORY_ACTS
from guardian.devils.play.line.table_phrases import ACTS
from guardian.devils.play.line.tokens import FILLERS, Token

WHOLE_SENTENCES = (*ACTS, *CONTROLS, *STORY_ACTS, *SEAT_ACTS)
"""All but rolls, which are put together from several phrases."""
_MOST_READINGS = 200
_TURNS = (roll_details.their_side, roll_details.other_side)
"""After one of these, each detail may be given again."""


class RollTerms(NamedTuple):
    """With no start, its details are for the roll in hand."""

    start: Term | None = None
    details: tuple[Term, ...] = ()
    order: Term | None = None

    @property
    def terms(self) -> list[Term]:
        return [each for each in (self.start, *self.details, self.order) if each]

    @property
    def is_a_name_alone(self) -> bool:
        return self.start is not None and self.start.phrase.means is roll_starts.name_alone and not self.details


Parse = Term | RollTerms


class Unfinished(NamedTuple):
    """A wording that the line ran out in."""

    phrase: Phrase
    is_as_taught: bool
    progress: Progress
    is_begun: bool
    roll: RollTerms | None = None
    """What came before it, if it is a detail."""


class _Attempted(NamedTuple):
    whole: list[tuple[Term, int]]
    unfinished: list[Unfinished]


class Parser:
    def __init__(self, everyone: RollCall, tokens: Sequence[Token]) -> None:
        @cache
        def read_hole(kind: str, at: int) -> list[tuple[Any, int]]:
            return list(KINDS[kind].read(everyone, tokens, at))

        self._tokens, self._words = tokens, {token.text for token in tokens}
        self._matcher = Matcher(tokens, read_hole)
        self._details_at = cache(lambda at: self._attempt(DETAILS, at))
        self.parses: list[Parse] = []
        self.unfinished: list[Unfinished] = []
        self.openings: list[tuple[Parse, int]] = []
        """Whole sentences that the line only begins with, each with the token that follows it."""
        self._read_rolls()
        self._read_acts()

    def _word_at(self, at: int) -> str:
        return self._tokens[at].text if at < len(self._tokens) else ""

    def _attempt(self, phrases: Phrases, at: int) -> _Attempted:
        found = _Attempted([], [])
        for phrase, wording, is_as_taught, needs_one_of in candidates(phrases, self._matcher.next_word(at)):
            if needs_one_of and needs_one_of.isdisjoint(self._words):
                continue
            for progress in self._matcher.match(wording, at, {}):
                whole = (Term(phrase, progress.fillings), progress.at)
                if progress.rest:
                    found.unfinished.append(Unfinished(phrase, is_as_taught, progress, progress.at > at))
                elif progress.at > at and whole not in found.whole:
                    found.whole.append(whole)
        return found

    def _read_acts(self) -> None:
        acts = self._attempt(WHOLE_SENTENCES, 0)
        self.parses += [term for term, end in acts.whole if self._matcher.is_at_end(end)]
        self.openings += acts.whole
        self.unfinished += acts.unfinished

    def _read_rolls(self) -> None:
        for order, at in ((None, 0), *self._attempt(ORDERS, 0).whole):
            has_its_dice = order is not None and order.phrase.sets == DICE
            starts = self._attempt(() if has_its_dice else STARTS, at)
            self.unfinished += starts.unfinished
            for start, end in starts.whole:
                self._read_details(RollTerms(start, order=order), end)
            self._read_details(RollTerms(order=order), at)

    def _read_details(self, roll: RollTerms, at: int) -> None:
        if len(self.parses) > _MOST_READINGS:
            return
        if _is_complete(roll):
            self.openings.append((roll, at))
            if self._matcher.is_at_end(at):
                self.parses.append(roll)
            elif roll.start is None:
                afterthoughts = self._attempt(AFTERTHOUGHTS, at).whole
                self.parses += [
                    roll._replace(start=term) for term, end in afterthoughts if self._matcher.is_at_end(end)
                ]
        if (roll.details or roll.start) and not roll.is_a_name_alone and self._word_at(at) == "and":
            self._read_details(roll, at + 1)
        details = self._details_at(at)
        self.unfinished += [each._replace(roll=roll) for each in details.unfinished if _may_follow(roll, each.phrase)]
        for term, end in details.whole:
            if _may_follow(roll, term.phrase):
                self._read_details(roll._replace(details=(*roll.details, term)), end)


@lru_cache(maxsize=32)
def parsed(everyone: RollCall, tokens: tuple[Token, ...]) -> Parser:
    """Each key reads the beginning of the line again, for its completions."""
    return Parser(everyone, tokens)


def _is_complete(roll: RollTerms) -> bool:
    if roll.details:
        return roll.details[-1].phrase.means not in _TURNS
    if roll.is_a_name_alone or not roll.start:
        return roll.order is not None
    return True


def _may_follow(roll: RollTerms, detail: Phrase) -> bool:
    """A side has each detail once. What the phrase that begins a roll could say is left to that."""
    last = roll.details[-1].phrase.means if roll.details else None
    if roll.order and not roll.details and _is_alike(detail, roll.order.phrase):
        return False  # or "rolled 6 5 4" could be parted into two throws
    if detail.means is roll_details.their_side:
        follows_a_side = roll.start is not None or last in (roll_details.dice_fell, roll_details.other_side)
        return follows_a_side and last is not roll_details.their_side and not roll.is_a_name_alone
    if detail.sets == "take" and last is roll_details.their_side:
        return False  # a winner's choice names its own chooser
    if detail.means is roll_details.other_side:
        return last not in _TURNS
    if detail.means is roll_details.just_rolls:
        return last is not detail.means and bool(roll.details or roll.start) and not roll.is_a_name_alone
    return not any(_is_alike(detail, each) for each in _since_the_last_turn(roll))


def _is_alike(detail: Phrase, other: Phrase) -> bool:
    return detail is other or (detail.sets == other.sets != "")


def _since_the_last_turn(roll: RollTerms) -> Iterator[Phrase]:
    for term in reversed(roll.details):
        if term.phrase.means in _TURNS:
            return
        yield term.phrase


@cache
def vocabulary() -> frozenset[str]:
    phrases = (*WHOLE_SENTENCES, *STARTS, *DETAILS, *ORDERS)
    keywords = {word for phrase in phrases for wording in phrase.wordings for word in keywords_in(wording)}
    return FILLERS | WORDS_OF_TERMS | keywords
