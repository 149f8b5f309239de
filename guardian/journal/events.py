"""What an event is, and those that every game has."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from secrets import token_hex
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar, dataclass_transform

from pydantic import ConfigDict, GetPydanticSchema
from pydantic_core.core_schema import bool_schema, int_schema, str_schema

from guardian import limits
from guardian.errors import Refusal
from guardian.text import clean_name, clean_prose


def _checked(schema: Any) -> GetPydanticSchema:
    """A finished schema. These types are in hundreds of fields, and pydantic would work each one out afresh."""
    return GetPydanticSchema(lambda source, handler: schema.copy())


Count = Annotated[int, _checked(int_schema(strict=True, ge=0, le=limits.NUMBER))]
Change = Annotated[int, _checked(int_schema(strict=True, ge=-limits.NUMBER, le=limits.NUMBER))]
Serial = Annotated[int, _checked(int_schema(strict=True, ge=1, le=10**9))]
Flag = Annotated[bool, _checked(bool_schema(strict=True))]
Name = Annotated[str, _checked(str_schema(strict=True, max_length=limits.NAME))]
Prose = Annotated[str, _checked(str_schema(strict=True, max_length=limits.TEXT))]
PictureKey = Annotated[str, _checked(str_schema(strict=True, pattern="^([0-9a-f]{64})?$"))]
"""Empty once the picture has been erased."""
Digest = Annotated[str, _checked(str_schema(strict=True, pattern="^([0-9a-f]{16})?$"))]
"""Empty once its sentence has been erased."""
PlayerId = Annotated[str, _checked(str_schema(strict=True, pattern="^[0-9A-Za-z]{0,16}$"))]


def new_player_id() -> str:
    """Random, so that it is never given again, even after an undo."""
    return token_hex(6)


class GameState(Protocol):
    """All that the shared code knows of a game's state, which must be immutable."""

    @property
    def title(self) -> str: ...
    @property
    def chapter(self) -> int: ...


S = TypeVar("S", bound=GameState)


