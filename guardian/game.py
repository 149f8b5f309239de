"""What the commands and the window need of a game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from guardian.journal.campaign import Campaign, Record
    from guardian.journal.reading import Saga
    from guardian.journal.ruleset import Ruleset
    from guardian.printing.sheets import Sheet
    from guardian.prose.document import Block
    from guardian.ui.campaign.screens import Screens


class Game(Protocol):
    """Each method imports its part when it is called, so that a launch loads only what it shows."""

    id: str
    name: str
    blurb: str
    has_finished_sample: bool

    def ruleset(self) -> Ruleset[Any]: ...
    def sample(self, finished: bool = False) -> Record: ...
    def as_json(self, campaign: Campaign[Any]) -> Mapping[str, object]: ...
    def as_text(self, campaign: Campaign[Any]) -> str: ...
    def chronicle(self, saga: Saga[Any]) -> Sequence[Block]: ...
    def story(self, saga: Saga[Any]) -> Sequence[Block]: ...
    def sheets(self) -> Sequence[Sheet]: ...
    def screens(self) -> Screens: ...
