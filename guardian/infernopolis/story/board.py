"""The players' board: the poster during a story, and the Circles between stories. The laptop draws the same."""

from typing import NamedTuple

from guardian.infernopolis.rules import ticks
from guardian.infernopolis.rules.state import Seat, State, Story
from guardian.infernopolis.rules.ticks import Slot
from guardian.infernopolis.story import wording
from guardian.infernopolis.story.wording import ink_of
from guardian.journal.board import Inked
from guardian.journal.ruleset import PublicView
from guardian.text import shorten


class BoardSheet(NamedTuple):
    name: Inked
    reuses: Inked
    slots: tuple[Slot, ...]
    """Only those that are filled."""


class BoardPoster(NamedTuple):
    byline: str
    task: str
    stamp: str
    partner: str
    ordinary_packs: bool
    sheets: tuple[BoardSheet, BoardSheet]
    """The Dealer's, then the Soul's."""
    call: Inked


class BoardTrack(NamedTuple):
    seat: int
    name: Inked
    standing: str
    circles: tuple[int, ...]


class BoardScores(NamedTuple):
    headline: str
    below: str
    stamp: str
    tracks: tuple[BoardTrack, ...]


class Board(NamedTuple):
    poster: BoardPoster | None
    scores: BoardScores


def board(view: PublicView[State]) -> Board:
    state = view.state
    return Board(_poster(state, state.story, view.live.announcement) if state.story else None, _scores(state))


def _poster(state: State, story: Story, prompt: Inked) -> BoardPoster:
    dealer, partner = state.seat(story.dealer), state.seat(story.partner).name if story.partner else ""
    call = Inked(wording.call(state, story), ink_of(state.seat(story.last.seat)) if story.last else "text")
    return BoardPoster(
        byline=f"STORY {story.number}  ·  THE TASK, AS SET BY {shorten(dealer.name, 60).upper()}",
        task=wording.task(story),
        stamp=f"Circle {story.circle}",
        partner=partner and f"{shorten(partner, 30)} is the Soul's partner, and {wording.PARTNER}",
        ordinary_packs="ordinary_packs" in state.switches,
        sheets=(_sheet(state, ticks.live_seat(state, False)), _sheet(state, ticks.live_seat(state, True))),
        call=prompt if prompt.text else call,
    )


def _sheet(state: State, seat: Seat) -> BoardSheet:
    return BoardSheet(
        Inked(f"{shorten(seat.name, 30)}, {ticks.title(seat)}", ink_of(seat)),
        Inked(wording.reuse_count(state, seat), "text" if ticks.reuses_left(state, seat) else "muted"),
        tuple(slot for slot in ticks.slots(state, seat) if slot.text),
    )


def _scores(state: State) -> BoardScores:
    return BoardScores(*wording.news(state), "Released" if state.is_soul_free else "Pending", tracks(state))


def tracks(state: State) -> tuple[BoardTrack, ...]:
    return tuple(
        BoardTrack(
            seat.id,
            Inked(seat.name, ink_of(seat)),
            f"{seat.player} · " * bool(seat.character.name) + wording.standing(seat),
            tuple(sorted(seat.circles)),
        )
        for seat in state.seats
    )
