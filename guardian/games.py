"""The games Guardian knows. Each part of a game is imported only when it is asked for."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from guardian.errors import BadFile
from guardian.text import one_line, shorten

if TYPE_CHECKING:
    from guardian.journal.campaign import Campaign, Record
    from guardian.journal.document import Block
    from guardian.journal.reading import Saga
    from guardian.journal.ruleset import Ruleset
    from guardian.printing.sheets import Sheet
    from guardian.ui.campaign.screens import Screens


class Game(NamedTuple):
    id: str
    name: str
    blurb: str

    def _part(self, module: str) -> Any:
        return import_module(f"guardian.{self.id}.{module}")

    def ruleset(self) -> Ruleset[Any]:
        rules: Ruleset[Any] = self._part("story.ruleset").RULESET
        return rules

    def sample(self) -> Record:
        record: Record = self._part("story.sample").sample()
        return record

    def as_json(self, campaign: Campaign[Any]) -> dict[str, Any]:
        return dict(self._part("story.report").as_json(campaign))

    def as_text(self, campaign: Campaign[Any]) -> str:
        return str(self._part("story.report").as_text(campaign))

    def chronicle(self, saga: Saga[Any]) -> list[Block]:
        return list(self._part("story.chronicle").chronicle(saga))

    def sheets(self) -> tuple[Sheet, ...]:
        return tuple(self._part("sheets.catalogue").SHEETS)

    def screens(self) -> Screens:
        screens: Screens = self._part("screens.pages").SCREENS
        return screens


GAMES = (
    Game("devils", "Our Guardian Devils", "Three chapters, a heart of glass, and a whisperer to keep the log."),
    Game("infernopolis", "Get Out of Infernopolis!", "A pack of cards, one Poor Soul and nine Circles to escape."),
)


def game(name: str) -> Game:
    for each in GAMES:
        if each.id == name:
            return each
    raise BadFile(f"“{shorten(one_line(name), 40)}” is not a game that this version of Guardian knows.")


def ruleset(name: str) -> Ruleset[Any]:
    return game(name).ruleset()
