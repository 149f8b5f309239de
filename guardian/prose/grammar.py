"""Guesses the shape of words typed in haste, so that a sentence can be built round them without changing them."""

import re
from itertools import pairwise
from typing import Literal

from guardian.prose.naming import TITLES
from guardian.prose.scripts import UNSPACED

Shape = Literal["deed", "order", "question", "doubt", "other"]
"""“open the door”, “Open the door”, “Will it open?”, “whether it opens”, and anything else."""
_ENOUGH_WORDS = 4


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_VERBS = _words(
    """
    ask avoid be beat become beg bluff break breathe bribe bring build burn bury buy call calm carry catch charm cheat
    climb close come confess convince crawl cross cut dance defeat defend deliver destroy dig discover distract dive do
    drag draw drive drown earn eavesdrop enter escape explain fight find finish flee fly follow force forge forgive
    frighten get give go grab guess haggle haul hear help hide hold intimidate jump keep kill kiss lead leap learn leave
    let lie lift listen look lose lure make meet mend move open overhear pass pay persuade pick plead pray prevent
    protect prove pull push put reach read reason remember rescue resist ride row run sail save say scare search seduce
    see seize sell send settle shake shout show shut sing sit slip sneak spare speak stab stall stand stare stay steal
    steer stop strike survive swim take talk teach tear tell think throw track trick turn understand unlock wade wait
    wake walk warn win write
    """
)
FUNCTION_WORDS = _words(
    """
    a about after against all an and another any anyone as at before behind beneath both but by can could each either
    enough even every everyone everything for from half he her here him how i if in inside into is it just maybe me
    more most my neither no nobody none not nothing now of off on once one only or our out outside over perhaps she
    should so some someone still that the their them then there these they this those three through to two under until
    up was we what when where whether which while who whose why will with without would you your
    """
)
_AFTER_A_VERB = _words(
    """
    a all an apart aside away back down every everyone free her herself him himself his how into it its itself my off
    open our out past round some someone the their them themselves through up us what where who why
    """
)
_NOT_A_BARE_VERB = re.compile(r"(?:\w{3}ing|[^su]s|[^e]ed|\w{3}ly|['’]\w*)$")
_SENTENCE_END = re.compile(
    r"(?<=[.!?…؟۔։])(?<!\bMr\.)(?<!\bMrs\.)(?<!\bDr\.)(?<!\bSt\.)\s+|(?<=[.!?…؟][”\"’)])\s+"
    r"|[。！？｡।॥።፧။។།][。！？」』）】”’\")]*\s*"  # these need no space after them
    r"|[!?．](?=[\u3041-\u9fff])"
)


def shape_of(text: str, names: frozenset[str] = frozenset()) -> Shape:
    """`names` are the words of people's names, in lower case. When in doubt it is “other”, which any frame can hold."""
    if text.rstrip('!”"’) ').endswith("?"):
        return "question"
    first, second, third, *_ = [word.strip(",.;!").lower() for word in text.split()] + ["", "", ""]
    if first == "whether":
        return "doubt" if text[0].islower() else "other"
    if first in names or second in ("of", "is", "are", "was") or not first.isalpha():
        return "other"
    guessed = first not in FUNCTION_WORDS and not _NOT_A_BARE_VERB.search(first)
    followed = second in _AFTER_A_VERB or second in names or (second in ("at", "with") and third in names)
    followed |= text[0].islower() and text.partition(" ")[2].istitle() and first not in TITLES  # "distract Nan"
    if first in _VERBS or (guessed and followed):
        return "deed" if text[0].islower() else "order"
    return "other"


def without_to(text: str, names: frozenset[str] = frozenset()) -> str:
    """“to open the door” as “open the door”, for a frame that has a “to” of its own."""
    rest = text.removeprefix("to ")
    return rest if shape_of(rest, names) == "deed" else text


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
