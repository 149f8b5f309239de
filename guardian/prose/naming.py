"""Names: shortening them, finding them in a sentence, and telling apart things that share one."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import dropwhile

from guardian.prose.scripts import gist, name_pattern, weight
from guardian.text import capital, one_line

_RANKS = frozenset(
    """
    admiral aunt auntie baron baroness bishop brother canon captain colonel constable cook corporal count countess
    cousin dame deacon doctor don doña dr duchess duke father frau general grandma grandpa granny herr inspector judge
    king lady lieutenant lord madam madame major master mayor miss missus mister mistress monsieur mother mr mrs ms mx
    nanny nurse officer parson pastor prince princess private prof professor queen rabbi rev reverend saint señor señora
    sergeant sir sister squire st uncle vicar widow
    """.split()  # noqa: SIM905
)
_BY_FORENAME = frozenset("aunt auntie brother cousin dame don doña king prince princess queen sir sister uncle".split())  # noqa: SIM905
_EPITHETS = frozenset(
    """
    big black blind blue dark dead fat good great grey honest little long lucky mad old one poor red sweet tiny wee
    white wild young
    """.split()  # noqa: SIM905
)
_ARTICLES = frozenset(("a", "an", "the"))
_LINKS = frozenset("of in on at with without from under behind who that the".split())  # noqa: SIM905
_PARTICLES = frozenset("van von der den de del della di du la le ibn bin al".split())  # noqa: SIM905
TITLES = _RANKS | _EPITHETS | _ARTICLES
"""Words that begin a name and are no forename."""


def _plain(word: str) -> str:
    return word.lower().rstrip(".")


def within_a_sentence(name: str) -> str:
    """“the Bailiff”, for one who was entered as “The Bailiff”."""
    return re.sub(r"^(?:The|An?) (?=\S\S)", lambda article: article[0].lower(), one_line(name))


def as_a_name(name: str) -> str:
    """“Wren”, for one who was entered as “wren”. “the mayor”, “her aunt” and “de Vere” stay as they are."""
    is_a_phrase = name.partition(" ")[0] in _ARTICLES | {"her", "his", "their", "my", "our"}
    if is_a_phrase or not name.islower():
        return name
    small = _ARTICLES | _LINKS | _PARTICLES | {"and"}
    return capital(" ".join(word if word in small else capital(word) for word in name.split(" ")))


@lru_cache(maxsize=512)
def short_name(name: str, personal: bool = True) -> str:
    """“Ada” for “Ada Finch”, “Colonel Strand”, “the Inspector”. When in doubt, the whole name.

    Unless it is `personal`, a name such as “Salt Tooth” has no forename.
    """
    name = within_a_sentence(name)
    words = re.split(r"[,;(]", name)[0].split() or [name]
    link = next((at for at, word in enumerate(words) if at and word.lower() in _LINKS), len(words))
    head = words[:link]
    if len(head) > 2 and _plain(head[0]) in _EPITHETS and _plain(head[1]) in _RANKS:
        head = head[1:]
    first, last = _plain(head[0]), head[-1]
    if not (last[:1].isupper() and last[1:2].islower()) or (len(head) == 1 and first in TITLES):
        return " ".join(words)
    if first in _ARTICLES:
        return f"the {last}"
    if first in _RANKS and len(head) > 2:
        surname = next((at for at, word in enumerate(head) if at > 1 and word.lower() in _PARTICLES), len(head) - 1)
        return " ".join((head[0], *(head[1:2] if first in _BY_FORENAME else head[surname:])))
    has_forename = personal and first not in TITLES and head[0].isalpha() and head[0].istitle()
    return head[0] if has_forename and _plain(last) not in _RANKS else " ".join(head if personal else words)


@lru_cache(maxsize=512)
def telling_words(name: str) -> tuple[str, ...]:
    """Those by which someone might be called, as gists."""
    words = [word for word in gist(name).split() if word not in _ARTICLES | _LINKS | _PARTICLES]
    return tuple([word for word in words if word not in TITLES] or words)


@lru_cache(maxsize=8192)
def name_parts(name: str, common: frozenset[str]) -> frozenset[str]:
    """All that could give a name away, as gists: the whole, its short form, and each word after its titles.

    A `common` word counts only where the name gives it a capital, as in “Will Scarlet”.
    """
    words = gist(name).split()
    if not words:
        return frozenset()
    proper = list(dropwhile(TITLES.__contains__, words)) or words[-1:]
    capitals = gist(" ".join(word for word in name.split() if not word.islower())).split()
    parts = {" ".join(proper)}
    for whole in (name, short_name(name)):
        parts.add(gist(whole).strip().removeprefix("the "))
    for word in proper:
        is_plain = word in _ARTICLES | _LINKS | _PARTICLES or (word in common and word not in capitals)
        if weight(word) > 1 and not is_plain:
            parts.add(word)
            if word.isascii() and word not in common:
                parts.add(f"{word}s")  # a family, or a possessive without its apostrophe
    return frozenset(f" {part} " for part in parts if part)


def is_telling_word(word: str) -> bool:
    """Whether one plain word of a name could call someone by itself: “Vane” or “Colonel”, but not “of” or “Mrs”."""
    return word not in _ARTICLES | _LINKS | _PARTICLES | {"and", "mr", "mrs", "ms", "mx", "miss", "st"}


def mentions(name: str, text: str) -> bool:
    """Whether the text has any telling word of the name, or calls them by their rank alone: “the Colonel”.

    “Will” is not mentioned by “She will go”, unless whoever typed that used no capitals at all.
    """
    rank = _plain(name.partition(" ")[0])
    if rank in _RANKS and re.search(rf"\b[Tt]he {rank.capitalize()}\b", text):
        return True
    careful = not (text.islower() or name.islower())
    if (
        careful
        and (name + text).isascii()
        and not any(word.capitalize() in text or word.upper() in text for word in telling_words(name))
    ):
        return " " in name and name.lower() in text.lower()
    said = gist(text)
    return any(
        f" {word} " in said if word.isascii() else name_pattern(word).search(said) for word in telling_words(name)
    )


def distinct(names: Mapping[int, str]) -> dict[int, str]:
    """By id: "Nan", or "Nan (no. 1)" and "Nan (no. 2)"."""
    counts, seen = Counter(names.values()), Counter[str]()
    found = {}
    for key, name in names.items():
        seen[name] += 1
        found[key] = f"{name} (no. {seen[name]})" if counts[name] > 1 else name
    return found
