"""A note that was probably meant to act: why it does not, and a line that would. Nothing here ever acts by itself."""

import re
from dataclasses import replace

from guardian.devils.play.acts import TableAct, TableNow
from guardian.devils.play.line import slips
from guardian.devils.play.line.codes import CodeLine, is_a_code
from guardian.devils.play.line.deliberate import VERSUS, is_only_a_pairing, suits_its_words
from guardian.devils.play.line.parser import Parser, parsed
from guardian.devils.play.line.people import roll_call
from guardian.devils.play.line.phrases import Term
from guardian.devils.play.line.sentences import Clause, names_in
from guardian.devils.play.line.tokens import FILLERS, Token, tokens_of, words_of
from guardian.play import line
from guardian.play.line import Completion, Meaning

LONGEST_SENTENCE = 200  # characters, before any colon
_WORDS_OF_A_ROLL = frozenset(("rolls", "rolled", "rolling", "vs", "fog", "challenge", "challenges", "difficulty"))
_AN_ARRIVAL = re.compile(
    r"(?:a )?new (?P<role>(?:lesser |greater )?demon|dreamer|person)(?: appears| arrives| enters)?[:,] *(?P<name>.+)",
    re.IGNORECASE,
)
_ASKS_FOR_WORDS = re.compile("goal|wants|new scene|whisper to", re.IGNORECASE)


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
    if clause.words and words_of(head) == ("scene",):
        as_a_title = Completion(f"#{clause.words}", "begins that scene, for the players to see", f"#{clause.words}")
        return replace(line.private_note(text), completions=[as_a_title])
    if clause.words and (roll := _as_a_roll_between(parser, clause)):
        return replace(line.private_note(text), completions=[roll])
    if arrival := _as_an_arrival(text):
        return replace(line.private_note(text), completions=[arrival])
    if slip := _as_a_slip(now, text, clause):
        return slip
    if clause.words is not None:
        return line.private_note(text)
    if not has_a_number or _WORDS_OF_A_ROLL.isdisjoint(token.text for token in tokens_of(head)):
        return replace(line.private_note(text), completions=_with_a_colon(parser, head))

    unknown = slips.unknown_words(now, head)
    if not unknown:
        return line.not_understood(text, "its words do not make a roll in that order.")
    why = _not_known(head, unknown)
    if rearranged := _with_stakes_last(now, head, unknown):
        return replace(line.not_understood(text, f"{why} Stakes go last, after a colon."), completions=rearranged)
    return line.not_understood(text, why)


def _as_a_roll_between(parser: Parser, clause: Clause) -> Completion | None:
    """For "Bram vs Soot: escape", where a verb would make the words the stakes."""
    head = clause.head
    versus = next((token for token in tokens_of(head) if token.text in VERSUS), None)
    if not (versus and any(names_in(each) and is_only_a_pairing(each, clause) for each in parser.parses)):
        return None
    return _offer(f"{head[: versus.start]}rolls {head[versus.start :]}", clause.words or "", "the stakes")


def _as_an_arrival(text: str) -> Completion | None:
    """For "a new lesser demon appears, the Bell Ringer"."""
    found = _AN_ARRIVAL.fullmatch(text.strip())
    if not found:
        return None
    cast_line = f"@{found['name']}, a {found['role'].lower()}"
    return Completion(cast_line, "adds them to the cast, for the players to see", cast_line)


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


def _with_a_colon(parser: Parser, head: str) -> list[Completion]:
    """For "Bram's goal is to get the ledger", or "Bram wants to get the ledger"."""
    wanting = [(parse, end) for parse, end in parser.openings if isinstance(parse, Term) and parse.phrase.words]
    if not wanting:
        return []
    term, end = max(wanting, key=lambda each: each[1])
    split = tokens_of(head)[end - 1].end
    opening, words = head[:split], re.sub(r"^\W*(?:now )?(?:to )?", "", head[split:])
    if not (words and _ASKS_FOR_WORDS.search(opening)):
        return []
    return [_offer(opening, words, term.phrase.words)]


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
    return [_offer(roll, stakes, "the stakes")]


def _offer(head: str, words: str, what: str) -> Completion:
    return Completion(f"{head}: {words}", f"makes those words {what}, for the players to see", f"{head}: {words}")
