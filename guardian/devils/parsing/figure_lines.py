"""Where a typed line parts into a name and its details, and when it is one sentence that must stay whole."""

import re
from typing import NamedTuple

_CELL = r"[|\t]"
_MARK = r";|—|: | [-–/] "
_DREAMING = r"(?:who )?(?:dreams|dreaming|wants|longs|hopes|wishes|yearns)\b"
DREAM = re.compile(_DREAMING, re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_][\w'’-]*")


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_ARTICLES = _words("a an the")
_LINKS = _words("of in on at with without from by under over behind who whom whose that which")
_PARTICLES = _ARTICLES | _LINKS | _words("and to de del della di du la le van von der den ibn bin al")
_CONJUNCTIONS = _words("and but or nor so yet because while until unless though although since when then")
_OPENERS = _words(
    "every everyone everybody everything nobody nothing no none all each someone somebody something it they we there "
    "at in on by after before when whenever while if since once now tonight lately slowly suddenly quietly meanwhile"
)
_VERBS = _words(
    "is are was were has have had does do did will would can cannot could must may might shall "
    "isn't aren't wasn't weren't hasn't haven't doesn't don't didn't won't can't"
)


class Part(NamedTuple):
    """A piece of a line, with the punctuation that stood before it."""

    joint: str
    text: str


def joined(parts: list[Part]) -> str:
    return "".join(part.joint + part.text if at else part.text for at, part in enumerate(parts))


def split_line(line: str) -> list[Part]:
    """The first break sets the kind: after a comma, dashes and colons belong to the words, and the other way about."""
    mark = re.search(f"{_CELL}|{_MARK}", line)
    before = line[: mark.start()] if mark else line
    if mark and ("," not in before or _is_title(before) or re.search(_CELL, line)):
        breaks = f"{_CELL}|;|{re.escape(mark[0])}|(?:,|{_MARK})(?= ?(?i:{_DREAMING}))"
    else:
        breaks = ","
    name, *pieces = re.split(f"({breaks})", line)
    parts = [Part("", " ".join(name.split()))]
    for joint, piece in zip(pieces[::2], pieces[1::2], strict=True):
        part = Part(_spaced(joint), " ".join(piece.split()))
        if len(parts) > 1 and _first_word(part.text) in _CONJUNCTIONS:
            parts[-1] = parts[-1]._replace(text=joined([parts[-1], part]))
        elif part.text:
            parts.append(part)
    return parts


def _spaced(joint: str) -> str:
    mark = joint.strip().replace("|", "") or ";"
    return f"{mark} " if mark in ",;:" else f" {mark} "


def is_one_sentence(line: str, blight: bool) -> bool:
    """A blight is more often told than named, so its line parts only after what is plainly a name."""
    name, *rest = split_line(line)
    if not rest or not name.text or re.search(_CELL, line):
        return False
    following, words = _first_word(rest[0].text), _WORD.findall(name.text)
    if following in _CONJUNCTIONS or is_clause(name.text):
        return True
    comma = rest[0].joint == ", "
    if _first_word(name.text) in _OPENERS and (comma if len(words) == 1 else not _is_title(name.text)):
        return blight or following not in ("a", "an", "who")
    if not blight or (len(words) > 1 and _is_title(name.text)):
        return False
    short = len(words) == 1 or (len(words) <= 3 and words[0].lower() in _ARTICLES) if words else True
    return not short or (comma and following not in _ARTICLES | _LINKS)


def is_clause(text: str) -> bool:
    """Whether it has a verb of its own: "The man who is never dry" is only a name."""
    words = _WORD.findall(text.replace("’", "'"))
    for at, word in enumerate(words[1:], 1):
        if word.lower() in _LINKS and word.lower().startswith(("wh", "that")):
            break
        follows_subject = words[at - 1].lower() not in _PARTICLES
        has_object = at + 1 < len(words) and words[at + 1] not in _LINKS | {"and"}
        if follows_subject and (word in _VERBS or (has_object and re.fullmatch(r"[a-z]+[^isu'\W]s", word))):
            return True
    return False


def reads_as_sentence(name: str) -> bool:
    """Whether a figure is known by a sentence, which cannot stand where a name would."""
    return is_clause(name) or (len(split_line(name)) > 1 and not _is_title(name))


def _is_title(text: str) -> bool:
    return not any(word[0].islower() and word not in _PARTICLES for word in _WORD.findall(text))


def _first_word(text: str) -> str:
    return found[0].lower() if (found := _WORD.match(text)) else ""