@dataclass_transform(frozen_default=True)
class Value:
    """Subclasses are frozen dataclasses that can be stored in an entry."""

    __pydantic_config__ = ConfigDict(extra="forbid")

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        # Dataclasses compile each method, and a docstring, per class. Sharing them is a tenth of the launch.
        cls.__doc__ = cls.__doc__ or cls.__name__
        dataclass(frozen=True, eq=False, repr=False)(cls)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(frozenset(vars(self).items()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"


class Naming(NamedTuple):
    whose: Hashable
    name: str


class Event(Value, Generic[S]):
    """One outcome. Once released, its `apply` is frozen, bookkeeping and all, or old games would change."""

    kind: ClassVar[str]
    """Its name in the file, which never changes."""
    words: ClassVar[tuple[str, ...]] = ()
    """The fields that hold users' text and may be edited later."""
    founding: ClassVar[bool] = False
    """Later entries depend on it, so it cannot be struck out."""
    boundary: ClassVar[bool] = False
    """It opens or closes a chapter, so undo asks first."""

    main_words: ClassVar[str] = ""
    """The one of those that says what it was all about, if one does."""
    keeps_words: ClassVar[bool] = False
    """It puts its words into the state, where hiding the entry would not hide them."""
    lends_words: ClassVar[bool] = False
    """Other kinds of event may copy its words."""
    picture_field: ClassVar[str] = ""
    """The field that holds a picture's key, if one does."""

    def apply(self, state: S) -> S:
        return state

    @property
    def subject(self) -> Hashable:
        """What it describes whole, so that a later event of the same subject replaces its words. Usually nothing."""
        return None

    @property
    def naming(self) -> Naming | None:
        """The name that it gives to someone who can be kept a secret. Usually none."""
        return None

    @property
    def prose(self) -> tuple[str, ...]:
        """Its words, without those that are names, which are never erased."""
        return tuple(field for field in self.words if field != "name")

    def reworded(self, field: str, text: str) -> Self:
        if field == "name":
            text = required_name(text)
        return replace(self, **{field: clean_prose(text)})


class Move(NamedTuple):
    """What the rules answer: events to record as one entry, its name for Undo, and any rules it breaks."""

    label: str
    events: tuple[Event[Any], ...]
    warnings: tuple[str, ...] = ()
    pictures: tuple[bytes, ...] = ()
    """The contents of the pictures that its events name."""


class Batch(NamedTuple):
    """Moves that are recorded together, each as an entry of its own, and that one undo takes back."""

    label: str
    moves: tuple[Move, ...]
    warnings: tuple[str, ...] = ()

    @property
    def events(self) -> tuple[Event[Any], ...]:
        return tuple(event for move in self.moves for event in move.events)


class Retitled(Event[Any]):
    kind = "retitled"
    words = ("name",)
    founding = True
    name: Name

    @property
    def subject(self) -> Hashable:
        return "title"

    def apply(self, state: Any) -> Any:
        return state._replace(title=self.name)


class Noted(Event[Any]):
    kind = "noted"
    main_words = "text"
    words = ("text",)
    text: Prose
    shared: Flag = False


class Annotation(Event[Any]):
    """It follows an entry's own events, and changes no state."""

    @property
    def slot(self) -> Hashable:
        """A mend of an entry replaces the annotation that has the same."""
        return self.kind


class Recounted(Annotation):
    """What happened, in someone's own words."""

    kind = "recounted"
    main_words = "text"
    words = ("text",)
    text: Prose


class Retelling(Annotation):
    """Words written in the story's place. They can repeat anything, so players get them only once they are sifted."""

    @property
    def wording(self) -> str:
        return str(getattr(self, self.words[0]))

    def saying(self, text: str) -> Self:
        return replace(self, **{self.words[0]: text})


class Prefaced(Retelling):
    """A paragraph that opens a part of the story. It follows the first entry of a scene, or of a chapter."""

    kind = "prefaced"
    words = ("paragraph",)
    paragraph: Prose


class Recapped(Retelling):
    """A chapter's recap as someone rewrote it. It follows the chapter's first entry."""

    kind = "recapped"
    words = ("recap",)
    recap: Prose
    through: Serial
    """The last entry that had been played. What came after is still to be told."""


class Rewritten(Retelling):
    """One passage of the story as someone rewrote it, or left it out. It follows the entry that keeps that passage."""

    kind = "rewritten"
    words = ("passage",)
    passage: Prose
    """A paragraph to a line, and a line that begins "> " is set apart. With none, Guardian's words stand."""
    entries: tuple[Serial, ...] = ()
    """Those that it tells, and that nothing else will."""
    part: Name = ""
    """Which it is, of the passages that tell no entry: a heading, say."""
    basis: Name = ""
    """A checksum of what there was to tell, to know when that has changed."""
    left_out: Flag = False

    @property
    def slot(self) -> Hashable:
        return self.kind, self.part


class LetThrough(Annotation):
    """A sentence that was held back from the players, and that the whisperer has passed. It keeps none of its words."""

    kind = "let_through"
    sentence: Digest
    despite: tuple[Digest, ...] = ()
    """The names and phrases that held it back. A secret made later can hold it back again."""

    @property
    def slot(self) -> Hashable:
        return self.kind, self.sentence


class Tagged(Annotation):
    kind = "tagged"
    starred: Flag = False
    private: Flag = False
    """The entry's words are the whisperer's alone. Its numbers are still everyone's."""
    left_out: Flag = False
    """It is in the record, but not in the story."""


SHARED_EVENTS: tuple[type[Event[Any]], ...] = (
    *(Retitled, Noted, Recounted),
    *(Prefaced, Recapped, Rewritten, LetThrough, Tagged),
)


def recounted(move: Move, text: str) -> Move:
    words = clean_prose(text)
    return move._replace(events=(*move.events, Recounted(words))) if words else move


def words_in(events: Iterable[Event[S]], kind: type[Event[S]]) -> str:
    """Those of an entry's one event of this kind, if it has one."""
    return "".join(getattr(event, field) for event in events if isinstance(event, kind) for field in event.words)


def required_name(text: str, what: str = "That") -> str:
    if not (name := clean_name(text)):
        raise Refusal(f"{what} needs a name.")
    return name


def retitle(title: str) -> Move:
    return Move("title", (Retitled(required_name(title, "A campaign")),))


def note(text: str, shared: bool = False) -> Move:
    if not (text := clean_prose(text)):
        raise Refusal("Type the note first.")
    return Move("story line" if shared else "note", (Noted(text, shared),))
