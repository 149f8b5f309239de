"""Who sits where, and the table's switches."""

from collections.abc import Sequence

from guardian.errors import Refusal
from guardian.infernopolis.rules.events import Attended, InnerWritten, Renamed, Seated, Swapped, Switched, Unseated
from guardian.infernopolis.rules.name_lists import read_names
from guardian.infernopolis.rules.state import MOST_SEATS, SHARING, State, Switch
from guardian.journal.events import Batch, Event, Move, new_player_id, note, required_name
from guardian.journal.history import fold
from guardian.text import clean_name, listed

SWITCHES: dict[Switch, tuple[str, str]] = {
    "ordinary_packs": ("Two ordinary packs", "Suits stand for the four colours; jacks, queens, kings and tens act."),
    "fifth_one": ("A fifth Mark worth 1", "The tenth outer Mark moves a card, instead of being only for colour."),
    "dealer_only": ("Only the Dealer claims", "When the demons win, the Circle goes to the Dealer alone."),
    "free_choice": ("Free choice of Circle", "A winner who already holds the staked Circle takes a missing one."),
}


def free_seats(state: State) -> int:
    return MOST_SEATS - len(state.seats)


def seat_people(state: State, names: str) -> Move | Batch:
    pasted = read_names(names)
    return with_note(seat_each(state, pasted.people), pasted.note)


def with_note(move: Move, private: str) -> Move | Batch:
    """What else a list held is kept as a private note, which the same undo takes back."""
    return Batch(move.label, (move, note(private, shared=False))) if private else move


def seat_each(state: State, people: Sequence[str]) -> Move:
    """The first to sit is the Poor Soul."""
    if left_over := people[free_seats(state) :]:
        raise Refusal(f"There are only six seats, so {listed(left_over)} must share.")
    events: list[Event[State]] = []
    for person in people:
        seating = _seat_one(state, person)
        state = fold(state, seating)
        events += seating
    return Move("seating", tuple(events))


def _seat_one(state: State, person: str) -> list[Event[State]]:
    seat = max((seat.id for seat in state.roster), default=0) + 1
    seated = Seated(seat, person, state.soul is None, new_player_id())
    return [seated, InnerWritten(seat, state.chosen_subplots)] if state.chosen_subplots and state.soul else [seated]


def share_seat(state: State, seat: int, person: str) -> Move:
    """Past six players, anyone may double up, with the Soul too."""
    return Move("sharing a seat", (Renamed(seat, clean_name(state.seat(seat).player + SHARING + person)),))


def correct_name(state: State, seat: int, player: str) -> Move:
    """It is the same person, who keeps their phone."""
    name = required_name(player, "A seat")
    return Move("correcting a name", () if name == state.seat(seat).player else (Renamed(seat, name),))


def swap_players(state: State, first: int, second: int) -> Move:
    """Each takes their phone along. Characters and Circles stay with the seats, so this is how the Soul changes."""
    one, other = state.seat(first), state.seat(second)
    if first == second:
        raise Refusal("A swap takes two different seats.")
    events: list[Event[State]] = []
    for seat, theirs in ((one, other), (other, one)):
        events.append(Renamed(seat.id, theirs.player, theirs.player_id))
        if seat.present != theirs.present and not seat.is_soul:
            events.append(Attended(seat.id, theirs.present))
    return Move("swapping players", tuple(events))


def give_to_newcomer(state: State, seat: int, player: str) -> Move:
    """The character stays. The last player's phone and unfiled sheet do not."""
    given = Renamed(seat, required_name(player, "A seat"), new_player_id())
    return Move("change of player", (given,) if state.seat(seat).present else (given, Attended(seat, True)))


def attend(state: State, seat: int, present: bool) -> Move:
    if state.seat(seat).is_soul:
        raise Refusal("No story can be told without the Poor Soul; swap that seat's player with another instead.")
    late = ("The cards are out, so by Guardian's ruling this counts from the next story.",) if state.story else ()
    return Move("arrival" if present else "absence", (Attended(seat, present),), late)


def unseat(state: State, seat: int) -> Move:
    if state.seat(seat).is_soul:
        raise Refusal("The campaign is the Poor Soul's; swap that seat's player with another instead.")
    if state.story and seat in state.story.demons:
        raise Refusal(f"{state.seat(seat).name} holds cards in this story; end the story first.")
    return Move("removing a seat", (Unseated(seat),))


def move_seat(state: State, seat: int, places: int) -> Move:
    """Change places with the next demon up or down the order of play."""
    order = [demon.id for demon in state.demons]
    if seat not in order or not 0 <= order.index(seat) + places < len(order):
        raise Refusal("There is no demon on that side to change places with.")
    return Move("change of places", (Swapped(seat, order[order.index(seat) + places]),))


def set_switch(state: State, switch: Switch, on: bool) -> Move:
    return Move("switch", () if on == (switch in state.switches) else (Switched(switch, on),))
