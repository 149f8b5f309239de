"""Where sentences end, and whether words typed in haste amount to one."""

import re
from itertools import pairwise

from guardian.prose.scripts import SOUTHEAST_ASIAN, UNSPACED
from guardian.text import sentence, shorten

WEB_ADDRESS = re.compile(r"\b(?:https?://|www\.)[\w\-.~:/?#@!$&'()*+,;=%]*[\w/#=~-]", re.IGNORECASE)
_ENOUGH_WORDS = 4


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


FUNCTION_WORDS = _words(
    """
    a about after against all an and another any anyone as at before behind beneath both but by can could each either
    enough even every everyone everything for from half he her here him how i if in inside into is it just maybe me
    more most my neither no nobody none not nothing now of off on once one only or our out outside over perhaps she
    should so some someone still that the their them then there these they this those three through to two under until
    up was we what when where whether which while who whose why will with without would you your
    """
)
_SENTENCE_END = re.compile(
    r"(?<=[.!?…؟۔։])(?<!\bMr\.)(?<!\bMrs\.)(?<!\bDr\.)(?<!\bSt\.)\s+|(?<=[.!?…؟][”\"’)])\s+"
    r"|[。！？｡।॥።፧။។།][。！？」』）】”’\")]*\s*"  # these need no space after them
    r"|[!?．](?=[\u3041-\u9fff])"
)


def ended(text: str) -> str:
    """A full stop follows only a word, never an emoji, a web address or a mark of someone's own."""
    last = text.rstrip("”\"’')]")[-1:]
    if WEB_ADDRESS.fullmatch(text.rpartition(" ")[2]):
        return text
    if re.match(f"[{UNSPACED}]", last):
        return text if re.match(f"[{SOUTHEAST_ASIAN}]", last) else f"{text}。"
    return sentence(text) if last.isalnum() else text


def cut_short(text: str, most: int) -> str:
    """Like `shorten`, but a web address is kept whole or not at all."""
    for address in WEB_ADDRESS.finditer(text, 0, 4 * most) if len(text) > most else ():
        if address.start() < most - 1 <= address.end():
            return text[: address.start()].rstrip() + "…" if address.start() else address[0]
    return shorten(text, most)


def says_enough(text: str) -> bool:
    """Whether it is long enough to tell what happened with no help."""
    return len(text.split()) + len(re.findall(f"[{UNSPACED}]", text)) // 2 >= _ENOUGH_WORDS


def spaced_sentences(text: str) -> list[str]:
    """Of one paragraph, each with whatever space followed it, so that they join up again as they were."""
    text = text.strip()
    ends = [0, *(end.end() for end in _SENTENCE_END.finditer(text)), len(text)]
    return [text[start:end] for start, end in pairwise(ends) if start < end]


def sentences(text: str) -> list[str]:
    return [each.rstrip() for each in spaced_sentences(text)]
