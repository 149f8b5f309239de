"""Tells a sentence from a note that is made of the same words, such as "Cora is 16" or "Bram C3: he lied"."""

import re

from guardian.devils.play import hand as hands
from guardian.devils.play.acts import TableNow
from guardian.devils.play.line import roll_details, roll_starts
from guardian.devils.play.line.parser import Parse, RollTerms
from guardian.devils.play.line.phrases import Term
from guardian.devils.play.line.roll_meaning import edited
from guardian.devils.play.line.sentences import Clause, names_in, words_wanted
from guardian.devils.play.line.tokens import FILLERS, tokens_of, words_of
from guardian.errors import Refusal

VERSUS = frozenset(roll_starts.AGAINST.split("|"))
_ONLY_OF_A_ROLL = VERSUS | {"challenge", "faces", "facing", "diff", "difficulty", "fog", "rolls", "rolling"}


def is_deliberate(now: TableNow, parse: Parse, clause: Clause) -> bool:
    if not suits_its_words(parse, clause):
        return False
    if not isinstance(parse, RollTerms) or parse.order:
        return True
    if _is_a_pronoun_and_a_number(parse, clause):
        return False
    if parse.start is None:
        return _has_real_dice(parse) and not _is_a_stray_word(now, parse, clause)
    if parse.start.phrase.means is roll_starts.name_alone:
        if [term.phrase.means for term in parse.details] == [roll_details.in_some_form]:
            return False  # "Bram in demon form"
        return _has_real_dice(parse) and not _is_a_name_and_a_number(now, parse, clause)
    return True


def suits_its_words(parse: Parse, clause: Clause) -> bool:
    """Words after a colon are public, so they follow only what asks for them, or what is plainly somebody's roll."""
    if clause.words is not None and _opens_with_an_article(parse, clause):
        return False
    if words_wanted(parse):
        return clause.words is not None or (isinstance(parse, Term) and parse.phrase.words_are_optional)
    if clause.words is None:
        return True
    if not isinstance(parse, RollTerms) or not names_in(parse) or is_only_a_pairing(parse, clause):
        return False
    has_a_verb = parse.start is not None and parse.start.phrase.means is not roll_starts.name_alone
    return has_a_verb or not _ONLY_OF_A_ROLL.isdisjoint(words_of(clause.head))


def _opens_with_an_article(parse: Parse, clause: Clause) -> bool:
    """As in "The whisper to Bram: a lie", unless the article begins somebody's name."""
    first = tokens_of(clause.head)[0]
    return first.text in ("a", "an", "the") and all(start != first.start for start, _ in names_in(parse))


def is_only_a_pairing(parse: Parse, clause: Clause) -> bool:
    """As in "Bram v Cora: she is his sister", which is how a note on two people is headed."""
    names = names_in(parse)
    others = [token for token in tokens_of(clause.head) if not any(start <= token.start < end for start, end in names)]
    return all(token.text in VERSUS or token.text in FILLERS for token in others)


def _has_real_dice(roll: RollTerms) -> bool:
    """With no verb, a number that no dice could show is only a number: "Cora 1888"."""
    dice = [each.value for term in roll.details for each in term.fillings.values() if each.kind == "dice"]
    has_a_verb = any(term.phrase.is_taught for term in roll.details)
    return has_a_verb or all(1 <= face <= 6 for thrown in dice for face in thrown.faces)


def _is_a_stray_word(now: TableNow, roll: RollTerms, clause: Clause) -> bool:
    """A word such as "Mitu" changes a roll that is open, but begins none."""
    asks_for_dice = any(term.phrase.means is roll_details.throw for term in roll.details)
    has_a_number = any(token.digits for token in tokens_of(clause.head))
    is_plainly_a_roll = clause.words is not None or not _ONLY_OF_A_ROLL.isdisjoint(words_of(clause.head))
    return not (asks_for_dice or has_a_number or is_plainly_a_roll or hands.is_open(now.state, now.hand))


def _is_a_pronoun_and_a_number(roll: RollTerms, clause: Clause) -> bool:
    """As in "She got 25", which has neither a word of rolling nor several dice."""
    if not any(term.phrase.means is roll_details.somebody_rolled for term in roll.details):
        return False
    tokens = tokens_of(clause.head)
    speaks_of_rolling = any(token.text.startswith("roll") for token in tokens)
    return not speaks_of_rolling and sum(bool(token.digits) for token in tokens) == 1


def _is_a_name_and_a_number(now: TableNow, roll: RollTerms, clause: Clause) -> bool:
    """As in "Cora is 16", or "Cora, 16" while no roll of hers is open."""
    if [term.phrase.means for term in roll.details] != [roll_details.dice_fell]:
        return False
    tokens = tokens_of(clause.head)
    if sum(bool(token.digits) for token in tokens) > 1:
        return False
    if any(token.text in ("is", "'s") for token in tokens):
        return True
    if not re.search("[,–—-]", clause.head):
        return False
    if not hands.is_open(now.state, now.hand):
        return True
    try:
        return edited(now, roll).roll.key != now.hand.roll.key
    except Refusal:
        return False
