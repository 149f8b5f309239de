"""The one line that everything is typed into: what a line can mean, and the meanings that both games share.

Reading a line is a pure function of its text and the state. Nothing happens until Enter.
"""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Final, Generic, Literal, NamedTuple, TypeVar

from guardian.errors import Refusal
from guardian.journal import mending
from guardian.journal.events import Move, note
from guardian.journal.history import Moment
from guardian.journal.session import Correction
from guardian.text import opening_line, printable, sentence, shorten

A = TypeVar("A", covariant=True)
WITH_SHIFT: Final = "shift"
WITH_CTRL: Final = "ctrl"
Layout = Mapping[int, str]
"""For `str.translate`: the letter or digit that an American keyboard has where each character was typed."""
_INPUT_METHOD_SIGNS = str.maketrans("》〉、", ">>/")
_LONGEST_QUOTED = 40  # characters
_WRAPPED = re.compile(r"(?<=\S)[^\S\n]?\n[^\S\n]?(?=\S)(?![-*•]\s|\d+[.)]\s|[^\s:]{1,12}:\s)")
"""A line break that is followed by no blank line, bullet or label."""


class Sign(NamedTuple):
    """A character that says what the words after it are."""

    sign: str
    name: str
    title: str


STORY = Sign("/", "Story", "Write a story line")
MORE = Sign("+", "Add words", "Add words to the last entry")


class Completion(NamedTuple):
    label: str
    about: str
    line: str
    """The whole line, once it is taken."""


class LineMenu(NamedTuple):
    """Other lines to choose from, behind a button."""

    title: str
    lines: Sequence[Completion]


@dataclass(frozen=True)
class Meaning(Generic[A]):
    says: str
    """What Enter will do and who will see it or, with no act, why it will do nothing."""
    act: A | None = None
    public: bool = False
    """The players will see what it does."""
    words: str = ""
    """All the words that it will record, for when the line cannot show them."""
    question: str = ""
    """Stands over the completions."""
    afterwards: str = ""
    """To be said once it is done."""
    others: Sequence["OtherWay[A]"] = ()
    completions: Sequence[Completion] = ()
    menus: Sequence[LineMenu] = ()
    is_misread: bool = False
    """It is a note that was probably meant to act."""
    is_short: bool = False
    """It is refused only for want of more dice."""
    preview: A | None = None
    """What the page shows and says meanwhile: the act, or as much as makes sense of one that is refused."""
    warnings: Sequence[str] = ()
    """Rules that the act would break."""
    terms: str = ""
    """What else the act depends on, which the page shows and `says` leaves out."""

    @property
    def whole(self) -> str:
        """Only one warning leads, so that what Enter does stays in view."""
        return " ".join((*self.warnings[:1], self.says, *self.warnings[1:]))


@dataclass(frozen=True)
class OtherWay(Generic[A]):
    """Enter with Shift or Ctrl held. Ctrl always means “in private”. With no label, it has no button."""

    label: str
    keys: Literal["shift", "ctrl"]
    meaning: Meaning[A]


def split_sign(text: str, signs: Sequence[Sign]) -> tuple[Sign | None, str]:
    """The words keep any space before them. "+1", "#3" and "@4" are how people write numbers, and have no sign."""
    line = text.lstrip()
    first = unicodedata.normalize("NFKC", line[:1].translate(_INPUT_METHOD_SIGNS))
    sign = next((each for each in signs if each.sign == first), None)
    return (sign, line[1:]) if sign and not (first in "+#@" and line[1:2].isdecimal()) else (None, text)


def as_paragraphs(text: str) -> str:
    """Hard-wrapped lines, joined."""

    def joined(found: re.Match[str]) -> str:
        is_unspaced = unicodedata.east_asian_width(found.string[found.start() - 1]) in "WF"
        return "" if is_unspaced else " "

    return _WRAPPED.sub(joined, printable(text).strip())


def in_quotes(words: str) -> str:
    return f"“{shorten(opening_line(words), _LONGEST_QUOTED)}”"


def private_note(text: str) -> Meaning[Move]:
    words = as_paragraphs(text)
    return Meaning("Enter keeps this as a private note. Only you will see it.", note(words), words=words)


def not_understood(text: str, why: str) -> Meaning[Move]:
    return replace(_note_instead(text, f"Not understood: {why} Enter keeps a private note."), is_misread=True)


def unfinished(text: str, advice: str = "") -> Meaning[Move]:
    return _note_instead(text, f"{advice} Enter now would only keep a private note.".strip())


def _note_instead(text: str, says: str) -> Meaning[Move]:
    kept = f"“{shorten(text.strip(), 24)}” was not understood, and is kept as a private note. Up brings it back."
    return replace(private_note(text), says=says, afterwards=kept)


def or_in_private(meaning: Meaning[A], text: str, signs: Sequence[Sign]) -> Meaning[A | Move]:
    """Unless the line has a private way of its own, Ctrl+Enter keeps its words as a note."""
    words = split_sign(text, signs)[1]
    if not words.strip() or any(each.keys == WITH_CTRL for each in meaning.others):
        return meaning
    try:
        kept = replace(private_note(words), afterwards="Kept as a private note.")
    except Refusal:
        return meaning
    is_worth_a_button = (meaning.act is None or (meaning.public and meaning.words)) and " " in words.strip()
    either: Meaning[A | Move] = meaning
    return replace(
        either, others=(*meaning.others, OtherWay("As a note" if is_worth_a_button else "", WITH_CTRL, kept))
    )


def story_line(typed: str) -> Meaning[Move]:
    if not (words := as_paragraphs(typed)):
        return Meaning("Type a line of the story. The players may read it.")
    says = f"Enter adds {in_quotes(words)} to the story. The players may read it."
    return Meaning(says, note(words, shared=True), public=True, words=words)


def more_words(last: Moment[Any] | None, typed: str, seen: bool) -> Meaning[Correction]:
    """They follow any that the entry has. `seen` is whether the players are told of that entry."""
    if last is None:
        raise Refusal("Nothing has been recorded yet.")
    public = seen and not last.tags.private
    who = "The players may read them." if public else "Only you will see them."
    if not (words := as_paragraphs(typed)):
        return Meaning(f"Type words for the last entry ({last.entry.label}). {who}")
    main = mending.main_words(last)
    edit = mending.reword(last, [main._replace(text=f"{sentence(main.text)} {words}")])
    says = f"Enter adds {in_quotes(words)} to the last entry ({last.entry.label}). {who}"
    return Meaning(says, edit._replace(label="words"), public, words)
