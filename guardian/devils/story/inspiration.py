"""Prompts for a whisperer who is stuck."""

from typing import NamedTuple

from guardian.assets import table
from guardian.devils.rules.terms import Form

KINDS = {
    "name": "Name",
    "place": "Place",
    "errand": "Errand",
    "dreamer": "Dreamer",
    "guise": "Demon",
    "shadow": "Shadow",
}


class Deck(NamedTuple):
    """One table. Guises have one for each form."""

    kind: str
    variety: Form | None = None

    @property
    def id(self) -> str:
        return f"{self.kind}-{self.variety.name.lower()}" if self.variety else self.kind

    @property
    def entries(self) -> list[str]:
        return list(table("devils/prompts.toml")[self.id])


DECKS = (
    *(Deck(kind) for kind in KINDS if kind != "guise"),
    *(Deck("guise", form) for form in Form),
)
