"""Reads one piece as one kind: what players may come to see, and what stays in its note."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import TypeVar

from guardian import limits
from guardian.devils.parsing.figure_lines import split_line
from guardian.devils.parsing.figures import read_figure, without_role
from guardian.devils.parsing.notes import roles, vocabulary
from guardian.devils.parsing.notes.kinds import Item, Kind, Piece
from guardian.devils.parsing.notes.vocabulary import EMOTIONS, FEELINGS, LONGEST_TITLE
from guardian.devils.rules.pieces import Figure
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Role
from guardian.errors import Refusal
from guardian.text import searchable

T = TypeVar("T")
_BREAK = r":\s|：|\s[-–—]+\s|\s?—\s?|\s(?:-+>|=>|→|\||//)\s"
_FULL_STOP = r"(?<=\w{3}[.!?])(?<!Mrs\.)(?<!Rev\.)(?<!Prof\.)(?<!Capt\.)(?<!Col\.)\s"
_BEFORE_THE_NOTE = re.compile(rf"{_BREAK}|;\s|{_FULL_STOP}|,\s(?=(?:where|who|which|in which|but|because|if)\s)")
_TIME = re.compile(r"\d{1,2}(?:[:.]\d\d)?\s?(?:[ap]\.?m\.?)?", re.IGNORECASE)
_BEFORE_DETAILS = re.compile(rf"{_BREAK}|\s=\s|;\s|,\s(?=[a-z])")
_ASIDE = re.compile(r"(?<=\S) ?(?<![^\W\d])(\([^()]*\)|\[[^\[\]]*\])")
_MARKED_SECRET = r"(?:secretly|in secret)\b|(?:secrets?|gm(?: only| notes?)?|spoiler|hidden|private|notes?):"
_SECRET = re.compile(rf"(?:^|[,;.(\[—–-]\s?|\s)(?={_MARKED_SECRET})", re.IGNORECASE)
# A whisper may well say "secretly", so only a label counts there.
_LABELLED_SECRET = re.compile(
    r"(?:(?<=\S) [(\[]|(?<=[.!?]) | [–—-] )(?=(?:secret|gm(?: only| notes?)?|private):)", re.IGNORECASE
)
_FIELD = re.compile(r"(?:role|type|kind|emotion|feeling|word)\s*:+\s*([\w ]{1,20})\.?", re.IGNORECASE)
_LAST_WORD = re.compile(r"(.*?)(?:\s*[,;:=(–—，、]|\s+-|\s+(?:as|plays)\s)\s*(\w+)[).\s]*")
_ARROW = r"\s?(?:[-–—=]+>|→)"
_BEFORE_A_QUOTATION = r""",?\s(?="[^"]+"$|“[^“”]+”$|‘[^‘]+’$|«[^«»]+»$|'.+'$)"""
_TO_AN_EMOTION = re.compile(
    rf"(?:(?:to|for) )?[(\[]?(\w+)(?:[)\]]?{_ARROW}|[)\]]:?|\s?[:—–]|\s-|{_BEFORE_A_QUOTATION})\s*(?=\S)",
    re.IGNORECASE,
)
_FOR_AN_EMOTION = re.compile(r" (?:[(\[]|[–—-] )(?:to |for )?(\w+)[)\]]?$", re.IGNORECASE)
_QUOTED = re.compile(r""""([^"]+)"|“([^“”]+)”|‘([^‘]+)’|«([^«»]+)»|'((?:[^']|\b'\b)+)'""")
_PLAYS = re.compile(
    r"(?:^|\s?[,;:=–—-]?\s\(?)(?:[Pp]lays|[Pp]laying|[Ss]teward:|as)\s([^,;:()–—]{1,60}?)\)?(?=$|[,;:]|\s[-–—(])"
)
_AFTER_AN_EMOTION = re.compile(rf"(?<=\W)(?:{'|'.join(EMOTIONS)})( \(([^()]+)\))$", re.IGNORECASE)
_PUNCTUATION = " :,;–—-"


