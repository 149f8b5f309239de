"""Times as people type them. Where no unit is given, the chapter's length decides between hours and minutes."""

import re
from collections.abc import Callable

from guardian import limits
from guardian.devils.parsing.notation import plain_digits
from guardian.devils.rules.clock import chapter_seconds
from guardian.devils.rules.house import DEFAULT_RULES, HouseRules
from guardian.errors import Refusal
from guardian.text import listed, one_line, plural, shorten

_OVERTIME = 90 * 60
"""The most by which a chapter is taken to overrun."""
_LEAST_CHANGE, _LEAST_PLAYED = 3 * 60, 10 * 60
"""Below these, nobody would trouble to give the seconds."""

_TENS = {"thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90}
_PHRASES = (
    (r"(?:an?|1) hour and a half", "90 m"),
    (r"([0-9]+) and a half", r"\1.5"),
    (r"half (?:an )?hour", "30 m"),
    (r"(?:a )?quarter (?:of an )?hour", "15 m"),
    (r"\ban? (?=hour|minute)", "1 "),
    (r"(?<=[0-9])['’′]", "m"),
    (r"\b([2-9])0[- ]([1-9])\b", r"\1\2"),
)
_OFF = re.compile(r"^[-−–—]|\b(?:take|off|away|back|minus|less|subtract|remove)\b")
_ON = re.compile(r"^\+|\b(?:add|on|plus|more|forward)\b")
_FILLER = re.compile(r"^=|\b(?:set|to|the|clock|it|and|by|from|put|go)\b|\.$|,(?= )")
_HOURS, _MINUTES = "h(?:ours?|rs?)?", "m(?:inutes?|ins?)?"
_IN_FULL = re.compile(rf"([0-9]+)[:.]([0-5][0-9])[:.]([0-5][0-9])(?:{_HOURS})?")
_PAIR = re.compile(rf"([0-9]+)([:.,])([0-5][0-9])(?:({_HOURS})|({_MINUTES}))?")
_DECIMAL = re.compile(r"[0-9]+[.,][0-9]+")
_AMOUNT = r"([0-9]+(?:[.,][0-9]+)?)"
_UNITS = re.compile(rf"(?:{_AMOUNT}{_HOURS})?(?:{_AMOUNT}(?:{_MINUTES}|$))?(?:{_AMOUNT}s(?:econds?|ecs?)?)?")

_Choose = Callable[[int, int], list[int]]
"""Given a time's seconds as hours and as minutes, those of the two that make sense."""


def read_duration(text: str, rules: HouseRules = DEFAULT_RULES) -> int:
    """Seconds played, from "2:30", "2.30", "45:00", "2h30", "150" or "two and a half hours"."""
    if (seconds := _played(_plain(text), rules)) is None:
        raise Refusal(f"“{shorten(one_line(text), 30)}” is not a length of time; write it like 2:30 or 150 minutes.")
    return seconds


def read_adjustment(text: str, played: float, rules: HouseRules = DEFAULT_RULES) -> float:
    """Seconds to add to the clock: "+10" and "take 25 minutes off" move it, and "1:30" sets it."""
    line = _plain(text)
    off, on = bool(_OFF.search(line)), bool(_ON.search(line))
    if line.isdecimal() and int(line):
        raise Refusal("Say which way: +10 adds ten minutes, -10 takes them off, and 1:30 sets the clock.")
    room = played if off else chapter_seconds(rules) + _OVERTIME - played

    def choose(hours: int, minutes: int) -> list[int]:
        return ([hours] if hours < 3600 or hours <= room else []) + ([minutes] if minutes >= _LEAST_CHANGE else [])

    amount = _ON.sub("", _OFF.sub("", line))
    seconds = None if off and on else _seconds(amount, choose) if off or on else _played(line, rules)
    if seconds is None:
        raise Refusal(f"“{shorten(one_line(text), 30)}” is not a change of time; try +10, -25 or 1:30.")
    return -min(seconds, played) if off else seconds if on else seconds - played


def in_words(seconds: float) -> str:
    whole = round(seconds)
    parts = ((whole // 3600, "hour"), (whole // 60 % 60, "minute"), (whole % 60, "second"))
    return " ".join(plural(*part) for part in parts if part[0]) or "no time"


def _plain(text: str) -> str:
    line = re.sub("[a-z]+", lambda word: str(_TENS.get(word[0], word[0])), plain_digits(text))
    for phrase, meaning in _PHRASES:
        line = re.sub(phrase, meaning, line)
    return line


def _played(line: str, rules: HouseRules) -> int | None:
    longest = chapter_seconds(rules) + _OVERTIME
    if re.fullmatch("[1-6]", bare := _FILLER.sub("", line).strip()):
        return _only(bare, [int(bare) * 3600, int(bare) * 60])
    return _seconds(
        line,
        lambda hours, minutes: ([hours] if hours <= longest else []) + ([minutes] if minutes >= _LEAST_PLAYED else []),
    )


def _seconds(line: str, choose: _Choose) -> int | None:
    line = _FILLER.sub("", line).strip()
    packed = line.replace(" ", "")
    if not packed or re.search("[0-9] +[0-9]", line):
        return None
    readings = _readings(packed, choose)
    return _only(line, readings) if readings else None


def _readings(packed: str, choose: _Choose) -> list[int]:
    def either(hours: float) -> list[int]:
        both = [round(hours * 3600), round(hours * 60)]
        return choose(*both) or both

    if pair := _PAIR.fullmatch(packed):
        whole, mark, part, in_hours, in_minutes = pair.groups()
        sixtieths, decimal = int(whole) + int(part) / 60, int(whole) + int(part) / 100
        amounts = [sixtieths, decimal] if mark != ":" and part in ("25", "50") else [sixtieths]  # a quarter, a half
        if in_hours or in_minutes:
            return [round(amount * (3600 if in_hours else 60)) for amount in amounts]
        return [seconds for amount in amounts for seconds in either(amount)]
    if _DECIMAL.fullmatch(packed):
        return either(_number(packed))
    if found := _IN_FULL.fullmatch(packed) or _UNITS.fullmatch(packed):
        hours, minutes, seconds = map(_number, found.groups())
        return [round(hours * 3600 + minutes * 60 + seconds)]
    return []


def _number(digits: str | None) -> float:
    return float((digits or "0").replace(",", "."))


def _only(typed: str, readings: list[int]) -> int:
    if min(readings) > limits.SECONDS:
        raise Refusal(f"The clock counts up to {limits.SECONDS // 3600} hours.")
    if len(set(readings)) > 1:
        first, second, *_ = dict.fromkeys(readings)
        meanings, ways = (listed(map(form, (first, second)), "or") for form in (in_words, _with_units))
        raise Refusal(f"Does “{shorten(typed, 20)}” mean {meanings}? Write {ways}.")
    return readings[0]


def _with_units(seconds: int) -> str:
    return re.sub(r" ([hms])[a-z]+ ?", r"\1", in_words(seconds))
