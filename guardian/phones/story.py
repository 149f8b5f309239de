"""The story so far, as told to the players: the newest lines first."""

from bisect import bisect_left
from functools import lru_cache
from typing import Any

from guardian.journal.campaign import Campaign
from guardian.journal.reading import Reader
from guardian.journal.ruleset import Line
from guardian.phones.page import Element, button, element, section, words
from guardian.text import shorten

LINES = 50
_LONGEST = 3000  # characters


class StorySoFar:
    def __init__(self, campaign: Campaign[Any]) -> None:
        self._reader = Reader(campaign)
        self._reader.secrets = False

    def panel(self, before: int = 0) -> Element | None:
        """A page of lines: the newest, or those before an entry."""
        self._reader.sync()
        moments, rows = self._reader.campaign.history.moments, dict[int, Element]()
        for moment in reversed(
            moments[: bisect_left(moments, before, key=lambda each: each.seq)] if before else moments
        ):
            if len(rows) > LINES:
                break
            if not moment.tags.left_out and (line := self._reader.line(moment)):
                rows[moment.seq] = _row(moment.seq, line)
        shown = list(rows)[:LINES]
        return section(
            "The story so far",
            button("Back to the newest", "read", before=0, top=True)
            if before
            else words("The newest comes first.", "small"),
            element("ul", "rows", *(rows[seq] for seq in shown)),
            button("Earlier", "read", before=shown[-1], top=True) if len(rows) > LINES else None,
            key=f"before {before}",
        )


@lru_cache(maxsize=4 * LINES)
def _row(seq: int, line: Line) -> Element:
    own = (words(shorten(text, _LONGEST), "prose") for text in line.words)
    if line.heading:
        told = [words(line.text, tag="h3"), *own, words(" ".join(line.turns), "small")]
    elif line.words:
        told = [*own, words(" ".join((line.bare, *line.turns)).strip(), "small")]
    else:
        told = [words(shorten(" ".join((line.text, *line.turns)), _LONGEST))]
    return element("li", "", *told, data_key=seq)
