"""A chapter's length and cues, and times as people type them."""

import re
from typing import NamedTuple

from guardian import limits
from guardian.devils.rules.house import HouseRules
from guardian.devils.rules.notation import plain_digits
from guardian.devils.rules.state import State
from guardian.errors import Refusal
from guardian.text import one_line, shorten

SHADOW_MINUTES = 10
SHOWDOWN_MINUTES = 45

# Each cue's minutes before the end, short name and banner.
_CUES = {
    1: (
        (SHADOW_MINUTES, "Shadow", "Ten minutes remain. Reveal the shadow, and take the players' ideas for it."),
        (0, "End", "Chapter one's time is up."),
    ),
    2: (
        (SHOWDOWN_MINUTES, "Showdown may begin", "The showdown with the dark heart may begin."),
        (30, "Last half hour", "Half an hour remains. Steer toward the showdown."),
        (15, "Showdown at the latest", "The showdown must begin now."),
        (0, "End", "Chapter two's time is up. If the dark heart still stands, the principal finishes it."),
    ),
    3: ((0, "End", "Chapter three's time is up. Close it to judge the standings."),),
}
_TENS = {"thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90}
_PHRASES = (
    (r"(?:an?|1) hour and a half", "90 m"),
    (r"([0-9]+) and a half", r"\1.5"),
    (r"half (?:an )?hour", "30 m"),
    (r"(?:a )?quarter (?:of an )?hour", "15 m"),
    (r"\ban? (?=hour|minute)", "1 "),
    (r"\b([2-9])0[- ]([1-9])\b", r"\1\2"),
)
_OFF = re.compile(r"^[-−–—]|\b(?:take|off|away|back|minus|less|subtract|remove)\b")
_ON = re.compile(r"^\+|\b(?:add|on|plus|more|forward)\b")
_FILLER = re.compile(r"^=|\b(?:set|to|the|clock|it|and|by|from|put|go)\b|\.$|,(?= )")
_COLONS = re.compile(r"([0-9]+):([0-5][0-9])(?::([0-5][0-9]))?")
_AMOUNT = r"([0-9]+(?:[.,][0-9]+)?)"
_UNITS = re.compile(
    rf"(?:{_AMOUNT}h(?:ours?|rs?)?)?(?:{_AMOUNT}(?:m(?:inutes?|ins?)?|$))?(?:{_AMOUNT}s(?:econds?|ecs?)?)?"
)


class Cue(NamedTuple):
    at: int
    """Seconds into the chapter."""
    name: str
    text: str


def chapter_seconds(rules: HouseRules) -> int:
    return rules.chapter_minutes * 60


def cues(chapter: int, rules: HouseRules) -> tuple[Cue, ...]:
    return tuple(Cue(chapter_seconds(rules) - minutes * 60, name, text) for minutes, name, text in _CUES[chapter])


def cues_passed(state: State, before: float, now: float) -> tuple[Cue, ...]:
    """The cues to sound as the clock goes from one time to another. Calls to a showdown stop once it has begun."""
    passed = (cue for cue in cues(state.chapter, state.rules) if before < cue.at <= now)
    begun = state.chapter == 2 and state.showdown is not None
    return tuple(cue for cue in passed if not begun or cue.at == chapter_seconds(state.rules))


def next_cue(state: State, played: float) -> Cue | None:
    return next(iter(cues_passed(state, played, limits.SECONDS)), None)


def seconds_left(state: State, played: float) -> float:
    """Below zero in overtime."""
    return chapter_seconds(state.rules) - played


def shadow_is_due(state: State, played: float) -> bool:
    return state.chapter == 1 and seconds_left(state, played) <= SHADOW_MINUTES * 60


def showdown_is_due(state: State, played: float) -> bool:
    return state.chapter == 2 and seconds_left(state, played) <= SHOWDOWN_MINUTES * 60


def _plain(text: str) -> str:
    line = re.sub("[a-z]+", lambda word: str(_TENS.get(word[0], word[0])), plain_digits(text))
    for phrase, meaning in _PHRASES:
        line = re.sub(phrase, meaning, line)
    return line


def _seconds(line: str) -> int | None:
    line = _FILLER.sub("", line).strip()
    packed = line.replace(" ", "")
    found = _COLONS.fullmatch(packed) or _UNITS.fullmatch(packed)
    if not (found and packed) or re.search("[0-9] +[0-9]", line):
        return None
    hours, minutes, seconds = (float((part or "0").replace(",", ".")) for part in found.groups())
    if (total := round(hours * 3600 + minutes * 60 + seconds)) > limits.SECONDS:
        raise Refusal(f"The clock counts up to {limits.SECONDS // 3600} hours.")
    return total


def read_duration(text: str) -> int:
    """Seconds, from "2:30", "2h30", "150" or "two and a half hours"."""
    line = _plain(text)
    if re.fullmatch(r"[1-6]|[0-9][.,][0-9]+", line):
        raise Refusal(f"“{line}” could be hours or minutes; write it like 2:30, 2.5 hours or 5 minutes.")
    if (seconds := _seconds(line)) is None:
        raise Refusal(f"“{shorten(one_line(text), 30)}” is not a length of time; write it like 2:30 or 150 minutes.")
    return seconds


def read_adjustment(text: str, played: float) -> float:
    """Seconds to add to the clock: "+10" and "take 25 minutes off" move it, and "1:30" sets it."""
    line = _plain(text)
    off, on = bool(_OFF.search(line)), bool(_ON.search(line))
    if line.isdecimal() and int(line):
        raise Refusal("Say which way: +10 adds ten minutes, -10 takes them off, and 1:30 sets the clock.")
    seconds = None if off and on else _seconds(_ON.sub("", _OFF.sub("", line)).strip())
    if seconds is None:
        raise Refusal(f"“{shorten(one_line(text), 30)}” is not a change of time; try +10, -25 or 1:30.")
    return -min(seconds, played) if off else seconds if on else seconds - played
