"""Which fields of a state or an event the players may see, and copies that hold only those."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, NamedTuple, TypeVar, cast

from guardian.journal.events import Event, LetThrough, Noted, Prefaced, Recapped, Recounted, Retitled, Rewritten, Tagged

T = TypeVar("T")


class Visibility(NamedTuple):
    """One record's fields, with spaces between their names. A field named nowhere is kept private, and fails a test."""

    public: str = ""
    private: str = ""
    public_if: Mapping[str, Callable[[Any], bool]] = {}
    """Fields that are public when the record passes a test."""

    @property
    def classed(self) -> list[str]:
        return [*self.public.split(), *self.private.split(), *self.public_if]


_EVERY_GAME = {
    Retitled: Visibility("name"),
    Recounted: Visibility("text"),
    # Players get the words of these three only once they are sifted for secrets.
    Prefaced: Visibility(private="paragraph"),
    Recapped: Visibility("through", private="recap"),
    Rewritten: Visibility("entries part left_out", private="passage basis"),
    LetThrough: Visibility(private="sentence despite"),
    Tagged: Visibility("starred private left_out"),
    Noted: Visibility("shared", public_if={"text": lambda note: note.shared}),
}


@cache
def field_names(kind: type) -> tuple[str, ...]:
    """Of a NamedTuple or a dataclass. Any other type has none."""
    return tuple(each.name for each in fields(kind)) if is_dataclass(kind) else getattr(kind, "_fields", ())


def without_private_words(events: Sequence[Event[Any]]) -> tuple[Event[Any], ...]:
    """An entry's events, emptied of their prose if the whisperer has made it private."""
    if not any(isinstance(event, Tagged) and event.private for event in events):
        return tuple(events)
    return tuple(replace(event, **dict.fromkeys(event.prose, "")) for event in events)


class Secrecy:
    def __init__(self, records: Mapping[type, Visibility]) -> None:
        self.records = {**_EVERY_GAME, **records}
        self._public = {kind: frozenset(each.public.split()) for kind, each in self.records.items()}

    def redact(self, value: T) -> T:
        """The value with every field that is not public, at any depth, emptied. What has no secret is not copied."""
        return cast(T, self._redact(value))

    def for_players(self, events: Sequence[Event[Any]]) -> tuple[Event[Any], ...]:
        return self.redact(without_private_words(events))

    def is_public(self, record: Any, name: str) -> bool:
        """Of one of its fields."""
        if name in self._public.get(kind := type(record), ()):
            return True
        test = self.records[kind].public_if.get(name) if kind in self.records else None
        return bool(test and test(record))

    def _redact(self, value: Any) -> Any:
        if value is None or isinstance(value, str | int):
            return value
        if is_dataclass(value) or hasattr(value, "_fields"):
            return self._record(value)
        before = list(value.values() if isinstance(value, Mapping) else value)
        after = [self._redact(each) for each in before]
        if all(new is old for new, old in zip(after, before, strict=True)):
            return value
        return type(value)(zip(value, after, strict=True) if isinstance(value, Mapping) else after)

    def _record(self, value: Any) -> Any:
        shown = {name: self._field(value, name) for name in field_names(cast(type, type(value)))}
        if not (changes := {name: new for name, new in shown.items() if new is not getattr(value, name)}):
            return value
        return value._replace(**changes) if hasattr(value, "_replace") else replace(value, **changes)

    def _field(self, record: Any, name: str) -> Any:
        kind, value = type(record), getattr(record, name)
        if self.is_public(record, name):
            return self._redact(value)
        default = getattr(kind, "_field_defaults", vars(kind)).get(name, "" if isinstance(value, str) else None)
        return value if value == default else default
