"""The players' board: the poster once a Task is set, and the Circles between stories. The laptop draws the same."""

from typing import NamedTuple

from guardian.infernopolis.rules import dealing, ticks
from guardian.infernopolis.rules.dealing import Plan
from guardian.infernopolis.rules.state import Seat, State
from guardian.infernopolis.rules.ticks import Slot
from guardian.infernopolis.story import calls, wording
from guardian.infernopolis.story.referee import may_interrupt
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
    interruptions: tuple[str, ...]
    """What may interrupt, whatever the last card."""
    sheets: tuple[BoardSheet, BoardSheet]
    """The Dealer's, then the Soul's."""
    call: Inked
    before: str = ""
    """The call before that one, while the table may still be following it."""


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


def board(view: PublicView[State], upcoming: Plan | None = None, instructions: tuple[Inked, ...] = ()) -> Board:
    """`upcoming` is what the table has agreed for the next story, and `instructions` what it was last told to do."""
    state, live = view.state, view.live
    if story := state.story:
        plan = Plan(story.dealer, story.circle, wording.task(story), partner=story.partner)
        poster = _poster(state, plan, f"STORY {story.number}", calls.standing(state, story))
    elif upcoming and (upcoming.task or upcoming.circle) and not dealing.unready(state):
        poster = _proposal(state, dealing.still_possible(state, upcoming))
    else:
        return Board(None, _scores(state))
    said = [each for each in (live.announcement, *instructions) if each.text] or [poster.call]
    before = f"Before that: {said[1].text}" if said[1:] else ""
    return Board(poster._replace(call=said[0], before=before), _scores(state))


def _proposal(state: State, plan: Plan) -> BoardPoster:
    """Before the story begins, so that the Soul can hear the Task and then seek a deal."""
    hands, said = dealing.hands(state, plan), []
    if plan.button is not None:
        button = ticks.filled_slot(state, state.seat(plan.dealer), plan.button)
        said.append(f"The Task works in {wording.in_quotes(shorten(button.text, 40))}.")
    said.append(
        f"There will be {calls.handing_out(hands.hand, hands.deck, hands.has_deck)}{calls.stop(hands.has_deck)}"
    )
    said += ["The Soul may seek a deal now."] if dealing.can_partner(state) and not plan.partner else []
    plan = plan._replace(task=plan.task or "The Task, as the Dealer tells it")
    return _poster(state, plan, f"NEXT, STORY {state.chapter + 1}", Inked(" ".join(said)))


def _poster(state: State, plan: Plan, title: str, call: Inked) -> BoardPoster:
    dealer, ordinary = state.seat(plan.dealer), "ordinary_packs" in state.switches
    partner = _named(state.seat(plan.partner)) if plan.partner else ""
    return BoardPoster(
        byline=f"{title}  ·  THE TASK, AS SET BY {_named(dealer).upper()}",
        task=plan.task,
        stamp=f"Circle {plan.circle or '?'}",
        partner=partner and f"{partner} is the Soul's partner, {calls.PARTNER}",
        ordinary_packs=ordinary,
        interruptions=may_interrupt(plan.circle, ordinary),
        sheets=(board_sheet(state, dealer), board_sheet(state, state.soul or dealer)),
        call=call,
    )


def _named(seat: Seat) -> str:
    player = shorten(seat.player, 24)
    return f"{shorten(seat.character.name, 30)} ({player})" if seat.character.name else player


def board_sheet(state: State, seat: Seat) -> BoardSheet:
    return BoardSheet(
        Inked(f"{_named(seat)}, {ticks.title(seat)}", ink_of(seat)),
        Inked(wording.reuse_count(state, seat), "text" if ticks.reuses_left(state, seat) else "muted"),
        tuple(slot for slot in ticks.slots(state, seat) if slot.text),
    )


def _scores(state: State) -> BoardScores:
    return BoardScores(*wording.news(state), wording.stamp(state), tracks(state))


def tracks(state: State) -> tuple[BoardTrack, ...]:
    return tuple(
        BoardTrack(
            seat.id,
            Inked(seat.name, ink_of(seat)),
            (f"{seat.player} · " if seat.character.name else "") + wording.standing(seat),
            tuple(sorted(seat.circles)),
        )
        for seat in state.seats
    )
