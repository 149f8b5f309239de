"""An entry, and its form as JSON."""

import json
from collections.abc import Iterable
from functools import cache
from itertools import count
from typing import Annotated, Any, Literal, NamedTuple, NotRequired

from pydantic import ConfigDict, Field, TypeAdapter, ValidationError, with_config
from typing_extensions import TypedDict

from guardian import limits
from guardian.errors import Refusal
from guardian.journal.events import SHARED_EVENTS, Count, Event, Flag, Name, Serial
from guardian.text import one_line, quoted, shorten

Act = Literal["play", "undo", "redo", "strike", "restore", "amend"]
_TIME = r"^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}Z$"
Timestamp = Annotated[str, Field(strict=True, pattern=_TIME)]


class Entry(NamedTuple):
    """One action. All but "play" point at an earlier entry, their target."""

    seq: int
    act: Act
    label: str
    at: str
    chapter: int
    played: int
    events: tuple[Event[Any], ...] = ()
    target: int = 0
    joined: bool = False
    """It is undone and redone with the entry before it."""


@with_config(ConfigDict(extra="forbid"))
class _Stored(TypedDict):
    seq: Serial
    act: Act
    label: Name
    at: Timestamp
    chapter: Count
    played: Annotated[int, Field(strict=True, ge=0, le=limits.SECONDS)]
    events: list[dict[str, Any]]
    target: NotRequired[Serial]
    joined: NotRequired[Flag]


@cache
def _adapter(shape: type) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def describe(error: ValidationError, *outer: str) -> str:
    """The first wrong value, with its place: "event 2, emotion: ..."."""
    first = error.errors(include_url=False)[0]
    place = ", ".join([*outer, *(f"item {step + 1}" if isinstance(step, int) else step for step in first["loc"])])
    if first["type"] == "missing":
        problem = "is missing"
    elif first["type"] == "string_unicode" or "hex escape" in first["msg"] or "surrogate" in first["msg"]:
        problem = "holds a broken character"
    elif first["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        problem = "is not a field Guardian knows"
    else:
        wanted = first["msg"].removeprefix("Value error, ")
        if _TIME in wanted:
            wanted = "input should be a time such as 2026-01-09T19:30:00Z"
        problem = f"is {quoted(first['input'])} ({wanted[:1].lower()}{wanted[1:]})"
    return f"{shorten(one_line(place), 120) or 'the content'} {problem}"


class Codec:
    """Writes and reads one game's entries. Reading checks every value and skips nothing."""

    def __init__(self, kinds: Iterable[type[Event[Any]]]) -> None:
        self.kinds = {kind.kind: kind for kind in (*SHARED_EVENTS, *kinds)}

    def encode(self, entry: Entry) -> str:
        data = entry._asdict() | {"events": [self._dump(event) for event in entry.events]}
        if not entry.target:
            del data["target"]
        if not entry.joined:
            del data["joined"]
        return json.dumps(data, ensure_ascii=False, separators=(",", ":"))

    @staticmethod
    def _dump(event: Event[Any]) -> dict[str, Any]:
        shape: type = type(event)
        return {"kind": event.kind, **_adapter(shape).dump_python(event, mode="json", warnings=False)}

    def decode(self, body: str) -> Entry:
        """Raises a Refusal whose text is a clause, for the caller to put in its own sentence."""
        try:
            data = _adapter(_Stored).validator.validate_json(body)
        except ValidationError as error:
            raise Refusal(describe(error)) from None
        data["events"] = tuple(map(self._load, count(1), data["events"]))
        return Entry(**data)

    def _load(self, number: int, data: dict[str, Any]) -> Event[Any]:
        kind = data.pop("kind", None)
        if not isinstance(kind, str) or kind not in self.kinds:
            raise Refusal(f"event {number} is of a kind Guardian does not know, {quoted(kind)}")
        shape: type = self.kinds[kind]
        try:
            event: Event[Any] = _adapter(shape).validator.validate_python(data)
        except ValidationError as error:
            raise Refusal(describe(error, f"event {number} ({kind})")) from None
        return event
