"""What a phone may say. Anything else ends its connection."""

from typing import Annotated, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from guardian.errors import Refusal
from guardian.phones import limits
from guardian.text import clean_prose, one_line

T = TypeVar("T")
_Short = Annotated[str, Field(max_length=64)]


class Hello(BaseModel):
    """A page joins with it."""

    model_config = ConfigDict(extra="forbid", strict=True)

    device: Annotated[str, Field(pattern="^[0-9a-f]{32}$", repr=False)]
    secret: Annotated[_Short, Field(repr=False)] = ""
    code: Annotated[_Short, Field(repr=False)] = ""


class Tap(BaseModel):
    """A button pressed, with its form's fields. It never names a seat: that is the device's."""

    model_config = ConfigDict(extra="forbid", strict=True)

    id: Annotated[str, Field(pattern="^[0-9a-f]{8,32}$")]
    action: _Short
    owner: _Short = ""
    """Whose page it was made on, which matters if it is sent again later."""
    fields: Annotated[dict[_Short, str], Field(max_length=40)] = {}

    def text(self, name: str) -> str:
        return _within(clean_prose(self.fields.get(name, "")), limits.TEXT)

    def name(self, name: str) -> str:
        return _within(one_line(self.fields.get(name, "")), limits.NAME)

    def choice(self, name: str, offered: list[T]) -> T:
        """The one of those offered that the field names."""
        for each in offered:
            if wire_value(each) == self.fields.get(name, ""):
                return each
        raise Refusal("That choice is not open just now; choose again.")


class Caller(NamedTuple):
    """A connected device."""

    device: str
    """Its fingerprint."""
    model: str


def wire_value(value: object) -> str:
    return "" if value is None else str(value)


def _within(text: str, most: int) -> str:
    if len(text) > most:
        raise Refusal(f"That has {len(text):,} characters, and a phone may send {most:,}.")
    return text


def model_of(user_agent: str) -> str:
    """Enough for the whisperer to tell one device from another."""
    models = {"iPhone": "iPhone", "iPad": "iPad", "TV": "TV", "Android": "Android", "Mobile": "phone"}
    return next((model for mark, model in models.items() if mark in user_agent), "browser")
