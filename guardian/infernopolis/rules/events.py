"""What can happen in a campaign, as the file records it."""

from collections.abc import Hashable
from typing import Annotated

from pydantic import Field

from guardian.infernopolis.rules.state import (
    MOST_SEATS,
    Character,
    Circle,
    Seat,
    State,
    Story,
    Switch,
    Use,
    Winner,
    Worth,
)
from guardian.journal.events import Count, Event, Flag, Name, PlayerId, Prose, Serial

Three = Annotated[tuple[Name, ...], Field(max_length=3)]
Slot = Annotated[int, Field(strict=True, ge=0, le=12)]


def _being_told(state: State) -> Story:
    if state.story is None:
        raise LookupError("a story being told")
    return state.story


class Seated(Event[State]):
    kind = "seated"
    words = ("name",)
    founding = True
    seat: Serial
    name: Name
    is_soul: Flag
    player_id: PlayerId = ""

    @property
    def subject(self) -> Hashable:
        return "seat", self.seat

    def apply(self, state: State) -> State:
        taken = any(seat.id == self.seat for seat in state.roster)
        if taken or len(state.seats) >= MOST_SEATS or self.is_soul != (state.soul is None):
            raise ValueError(f"a free seat {self.seat}")
        return state._replace(roster=(*state.roster, Seat(self.seat, self.name, self.is_soul, given_id=self.player_id)))


class Renamed(Event[State]):
    kind = "renamed"
    words = ("name",)
    seat: Serial
    name: Name
    player_id: PlayerId = ""
    """A newcomer's, if the seat has changed hands."""

    @property
    def subject(self) -> Hashable:
        return "seat", self.seat

    def apply(self, state: State) -> State:
        seat = state.seat(self.seat)
        return state.with_seat(seat._replace(player=self.name, given_id=self.player_id or seat.given_id))


class Attended(Event[State]):
    kind = "attended"
    seat: Serial
    present: Flag

    def apply(self, state: State) -> State:
        return state.with_seat(state.seat(self.seat)._replace(present=self.present))


class Unseated(Event[State]):
    kind = "unseated"
    founding = True  # the seat may have been filled since
    seat: Serial

    def apply(self, state: State) -> State:
        if (seat := state.seat(self.seat)).is_soul:
            raise ValueError(f"a demon in seat {self.seat}")
        return state.with_seat(seat._replace(gone=True))


class Swapped(Event[State]):
    kind = "swapped"
    seat: Serial
    other: Serial

    def apply(self, state: State) -> State:
        places = {self.seat: state.seat(self.other), self.other: state.seat(self.seat)}
        return state._replace(roster=tuple(places.get(seat.id, seat) for seat in state.roster))


class Switched(Event[State]):
    kind = "switched"
    switch: Switch
    on: Flag

    def apply(self, state: State) -> State:
        return state._replace(switches=state.switches | {self.switch} if self.on else state.switches - {self.switch})


class CharacterFiled(Event[State]):
    kind = "character_filed"
    seat: Serial
    character: Character

    def apply(self, state: State) -> State:
        return state.with_seat(state.seat(self.seat)._replace(character=self.character))


class SubplotsChosen(Event[State]):
    kind = "subplots_chosen"
    subplots: Three
    """Line by line, so an empty one may come before another."""

    def apply(self, state: State) -> State:
        return state._replace(subplots=self.subplots)


class InnerWritten(Event[State]):
    kind = "inner_written"
    seat: Serial
    inner: Three

    def apply(self, state: State) -> State:
        return state.with_seat(state.seat(self.seat)._replace(inner=self.inner))


class StoryBegun(Event[State]):
    kind = "story_begun"
    keeps_words = True
    words = ("task",)
    boundary = True
    dealer: Serial
    task: Prose
    circle: Circle
    demons: Annotated[tuple[Serial, ...], Field(min_length=1, max_length=5)]
    partner: Serial | None
    hand: Count
    deck: Count

    def apply(self, state: State) -> State:
        if state.soul is None:
            raise LookupError("a Poor Soul")
        if state.story:
            raise LookupError(f"the end of story {state.chapter}")
        for seat in (self.dealer, self.partner or self.dealer, *self.demons):
            if state.seat(seat).is_soul:
                raise ValueError(f"a demon in seat {seat}")
        number = state.chapter + 1
        story = Story(number, self.dealer, self.task, self.circle, self.demons, self.partner, self.hand, self.deck)
        return state._replace(stories=(*state.stories, story))


class Ticked(Event[State]):
    """A button or Mark was used. Its words and worth are kept as they stood."""

    kind = "ticked"
    seat: Serial
    slot: Slot
    text: Name
    worth: Worth
    in_task: Flag = False

    def apply(self, state: State) -> State:
        story = _being_told(state)
        use = Use(state.seat(self.seat).id, self.slot, self.text, self.worth, self.in_task)
        return state.with_story(story._replace(uses=(*story.uses, use)))


class StoryEnded(Event[State]):
    kind = "story_ended"
    keeps_words = True
    words = ("ending",)
    boundary = True
    winner: Winner
    ending: Prose = ""

    def apply(self, state: State) -> State:
        return state.with_story(_being_told(state)._replace(winner=self.winner, ending=self.ending))


class CircleSet(Event[State]):
    kind = "circle_set"
    seat: Serial
    circle: Circle
    held: Flag

    def apply(self, state: State) -> State:
        seat = state.seat(self.seat)
        circles = seat.circles | {self.circle} if self.held else seat.circles - {self.circle}
        return state.with_seat(seat._replace(circles=circles))


KINDS = (
    Seated, Renamed, Attended, Unseated, Swapped, Switched, CharacterFiled,
    SubplotsChosen, InnerWritten, StoryBegun, Ticked, StoryEnded, CircleSet,
)  # fmt: skip
