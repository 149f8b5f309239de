"""The cells of a log sheet that hold words, as they are printed and as they are typed back."""

import re
from datetime import date

from guardian.devils.rules.paper.sheet import Conditions, Retry
from guardian.devils.rules.pieces import Casting
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import CHALLENGES, SHADOW_DICE, Emotion, Form
from guardian.errors import Refusal
from guardian.text import MONTHS, listed, read_number, searchable, shorten

CONDITIONS_HINT = "shadow 2, darkness 3, demon Sisu, lost, retry VII with 4, forced after V, whisper, grace"
_FEWEST_RETRY_DICE, _MOST_RETRY_DICE = 3, 99
_CASTING = re.compile(r"(shadow|darkness)(?: (\d+))?(?: dice| die)?(?: (?:by )?([a-z]+))?")
_RETRY = re.compile(r"retry (?:at )?(\w+)(?: (?:with )?(\d+)(?: dice)?)?")
_FORCED = re.compile(r"forced (?:after )?(\w+)")
_FLAGS = {
    "lost": "lost",
    "lost in the fog": "lost",
    "whisper": "whisper",
    "whisper 1": "whisper",
    "grace": "grace",
    "just entered": "grace",
}
# An epithet needs its "the", since a steward who is "dead" has not become Mitu.
_FORMS = {searchable(name).replace("'", ""): form for form in Form for name in (form, form.epithet)}
_NUMERALS = {each.numeral.lower(): each.victories for each in CHALLENGES.values()}


def conditions_text(state: State, steward: int, conditions: Conditions) -> str:
    parts = []
    if casting := conditions.casting:
        caster = "" if casting.caster is state.cursed_by(steward) else f" by {casting.caster}"
        parts.append(f"{casting.phase} {casting.dice}{caster}")
    if conditions.demon_form:
        parts.append(f"demon {conditions.demon_form}")
    if conditions.lost:
        parts.append("lost")
    if retry := conditions.retry:
        parts.append(f"retry {CHALLENGES[retry.challenge].numeral} with {retry.dice}")
    if conditions.forced:
        parts.append(f"forced after {CHALLENGES[conditions.forced].numeral}")
    if conditions.whisper:
        parts.append("whisper")
    if conditions.grace:
        parts.append("grace")
    return ", ".join(parts)


def read_conditions(state: State, steward: int, text: str) -> Conditions:
    """With commas between them. A comma before a number parts nothing, so "shadow, 2 dice" is one."""
    found = Conditions()
    for part in re.split(r"[,;](?!\s*\d)", text):
        plain = " ".join(re.findall(r"\w+", searchable(part).replace("'", "")))
        if not plain:
            continue
        changed = _with_condition(state, steward, found, plain)
        if changed is None:
            raise Refusal(f"“{shorten(part.strip(), 30)}” is not a condition. They read like this: {CONDITIONS_HINT}.")
        found = changed
    return found


def _with_condition(state: State, steward: int, found: Conditions, plain: str) -> Conditions | None:
    match _FLAGS.get(plain):
        case "lost":
            return found._replace(lost=True)
        case "whisper":
            return found._replace(whisper=True)
        case "grace":
            return found._replace(grace=True)
    if form := _FORMS.get(plain.removeprefix("demon ")):
        return found._replace(demon_form=form)
    if plain.partition(" ")[0] == "demon":
        raise Refusal(f"Say which demon form: {listed(Form, 'or')}.")
    if cast := _CASTING.fullmatch(plain):
        dice = read_number(cast[2], SHADOW_DICE, 1) if cast[2] else SHADOW_DICE
        return found._replace(casting=Casting(_caster(state, steward, cast[3]), dice, dark=cast[1] == "darkness"))
    if retry := _RETRY.fullmatch(plain):
        dice = read_number(retry[2], _MOST_RETRY_DICE, _FEWEST_RETRY_DICE) if retry[2] else _FEWEST_RETRY_DICE
        return found._replace(retry=Retry(_challenge(retry[1]), dice))
    if forced := _FORCED.fullmatch(plain):
        return found._replace(forced=_challenge(forced[1]))
    return None


def _caster(state: State, steward: int, named: str | None) -> Emotion:
    caster = state.cursed_by(steward)
    if named:
        caster = next((each for each in Emotion if each.lower() == named), None)
    if caster is None:
        raise Refusal("Say which emotion cast the shadow, as in “shadow 2 by Anger”.")
    return caster


def _challenge(word: str) -> int:
    """Only a numeral, since 3 and 5 could each be a value or a count of victories."""
    if word not in _NUMERALS:
        raise Refusal(f"Give the challenge as {listed(map(str.upper, _NUMERALS), 'or')}, as in “retry VII with 4”.")
    return _NUMERALS[word]


def read_day(text: str, today: date) -> date:
    """The month by name, or 2026-01-23. With no year, it is the latest such day."""
    try:
        day = _day(searchable(text).strip(), today)
    except (ValueError, OverflowError):
        raise Refusal(f"“{shorten(text.strip(), 30)}” is not a date such as 23 January, or 2026-01-23.") from None
    if day > today:
        raise Refusal("That day has not come yet.")
    return day


def _day(text: str, today: date) -> date:
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        return date.fromisoformat(text)
    words = re.findall(r"[a-z]{3,}", text)
    (month,) = (number for number, name in enumerate(MONTHS, 1) if any(map(name.lower().startswith, words)))
    day, *years = map(int, re.findall(r"\d+", text))
    if not years:
        is_past = (month, day) <= (today.month, today.day)
        return date(today.year if is_past else today.year - 1, month, day)
    (year,) = years
    return date(year + 2000 if year < 100 else year, month, day)
