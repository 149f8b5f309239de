"""This game's parts, each imported when it is first asked for."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from guardian.devils.rules.state import State
    from guardian.journal.campaign import Campaign, Record
    from guardian.journal.reading import Saga
    from guardian.journal.ruleset import Ruleset
    from guardian.journal.waiting import Waiting
    from guardian.printing.sheets import Sheet
    from guardian.prose.document import Block
    from guardian.ui.campaign.screens import Screens


class Devils:
    id = "devils"
    name = "Our Guardian Devils"
    blurb = "Three chapters, a heart of glass, and a whisperer to keep the log."
    has_finished_sample = True

    def ruleset(self) -> Ruleset[State]:
        from guardian.devils.story.ruleset import RULESET

        return replace(RULESET, waiting=self._waiting)

    def _waiting(self) -> Sequence[Waiting[Any]]:
        from guardian.devils.play.waiting import KINDS

        return KINDS

    def sample(self, finished: bool = False) -> Record:
        from guardian.devils.story.sample import sample

        return sample(finished)

    def as_json(self, campaign: Campaign[State]) -> Mapping[str, object]:
        from guardian.devils.story.report import as_json

        return as_json(campaign)

    def as_text(self, campaign: Campaign[State]) -> str:
        from guardian.devils.story.report import as_text

        return as_text(campaign)

    def chronicle(self, saga: Saga[State]) -> Sequence[Block]:
        from guardian.devils.story.chronicle import chronicle

        return chronicle(saga)

    def story(self, saga: Saga[State]) -> Sequence[Block]:
        from guardian.devils.story.book import book

        return book(saga)

    def sheets(self) -> Sequence[Sheet]:
        from guardian.devils.sheets.catalogue import SHEETS

        return SHEETS

    def screens(self) -> Screens:
        from guardian.devils.screens.pages import SCREENS

        return SCREENS
