"""For a note that says something in its own words, the line that would do it. These are only ever offered."""

import re

from guardian.devils.play.acts import TableNow
from guardian.devils.play.line.deliberate import VERSUS, is_only_a_pairing
from guardian.devils.play.line.parser import Parser
from guardian.devils.play.line.phrases import Term
from guardian.devils.play.line.sentences import Clause, names_in
from guardian.devils.play.line.tokens import tokens_of, words_of
from guardian.play.line import Completion

_AN_ARRIVAL = re.compile(
    r"(?:a )?new (?P<role>(?:lesser |greater )?demon|dreamer|person)(?: appears| arrives| enters)?[:,] *(?P<name>.+)",
    re.IGNORECASE,
)
_ASKS_FOR_WORDS = re.compile("goal|wants|new scene|whisper to", re.IGNORECASE)


def in_the_lines_words(now: TableNow, text: str, clause: Clause, parser: Parser) -> Completion | None:
    return _as_a_scene(clause) or _as_a_roll_between(parser, clause) or _as_a_pause(now, clause) or _as_an_arrival(text)


def _as_a_scene(clause: Clause) -> Completion | None:
    """For "Scene: the quay"."""
    if not clause.words or words_of(clause.head) != ("scene",):
        return None
    return Completion(f"#{clause.words}", "begins that scene, for the players to see", f"#{clause.words}")


def _as_a_pause(now: TableNow, clause: Clause) -> Completion | None:
    """For "pause for tea"."""
    if not now.clock_runs or words_of(clause.head)[:1] != ("pause",):
        return None
    return Completion("pause", "pauses the clock", "pause")


def _as_a_roll_between(parser: Parser, clause: Clause) -> Completion | None:
    """For "Bram vs Soot: escape", where a verb would make the words the stakes."""
    head = clause.head
    versus = next((token for token in tokens_of(head) if token.text in VERSUS), None)
    if not (clause.words and versus):
        return None
    if not any(names_in(each) and is_only_a_pairing(each, clause) for each in parser.parses):
        return None
    return with_public_words(f"{head[: versus.start]}rolls {head[versus.start :]}", clause.words, "the stakes")


def _as_an_arrival(text: str) -> Completion | None:
    """For "a new lesser demon appears, the Bell Ringer"."""
    found = _AN_ARRIVAL.fullmatch(text.strip())
    if not found:
        return None
    cast_line = f"@{found['name']}, a {found['role'].lower()}"
    return Completion(cast_line, "adds them to the cast, for the players to see", cast_line)


def with_a_colon(parser: Parser, head: str) -> list[Completion]:
    """For "Bram's goal is to get the ledger", or "Bram wants to get the ledger"."""
    wanting = [(parse, end) for parse, end in parser.openings if isinstance(parse, Term) and parse.phrase.words]
    if not wanting:
        return []
    term, end = max(wanting, key=lambda each: each[1])
    split = tokens_of(head)[end - 1].end
    opening, words = head[:split], re.sub(r"^\W*(?:now )?(?:to )?", "", head[split:])
    if not (words and _ASKS_FOR_WORDS.search(opening)):
        return []
    return [with_public_words(opening, words, term.phrase.words)]


def with_public_words(head: str, words: str, what: str) -> Completion:
    return Completion(f"{head}: {words}", f"makes those words {what}, for the players to see", f"{head}: {words}")
