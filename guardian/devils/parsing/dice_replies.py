"""Finds the faces in a dice bot's reply. Digits that stand in a sentence are not faces."""

import re
from collections import Counter

from guardian.errors import Refusal

Faces = tuple[int, ...]

_STRUCK = re.compile(r"~~[*_]*\d+[*_]*~~ ?,?")
_MARKUP = re.compile(r"<[@#][!&]?\d+>|<a?:\w+:\d+>|:[a-z]+_[a-z_]+:|@\S+|\|\||^>+|[*_`~🎲\ufe0f]", re.MULTILINE)
_FORMULA = r"(?<!\w)(?P<count>\d{0,2})d(?P<sides>\d{1,3})(?!\d)[a-z!<>\d]*(?: ?[+-] ?\d+\b)?"
_ROLLED = r"\b(?:roll(?:s|ed)?|results?|dice|threw|throws?)\b"
_ARROW = r"(?:[=→⇒⟶⟵←➔]|[-=]>)"
_GROUP = r"[(\[{]\s*\d[\d\s,;+]*[)\]}]"
_GROUPS = rf"{_GROUP}(?:[ ,+]*{_GROUP}){{0,20}}"
_NUMBERS = r"\d+(?:(?: ?[,;+] ?| )\d+)+"
_BRACKETS, _EITHER = f"(?P<faces>{_GROUPS})", f"(?P<faces>{_GROUPS}|{_NUMBERS})"
_END = (
    rf"(?: ?[+-] ?\d+)? ?(?:[.!]? ?$|{_ARROW} ?\d+(?: success(?:es)?)?\.? ?(?:$|reason)|[,(]?\s?(?:total|sum|result)\b)"
)
_LINK = rf"(?:[\s:\])]|{_ARROW}|{_ROLLED})*"

# With a formula, which says how many faces to expect.
_BESIDE_FORMULA = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        rf"{_FORMULA}{_LINK}(?:\d+ ?)?{_BRACKETS}",
        rf"{_BRACKETS} ?{_FORMULA}",
        rf"{_FORMULA}{_LINK}(?P<faces>{_NUMBERS}|\d+){_END}",
        rf"{_BRACKETS} result:? \d+ reason:.{{0,200}}?{_FORMULA}",
        rf"{_FORMULA}[^(\[{{]{{0,80}}{_BRACKETS}(?:\s*[+-]\s*\d+)?\s*=\s*\d",
    )
]
_COLUMN = re.compile(rf"{_FORMULA}\s+(?P<faces>\d+(?:\s+\d+)+)\b")
# Without one, the faces must follow a word for rolling, a short label or nothing, and no prose may follow them.
_LABEL = r"(?:[^\s:]+ ){0,2}[^\s:]+:(?:\s+|(?=[(\[{]))"
_ALONE = [
    re.compile(rf"{_ROLLED}[:\s]*{_EITHER}{_END}", re.MULTILINE),
    re.compile(rf"\A(?:{_LABEL})?{_EITHER}{_END}"),
]
_REQUEST = re.compile(rf"(?:[/!.]?(?:r|roll) ?)?{_FORMULA}\.?")


class NotYetRolled(Refusal):
    """A formula such as 3d6, with no faces."""

    def __init__(self, formula: str) -> None:
        super().__init__(f"“{formula}” has no faces yet; type them, like 4 5 1, or type r to have Guardian roll.")
        self.formula = formula


def faces_in(reply: str) -> Faces | None:
    """None if it is not a reply. It must be in lower case, with plain digits and single spaces."""
    # Dice that are struck through were rolled again, unless the formula counts them: then they were only not kept.
    standing, whole = (_unmarked(text) for text in (_STRUCK.sub("", reply), reply))
    formula = re.search(_FORMULA, whole)
    if formula and _REQUEST.fullmatch(whole):
        raise NotYetRolled(formula[0][:20])
    if formula:
        rolls = _beside_formulas(standing) or _beside_formulas(whole)
    else:
        rolls = {found.start("faces"): _numbers(found["faces"]) for each in _ALONE for found in each.finditer(standing)}
    if len(rolls) > 1:
        raise Refusal(f"That holds {len(rolls)} rolls; paste one at a time.")
    if formula and not rolls:
        raise Refusal(f"That does not give each face of its “{formula[0][:20]}”; type them, like 4 5 1.")
    return next(iter(rolls.values()), None)


def _unmarked(text: str) -> str:
    return "\n".join(" ".join(line.split()) for line in _MARKUP.sub("", text).split("\n")).strip()


def _numbers(text: str) -> Faces:
    return tuple(map(int, re.findall(r"\d+", text)))


def _beside_formulas(text: str) -> dict[int, Faces]:
    """Each roll, by where its faces stand."""
    columns = [(found, _in_column(found)) for found in _COLUMN.finditer(text)]
    rows = [(found, _in_row(found)) for each in _BESIDE_FORMULA for found in each.finditer(text)]
    rolls = _counted(columns) or _counted(rows)
    for found, _ in rolls:
        if int(found["sides"]) != 6:
            raise Refusal(f"Those dice have {found['sides']} sides, and this game's have six.")
    return {found.start("faces"): faces for found, faces in rolls}


def _counted(rolls: list[tuple[re.Match[str], Faces]]) -> list[tuple[re.Match[str], Faces]]:
    return [(found, faces) for found, faces in rolls if len(faces) == int(found["count"] or 1)]


def _in_row(found: re.Match[str]) -> Faces:
    """Dice Maiden lists all the faces, and then once more those that it dropped."""
    groups = [_numbers(each) for each in re.findall(_GROUP, found["faces"])]
    if len(groups) == 2 and len(groups[0]) == int(found["count"] or 1) and Counter(groups[1]) < Counter(groups[0]):
        return groups[0]
    return _numbers(found["faces"])


def _in_column(found: re.Match[str]) -> Faces:
    """Foundry lists the faces and their sum alike, so the sum is told by adding up."""
    numbers, count = _numbers(found["faces"]), int(found["count"] or 1)
    if sum(numbers[1 : count + 1]) == numbers[0]:
        return numbers[1 : count + 1]
    return numbers[:count] if numbers[count : count + 1] == (sum(numbers[:count]),) else ()
