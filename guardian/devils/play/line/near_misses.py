"""A note that was probably meant to act: why it does not, and a line that would. Nothing here ever acts by itself."""

import re
from dataclasses import replace

from guardian.devils.play.acts import TableAct, TableNow
from guardian.devils.play.line import rewordings, slips
from guardian.devils.play.line.codes import CodeLine, is_a_code
from guardian.devils.play.line.deliberate import VERSUS, suits_its_words
from guardian.devils.play.line.parser import Parser, parsed
from guardian.devils.play.line.people import roll_call
from guardian.devils.play.line.sentences import Clause
from guardian.devils.play.line.tokens import FILLERS, Token, tokens_of, words_of
from guardian.play import line
from guardian.play.line import Completion, Meaning

LONGEST_SENTENCE = 200  # characters, before any colon
_WORDS_OF_A_ROLL = frozenset(("rolls", "rolled", "rolling", "vs", "fog", "challenge", "challenges", "difficulty"))


def as_a_note(
    now: TableNow, text: str, clause: Clause, code_line: CodeLine | None, parser: Parser
) -> Meaning[TableAct]:
    head = clause.head
    if len(head) > LONGEST_SENTENCE:
        return line.private_note(text)
    has_a_number = re.search(r"\d", head)
    has_a_word = any(len(word) > 2 and word.isalpha() and not is_a_code(word) for word in words_of(head))
    if has_a_number and code_line and code_line.flaw and not has_a_word:
        return line.not_understood(text, code_line.flaw)
    if reworded := rewordings.in_the_lines_words(now, text, clause, parser):
        return replace(line.private_note(text), completions=[reworded])
    if slip := _as_a_slip(now, text, clause):
        return slip
    if clause.words is not None:
        return line.private_note(text)
    if not has_a_number or _WORDS_OF_A_ROLL.isdisjoint(token.text for token in tokens_of(head)):
        return replace(line.private_note(text), completions=rewordings.with_a_colon(parser, head))

    unknown = slips.unknown_words(now, head)
    if not unknown:
        return line.not_understood(text, "its words do not make a roll in that order.")
    why = _not_known(head, unknown)
    if rearranged := _with_stakes_last(now, head, unknown):
        return replace(line.not_understood(text, f"{why} Stakes go last, after a colon."), completions=rearranged)
    return line.not_understood(text, why)


def _as_a_slip(now: TableNow, text: str, clause: Clause) -> Meaning[TableAct] | None:
    if respelt := slips.with_names_respelt(now, clause):
        why = _not_known(clause.head, slips.unknown_words(now, clause.head))
        mended = respelt.head + respelt.tail
    elif clause.words is not None and len(text) <= LONGEST_SENTENCE:
        unparted = slips.without_its_colon(clause)
        if not slips.sentences_about_somebody(now, unparted):
            return None
        why, mended = "that sentence takes no colon.", unparted.head
    else:
        return None
    return replace(line.not_understood(text, why), completions=[Completion(mended, "if that is meant", mended)])


def _not_known(head: str, unknown: list[Token]) -> str:
    return f"Guardian does not know “{head[unknown[0].start : unknown[0].end]}”."


def _with_stakes_last(now: TableNow, head: str, unknown: list[Token]) -> list[Completion]:
    """For "Bram forces the door, vs 3": the roll that is left when its stray words are taken out."""
    start, end = unknown[0].start, unknown[-1].end
    words_before = [word for word in words_of(head[:start]) if word not in FILLERS]
    if words_before and words_before[-1] in VERSUS:
        return []  # they name a foe, and without them the first die would be the challenge
    before = re.sub(r"(?:\b(?:tries |trying |and )?(?:to )?)?$", "", head[:start], count=1, flags=re.IGNORECASE)
    roll, stakes = f"{before.rstrip(' ,')} {head[end:].lstrip(' ,')}".strip(" ."), head[start:end]
    parses = parsed(roll_call(now.state, now.secrets), tokens_of(roll)).parses
    if re.search(r"\d", stakes) or not any(suits_its_words(each, Clause(roll, stakes)) for each in parses):
        return []
    return [rewordings.with_public_words(roll, stakes, "the stakes")]
