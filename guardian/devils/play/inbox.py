"""The requests that wait. They are kept as a draft, so they outlast a restart."""

from dataclasses import replace
from typing import Annotated, TypeVar

from pydantic import BaseModel, Field, ValidationError

from guardian.devils.play.requests import AnyRequest, PhoneRequest
from guardian.devils.rules.terms import Emotion
from guardian.errors import Refusal
from guardian.phones import limits

R = TypeVar("R", bound=PhoneRequest)
_REMEMBERED_TAPS = 60


class Inbox(BaseModel):
    waiting: dict[int, Annotated[AnyRequest, Field(discriminator="kind")]] = {}
    """By number, the oldest first."""
    last: int = 0
    taps: list[str] = []
    """The latest that changed it, so that one sent again after a restart counts once."""

    @classmethod
    def read(cls, draft: str) -> "Inbox":
        try:
            return cls.model_validate_json(draft)
        except ValidationError:
            return cls()

    def add(self, request: AnyRequest) -> None:
        if request in self.waiting.values():
            return
        if sum(each.seat is request.seat for each in self.waiting.values()) >= limits.REQUESTS_PER_SEAT:
            raise Refusal(
                f"{request.seat} has {limits.REQUESTS_PER_SEAT} requests waiting; one must be answered first."
            )
        self.last += 1
        self.waiting[self.last] = request

    def find(self, kind: type[R], seat: Emotion) -> tuple[int, R] | None:
        found = ((number, each) for number, each in self.waiting.items() if isinstance(each, kind))
        return next(((number, each) for number, each in found if each.seat is seat), None)

    def move_seat(self, old: Emotion, new: Emotion) -> None:
        for number, request in self.waiting.items():
            if request.seat is old:
                self.waiting[number] = replace(request, seat=new)

    def remember_tap(self, tap: str) -> None:
        self.taps = [*self.taps[-_REMEMBERED_TAPS:], tap]
