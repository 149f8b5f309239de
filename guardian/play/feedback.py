"""All that play in progress needs besides its session."""

from typing import Protocol


class Feedback(Protocol):
    def say(self, text: str, ink: str = "text") -> None: ...
    def sound(self, name: str) -> None: ...
    def tell_screens(self) -> None:
        """Something has changed that is not an entry."""
