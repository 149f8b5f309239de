"""Before a story: the Dealer, the Task, the stake, any deal with a devil, and the cards to hand out."""

from collections.abc import Collection
from typing import NamedTuple

from guardian.errors import Refusal
from guardian.infernopolis.rules.events import StoryBegun, Ticked
from guardian.infernopolis.rules.questionnaires import form_of
from guardian.infernopolis.rules.state import CIRCLES, Seat, State
from guardian.infernopolis.rules.ticks import filled_slot, slots
from guardian.journal.events import Move
from guardian.text import clean_name, listed, searchable

HANDS = {2: (10, 10), 3: (7, 14), 4: (7, 21), 5: (5, 20), 6: (5, 25)}
"""By the seats present: the size of every hand, and the Soul's cards in all."""
_NOT_VERBS = ("a", "an", "the", "my", "your", "our", "i", "you", "we", "he", "she", "they", "it", "there", "to")


class Plan(NamedTuple):
    """What the table has settled before the cards go out."""

    dealer: int
    circle: int | None = None
    task: str = ""
    button: int | None = None
    """The one button worked into the Task."""
    partner: int | None = None


class Hands(NamedTuple):
    players: int
    hand: int
    base: int
    button: int

    @property
    def total(self) -> int:
        """The Task itself costs the Soul one card."""
        return self.base + 1 + self.button

    @property
    def deck(self) -> int:
        return self.total - self.hand

    @property
    def has_deck(self) -> bool:
        return self.players > 2


def unready(state: State) -> str:
    """Why no story can begin, if none can."""
    if state.story:
        return "A story is being told; say how it ended first."
    if state.soul is None or not state.demons_present:
        return "A story needs the Poor Soul and at least one demon at the table."
    return ""


def next_dealer(state: State) -> Seat | None:
    """The first demon present to the left of the last Dealer. The first Dealer is the table's to pick."""
    if not state.stories:
        return None
    after = state.roster.index(state.seat(state.stories[-1].dealer)) + 1
    return next((seat for seat in state.roster[after:] + state.roster[:after] if seat in state.demons_present), None)


def who_needs(state: State, circle: int) -> list[Seat]:
    return [seat for seat in state.seats if seat.present and circle not in seat.circles]


def can_partner(state: State) -> bool:
    return len(state.demons_present) > 1


def due_dealer(state: State) -> int:
    """Until the table picks another. 0 while no demon is present."""
    due = next_dealer(state) or next(iter(state.demons_present), None)
    return due.id if due else 0


def still_possible(state: State, plan: Plan) -> Plan:
    """Without whatever has left the table since it was agreed."""
    present = [demon.id for demon in state.demons_present]
    buttons = slots(state, state.seat(plan.dealer)) if plan.dealer in present else []
    return Plan(
        plan.dealer if plan.dealer in present else due_dealer(state),
        plan.circle if plan.circle in CIRCLES else None,
        plan.task,
        next((slot.at for slot in buttons if slot.text and slot.at == plan.button), None),
        plan.partner if plan.partner in present and can_partner(state) else None,
    )


def hands(state: State, plan: Plan) -> Hands:
    if problem := unready(state):
        raise Refusal(problem)
    players = len(state.demons_present) + 1
    worth = 0 if plan.button is None else filled_slot(state, state.seat(plan.dealer), plan.button).worth
    return Hands(players, *HANDS[players], worth)


def sheets_wanting(state: State, changed: Collection[int] = ()) -> tuple[str, ...]:
    """Warnings about those present. `changed` are the seats whose sheet has been written on since it was filed."""
    present = [seat for seat in state.seats if seat.present]
    missing = [seat.player for seat in present if not (seat.character.outer or seat.id in changed)]
    unfiled = [f"{seat.player}'s {form_of(seat).sheet}" for seat in present if seat.id in changed]
    return (
        *([f"No sheet is filed for {listed(missing)}."] if missing else []),
        *([f"What is typed on {listed(unfiled)} is not filed, so it does not count."] if unfiled else []),
    )


def begin_story(state: State, plan: Plan, changed: Collection[int] = ()) -> Move:
    dealt = hands(state, plan)
    demons = tuple(seat.id for seat in state.demons_present)
    if plan.dealer not in demons or plan.partner not in (None, *demons):
        raise Refusal("The Dealer, and any partner, must be a demon who is at the table.")
    if plan.partner is not None and not can_partner(state):
        raise Refusal(
            "By Guardian's ruling there is no deal with only one demon: nobody would be left to play against."
        )
    if plan.circle is None or plan.circle not in CIRCLES:
        raise Refusal("Stake a Circle first, from 1 to 9.")
    begun = StoryBegun(plan.dealer, clean_name(plan.task), plan.circle, demons, plan.partner, dealt.hand, dealt.deck)
    label, warnings = (
        f"the beginning of story {state.chapter + 1}",
        (*_warnings(state, begun), *sheets_wanting(state, changed)),
    )
    if plan.button is None:
        return Move(label, (begun,), warnings)
    button = filled_slot(state, state.seat(plan.dealer), plan.button)
    return Move(label, (begun, Ticked(plan.dealer, button.at, button.text, button.worth, in_task=True)), warnings)


def _warnings(state: State, begun: StoryBegun) -> tuple[str, ...]:
    found = []
    if state.is_soul_free:
        found.append("The Soul is free, so by the book the campaign is over.")
    if (due := next_dealer(state)) and due.id != begun.dealer:
        found.append(f"By the book the next Dealer is the one to the left, {due.name}.")
    if searchable(begun.task).partition(" ")[0] in _NOT_VERBS:
        found.append("By the book a Task starts with a verb.")
    return tuple(found)
