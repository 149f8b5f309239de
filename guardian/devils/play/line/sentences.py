"""What a sentence means. It acts only if every word is understood, and asks if two readings are as good."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from guardian.devils.play.acts import Showing, TableAct, TableNow
from guardian.devils.play.line import roll_starts
from guardian.devils.play.line.holes import is_a_name, is_a_stand_in, values_of
from guardian.devils.play.line.parser import Parse, RollTerms
from guardian.devils.play.line.patterns import Filling, spelt_out
from guardian.devils.play.line.people import roll_call
from guardian.devils.play.line.phrases import OutOfPlace, Term, Unclear
from guardian.devils.play.line.public_words import warning_of_secrets
from guardian.devils.play.line.roll_meaning import read_roll
from guardian.devils.play.line.tokens import words_of
from guardian.devils.rules.terms import Due
from guardian.errors import Refusal
from guardian.play.line import Completion, Meaning, as_paragraphs

_COLON = re.compile(r"(?<!\d)[:：]|[:：](?!\d)")
_TAKES_WORDS = re.compile("wants|goal|stake|whisper|scene|shadow|dream", re.IGNORECASE)
_ONLY_DICE = re.compile(r"\s*[1-6](?:[1-6\s,.]|and)*")


class Clause(NamedTuple):
    """A line, parted at its first colon. Before dice, as in "Glass: 4", a colon is only a comma."""

    head: str
    words: str | None = None

    @property
    def tail(self) -> str:
        return "" if self.words is None else f": {self.words}"


class Interpretation(NamedTuple):
    meaning: Meaning[TableAct]
    is_out_of_place: bool = False


def clause_of(line: str) -> Clause:
    head, *rest = _COLON.split(line, maxsplit=1)
    if rest and _ONLY_DICE.fullmatch(rest[0]) and re.search(r"[^\W\d]{3}", head) and not _TAKES_WORDS.search(head):
        return Clause(f"{head},{rest[0]}")
    return Clause(head, as_paragraphs(rest[0]) if rest else None)


def terms_of(parse: Parse) -> list[Term]:
    return parse.terms if isinstance(parse, RollTerms) else [parse]


def names_in(parse: Parse) -> list[tuple[int, int]]:
    """Where they stand."""
    return [(each.start, each.end) for term in terms_of(parse) for each in term.fillings.values() if is_a_name(each)]


def words_wanted(parse: Parse) -> str:
    return next((term.phrase.words for term in terms_of(parse) if term.phrase.words), "")


def meaning_of(now: TableNow, parses: Sequence[Parse], clause: Clause) -> Interpretation:
    """That of the readings which suit the chapter, and need the fewest people to stand for others."""
    outcomes = [(parse, _outcome(now, parse, clause)) for parse in parses]
    in_place = [(parse, outcome.meaning) for parse, outcome in outcomes if not outcome.is_out_of_place]
    if not in_place:
        return outcomes[0][1]
    best = min(_strain(now, parse) for parse, _ in in_place)
    likeliest = [(parse, meaning) for parse, meaning in in_place if _strain(now, parse) == best]
    acting: list[tuple[Parse, Meaning[TableAct]]] = []
    for parse, meaning in likeliest:
        if meaning.act is not None and all(meaning.act != other.act for _, other in acting):
            acting.append((parse, meaning))
    if len(acting) > 1:
        answers = [_restated(now, parse, clause) for parse, _ in acting]
        return Interpretation(Meaning("That can be read in more than one way. Which is meant?", completions=answers))
    asking = [meaning for _, meaning in likeliest if meaning.completions]
    return Interpretation([*asking, *(meaning for _, meaning in acting), likeliest[0][1]][0])


def _strain(now: TableNow, parse: Parse) -> tuple[bool, int]:
    first = parse.start if isinstance(parse, RollTerms) else None
    is_untimely = first is not None and not first.phrase.fits(now)
    return is_untimely, sum(is_a_stand_in(each) for term in terms_of(parse) for each in term.fillings.values())


def _restated(now: TableNow, parse: Parse, clause: Clause) -> Completion:
    pieces = []
    for term in terms_of(parse):
        texts = {name: _said_plainly(now, each, clause) for name, each in term.fillings.items()}
        pieces.append(spelt_out(term.phrase.wordings[0], texts))
    head = ", ".join(pieces)
    return Completion(head, terms_of(parse)[0].phrase.title, head + clause.tail)


def _said_plainly(now: TableNow, filling: Filling, clause: Clause) -> str:
    """As it was typed, unless it is a name that others answer to as well."""
    everyone, typed = roll_call(now.state, now.secrets), clause.head[filling.start : filling.end]
    is_shared = is_a_name(filling) and len(everyone.answering_to(words_of(typed))) > 1
    return everyone.call(filling.value[0]) if is_shared and len(filling.value) == 1 else typed


def _outcome(now: TableNow, parse: Parse, clause: Clause) -> Interpretation:
    try:
        return Interpretation(_meaning(now, parse, clause))
    except Unclear as question:
        return Interpretation(Meaning(str(question), completions=question.answers_for(clause.head + clause.tail)))
    except Refusal as refusal:
        return Interpretation(Meaning(str(refusal)), isinstance(refusal, OutOfPlace))


def _meaning(now: TableNow, parse: Parse, clause: Clause) -> Meaning[TableAct]:
    if isinstance(parse, Term):
        words = {"words": clause.words or ""} if parse.phrase.words else {}
        meaning: Meaning[TableAct] = parse.phrase.means(now, **values_of(now, parse.fillings), **words)
        return meaning
    asks_what_is_owed = parse.start is not None and parse.start.phrase.means is roll_starts.what_is_owed
    if asks_what_is_owed and now.state.owed and now.state.owed[0].what is Due.FATE:
        return Meaning("Enter opens the card that ends the saga.", Showing("fate"))
    return warning_of_secrets(now, read_roll(now, parse, clause.words))
