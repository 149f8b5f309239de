"""Whom a name on a log sheet means. Any telling word of a name will do, and where two fit it asks."""

import re

from guardian.devils.parsing.figures import namesake_of
from guardian.devils.rules.pieces import Figure
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Role
from guardian.errors import Refusal
from guardian.prose.naming import is_telling_word
from guardian.text import listed, searchable, shorten


def _words(name: str) -> list[str]:
    return re.findall(r"\w+", searchable(name))


def is_called(typed: str, *names: str) -> bool:
    """The whole of one of the names, or some of its words and not only the little ones."""
    if typed.strip() and searchable(typed.strip()) in map(searchable, names):
        return True
    words = set(_words(typed)) - {"the"}
    return any(map(is_telling_word, words)) and any(words <= set(_words(name)) for name in names)


def steward_called(state: State, typed: str) -> int:
    named = [each for each in state.stewards if searchable(each.name) == searchable(typed.strip())]
    named = named or [each for each in state.stewards if is_called(typed, each.name, each.shown_as.short_name)]
    if not named:
        raise Refusal(f"No steward is called “{shorten(typed, 30)}”.")
    if named[1:]:
        raise Refusal(f"“{shorten(typed, 30)}” could be {listed((each.name for each in named), 'or')}.")
    return named[0].id


def figures_called(state: State, typed: str, role: Role | None) -> list[Figure]:
    """A whole name outranks a part of another."""
    if whole := namesake_of(state, typed, role):
        return [whole]
    in_role = (each for each in state.cast if role in (None, each.role))
    return [each for each in in_role if is_called(typed, each.name, each.shown_as.short_name)]


def figure_called(state: State, typed: str, role: Role | None) -> Figure | None:
    named = figures_called(state, typed, role)
    if named[1:]:
        raise Refusal(f"{could_be(typed, named)} Give more of the name.")
    return named[0] if named else None


def could_be(typed: str, figures: list[Figure]) -> str:
    """It names no secret, since players may be looking on."""
    names = dict.fromkeys(each.name if each.revealed else "someone still secret" for each in figures)
    return f"“{shorten(typed.strip(), 30)}” could be {listed(names, 'or')}."
