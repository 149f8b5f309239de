"""The one line that everything is typed into: what a line can mean, and the meanings that both games share.

Reading a line is a pure function of its text and the state. Nothing happens until Enter.
"""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Final, Generic, Literal, NamedTuple, TypeVar

from guardian.errors import Refusal
from guardian.journal import mending
from guardian.journal.events import Move, note
from guardian.journal.history import Moment
from guardian.journal.session import Correction
from guardian.text import sentence, shorten

A = TypeVar("A", covariant=True)
WITH_SHIFT: Final = "shift"
WITH_CTRL: Final = "ctrl"
Layout = Mapping[int, str]
"""For `str.translate`: the letter or digit that an American keyboard has where each character was typed."""


class Sign(NamedTuple):
    """A character that says what the words after it are."""

    sign: str
    name: str
    title: str


STORY = Sign("/", "Story", "Write a story line")
MORE = Sign("+", "Add words", "Add words to the last entry")


class Completions(NamedTuple):
    """Whole lines to choose from, each with its label."""

    title: str
    lines: Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Meaning(Generic[A]):
    says: str
    """What Enter will do and who will see it or, with no act, why it will do nothing."""
    act: A | None = None
    public: bool = False
    """The players will see what it does."""
    choices: str = ""
    """Of a code that is unfinished: what may come next."""
    afterwards: str = ""
    """To be said once it is done."""
    others: Sequence["OtherWay[A]"] = ()
    completions: Sequence[Completions] = ()
    is_short: bool = False
    """It is refused only for want of more dice."""
    preview: A | None = None
    """What the page shows and says meanwhile: the act, or as much as makes sense of one that is refused."""
    warnings: Sequence[str] = ()
    """Rules that the act would break."""

    @property
    def whole(self) -> str:
        """Only one warning leads, so that what Enter does stays in view."""
        return " ".join((*self.warnings[:1], self.says, *self.warnings[1:]))


@dataclass(frozen=True)
class OtherWay(Generic[A]):
    """Enter with Shift or Ctrl held."""

    label: str
    keys: Literal["shift", "ctrl"]
    meaning: Meaning[A]


def split_sign(text: str, signs: Sequence[Sign]) -> tuple[Sign | None, str]:
    """The words keep any space before them. "+1", "#3" and "@4" are how people write numbers, and have no sign."""
    line = text.lstrip()
    first = unicodedata.normalize("NFKC", line[:1])
    sign = next((each for each in signs if each.sign == first), None)
    return (sign, line[1:]) if sign and not (first in "+#@" and line[1:2].isdecimal()) else (None, text)


def numbered(question: str, names: Mapping[Any, str]) -> str:
    return "    ".join([question, *(f"{key} {shorten(name, 20)}" for key, name in names.items())])


def private_note(text: str) -> Meaning[Move]:
    return Meaning("Enter keeps this as a private note. Only you will see it.", note(text))


def nearly_a_code(text: str, why: str, choices: str = "") -> Meaning[Move]:
    says = (
        "Enter now would only keep a private note." if choices else f"Nearly a code: {why} Enter keeps a private note."
    )
    kept = f"“{shorten(text.strip(), 24)}” was nearly a code, and is kept as a private note. Up brings it back."
    return replace(private_note(text), says=says, choices=choices, afterwards=kept)


def story_line(words: str) -> Meaning[Move]:
    if not words.strip():
        return Meaning("Type a line of the story. The players may read it.")
    return Meaning("Enter adds this to the story. The players may read it.", note(words, shared=True), public=True)


def more_words(last: Moment[Any] | None, words: str, seen: bool) -> Meaning[Correction]:
    """They follow any that the entry has. `seen` is whether the players are told of that entry."""
    if last is None:
        raise Refusal("Nothing has been recorded yet.")
    public = seen and not last.tags.private
    who = "The players may read them." if public else "Only you will see them."
    if not words.strip():
        return Meaning(f"Type words for the last entry ({last.entry.label}). {who}")
    main = mending.main_words(last)
    edit = mending.reword(last, [main._replace(text=f"{sentence(main.text)} {words.strip()}")])
    says = f"Enter adds these words to the last entry ({last.entry.label}). {who}"
    return Meaning(says, edit._replace(label="words"), public)
