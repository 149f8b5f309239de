"""What a part of someone's notes can become."""

from enum import StrEnum
from typing import NamedTuple

from guardian.devils.rules.terms import Emotion, Role, Word
from guardian.notes.blocks import TextBlock


class Kind(StrEnum):
    SCENE = "scene"
    WHISPER = "whisper"
    PERSON = "person"
    DREAMER = "dreamer"
    DEMON = "demon"
    DARK_HEART = "dark heart"
    SHADOW = "shadow"
    STEWARD = "steward"
    PLAYER = "player"
    NOTE = "private note"

    @property
    def role(self) -> Role | None:
        """That of a member of the cast."""
        return _ROLES.get(self.value)

    @property
    def many(self) -> str:
        return "people" if self is Kind.PERSON else f"{self}s"

    @property
    def is_at_the_table(self) -> bool:
        """Whether players see a thing of this kind as soon as it is added."""
        return self in (Kind.STEWARD, Kind.PLAYER)

    @property
    def has_a_note(self) -> bool:
        """Whether a thing of this kind has a place of its own for private words."""
        return self is Kind.SCENE or self.role is not None


_ROLES = {role.value: role for role in Role}
NoteBlock = TextBlock[Kind]


class Piece(NamedTuple):
    """One thing in the text, with all that stands under it. It can be read as any kind."""

    kind: Kind
    text: str
    lead: str = ""
    """The start of the text, where bold type or a table's column marks that as the name."""
    details: tuple[str, ...] = ()
    """A row's other cells, less those whose column is private."""
    note: tuple[str, ...] = ()
    dream: str = ""
    emotion: Emotion | None = None
    """That of the heading that it stands under."""
    opening: str = ""
    """The first line under it, if that is not hidden. The note has it too."""
    steward: str = ""
    """From a player's row of a table. The note has it too."""
    is_typed: bool = False
    """It was all that a field held, so a name in it is meant just as it is written."""


class Item(NamedTuple):
    """A piece, read as one kind."""

    kind: Kind
    title: str
    """A title, a name or a whisper. Players may come to see it."""
    note: str = ""
    """Always private."""
    about: str = ""
    dream: str = ""
    emotion: Emotion | None = None
    word: Word | None = None
    line: str = ""
    """A figure, as it would be typed."""
    steward: str = ""
    """The one that is named beside a player."""
