"""Prompts for a whisperer who is stuck."""

from typing import NamedTuple

from guardian.assets import table
from guardian.devils.rules.terms import Emotion, Form

KINDS = {
    "name": "Name",
    "place": "Place",
    "errand": "Errand",
    "dreamer": "Dreamer",
    "guise": "Demon",
    "shadow": "Shadow",
    "whisper": "Whisper",
}


class Deck(NamedTuple):
    """One table. Guises have one for each form, and whispers one for each emotion."""

    kind: str
    variety: Form | Emotion | None = None

    @property
    def id(self) -> str:
        return f"{self.kind}-{self.variety.name.lower()}" if self.variety else self.kind

    @property
    def entries(self) -> list[str]:
        return list(table("devils/prompts.toml")[self.id])


DECKS = (
    *(Deck(kind) for kind in KINDS if kind not in ("guise", "whisper")),
    *(Deck("guise", form) for form in Form),
    *(Deck("whisper", emotion) for emotion in Emotion),
)