def item_of(piece: Piece, kind: Kind | None = None) -> Item:
    """As the kind that is given, or else as it was found: a figure's own words may then name its role."""
    if not piece.text and kind not in (None, Kind.NOTE):
        piece = piece._replace(text=piece.note[0].strip(), note=piece.note[1:])
    read_as = kind or piece.kind
    if role := read_as.role:
        return _figure(piece, role, is_chosen=kind is not None)
    match read_as:
        case Kind.SCENE:
            return _scene(piece)
        case Kind.WHISPER:
            return _whisper(piece)
        case Kind.STEWARD:
            return _steward(piece)
        case Kind.PLAYER:
            return _player(piece)
    return Item(Kind.NOTE, "", _note(piece, piece.text, *piece.details))


def _note(piece: Piece, *first: str) -> str:
    dream = f"Dream: {piece.dream}" if piece.dream else ""
    return "\n".join(filter(None, (*first, dream, *piece.note)))


def _lead_and_rest(piece: Piece, kind: Kind) -> tuple[str, str]:
    """The words in bold, without their label, and what follows. With none, all of it is the rest."""
    text = vocabulary.without_label(piece.text, kind)
    lead = piece.lead[len(piece.text) - len(text) :].rstrip(_PUNCTUATION)
    return lead, text[len(lead) :].strip() if lead else text


def _joined(lead: str, rest: str) -> str:
    """With a break where the bold type ended, if there is none."""
    if not (lead and rest):
        return lead or rest
    if rest.startswith((",", ":", ";")):
        return lead + rest
    return f"{lead} {rest}" if rest.startswith(("–", "—", "-", "(")) else f"{lead}: {rest.lstrip('. ')}"


def _without_asides(text: str) -> tuple[str, list[str]]:
    return _ASIDE.sub("", text).strip(), _ASIDE.findall(text)


def _shortened(text: str, longest: int) -> str:
    """A whole sentence is more than players should be shown, so only its first words are kept."""
    return text if len(text) <= longest else " ".join(text.split()[:5])[:LONGEST_TITLE].rstrip(",;")


def _parted(text: str, breaks: re.Pattern[str]) -> tuple[str, str]:
    """At the first break that is outside any brackets."""
    masked = _ASIDE.sub(lambda found: "_" * len(found[0]), text)
    found = breaks.search(masked, 1)
    return (text[: found.start()], text[found.end() :].strip()) if found else (text, "")


def _scene(piece: Piece) -> Item:
    lead, rest = _lead_and_rest(piece, Kind.SCENE)
    title, more = _parted(lead or rest, _BEFORE_THE_NOTE)
    if more and _TIME.fullmatch(title):
        time, (title, more) = title, _parted(more, _BEFORE_THE_NOTE)
        more = f"{time} {more}".strip()
    title, asides = _without_asides(title)
    title, secret = _without_secret(title)
    title = title.strip(": ") or piece.text
    said = " ".join(filter(None, (*asides, secret, more, rest.lstrip(_PUNCTUATION + ".") if lead else "")))
    if len(title) > LONGEST_TITLE:
        title, said = _shortened(title, LONGEST_TITLE), piece.text
    elif said and title.endswith(".") and not title.endswith(".."):
        title = title[:-1]
    return Item(Kind.SCENE, title, _note(piece, said, *piece.details))


def _without_secret(text: str, start: int = 1) -> tuple[str, str]:
    """What is marked as a secret runs to the end of the line."""
    found = _SECRET.search(text, start)
    if not found:
        return text, ""
    secret = text[found.end() :]
    return text[: found.start()].rstrip(_PUNCTUATION + "(["), secret.rstrip(")]") if "(" not in secret else secret


