"""Prompts for a whisperer who is stuck, dealt like cards: none comes again until its table has run out."""

import re
from collections.abc import Callable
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


class Drawn(NamedTuple):
    text: str
    memory: str
    """To be kept with the campaign, and given to the next draw from this deck."""
    left: int


DECKS = (
    *(Deck(kind) for kind in KINDS if kind not in ("guise", "whisper")),
    *(Deck("guise", form) for form in Form),
    *(Deck("whisper", emotion) for emotion in Emotion),
)


def draw(deck: Deck, memory: str, randbelow: Callable[[int], int]) -> Drawn:
    entries = deck.entries
    seen = [int(number) for number in re.findall(r"[0-9]{1,4}", memory)]
    fresh = [at for at in range(len(entries)) if at not in seen]
    if not fresh:  # even across a reshuffle, never the same one twice running
        fresh, seen = [at for at in range(len(entries)) if at != seen[-1]], []
    seen.append(fresh[randbelow(len(fresh))])
    return Drawn(entries[seen[-1]], " ".join(map(str, seen)), len(set(range(len(entries))) - set(seen)))
