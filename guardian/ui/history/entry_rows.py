"""How an entry reads in a list: people's words first, and the bookkeeping quietly under them."""

from typing import Any, NamedTuple

from guardian.journal.history import Moment
from guardian.journal.ruleset import Line
from guardian.text import capital, sentence
from guardian.ui.look.theme import TypeRole
from guardian.ui.widgets.labels import wrap

_MOST_WORDS, _MOST_BOOKKEEPING = 6, 3  # lines, in any entry but the newest
_MOST_IN_THE_NEWEST = 80  # more than the journal has room for


class Row(NamedTuple):
    text: str
    role: TypeRole
    ink: str


def flags_of(moment: Moment[Any], line: Line) -> list[str]:
    flags = (
        ("Struck out", moment.struck),
        ("Private", line.private or (moment.tags.private and line.words)),
        ("Mended", moment.mended and not line.words),
        ("Left out of the story", moment.tags.left_out),
    )
    return [flag for flag, holds in flags if holds]


def _without_title(text: str, title: str) -> str:
    opening, colon, rest = text.partition(": ")
    return capital(rest) if colon and opening in title.split(" · ") else text


def rows_for(
    moment: Moment[Any], line: Line, width: int, newest: bool, working: bool, small: bool = False
) -> list[Row]:
    """Without the `working`, an entry is its words and its outcome."""

    def part(text: str, role: TypeRole, ink: str, most: int) -> list[Row]:
        role, ink = "small" if small and role != "tag" else role, "muted" if moment.struck else ink
        most = _MOST_IN_THE_NEWEST if newest else most
        return [Row(each, role, ink) for each in wrap(text, role, width, most)] if text else []

    turning = None if moment.struck else line.turning
    is_titled = bool(turning and line.headline and line.headline in turning.title and not working)
    rows = part(" · ".join(flags_of(moment, line)).upper(), "tag", "muted", 1)
    if turning:
        rows += part(turning.title.upper(), "tag", turning.ink, 2)
    if line.heading:
        rows += part(line.text, "heading", "accent", 2)
    elif not line.words and not is_titled:
        rows += part(line.text if working else line.headline or line.text, "body", "text", _MOST_WORDS)
    for words in line.words:
        rows += part(words, "italic" if line.private else "prose", "text", _MOST_WORDS)
    outcome = line.bare if working or not line.headline else sentence(line.headline)
    bookkeeping = [outcome] if line.words and not (line.heading or is_titled) else []
    bookkeeping += [
        each
        for each in (line.effects if working else line.turns if newest or not turning else ())
        if not (line.heading and any(words in each for words in line.words))
    ]
    if turning:
        bookkeeping = [_without_title(each, turning.title) for each in bookkeeping]
    rows += part(" ".join(bookkeeping).strip(), "small", "muted", _MOST_BOOKKEEPING)
    if newest and turning and not turning.stops_play:  # a banner has the advice for one that does
        rows += part(turning.next, "strong", "accent", 0)
    return rows