def _whisper(piece: Piece) -> Item:
    cells = [vocabulary.without_label(piece.text, Kind.WHISPER), *piece.details]
    emotion, (text, *others) = _tag_among(cells, EMOTIONS)
    if (found := _TO_AN_EMOTION.match(text)) and found[1].lower() in EMOTIONS:
        emotion, text = EMOTIONS[found[1].lower()], text[found.end() :]
    elif (found := _FOR_AN_EMOTION.search(text)) and found[1].lower() in EMOTIONS:
        emotion, text = EMOTIONS[found[1].lower()], text[: found.start()]
    secret = ""
    if found := _LABELLED_SECRET.search(text):
        text, secret = text[: found.start()], text[found.end() :].rstrip(")]")
    return Item(Kind.WHISPER, _unquoted(text), _note(piece, secret, *others), emotion=emotion or piece.emotion)


def _unquoted(text: str) -> str:
    found = _QUOTED.fullmatch(text)
    return (found[found.lastindex or 0].strip() or text) if found else text


def _public_details(details: Iterable[str]) -> tuple[list[str], list[str]]:
    """And the private."""
    parts = [_without_secret(each, 0) for each in details]
    return [public for public, _ in parts if public], [secret for _, secret in parts if secret]


def _fields(piece: Piece) -> list[str]:
    """The values of sub-points such as "Role: demon"."""
    return [found[1].strip() for line in piece.note if (found := _FIELD.fullmatch(line))]


def _name_and_rest(text: str, is_typed: bool) -> tuple[str, str, list[str]]:
    """And what stood in brackets in the name. A role in brackets ends the name."""
    head, _ = _parted(text, _BEFORE_DETAILS)
    for aside in _ASIDE.finditer(head):
        if roles.named_by(aside[1][1:-1]):
            name, asides = _without_asides(head[: aside.end()])
            return name, _joined(name, text[aside.end() :].strip())[len(name) :], asides
    name, asides = (head, []) if is_typed else _without_asides(head)
    return name, text[len(head) :], asides


def _figure(piece: Piece, role: Role, is_chosen: bool) -> Item:
    lead, rest = _lead_and_rest(piece, Kind(role.value))
    text, secret = _without_secret(_joined(lead, rest))
    name, rest, asides = _name_and_rest(text, piece.is_typed)
    details, secrets = _public_details(piece.details)
    stated = None
    if not without_role(text)[0]:
        stated, rest = roles.taken_from(rest)
        candidates = (*(aside[1:-1] for aside in asides), *details, *_fields(piece))
        stated = stated or next(filter(None, map(roles.named_by, candidates)), None) or roles.opening(piece.opening)
        asides = [each for each in asides if not roles.named_by(each[1:-1])]
        details = [each for each in details if not roles.named_by(each)]
    if stated and not is_chosen:
        role = stated.role
    line = "\t".join((name + rest, *details))
    try:
        figure = figure_from(State(), line, role) if is_chosen or stated else read_figure(State(), line, role)
    except Refusal:  # there is no name in it, or one far too long
        return item_of(piece, Kind.NOTE)
    if lead and figure.name.startswith(name + rest[:1]) and figure.name != name:
        line = "\t".join((name, rest.lstrip(_PUNCTUATION), *details))
        figure = figure_from(State(), line, figure.role)
    if stated and stated.is_greater and figure.role is Role.DEMON:
        joints = [part.joint for part in split_line(line)[1:]] or ["\t"]
        line += f"{joints[0]}greater"
    if figure.role is Role.DREAMER and piece.dream:
        about = "; ".join(filter(None, (figure.about, figure.dream)))
        figure, piece = figure._replace(about=about, dream=piece.dream), piece._replace(dream="")
    note = _note(piece, *asides, secret, *secrets)
    return Item(Kind(figure.role.value), figure.name, note, figure.about, figure.dream, line=line)


def figure_from(state: State, line: str, role: Role) -> Figure:
    """In that role, whatever the line says."""
    figure = read_figure(state, line, role)
    return figure if figure.role is role else read_figure(state, f"{role}: {without_role(line)[1]}", role)


def _steward(piece: Piece) -> Item:
    name, word, details, private = _person(piece, Kind.STEWARD, FEELINGS)
    return Item(Kind.STEWARD, name, _note(piece, *private), "; ".join(details), word=word)


