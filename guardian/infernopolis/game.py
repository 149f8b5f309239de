"""This game's parts, each imported when it is first asked for."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from guardian.infernopolis.rules.state import State
    from guardian.journal.campaign import Campaign, Record
    from guardian.journal.reading import Saga
    from guardian.journal.ruleset import Ruleset
    from guardian.journal.waiting import Waiting
    from guardian.printing.sheets import Sheet
    from guardian.prose.document import Block
    from guardian.ui.campaign.screens import Screens


class Infernopolis:
    id = "infernopolis"
    name = "Get Out of Infernopolis!"
    blurb = "A pack of cards, one Poor Soul and nine Circles to escape."
    has_finished_sample = False

    def ruleset(self) -> Ruleset[State]:
        from guardian.infernopolis.story.ruleset import RULESET

        return replace(RULESET, waiting=self._waiting)

    def _waiting(self) -> Sequence[Waiting[Any]]:
        from guardian.infernopolis.play.waiting import KINDS

        return KINDS

    def sample(self, finished: bool = False) -> Record:
        from guardian.infernopolis.story.sample import sample

        return sample()

    def as_json(self, campaign: Campaign[State]) -> Mapping[str, object]:
        from guardian.infernopolis.story.report import as_json

        return as_json(campaign)

    def as_text(self, campaign: Campaign[State]) -> str:
        from guardian.infernopolis.story.report import as_text

        return as_text(campaign)

    def chronicle(self, saga: Saga[State]) -> Sequence[Block]:
        from guardian.infernopolis.story.chronicle import chronicle

        return chronicle(saga)

    def story(self, saga: Saga[State]) -> Sequence[Block]:
        from guardian.infernopolis.story.case_file import case_file

        return case_file(saga)

    def sheets(self) -> Sequence[Sheet]:
        from guardian.infernopolis.sheets.catalogue import SHEETS

        return SHEETS

    def screens(self) -> Screens:
        from guardian.infernopolis.screens.pages import SCREENS

        return SCREENS
