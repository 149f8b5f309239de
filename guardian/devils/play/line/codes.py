"""The codes: shorthand, each of which is spelt out as a sentence and then read like any other."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Literal, NamedTuple

from guardian.devils.parsing.notation import plain_digits
from guardian.devils.play.acts import READOUTS, TableNow
from guardian.devils.play.plans.base import known_foes
from guardian.devils.rules import fog
from guardian.devils.rules.terms import CHALLENGES, Form
from guardian.errors import Refusal
from guardian.play.line import Completion
from guardian.text import shorten

_LONGEST = 80
_DIGIT_NAMES = "1234"


class Question(NamedTuple):
    """What one digit of a code answers."""

    text: str
    noun: str
    answers: Callable[[TableNow], Mapping[int, str]]

    def check(self, now: TableNow, digit: int) -> None:
        if digit not in (answers := self.answers(now)):
            last = f"; the last is {self.noun} {max(answers)}" if any(answers) else ""
            raise Refusal(f"There is no {self.noun} {digit}{last}.")

    def completions(self, now: TableNow, line: str) -> list[Completion]:
        code = line.strip()
        return [Completion(f"{code}{digit}", name, f"{code}{digit}") for digit, name in self.answers(now).items()]


def _listing(names: Iterable[str], zero: str = "") -> dict[int, str]:
    return dict(zip(range(1, 10), names, strict=False)) | ({0: zero} if zero else {})


def _seat(text: str, zero: str = "") -> Question:
    return Question(text, "seat", lambda now: _listing((seat.label for seat in now.state.seats), zero))


def _steward(text: str) -> Question:
    return Question(text, "steward", lambda now: _listing(each.name for each in now.state.stewards))


def _figure(text: str, zero: str = "") -> Question:
    return Question(text, "foe", lambda now: _listing((each.name for each in known_foes(now.state, now.secrets)), zero))


_CHALLENGE = Question("Against?", "challenge", lambda now: _listing(each.name for each in CHALLENGES.values()))
_FOG = Question(
    "Steps into the fog?",
    "step",
    lambda now: {0: "none", **{steps: f"{fog.CHARM + steps} dice" for steps in range(1, fog.DEEPEST_STEP + 1)}},
)
_FORM = Question("Which form?", "form", lambda now: _listing(Form, "none"))
_POOL = Question("How many dice?", "pool", lambda now: {pool: f"{pool} dice" for pool in range(2, 10)})
_PART = Question("Read out what?", "part", lambda now: _listing(READOUTS))


class Code(NamedTuple):
    word: str
    kind: Literal["alone", "roll", "change"]
    """One that stands alone; one that begins a roll; or a change to a roll, which may follow that or another change."""
    sentence: str
    """`{0}` is its first digit, and `{names[0]}` what that stands for. A clause whose digit is missing is left out."""
    questions: tuple[Question, ...] = ()
    optional: int = 0
    """How many of the last of those may go unanswered."""
    if_zero: str = ""
    """Its sentence when its last digit is 0."""

    @property
    def shown(self) -> str:
        return self.word + "".join(_DIGIT_NAMES[: len(self.questions)])

    @property
    def explained(self) -> str:
        return self.sentence.format(*_DIGIT_NAMES, names=[f"{each.noun} {_DIGIT_NAMES[0]}" for each in self.questions])

    @property
    def is_listed(self) -> bool:
        return self.shown.lower() != self.explained.lower().replace(" ", "")


CODES = (
    Code("w", "alone", "mark seat {0}", (_seat("Who embraces it?"),)),
    Code("v", "alone", "victory seat {0}", (_seat("Victory for whom?"),)),
    Code(
        "m",
        "alone",
        "seat {1} takes steward {0}",
        (_steward("Bring in whom?"), _seat("Mastered by?", "nobody")),
        if_zero="steward {0} leaves the scene",
    ),
    Code("k", "alone", "keep the masters"),
    Code("goal", "alone", "steward {0} wants", (_steward("Whose goal?"),)),
    Code("z", "alone", "steward {0} casts a shadow", (_steward("Who casts?"),)),
    Code("menu", "alone", "menu for steward {0}", (_steward("Whose menu?"),)),
    Code("*", "alone", "star"),
    Code("t", "alone", "strength table"),
    Code("set", "alone", "set a number"),
    Code("p", "alone", "start or pause"),
    Code("clock", "alone", "adjust the clock"),
    Code("?", "alone", "read out {names[0]}", (_PART,)),
    Code("y", "alone", "give up"),
    Code("e", "roll", "steward {0} rolls, vs {1}, fog {2}", (_steward("Who acts?"), _CHALLENGE, _FOG), 2),
    Code("i", "roll", "seat {1} challenges for steward {0}", (_steward("For whom?"), _seat("Who challenges?"))),
    Code(
        "o",
        "roll",
        "steward {0} attacks steward {2}, steward {0} fog {1}, steward {2} fog {3}",
        (_steward("Who starts it?"), _FOG, _steward("Against whom?"), _FOG),
    ),
    Code("a", "roll", "same again"),
    Code("g", "roll", "glass"),
    Code("b", "roll", "burst"),
    Code("q", "roll", "owed"),
    Code("l", "roll", "{0} dice", (_POOL,)),
    Code("act", "roll", "foe {0} rolls", (_figure("Who acts?"),)),
    Code("meet", "roll", "encounter"),
    Code(
        "ally",
        "roll",
        "opening roll, for seat {0}, ally steward {1}",
        (_seat("Whose opening roll?"), _steward("Allied with?")),
        2,
    ),
    Code(
        "battle",
        "roll",
        "seat {0} battles seat {1}",
        (_seat("Who attacks?"), _seat("Against whom?", "the dreamers")),
        if_zero="seat {0} battles the dreamers",
    ),
    Code("r", "change", "r"),
    Code("stakes", "change", "stakes"),
    Code("c", "change", "challenge {0}", (_CHALLENGE,)),
    Code("foe", "change", "vs foe {0}", (_figure("Against whom?", "nobody"),), if_zero="no foe"),
    Code("fog", "change", "fog {0}", (_FOG,)),
    Code("f", "change", "as {names[0]}", (_FORM,), if_zero="no form"),
    Code("u", "change", "drawing Fury"),
    Code("h", "change", "with a whisper"),
    Code("h0", "change", "no whisper"),
    Code("x", "change", "switch"),
    Code("take", "change", "take"),
    Code("keep", "change", "keep"),
    Code("vs", "change", "versus"),
)
_BY_WORD = {code.word: code for code in CODES}
_WORD = re.compile("|".join(re.escape(word) for word in sorted(_BY_WORD, key=len, reverse=True)))
_DICE = re.compile(r"(?:d ?)?(= ?[0-9]{1,2}|[0-9](?:[0-9 ,;.\-–—/+&、·]|and\b)*)")
_A_NOTES_KEY = re.compile(r"[a-z]{1,2} ?\d{1,2}(?:[a-z]|[ .-]\d+)?|[a-z]+ ?\d|[a-z]+ \d+|[\d\W]+|\D+")
"""What people put before a colon to file a note: "G4", "Act 1", "12", "Q"."""
_PLAINLY_A_CODE = re.compile(r"[ei]\d\d|goal ?\d|(?i:goal\d)")


class TypedCode(NamedTuple):
    code: Code
    digits: tuple[int, ...]

    @property
    def is_unfinished(self) -> bool:
        return len(self.digits) < len(self.code.questions) - self.code.optional

    def spelt_out(self, now: TableNow) -> str:
        asked = list(zip(self.code.questions, self.digits, strict=False))
        names = [question.answers(now)[digit] for question, digit in asked]
        sentence = self.code.if_zero if self.code.if_zero and self.digits[-1] == 0 else self.code.sentence
        missing = [f"{{{at}}}" for at in range(len(self.digits), len(self.code.questions))]
        clauses = [each for each in sentence.split(", ") if not any(hole in each for hole in missing)]
        return ", ".join(clauses).format(*self.digits, names=names)


class CodeLine(NamedTuple):
    """A line that is made of codes and dice, or that starts so."""

    parts: tuple[TypedCode | str, ...]
    stray: str = ""
    """Where it stops being a code."""

    @property
    def codes(self) -> list[TypedCode]:
        return [each for each in self.parts if isinstance(each, TypedCode)]

    @property
    def next_question(self) -> Question | None:
        last = self.parts[-1]
        unanswered = last.code.questions[len(last.digits) :] if isinstance(last, TypedCode) else ()
        return unanswered[0] if unanswered else None

    @property
    def is_unfinished(self) -> bool:
        return any(each.is_unfinished for each in self.codes)

    @property
    def flaw(self) -> str:
        """Why it is no code after all."""
        if self.stray:
            return f"“{shorten(self.stray, 12)}” has no place in it."
        if self._replace(parts=self.parts[:-1]).is_unfinished:
            return "a number is missing."
        faces = "".join(each for each in self.parts if isinstance(each, str) and not each.startswith("="))
        wrong = re.search("[07-9]", faces)
        return f"a die shows 1 to 6, not {wrong[0]}." if wrong else ""

    def check(self, now: TableNow) -> None:
        for typed in self.codes:
            for question, digit in zip(typed.code.questions, typed.digits, strict=False):
                question.check(now, digit)

    def spelt_out(self, now: TableNow) -> str:
        """Faces on either side of a letter are one run. Until a `vs`, they run on from one side to the next."""
        clauses: list[str] = []
        faces, dice_are = "", "they roll"
        for part in self.parts:
            if isinstance(part, str):
                faces += part
                continue
            if part.code.word == "vs":
                clauses += [f"dice {faces}"] if faces else []
                faces, dice_are = "", "dice"
            clauses.append(part.spelt_out(now))
        clauses += [f"{dice_are} {faces}"] if faces else []
        return ", ".join(clauses)


def is_a_code(word: str) -> bool:
    return word in _BY_WORD


def parse(head: str, has_words: bool) -> CodeLine | None:
    """None unless it at least starts with a code. Case and spaces make no difference."""
    if len(head) > _LONGEST:
        return None
    rest = plain_digits(head)
    parts: list[TypedCode | str] = []
    while rest and (found := _next_part(rest, parts)):
        parts.append(found[0])
        rest = found[1].lstrip(" ,")
    code_line = CodeLine(tuple(parts), rest)
    if not parts or (has_words and not _takes_words(code_line, head)):
        return None
    return code_line


def _takes_words(code_line: CodeLine, head: str) -> bool:
    codes = [each.code for each in code_line.codes]
    if any(code.word == "stakes" for code in codes) or _PLAINLY_A_CODE.fullmatch(head.strip()):
        return True
    return not _A_NOTES_KEY.fullmatch(plain_digits(head)) and any(code.kind == "roll" for code in codes)


def _next_part(line: str, before: list[TypedCode | str]) -> tuple[TypedCode | str, str] | None:
    codes = [each.code for each in before if isinstance(each, TypedCode)]
    if any(code.kind == "alone" or code.word == "r" for code in codes):
        return None
    if dice := _DICE.match(line):
        return re.sub("[^=0-9]", "", dice[1]), line[dice.end() :]
    if not (word := _WORD.match(line)):
        return None
    code, rest, digits = _BY_WORD[word[0]], line[word.end() :].lstrip(), list[int]()
    since_the_last_side = codes[codes.index(_BY_WORD["vs"]) :] if _BY_WORD["vs"] in codes else codes
    if (before and code.kind != "change") or code in since_the_last_side:  # so "huh" is a word
        return None
    while len(digits) < len(code.questions) and re.match("[0-9]", rest):
        digits.append(int(rest[0]))
        rest = rest[1:].lstrip()
    return TypedCode(code, tuple(digits)), rest
