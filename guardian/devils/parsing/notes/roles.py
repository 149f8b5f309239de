"""The words by which someone in the cast is said to be a dreamer, a demon or neither."""

import re
from typing import NamedTuple

from guardian.devils.rules.terms import Role

_ROLE = r"(?P<rank>lesser |greater )?(?P<role>dreamer|demon|dark heart|(?:ordinary |normal )?person|ordinary|normal)"
_ALONE = re.compile(rf"(?:an? |the )?{_ROLE}[.!]*", re.IGNORECASE)
_DETAIL = re.compile(
    rf"(?P<before>[,;:]\s|\s[-–—]+\s|\s?—\s?){_ALONE.pattern}(?P<after>[,;]\s|(?<=[.!])\s|\s[-–—]+\s|$)",
    re.IGNORECASE,
)
_OPENING = re.compile(rf"(?:an? )?{_ROLE}(?:(?<!person) of \w+(?: \w+)?)?(?:[.,;!]|\s[-–—(]|$)", re.IGNORECASE)


class StatedRole(NamedTuple):
    role: Role
    is_greater: bool


def _stated(found: re.Match[str] | None) -> StatedRole | None:
    if not found:
        return None
    words = found["role"].lower()
    role = Role.PERSON if words.startswith(("ordinary", "normal")) else Role(words)
    return StatedRole(role, (found["rank"] or "").lower() == "greater ")


def named_by(words: str) -> StatedRole | None:
    """If they say nothing else."""
    return _stated(_ALONE.fullmatch(words))


def opening(line: str) -> StatedRole | None:
    """As in "Demon of the weir. It waits", but not "A demon follows her"."""
    return _stated(_OPENING.match(line))


def taken_from(details: str) -> tuple[StatedRole | None, str]:
    """From all that follows a name, and what is then left of that."""
    found = _DETAIL.search(details)
    if not found:
        return None, details
    joint = found["before"] if found["after"] else ""
    return _stated(found), details[: found.start()] + joint + details[found.end() :]
