"""The games Guardian knows."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from guardian.devils.game import Devils
from guardian.errors import BadFile
from guardian.game import Game
from guardian.infernopolis.game import Infernopolis
from guardian.text import one_line, shorten

if TYPE_CHECKING:
    from guardian.journal.ruleset import Ruleset

GAMES: tuple[Game, ...] = (Devils(), Infernopolis())


def game(name: str) -> Game:
    for each in GAMES:
        if each.id == name:
            return each
    raise BadFile(f"“{shorten(one_line(name), 40)}” is not a game that this version of Guardian knows.")


def ruleset(name: str) -> Ruleset[Any]:
    return game(name).ruleset()
