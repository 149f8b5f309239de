"""The requests that wait. Each belongs to a player, whichever seat they have by now."""

from collections.abc import Collection
from dataclasses import replace
from typing import Annotated, NamedTuple, Self, TypeVar

from pydantic import Field

from guardian.devils.play.requests import AnyRequest, PhoneRequest, PrivateWhisper, has_words
from guardian.devils.rules.moves import seat_of
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion
from guardian.errors import Refusal
from guardian.journal.events import PlayerId, Value
from guardian.journal.waiting import Waiting

R = TypeVar("R", bound=PhoneRequest)
REQUESTS_PER_SEAT = 6
_MOST_RETURNED = 60
_MOST_RECORDED = 30


class Filed(NamedTuple):
    number: int
    player: PlayerId
    request: Annotated[AnyRequest, Field(discriminator="kind")]
    phones: tuple[str, ...] = ("",)
    """Those that may read its words: the player's as it was sent, each by the id that it was let in under."""


class Recorded(NamedTuple):
    entry: int
    filed: Filed


class Inbox(Value):
    unanswered: tuple[Filed, ...] = ()
    """The oldest first."""
    last: int = 0
    returned: tuple[Filed, ...] = ()
    """Declined or taken back, and kept for their words until their player sends them again or throws them away."""
    recorded: tuple[Recorded, ...] = ()
    """The latest to have become entries, in case those are undone."""

    def at_table(self, state: State) -> dict[int, AnyRequest]:
        """By number, each under its player's present seat. An erased whisper is gone."""
        seats = {seat.player_id: seat.emotion for seat in state.seats}
        return {
            number: replace(request, seat=seats[player])
            for number, player, request, _ in self.unanswered
            if player in seats and not (isinstance(request, PrivateWhisper) and not request.text)
        }

    def left_behind(self, state: State) -> list[Filed]:
        """By players who have no seat now."""
        seated = {seat.player_id for seat in state.seats}
        return [each for each in self.unanswered if each.player not in seated]

    def find(self, state: State, kind: type[R], seat: Emotion) -> tuple[int, R] | None:
        found = ((number, each) for number, each in self.at_table(state).items() if isinstance(each, kind))
        return next(((number, each) for number, each in found if each.seat is seat), None)

    def adding(self, state: State, request: AnyRequest, phones: Collection[str]) -> Self:
        theirs = [each for each in self.at_table(state).values() if each.seat is request.seat]
        if request in theirs:
            return self
        if len(theirs) >= REQUESTS_PER_SEAT:
            raise Refusal(f"{request.seat} has {len(theirs)} requests waiting; one must be answered first.")
        filed = Filed(self.last + 1, seat_of(state, request.seat).player_id, request, tuple(phones))
        return replace(self, unanswered=(*self.unanswered, filed), last=filed.number)

    def is_sent_to(self, number: int, phone: str) -> bool:
        return any(each.number == number and phone in each.phones for each in (*self.unanswered, *self.returned))

    def sending_to(self, number: int, phones: Collection[str]) -> Self:
        unanswered = [
            each._replace(phones=tuple(phones)) if each.number == number else each for each in self.unanswered
        ]
        return replace(self, unanswered=tuple(unanswered))

    def without(self, number: int) -> Self:
        unanswered, returned = (
            tuple(each for each in part if each.number != number) for part in (self.unanswered, self.returned)
        )
        return replace(self, unanswered=unanswered, returned=returned)

    def returning(self, number: int) -> Self:
        back = (each for each in self.unanswered if each.number == number and has_words(each.request))
        return replace(self.without(number), returned=(*self.returned, *back)[-_MOST_RETURNED:])

    def recording(self, number: int, entry: int) -> Self:
        done = (Recorded(entry, each) for each in self.unanswered if each.number == number)
        return replace(self.without(number), recorded=(*self.recorded, *done)[-_MOST_RECORDED:])

    def recorded_as(self, entry: int) -> Filed | None:
        return next((each.filed for each in self.recorded if each.entry == entry), None)

    def undoing(self, filed: Filed) -> Self:
        """A whisper is asked again, of the phones that it was sent to. A player's own words go back to them."""
        inbox = self.without(filed.number)
        inbox = replace(inbox, unanswered=tuple(sorted((*inbox.unanswered, filed), key=lambda each: each.number)))
        return inbox if isinstance(filed.request, PrivateWhisper) else inbox.returning(filed.number)

    def returned_to(self, state: State, seat: Emotion) -> dict[int, AnyRequest]:
        player = seat_of(state, seat).player_id
        return {
            each.number: each.request for each in self.returned if each.player == player and has_words(each.request)
        }


INBOX = Waiting[Inbox]("requests", Inbox, Inbox(), words=("text", "about"))
