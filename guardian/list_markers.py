"""The bullets, numbers and letters that stand before the items of a pasted list."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

# Bullets, shapes, tick boxes, dingbats and arrows; then Symbol and Wingdings, which Word pastes as private characters.
_SYMBOLS = "•·‣⁃∙⋅・■-◿☐-☒★☆♦✅✓-✘✦✧❏-❒❖➔➙-➾→⇒⇨⦁⬛⬜⬤-⬪\uf020-\uf0ff"
_ROMAN = [
    tens + ones
    for tens in ("", "x", "xx", "xxx")
    for ones in ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
][1:]
_LABEL = f"(?i:[a-z]|{'|'.join(_ROMAN)})"
_CERTAIN = re.compile(
    rf"""
    [{_SYMBOLS}]\ufe0f?
    | [-*+–—]\s
    | \(?\d{{1,3}}[.)]\s | \d{{1,3}}(?:\.\d{{1,3}})*\.?\t
    | \(?{_LABEL}\)\s | {_LABEL}\.\t
    | [oØvü§]\t | o\s\s     # Word's hollow bullet, and Wingdings without its font
    """,
    re.VERBOSE,
)
_TICK_BOX = re.compile(rf"\[[ xX]?\]\s+|[{_SYMBOLS}]\ufe0f?")
# Not where another initial follows, as in "A. N. Other" and "e. e. cummings".
_LETTERED = re.compile(r"([a-z]+)\.\s+(?![a-z]\.|\s)|([A-Z]+)\.\s+(?![A-Z]\.|\s)")
_HOLLOW = re.compile(r"o\s")


def without_markers(lines: Sequence[str]) -> list[str]:
    """What could be an initial or a word is a marker only if the other lines bear it out."""
    lines = [line.lstrip() for line in lines]
    labels = {found[1] or found[2] for line in lines if (found := _LETTERED.match(line))}
    hollow = sum(bool(_HOLLOW.match(line)) for line in lines) == sum(map(bool, lines)) > 1
    return [_unmarked(line, labels, hollow).strip() for line in lines]


def _unmarked(line: str, labels: set[str], hollow: bool) -> str:
    marker = _CERTAIN.match(line) or (_HOLLOW.match(line) if hollow else None)
    if not marker and (found := _LETTERED.match(line)) and _counts(found[1] or found[2], line[found.end() :], labels):
        marker = found
    if not marker:
        return line
    rest = line[marker.end() :].lstrip()
    return rest[box.end() :] if (box := _TICK_BOX.match(rest)) else rest


def _counts(label: str, rest: str, labels: set[str]) -> bool:
    """Capitals must run from A or I, since "J. Lark" and "K. Oake" are names; "c. 1850" and "v. odd" stand alone."""
    for series in (list(ascii_lowercase), _ROMAN):
        if label.lower() in series:
            at = series.index(label.lower())
            if label.isupper():
                if all(each.upper() in labels for each in series[: max(at + 1, 2)]):
                    return True
            elif not at or len(label) > 1 or rest[:1].isupper() or labels & {series[at - 1], *series[at + 1 : at + 2]}:
                return True
    return False
