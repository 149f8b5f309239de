"""Where a word begins and ends in each script, and what can be attached to a name."""

import re
import unicodedata
from functools import lru_cache

from guardian.text import searchable

# Each is the inside of a regular expression's brackets.
_LATIN = "0-9A-Za-zÀ-ÖØ-öø-ʯḀ-ỿ"
_DECLINED = "Ά-ԯἀ-ῼ"  # Greek and Cyrillic
_HAN = "々-〇㐀-䶿一-鿿\U00020000-\U0003ffff"
_HIRAGANA, _KATAKANA, _HANGUL = "ぁ-ゟ", "ァ-ヺー-ヿ", "가-힣"
_HEBREW, _ARABIC = "א-ת", "ء-ۓ"
SOUTHEAST_ASIAN = "\u0e01-\u0eff\u1000-\u109f\u1780-\u17ff"
"""Thai, Lao, Burmese and Khmer, in which a space ends a sentence and not a word."""
UNSPACED = f"{_HAN}{_HIRAGANA}{_KATAKANA}{SOUTHEAST_ASIAN}\u0f40-\u0fbc"
_ETHIOPIC = "\u1200-\u135a"
_MARKS = "".join(each for each in map(chr, range(0x700, 0x1B00)) if unicodedata.category(each).startswith("M"))

_APART = (f"{_LATIN}_", _HAN, _HIRAGANA, _KATAKANA)
_RUN = re.compile("|".join((*(f"[{each}]+" for each in _APART), rf"(?:[^\W{''.join(_APART)}]|[{_MARKS}])+")))
_LETTER = re.compile(f"[{_LATIN}_]+|[^ ]")
_DENSE = re.compile(f"[{_HAN}{_HANGUL}]")
_KOREAN_PARTICLES = "이가은는을를의에와과도만께한로으씨님아야랑"
_CASE_ENDING = "(?:[аеиіоуыэюяьєαεηιουω]{1,2}[мхвνσ]?)?"


def _is_in(script: str, letter: str) -> bool:
    return bool(re.match(f"[{script}]", letter))


def gist(text: str) -> str:
    """The words alone, with a space on either side so that only whole words match. A change of script ends a word."""
    return f" {' '.join(_RUN.findall(unicodedata.normalize('NFC', searchable(text))))} "


def spelled_out(words: str) -> str:
    """A gist in which only Latin words are still whole, so that a phrase is found whatever is attached to it."""
    return words if words.isascii() else f" {' '.join(_LETTER.findall(words))} "


def weight(words: str) -> int:
    """About how many Latin letters a gist is worth."""
    return len(words.replace(" ", "")) + len(_DENSE.findall(words))


def edges(words: str) -> tuple[str, str]:
    """Patterns for what comes before and after these words when they are not part of another word."""
    first, last = words[0], words[-1]
    before, after = f"(?<![{_LATIN}{_DECLINED}_])", f"(?![{_LATIN}{_DECLINED}_])"
    if _is_in(UNSPACED + _ETHIOPIC, first):
        before = ""
    elif _is_in(_HEBREW, first):
        before = f"(?<![{_HEBREW}])[ושהבכלמ]{{0,4}}"
    elif _is_in(_ARABIC, first):
        before = f"(?<![{_ARABIC}])[وف]?(?:[بك]?(?:ال)?|لل?)"
    elif first.isalpha() and not _is_in(_LATIN + _DECLINED, first):
        before = rf"(?<![^\W{_LATIN}])(?<![{_MARKS}])"
    if _is_in(_HEBREW + _ARABIC, last):
        after = f"(?:ا|را|ی)?(?![{_HEBREW}{_ARABIC}])"
    elif len(words) == 1 and _is_in(_HANGUL, last):
        after = f"(?:[{_KOREAN_PARTICLES}]|(?![{_HANGUL}]))"
    elif re.match(rf"[^\W{_LATIN}{_DECLINED}]|[{_MARKS}]", last):
        after = ""
    return before, after


@lru_cache(maxsize=8192)
def name_pattern(name: str) -> re.Pattern[str]:
    """Finds in a gist the name whose gist this is, with any particle, prefix or ending that its script attaches."""
    before, after = edges(words := name.strip())
    return re.compile(before + (" " if words.isascii() else " ?").join(map(_forms, words.split())) + after)


def _forms(word: str) -> str:
    if _is_in(UNSPACED + _HANGUL, word):
        return " ?".join(word)
    if _is_in(_DECLINED, word) and len(word) > 3:
        return re.sub("(?:[аеиоыяь]{1,2}|[αεηο]σ?)$", "", word) + _CASE_ENDING
    # A preposition swallows the Arabic or Hebrew article, and an ending replaces a Tamil or Malayalam last mark.
    return re.sub("^ה", "[הבכל]", re.sub("^ال", "[ال]ل", word)).rstrip("\u0bcd\u0d4d")
