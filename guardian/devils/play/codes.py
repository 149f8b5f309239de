"""The codes that the line takes, and how a line parts into them. What they do is in `line` and `roll_line`."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Literal, NamedTuple

from guardian.devils.parsing.notation import plain_digits
from guardian.devils.play.plans.base import known_foes
from guardian.devils.rules import fog
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import CHALLENGES, Form
from guardian.errors import Refusal
from guardian.play.line import numbered

_LONGEST = 80
READOUTS = (
    *("the roll", "the seats", "the stewards", "the glass"),
    *("the scene", "the chapter", "the last entry", "the banner"),
)


class Question(NamedTuple):
    """What one digit of a code answers."""

    text: str
    noun: str
    answers: Callable[[State, bool], Mapping[int, str]]
    """Given the state, and whether secrets may show."""

    def asked(self, state: State, secrets: bool) -> str:
        return numbered(self.text, self.answers(state, secrets))

    def check(self, state: State, secrets: bool, digit: int) -> None:
        if digit not in (answers := self.answers(state, secrets)):
            last = f"; the last is {self.noun} {max(answers)}" if any(answers) else ""
            raise Refusal(f"There is no {self.noun} {digit}{last}.")


def _listing(names: Iterable[str], zero: str = "") -> dict[int, str]:
    return dict(zip(range(1, 10), names, strict=False)) | ({0: zero} if zero else {})


def _seat(text: str, zero: str = "") -> Question:
    return Question(text, "seat", lambda state, _: _listing((seat.emotion for seat in state.seats), zero))


def _steward(text: str) -> Question:
    return Question(text, "steward", lambda state, _: _listing(each.name for each in state.stewards))


def _figure(text: str, zero: str = "") -> Question:
    return Question(
        text, "foe", lambda state, secrets: _listing((each.name for each in known_foes(state, secrets)), zero)
    )


_CHALLENGE = Question("Against?", "challenge", lambda *_: _listing(each.name for each in CHALLENGES.values()))
_FOG = Question(
    "Steps into the fog?",
    "step",
    lambda *_: {0: "none", **{steps: f"({fog.CHARM + steps} dice)" for steps in range(1, fog.DEEPEST_STEP + 1)}},
)
_FORM = Question("Which form?", "form", lambda *_: _listing(Form, "none"))
_POOL = Question("How many dice?", "pool", lambda *_: dict.fromkeys(range(2, 10), ""))
_PART = Question("Read out what?", "part", lambda *_: _listing(READOUTS))


class Code(NamedTuple):
    word: str
    title: str
    kind: Literal["alone", "roll", "change"]
    """One that stands alone; one that begins a roll; or a change to a roll, which may follow that or another change."""
    questions: tuple[Question, ...] = ()
    optional: int = 0
    """How many of the last of those may go unanswered."""
    words: str = ""
    """What must follow it after a colon, if anything."""

    @property
    def shown(self) -> str:
        return self.word + "#" * len(self.questions) + (": …" if self.words else "")


CODES = (
    Code("w", "A mark for a seat: a whisper with no words", "alone", (_seat("Who embraces it?"),)),
    Code("v", "A victory for a seat", "alone", (_seat("Victory for whom?"),)),
    Code("m", "Bring in a steward, for a seat", "alone", (_steward("Bring in whom?"), _seat("Mastered by?", "nobody"))),
    Code("k", "Keep the last scene's masters", "alone"),
    Code("goal", "Set a steward's goal", "alone", (_steward("Whose goal?"),), words="the goal"),
    Code("z", "Cast a shadow", "alone", (_steward("Who casts?"),)),
    Code("menu", "Open a steward's menu", "alone", (_steward("Whose menu?"),)),
    Code("*", "Star the last entry", "alone"),
    Code("mend", "Mend a line of the journal", "alone"),
    Code("t", "Show the strength table", "alone"),
    Code("set", "Set a number by hand", "alone"),
    Code("p", "Start or pause the clock", "alone"),
    Code("clock", "Adjust the clock", "alone"),
    Code("?", "Read out the table", "alone", (_PART,)),
    Code("y", "Give up the conflict", "alone"),
    Code("rescue", "The principal comes to the rescue", "alone"),
    Code("waive", "Waive what is owed", "alone"),
    Code("e", "External conflict: steward, challenge, fog", "roll", (_steward("Who acts?"), _CHALLENGE, _FOG), 2),
    Code("i", "Internal conflict: steward, challenger", "roll", (_steward("For whom?"), _seat("Who challenges?"))),
    Code(
        "o",
        "Two stewards fight: each one, and its fog",
        "roll",
        (_steward("Who starts it?"), _FOG, _steward("Against whom?"), _FOG),
    ),
    Code("a", "Repeat the last pool", "roll"),
    Code("g", "Test the glass", "roll"),
    Code("b", "Roll a burst", "roll"),
    Code("q", "Roll what is owed", "roll"),
    Code("l", "Roll any number of dice", "roll", (_POOL,)),
    Code("act", "Roll for one of the cast", "roll", (_figure("Who acts?"),)),
    Code("meet", "Roll the encounter die", "roll"),
    Code("ally", "Opening roll: seat, ally", "roll", (_seat("Whose opening roll?"), _steward("Allied with?")), 2),
    Code(
        "battle", "Fight a battle: seat, seat", "roll", (_seat("Who attacks?"), _seat("Against whom?", "the dreamers"))
    ),
    Code("r", "Roll for me", "change"),
    Code("stakes", "Say what is at stake", "change", words="what is at stake"),
    Code("c", "Change the challenge", "change", (_CHALLENGE,)),
    Code("foe", "Choose the foe", "change", (_figure("Against whom?", "nobody"),)),
    Code("fog", "Change the steps into the fog", "change", (_FOG,)),
    Code("f", "Cast into a form", "change", (_FORM,)),
    Code("u", "Draw Fury", "change"),
    Code("u0", "Draw no Fury", "change"),
    Code("h", "Add a whisper's die", "change"),
    Code("h0", "Decline a whisper's die", "change"),
    Code("hh", "Add a second whisper's mark", "change"),
    Code("x", "Switch: held victories, the winner's choice, or a burst's force", "change"),
    Code("take", "The winner masters the steward", "change"),
    Code("keep", "The winner keeps the victories", "change"),
    Code("by", "Who brings the steward in with this roll", "change", (_seat("Brought in by?", "nobody"),)),
    Code("vs", "What follows is for the other side", "change"),
)
_BY_WORD = {code.word: code for code in CODES}
_WORD = re.compile("|".join(re.escape(word) for word in sorted(_BY_WORD, key=len, reverse=True)))
_DICE = re.compile(r"(?:d ?)?(= ?[0-9]{1,2}|[0-9](?:[0-9 ,;.\-–—/+&、·]|and\b)*)")
_STAKES = re.compile(r"[:：](?!\d)")


class Term(NamedTuple):
    code: Code
    digits: tuple[int, ...]


class TypedDice(NamedTuple):
    text: str


class CodeLine(NamedTuple):
    """A line that is made of codes, or that starts so."""

    parts: tuple[Term | TypedDice, ...]
    words: str | None = None
    """After a colon."""
    stray: str = ""
    """Where it stops being a code."""

    @property
    def terms(self) -> list[Term]:
        return [each for each in self.parts if isinstance(each, Term)]

    @property
    def next_question(self) -> Question | None:
        last = self.parts[-1]
        return next(iter(last.code.questions[len(last.digits) :]), None) if isinstance(last, Term) else None

    @property
    def is_unfinished(self) -> bool:
        return any(len(each.digits) < len(each.code.questions) - each.code.optional for each in self.terms)


def parse(text: str) -> CodeLine | None:
    """None unless it at least starts with a code. Case and spaces make no difference."""
    head, *words = _STAKES.split(text, maxsplit=1)
    if len(head) > _LONGEST:
        return None
    line, parts = plain_digits(head), list[Term | TypedDice]()
    while line and (found := _next_part(line, parts)):
        parts.append(found[0])
        line = found[1].lstrip(" ,")
    code_line = CodeLine(tuple(parts), words[0].strip() if words else None, line)
    return code_line if parts and (not words or _takes_words(code_line, head)) else None


def _takes_words(code_line: CodeLine, head: str) -> bool:
    """ "Q: who lied?" and "1: ask Ann" are notes."""
    first = code_line.parts[0]
    if isinstance(first, Term) and first.code.kind == "alone":
        return bool(first.code.words) or first.code.word == "w"
    return any(each.code.words for each in code_line.terms) or (len(head.strip()) > 1 and not head.strip().isalpha())


def _next_part(line: str, before: list[Term | TypedDice]) -> tuple[Term | TypedDice, str] | None:
    codes = [each.code for each in before if isinstance(each, Term)]
    if any(code.kind == "alone" or code.word == "r" for code in codes):
        return None
    if dice := _DICE.match(line):
        return TypedDice(dice[1]), line[dice.end() :]
    if not (word := _WORD.match(line)):
        return None
    code, rest, digits = _BY_WORD[word[0]], line[word.end() :].lstrip(), list[int]()
    since_the_last_side = codes[codes.index(_BY_WORD["vs"]) :] if _BY_WORD["vs"] in codes else codes
    if (before and code.kind != "change") or code in since_the_last_side:  # so "huh" is a word
        return None
    while len(digits) < len(code.questions) and re.match("[0-9]", rest):
        digits.append(int(rest[0]))
        rest = rest[1:].lstrip()
    return Term(code, tuple(digits)), rest