def _player(piece: Piece) -> Item:
    text, steward = _without_steward(piece.text)
    plays = f"Plays {steward}" if steward else ""
    lead = piece.lead if text.startswith(piece.lead) else ""
    name, emotion, details, private = _person(piece._replace(text=text, lead=lead), Kind.PLAYER, EMOTIONS)
    first, _, last = name.rpartition(" ")
    if emotion is None and first and last in EMOTIONS:  # with a capital, it may be a surname
        name, emotion = first, EMOTIONS[last]
    if under := _PLAYS.match(piece.opening):
        steward = steward or (under[1] if _is_a_name(under[1]) else "")
    note = _note(piece, plays, *details, *private)
    return Item(Kind.PLAYER, name, note, emotion=emotion, steward=steward or piece.steward)


def _without_steward(text: str) -> tuple[str, str]:
    """And the steward that a player's line names: "Ida plays Tamsin", or "Ida, hope (Tamsin)"."""
    public, _ = _without_secret(text)
    for found in _PLAYS.finditer(public, 1):
        if _is_a_name(found[1]):
            return text[: found.start()] + text[found.end() :], found[1].rstrip(".")
    if (aside := _AFTER_AN_EMOTION.search(public)) and _is_a_name(aside[2]):
        return text[: aside.start(1)] + text[aside.end(1) :], aside[2]
    return text, ""


def _is_a_name(words: str) -> bool:
    """Rather than an emotion, or a remark such as "Late on Fridays if it rains"."""
    each = words.rstrip(".").split()
    has_capitals = 0 < len(each) <= 4 and each[0][0].isupper() and each[-1][0].isupper()
    return has_capitals and searchable(words).rstrip(".") not in EMOTIONS


def _person(piece: Piece, kind: Kind, tags: Mapping[str, T]) -> tuple[str, T | None, list[str], list[str]]:
    """A name, its emotion or its feeling, the details that are public, and those that are not."""
    lead, rest = _lead_and_rest(piece, kind)
    text, secret = _without_secret(_joined(lead, rest))
    tag, (text, *cells) = _tag_among([text, *piece.details], tags)
    if tag is None:
        text, tag = _tag_at_the_end(text, tags)
    if piece.is_typed and not lead and (tag or ":" not in text):
        return text, tag, cells, [secret]
    if tag is None and (aside := _ASIDE.search(text)) and (tag := tags.get(searchable(aside[1][1:-1]))):
        text = _joined(text[: aside.start()], text[aside.end() :].strip())
    name, more = _parted(text, _BEFORE_DETAILS)
    if tag is None:
        name, tag = _tag_at_the_end(name, tags)
    if tag is None and more:
        first, after = _parted(more, re.compile(rf"{_BREAK}|[,;.]\s"))
        if tag := tags.get(searchable(first).strip("()")):
            more = after
        elif tag := tags.get(searchable(name)):  # "Hope: Ann"
            name, more = first, after
    name, asides = _without_asides(name)
    details, secrets = _public_details(filter(None, (more, *cells)))
    tag = tag or next(filter(None, (tags.get(searchable(each)) for each in _fields(piece))), None)
    if len(name) > limits.NAME:
        name, secret = _shortened(name, 0), piece.text
    return name, tag, details, [*asides, secret, *secrets]


def _tag_among(cells: list[str], tags: Mapping[str, T]) -> tuple[T | None, list[str]]:
    """It is sought in the first cell last, since a player may be called Hope."""
    for at in (*range(1, len(cells)), 0) if len(cells) > 1 else ():
        if tag := tags.get(searchable(cells[at])):
            return tag, cells[:at] + cells[at + 1 :]
    return None, cells


def _tag_at_the_end(text: str, tags: Mapping[str, T]) -> tuple[str, T | None]:
    found = _LAST_WORD.fullmatch(text) if len(text) < limits.NAME else None
    if not found or not found[1]:
        return text, None
    likeness = 0.8 if found[2].islower() else 1  # "shmae" is a slip, but "Marcy" is a name
    near = get_close_matches(searchable(found[2]), tags, 1, likeness)
    return (found[1], tags[near[0]]) if near else (text, None)
