"""Enormous words and runs of spaces, which Qt cannot wrap.

For each line of an unbroken word, Qt measures all the rest of it. With more than 65,535 spaces in a row, it never
reaches the end of the paragraph.
"""

import re

LONGEST_RUN = 1000  # characters; more than any line can show
LONGEST_WRAPPED = 10_000  # characters in a run that an editor still wraps within a frame
MAY_BREAK = "\u200b"
_WIDEST_GAP = 300  # spaces; enough to end most lines
_SPACE = r"[^\S\n]"
_LETTER = "[^ \n\u2e80-\u9fff]"  # a line of Chinese or Japanese can end anywhere


def _run_of(character: str, longer_than: int) -> re.Pattern[str]:
    """Matched only from its start, or each shorter run would be read again from every character in it."""
    first = f"{character}(?<!{character}{character})"
    return re.compile(f"{first}{character}{{{longer_than},}}")


_LONG_GAP = _run_of(_SPACE, LONGEST_RUN)
_LONG_WORD = _run_of(_LETTER, LONGEST_RUN)
_UNWRAPPABLE = (_run_of(_SPACE, LONGEST_WRAPPED), _run_of(_LETTER, LONGEST_WRAPPED))


def can_be_wrapped(text: str) -> bool:
    """For an editor, which must hold the text exactly as it is."""
    return len(text) <= LONGEST_WRAPPED or not any(run.search(text) for run in _UNWRAPPABLE)


def for_reading(text: str, most: int | None = None) -> str:
    """With unseen breaks in each long word. Spaces past the end of a line do not show, so most of a long gap goes.

    `most` is how many characters are wanted of what is left.
    """
    shown = text[:most]
    if _LONG_GAP.search(text, 0, len(shown) + LONGEST_RUN):
        shown = _LONG_GAP.sub(_cut, text)[:most]
    return _LONG_WORD.sub(_broken, shown)


def without_breaks(text: str) -> str:
    return text.replace(MAY_BREAK, "")


def _broken(run: re.Match[str]) -> str:
    text = run[0]
    return MAY_BREAK.join(text[at : at + LONGEST_RUN] for at in range(0, len(text), LONGEST_RUN))


def _cut(run: re.Match[str]) -> str:
    return run[0][:_WIDEST_GAP]
