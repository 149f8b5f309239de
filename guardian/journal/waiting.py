"""Waiting values: what is in progress, and so outside the journal. Each kind has a declared type."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, is_dataclass, replace
from functools import cache
from typing import Any, Generic, NamedTuple, Self, TypeVar

from pydantic import TypeAdapter, ValidationError

T = TypeVar("T")
WaitingRows = Mapping[tuple[str, str], str]
"""JSON, by kind and owner. Among changes, an empty one is deleted."""

adapter_of: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


@dataclass(frozen=True)
class Waiting(Generic[T]):
    """One kind. Its values are immutable, and its schema is pinned with the format as an event's is."""

    kind: str
    type: Any
    empty: T
    words: tuple[str, ...] = ()
    """The fields, at any depth, that hold prose and so are erased. "" is the value itself."""
    owner: str = ""

    def of(self, owner: str) -> Self:
        return replace(self, owner=owner)

    def becomes(self, value: T) -> "NewValue":
        return NewValue(self, value)

    @property
    def key(self) -> tuple[str, str]:
        return self.kind, self.owner

    def encode(self, value: T) -> str:
        return "" if value == self.empty else adapter_of(self.type).dump_json(value).decode()

    def decode(self, body: str) -> T:
        """Empty if it has been damaged. The row stays until something takes its place."""
        with suppress(ValidationError):
            return adapter_of(self.type).validate_json(body) if body else self.empty
        return self.empty

    def reworded(self, value: Any, change: Callable[[str], str], field: str = "") -> Any:
        if isinstance(value, str):
            return change(value) if field in self.words else value
        if is_dataclass(value) or hasattr(value, "_asdict"):
            fields = vars(value) if is_dataclass(value) else value._asdict()
            return type(value)(**{name: self.reworded(each, change, name) for name, each in fields.items()})
        return tuple(self.reworded(each, change, field) for each in value) if isinstance(value, tuple) else value


class NewValue(NamedTuple):
    """To be saved with an entry, or not at all."""

    waiting: Waiting[Any]
    value: Any


INVITED = Waiting[bool]("invited", bool, False)
PAUSED = Waiting[bool]("paused", bool, False)
SECRETS_HIDDEN = Waiting[bool]("secrets_hidden", bool, False)
BOOK_OFFERED = Waiting[bool]("book_offered", bool, False)
TAPS = Waiting[tuple[str, ...]]("taps", tuple[str, ...], ())
"""The latest taps from phones, so that one sent again after a restart counts once."""
IDEAS_DRAWN = Waiting[tuple[int, ...]]("ideas", tuple[int, ...], ())
"""Owned by a deck."""
DRAFT = Waiting[str | None]("draft", str, None, words=("",))
"""Words typed and not recorded, owned by what they were typed for. See `drafts`."""
DRAFT_CHOICE = Waiting[str | None]("draft_choice", str, None)
"""A tick or a choice that goes with them."""

EVERY_GAME: tuple[Waiting[Any], ...] = (
    *(INVITED, PAUSED, SECRETS_HIDDEN, BOOK_OFFERED, TAPS, IDEAS_DRAWN),
    *(DRAFT, DRAFT_CHOICE),
)


class WaitingValues:
    """A record's rows as values. A change shows at once, and reaches the file with the next write."""

    def __init__(self, rows: dict[tuple[str, str], str]) -> None:
        self._rows, self._saves = rows, 0
        self._values: dict[tuple[str, str], Any] = {}
        self._changed: dict[tuple[str, str], Waiting[Any]] = {}

    def get(self, waiting: Waiting[T]) -> T:
        if waiting.key not in self._values:
            self._values[waiting.key] = waiting.decode(self._rows.get(waiting.key, ""))
        value: T = self._values[waiting.key]
        return value

    def put(self, waiting: Waiting[T], value: T) -> None:
        if value != self.get(waiting):
            self._values[waiting.key], self._changed[waiting.key] = value, waiting

    def owners(self, waiting: Waiting[Any]) -> list[str]:
        """Of the values of one kind that are not empty, the oldest first."""
        keys = dict.fromkeys([*self._rows, *self._changed])
        owners = [owner for kind, owner in keys if kind == waiting.kind]
        return [owner for owner in owners if self.get(waiting.of(owner)) != waiting.empty]

    def unsaved(self) -> WaitingRows:
        bodies = {key: waiting.encode(self._values[key]) for key, waiting in self._changed.items()}
        return {key: body for key, body in bodies.items() if body != self._rows.get(key, "")}

    def saved(self, changes: WaitingRows) -> None:
        """`changes` include all that was unsaved."""
        for key, body in changes.items():
            if key not in self._changed:
                self._values.pop(key, None)
            self._rows[key] = body
            if not body:
                del self._rows[key]
        self._changed, self._saves = {}, self._saves + 1

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """What is put inside is taken back if anything is raised before it has been saved."""
        values, changed, saves = dict(self._values), dict(self._changed), self._saves
        try:
            yield
        except BaseException:
            if saves == self._saves:
                self._values, self._changed = values, changed
            raise
