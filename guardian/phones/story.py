"""The story so far, as the players' book tells it: the newest passages first, each under its notes."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from guardian.journal.campaign import Campaign
from guardian.journal.reading import Saga
from guardian.phones.page import Element, button, element, section, words
from guardian.prose.document import Block
from guardian.prose.passages import Passage
from guardian.text import shorten

PASSAGES = 50
_LONGEST = 3000  # characters
_LOOKS = {
    "note": "small",
    "fact": "small",
    "stakes": "italic",
    "quote": "prose whispered",
    "refused": "prose whispered refused",
}


class StorySoFar:
    def __init__(self, campaign: Campaign[Any], tell: Callable[[Saga[Any]], Sequence[Passage]]) -> None:
        self._campaign, self._tell = campaign, tell
        self._told: list[Passage] = []
        self._told_from: object = None

    def _passages(self) -> list[Passage]:
        history = self._campaign.history
        if history.entries != self._told_from:
            saga = Saga.of_history(self._campaign.rules, history).for_players()
            self._told = [each for each in self._tell(saga) if each.text.strip()]
            self._told_from = list(history.entries)
        return self._told

    def panel(self, before: int = 0) -> Element | None:
        """A page of passages: the newest, or the last of the first so many."""
        passages = self._passages()
        end = min(before or len(passages), len(passages))
        start = max(0, end - PASSAGES)
        rows = (_row("{} {}".format(*each.key), each.blocks) for each in reversed(passages[start:end]))
        return section(
            "The story so far",
            button("Back to the newest", "read", before=0, top=True)
            if before
            else words("The newest comes first.", "small"),
            element("ul", "rows", *rows),
            button("Earlier", "read", before=start, top=True) if start else None,
            key=f"before {before}",
        )


@lru_cache(maxsize=4 * PASSAGES)
def _row(key: str, blocks: tuple[Block, ...]) -> Element:
    told, room = [], _LONGEST
    for block in blocks:
        if room > 1:
            told.append(_paragraph(block._replace(text=shorten(block.text, room))))
        room -= len(block.text)
    return element("li", "", *told, data_key=key)


def _paragraph(block: Block) -> Element | None:
    if block.style in ("chapter", "heading"):
        return words(block.text, tag="h3")
    return words(block.text, _LOOKS.get(block.style, "prose"))
