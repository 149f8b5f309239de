"""The requests that wait. They are kept as a draft, so they outlast a restart."""

from dataclasses import replace
from typing import Annotated, TypeVar

from pydantic import BaseModel, Field, ValidationError

from guardian.devils.play.requests import AnyRequest, CalledChallenge, PhoneRequest, SentRoll, SentSide
from guardian.devils.rules import events as ev
from guardian.devils.rules.terms import Emotion
from guardian.errors import Refusal
from guardian.journal.entries import Entry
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
        return next(((number, each) for number, each in found if involves(each, seat)), None)

    def move_seat(self, old: Emotion, new: Emotion) -> None:
        for number, request in self.waiting.items():
            if request.seat is old:
                self.waiting[number] = replace(request, seat=new)

    def remember_tap(self, tap: str) -> None:
        self.taps = [*self.taps[-_REMEMBERED_TAPS:], tap]

    def settled_by(self, entry: Entry) -> list[int]:
        """Dice for a roll that has now been recorded, with them or without."""
        rolled = entry.events[0] if entry.act == "play" else None
        return [number for number, request in self.waiting.items() if _is_settled(request, rolled)]


def involves(request: PhoneRequest, seat: Emotion) -> bool:
    return bool(request.side_of(seat)) if isinstance(request, CalledChallenge) else request.seat is seat


def _is_settled(request: PhoneRequest, rolled: object) -> bool:
    match request, rolled:
        case SentRoll(plan=plan), ev.ConflictRolled(side=side):
            return side.steward == plan.steward
        case CalledChallenge(seat=seat, steward=steward), ev.Contested() as contest:
            return (contest.challenger, contest.steward) == (seat, steward)
        case SentSide(seat=seat), ev.OpeningRolled(emotion=emotion):
            return seat is emotion
        case SentSide(seat=seat), ev.BattleRolled(first=first, second=second):
            return seat in (first, second)
        case SentSide(seat=seat), ev.StewardsClashed() as clash:
            return seat in (clash.first.emotion, clash.second.emotion)
    return False
