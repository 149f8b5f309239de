"""A dice bot's reply, pasted into the line. It is dice and nothing else, whatever sign it opens with."""

import re

from guardian.devils.parsing.notation import read_dice
from guardian.devils.play import hand as hands, roll as rolling
from guardian.devils.play.acts import TableAct, TableNow
from guardian.devils.play.line import sentences
from guardian.devils.play.line.holes import choices_among
from guardian.devils.play.line.parser import parsed
from guardian.devils.play.line.people import Somebody, roll_call
from guardian.devils.play.line.tokens import tokens_of, words_of
from guardian.errors import Refusal
from guardian.play import line
from guardian.play.line import Meaning

_LONGEST = 2000
_FORMULA = re.compile(r"(?<![^\W\d])d\d", re.IGNORECASE)
_BRACKETED_FACES = re.compile(r"[(\[{][\s*~_]*\d[\d\s,;+*~_]*[)\]}]")
_A_BOTS_WORDS = frozenset(
    "roll rolls rolled rolling dice request result results total sum threw throws success successes".split()  # noqa: SIM905
)
_REASON = re.compile(r"\breason:.*?(?=\b(?:roll|result|total):|$)", re.IGNORECASE | re.MULTILINE)
_ONLY_FACES = re.compile(r"[\s>]*[(\[{][\d\s,;+]+[)\]}][\s=\d]*")


def reply_line(now: TableNow, text: str, is_signed: bool) -> Meaning[TableAct] | None:
    """None unless it looks like one. It is for whoever it names, or else for the roll that is open."""
    if len(text) > _LONGEST or not _looks_like_a_reply(text) or not (is_signed or _has_no_prose(now, text)):
        return None
    without_reason = _REASON.sub("", text)
    try:
        thrown = read_dice(without_reason).faces
    except Refusal as refusal:
        if not (_BRACKETED_FACES.search(text) and (is_signed or _FORMULA.search(text))):
            return None
        return Meaning(str(refusal)) if is_signed else line.not_understood(text, str(refusal))
    faces = " ".join(map(str, thrown))
    named = choices_among(now, _rollers(now, without_reason, len(thrown)))
    if len(named) > 1:
        return Meaning(
            "Whose dice are these?", completions=[each._replace(line=f"{each.line} rolls {faces}") for each in named]
        )
    clause = sentences.Clause(" ".join([*(f"{each.line} rolls" for each in named), faces]))
    parses = parsed(roll_call(now.state, now.secrets), tokens_of(clause.head)).parses
    return sentences.meaning_of(now, parses, clause).meaning if parses else None


def _looks_like_a_reply(text: str) -> bool:
    has_faces = bool(_BRACKETED_FACES.search(text))
    if _FORMULA.search(text):
        return has_faces or len(re.findall(r"\d+", text)) > 3
    speaks_of_dice = re.search(r"🎲|\broll|\bresult|\btotal", text, re.IGNORECASE)
    return has_faces and bool(speaks_of_dice or _ONLY_FACES.fullmatch(text))


def _has_no_prose(now: TableNow, text: str) -> bool:
    """A bot says who rolled, in a word or two that Guardian may not know, and then only its own words."""
    everyone = roll_call(now.state, now.secrets)
    words = [each for each in words_of(_REASON.sub("", text)) if each.isalpha() and len(each) > 2]
    strange = [each for each in words if each not in _A_BOTS_WORDS and not everyone.knows(each)]
    speaks_of_dice = not _A_BOTS_WORDS.isdisjoint(words) or "🎲" in text
    return len(strange) <= (2 if speaks_of_dice else 0)


def _rollers(now: TableNow, text: str, dice: int) -> list[Somebody]:
    """Whose dice they may be. With nobody, they are for the roll that is open."""
    people = _people_in(now, text)
    if not hands.is_open(now.state, now.hand):
        return people
    roll, everyone = now.hand.roll, roll_call(now.state, now.secrets)
    sides = rolling.throwers(now.state, roll)
    is_nobodys = not roll.plan.stewards and not any(side.seat for side in sides)
    if is_nobodys and all(each.sort == "player" for each in people):
        return []  # any player may throw for the glass
    lacking = rolling.lacking(now.state, roll)
    if people or dice == sum(lacking):
        return people
    awaited = [side.seat for side, count in zip(sides, lacking, strict=True) if count and side.seat]
    return [everyone.find("player", seat) for seat in awaited] if len(awaited) > 1 else []


def _people_in(now: TableNow, text: str) -> list[Somebody]:
    """A player is left out beside their own steward."""
    everyone, tokens = roll_call(now.state, now.secrets), tokens_of(text)
    found = [each for at in range(len(tokens)) for people, _ in everyone.read(tokens, at) for each in people]
    people = [each for each in dict.fromkeys(found) if each.sort != "principal" and each.number]
    masters = {now.state.roster[int(each.key)].holder for each in people if each.sort == "steward"}
    return [each for each in people if each.key not in masters]
