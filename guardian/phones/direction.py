"""Right-to-left names in English sentences, which a browser would otherwise draw out of order."""

import re

_LETTER = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RUN = re.compile(f"([{_LETTER}]+(?:[ \u200c\u200d]+[{_LETTER}]+)*)")


def runs(text: str) -> list[str]:
    """The text in pieces. Every second one reads from right to left."""
    return [text] if text.isascii() else _RUN.split(text)


def reads_leftward(text: str, is_prose: bool) -> bool:
    """People's own prose goes the way of most of its letters. Guardian's sentences are English, whoever they name."""
    pieces = runs(text)
    if not pieces[1:]:
        return False
    others = sum(each.isalpha() for piece in pieces[::2] for each in piece)
    return sum(map(len, pieces[1::2])) > others if is_prose else not others
