"""The words by which headings, labels and columns say what they hold."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from guardian.devils.parsing.notes.kinds import Kind
from guardian.devils.rules.terms import Emotion, Word
from guardian.text import searchable

EMOTIONS = {emotion.lower(): emotion for emotion in Emotion}
FEELINGS = {name.lower(): word for word in Word for name in (word, word.meaning)}
LONGEST_TITLE = 60


def _set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _kinds(names: dict[Kind, str]) -> dict[str, Kind]:
    return {name: kind for kind, text in names.items() for name in text.split()}


_MANY = _kinds(
    {
        Kind.SCENE: "scenes outline beats encounters runningorder",
        Kind.WHISPER: "whispers bank temptations",
        Kind.PERSON: "cast npcs people characters figures personae whoswho ppl peeps chars folk folks townsfolk",
        Kind.DREAMER: "dreamers",
        Kind.DEMON: "demons",
        Kind.DARK_HEART: "darkheart darkhearts",
        Kind.SHADOW: "shadow",
        Kind.STEWARD: "stewards pcs",
        Kind.PLAYER: "players seats",
    }
)
_ONE = _kinds(
    {
        Kind.SCENE: "scene encounter beat",
        Kind.WHISPER: "whisper temptation",
        Kind.PERSON: "person npc character figure",
        Kind.DREAMER: "dreamer",
        Kind.DEMON: "demon",
        Kind.DARK_HEART: "darkheart",
        Kind.SHADOW: "shadow",
        Kind.STEWARD: "steward pc",
        Kind.PLAYER: "player",
    }
)
_PHRASES = {
    "dark heart": "darkheart",
    "non player characters": "npcs",
    "player characters": "pcs",
    "running order": "runningorder",
    "who s who": "whoswho",
    "npc s": "npcs",
    "to do": "todo",
    "read aloud": "readaloud",
    "loose ends": "threads",
    "last time": "recap",
    "next time": "todo",
    "last session": "recap",
    "table of contents": "contents",
}
_SECRET = _set("secret secrets hidden spoiler spoilers private gm dm whisperer truth twist twists warning danger")
_NOTES = _SECRET | _set(
    "note notes clue clues recap previously todo reminder reminders remember location locations place places setting "
    "treasure reward rewards loot items props rules summary overview background backstory premise threads questions "
    "handout handouts music playlist links references contents readaloud description setup goal goals purpose stakes "
    "hook hooks outcome outcomes complication complications conflict conflicts challenge details mood tone theme "
    "themes lore rumours rumors tags date status motive motivation appearance voice role aliases checklist log misc "
    "where when who wants dream age weakness appendix introduction credits names"
)
_QUALIFIERS = _set(
    "the a an of and for to in my our your all other more extra new key main major minor important notable supporting "
    "possible potential planned prepared optional spare list ideas idea seeds dramatis tonight s this next only "
    "things fantastic magic bank banked use play"
)
_SPANS = _set("act chapter part session evening night day week episode game prep preparation plan plans agenda")
_ORDINAL = (
    r"(?:\d{1,4}(?:\.\d{1,3}){0,3}[a-z]?|[ivx]{1,6}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"
)
_NUMBER = re.compile(f"{_ORDINAL}|first|second|third|last|final")
_BREAK = r"\s*(?:[:.)：–—]|-(?=\s|$)|$)\s*"
_NUMBERED_SCENE = re.compile(rf"[\W_]{{0,4}}(?:scene|encounter|beat)\s*#?(?:{_ORDINAL}\b|[a-z](?={_BREAK}))", re.I)
# "The Demon: a fight" and "Whisper - at dusk" are titles.
_BEFORE_A_COLON = rf"\w{{1,14}}(?=\s*(?:{_ORDINAL}\s*)?[:：])"
_LABEL = re.compile(
    rf"[\W_]{{0,4}}(?:the (?=dark heart))?({_BEFORE_A_COLON}|dark heart)"
    rf"\s*(?:{_ORDINAL}\s*)?(?::+|[：–—]|\s-\s)\s*(?=\S)",
    re.I,
)
_SPAN = re.compile(rf"[\W_]{{0,4}}(?:{'|'.join(_SPANS)})\s*#?{_ORDINAL}\b", re.I)
_COUNT = re.compile(r"(?:\d+(?:\.\d+)+|(?:[Ss]?\d{1,3}[a-z]?|[IVX]+)(?=[.):]\s|\s[-–—]\s))")
_AFTER_A_COUNT = re.compile(r"[\s:.)：–—-]*")
_STAGES = re.compile(r"(?:the )?(?:prologue|epilogue|finale|interlude|opening|climax|strong start|cold open)\b", re.I)
_ASIDE = re.compile(r"\([^()]*\)")


def _words(text: str) -> list[str]:
    plain = f" {' '.join(re.findall(r'[a-z0-9]+|[^ -~ -⯿]', searchable(text)))} "
    for phrase, word in _PHRASES.items():
        plain = plain.replace(f" {phrase}", f" {word}")
    return [word for word in plain.split() if word.isalnum()]


def _telling(text: str) -> list[str]:
    """The words that say what a heading is for."""
    words = _words(_ASIDE.sub("", text))
    return [
        word for word in words if not (word in _QUALIFIERS - _MANY.keys() or word in _SPANS or _NUMBER.fullmatch(word))
    ]


def section_of(text: str) -> Kind | None:
    """Every word must be known: "Whisper bank" is a heading for whispers, but "Whispers in the attic" is a title."""
    words = _telling(text) if len(text) <= LONGEST_TITLE else []
    if not words or not all(word in _MANY or word in _ONE or word in _NOTES for word in words):
        return None
    if words[-1] in _NOTES and words[0] not in _MANY:
        return Kind.NOTE
    kinds = [_ONE.get(word) or _MANY[word] for word in words if word not in _NOTES]
    is_a_list = any(word in _MANY for word in words) or {"list", "ideas", "seeds"}.intersection(_words(text))
    if not is_a_list:
        return None
    is_mixed_cast = len(set(kinds)) > 1 and all(kind.role for kind in kinds)
    return Kind.PERSON if is_mixed_cast else kinds[0]


def says_more(heading: str) -> bool:
    """Whether a section's heading has words of its author's, beyond the name of a kind."""
    return bool(_ASIDE.search(heading))


def is_secret(text: str) -> bool:
    return not _SECRET.isdisjoint(_words(text[:LONGEST_TITLE]))


def is_span(text: str) -> bool:
    """Whether it names a stretch of play, as "Act two: the flood" and "Tonight's plan" do."""
    return bool(_SPAN.match(text)) or is_only_a_span(text)


def is_only_a_span(text: str) -> bool:
    words = _words(text) if len(text) <= LONGEST_TITLE else []
    if words and words[-1] in ("prep", "notes", "plan", "agenda") and len(words) > 1:
        return not is_secret(text)
    is_named = "tonight" in words or not _SPANS.isdisjoint(words)
    is_counted = len(words) == 1 or "tonight" in words or any(map(_NUMBER.fullmatch, words[1:]))
    return is_named and is_counted and not _telling(text)


def is_a_stage(text: str) -> bool:
    """One that stands among numbered scenes without a number."""
    return bool(_STAGES.match(text))


def kind_named(word: str) -> Kind | None:
    return _ONE.get("".join(_words(word)))


def label_of(text: str) -> Kind | None:
    """What a line says that it is: "Scene 2", "Demon: Mr Soot", or "Secret: he lies"."""
    if _NUMBERED_SCENE.match(text):
        return Kind.SCENE
    if not (found := _LABEL.match(text)):
        head, colon, rest = text[:LONGEST_TITLE].partition(":")
        return Kind.NOTE if colon and rest and section_of(head) else None
    if kind := kind_named(found[1]):
        return kind
    return Kind.NOTE if ":" in found[0] and section_of(found[1]) else None


def without_label(text: str, kind: Kind) -> str:
    """A scene also loses its number. If nothing else is left, the label stays."""
    found = _LABEL.match(text)
    if found and kind_named(found[1]) is kind:
        return text[found.end() :]
    count = _COUNT.match(text)
    if kind is Kind.SCENE:
        count = _NUMBERED_SCENE.match(text) or _SPAN.match(text) or count
    if count and (gap := _AFTER_A_COUNT.match(text, count.end())) and gap[0]:
        return text[gap.end() :] or text.rstrip(":. ")
    return text


class Column(Enum):
    NAME = auto()
    COUNT = auto()
    DETAIL = auto()
    """What players may be told of someone."""
    DREAM = auto()
    NOTE = auto()
    OTHER = auto()
    """Private too, and kept with its heading."""


_COLUMNS = {
    Column.NAME: _set("name title text words") | _ONE.keys() | _MANY.keys() - {"seats"},
    Column.COUNT: _set("no nr number order seat d4 d6 d8 d10 d12 d20 roll"),
    Column.DETAIL: _set(
        "who description about look looks appearance image guise role type kind form rank job occupation emotion "
        "feeling word for to"
    ),
    Column.DREAM: _set("dream"),
    Column.NOTE: _set("note notes"),
}


def column_of(heading: str) -> Column:
    words = [
        word
        for word in _words(heading[:LONGEST_TITLE])
        if word not in ("the", "their", "they", "are", "were", "is", "it", "s")
    ]
    if heading.strip() == "#":
        return Column.COUNT
    fitting = (column for column, names in _COLUMNS.items() if words and names.issuperset(words))
    return next(fitting, Column.OTHER)


def kind_of_column(heading: str) -> Kind | None:
    kinds = (_ONE.get(word) or _MANY.get(word) for word in _words(heading))
    return next(filter(None, kinds), None) if column_of(heading) is Column.NAME else None


def is_header(cells: Sequence[str]) -> bool:
    """Of a spreadsheet's rows, which do not say."""
    filled = [cell for cell in cells if cell.strip()]
    if len(filled) < 2 or any(len(cell) > LONGEST_TITLE for cell in filled):
        return False
    columns = [column_of(cell) for cell in filled]
    return Column.NAME in columns[:2] and (len(filled) > 2 or (is_known(filled[0]) and is_known(filled[1])))


def is_known(heading: str) -> bool:
    return column_of(heading) is not Column.OTHER or section_of(heading) is not None
