"""The story so far, as told to the players: the newest lines first."""

from typing import Any

from guardian.journal.campaign import Campaign
from guardian.journal.reading import Reader
from guardian.journal.ruleset import Line
from guardian.phones.page import Element, element, section, words
from guardian.text import shorten

LINES = 150
_LONGEST = 3000  # characters


class StorySoFar:
    def __init__(self, campaign: Campaign[Any]) -> None:
        self._reader = Reader(campaign)
        self._reader.secrets = False
        self._drawn: dict[int, tuple[Line, Element]] = {}

    def panel(self) -> Element | None:
        self._reader.sync()
        drawn: dict[int, tuple[Line, Element]] = {}
        for moment in reversed(self._reader.campaign.history.moments):
            if len(drawn) == LINES:
                break
            if not moment.tags.left_out and (line := self._reader.line(moment)):
                known = self._drawn.get(moment.seq)
                drawn[moment.seq] = known if known and known[0] is line else (line, _row(moment.seq, line))
        self._drawn = drawn
        rows = element("ul", "rows", *(row for _, row in drawn.values()))
        return section("The story so far", words("The newest comes first.", "small"), rows)


def _row(seq: int, line: Line) -> Element:
    if line.heading:
        told = [words(line.text, tag="h3"), words(" ".join(line.turns), "small")]
    elif line.words:
        own = (words(shorten(text, _LONGEST), "prose") for text in line.words)
        told = [*own, words(" ".join((line.bare, *line.turns)).strip(), "small")]
    else:
        told = [words(shorten(" ".join((line.text, *line.turns)), _LONGEST))]
    return element("li", "", *told, data_key=seq)
