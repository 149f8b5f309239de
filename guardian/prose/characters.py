"""What a reader would call one character, and those that no line may begin or end with."""

import unicodedata

_JOINER = "\u200d"
_NEVER_FIRST = frozenset(
    "。、，．・：；？！‼⁇⁈⁉｡､･）］｝〕〉》」』】〗〙〟｠｣’”»…‥ー〜～゠ヽヾゝゞ々〻"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ.,:;?!)]}%％"
)
_NEVER_LAST = frozenset("（［｛〔〈《「『【〖〘〝｟｢‘“«([{￥＄")


def clusters(text: str) -> list[str]:
    """What a reader would call the characters: never break or shorten text inside one."""
    found: list[str] = []
    for character in text:
        if found and _clings(found[-1], character):
            found[-1] += character
        else:
            found.append(character)
    return found


def _clings(before: str, character: str) -> bool:
    if character < "\u0300":
        return False
    is_flag = len(before) == 1 and all("\U0001f1e6" <= each <= "\U0001f1ff" for each in (before, character))
    is_tone_or_tag = "\U0001f3fb" <= character <= "\U0001f3ff" or "\U000e0020" <= character <= "\U000e007f"
    is_joined = character in (_JOINER, "\u200c") or before[-1] == _JOINER or unicodedata.combining(before[-1]) == 9
    return is_flag or is_tone_or_tag or is_joined or unicodedata.category(character).startswith("M")


def may_break(before: str, after: str) -> bool:
    """Whether a line may end between two characters: the kinsoku rules of Japanese, which Chinese shares."""
    return after[:1] not in _NEVER_FIRST and before[-1:] not in _NEVER_LAST
