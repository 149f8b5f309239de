"""Before a story: the Dealer, the Task, the stake and the deal."""

from typing import NamedTuple

from guardian.errors import Refusal
from guardian.infernopolis.rules.events import StoryBegun, Ticked
from guardian.infernopolis.rules.state import CIRCLES, Seat, State
from guardian.infernopolis.rules.ticks import filled_slot
from guardian.journal.events import Move
from guardian.text import clean_name, searchable

DEALS = {2: (10, 10), 3: (7, 14), 4: (7, 21), 5: (5, 20), 6: (5, 25)}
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


class Deal(NamedTuple):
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


def unready(state: State) -> str:
    """Why no story can be dealt, if none can."""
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


def deal(state: State, plan: Plan) -> Deal:
    if problem := unready(state):
        raise Refusal(problem)
    players = len(state.demons_present) + 1
    worth = 0 if plan.button is None else filled_slot(state, state.seat(plan.dealer), plan.button).worth
    return Deal(players, *DEALS[players], worth)


def begin_story(state: State, plan: Plan) -> Move:
    dealt = deal(state, plan)
    demons = tuple(seat.id for seat in state.demons_present)
    if plan.dealer not in demons or plan.partner not in (None, *demons):
        raise Refusal("The Dealer, and any partner, must be a demon who is at the table.")
    if plan.partner is not None and not can_partner(state):
        raise Refusal("With only one demon there can be no deal: nobody would be left to play against.")
    if plan.circle is None or plan.circle not in CIRCLES:
        raise Refusal("Stake a Circle first, from 1 to 9.")
    begun = StoryBegun(plan.dealer, clean_name(plan.task), plan.circle, demons, plan.partner, dealt.hand, dealt.deck)
    label, warnings = f"the deal of story {state.chapter + 1}", _warnings(state, begun)
    if plan.button is None:
        return Move(label, (begun,), warnings)
    button = filled_slot(state, state.seat(plan.dealer), plan.button)
    return Move(label, (begun, Ticked(plan.dealer, button.at, button.text, button.worth, in_task=True)), warnings)


def _warnings(state: State, begun: StoryBegun) -> tuple[str, ...]:
    found = []
    if state.is_soul_free:
        found.append("The Soul is free, so by the book the campaign is over.")
    if (due := next_dealer(state)) and due.id != begun.dealer:
        found.append(f"By the book the deal passes left, to {due.name}.")
    if searchable(begun.task).partition(" ")[0] in _NOT_VERBS:
        found.append("By the book a Task starts with a verb.")
    return tuple(found)
