"""Players who are named but have no emotion yet. A seat is an emotion's, so they wait outside the journal."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from guardian.devils.rules.pieces import Seat
from guardian.devils.rules.setup import set_seats
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import MOST_SEATS, Emotion
from guardian.errors import Refusal
from guardian.journal.events import Move
from guardian.journal.waiting import Waiting
from guardian.text import clean_name, spelled


class UnseatedPlayer(NamedTuple):
    name: str
    place: int
    """How many come before them round the table, seated or waiting."""
    seated_by: int = 0
    """The entry that last gave them a seat. They are waiting whenever it is undone."""
    named_by: int = 0
    """The entry of notes that listed them, if one did. They are not waiting while it is undone."""


Queue = tuple[UnseatedPlayer, ...]
UNSEATED = Waiting[Queue]("unseated", Queue, ())
"""Everyone who is waiting, or once was."""


def still_unseated(players: Queue, stands: Callable[[int], bool]) -> Queue:
    named = (each for each in players if not each.named_by or stands(each.named_by))
    waiting = (each for each in named if not stands(each.seated_by))
    return tuple(sorted(waiting, key=lambda each: each.place))[:MOST_SEATS]


def sitting_down(state: State, queue: Queue, left: Queue) -> Queue:
    """Those of the queue to whom a move gives a seat, if it leaves `left` waiting."""
    places = {each.place for each in left}
    everyone = enumerate(round_the_table(state, queue))
    return tuple(each for at, each in everyone if isinstance(each, UnseatedPlayer) and at not in places)


def round_the_table(state: State, queue: Queue) -> list[Seat | UnseatedPlayer]:
    everyone: list[Seat | UnseatedPlayer] = list(state.seats)
    for each in queue:
        everyone.insert(each.place, each)
    return everyone


def _parted(state: State, everyone: Sequence[Seat | UnseatedPlayer]) -> tuple[Move, Queue]:
    queue = tuple(each._replace(place=at) for at, each in enumerate(everyone) if isinstance(each, UnseatedPlayer))
    return set_seats(state, (each for each in everyone if isinstance(each, Seat))), queue


def add_players(state: State, queue: Queue, players: Sequence[tuple[str, Emotion | None]]) -> tuple[Move, Queue]:
    """Those with an emotion sit down, and the rest wait. Naming a waiting player with an emotion seats them."""
    if not players:
        raise Refusal("Type a player's name first.")
    everyone = round_the_table(state, queue)
    room = MOST_SEATS - len(everyone)
    for name, emotion in ((clean_name(name), emotion) for name, emotion in players):
        same = [each for each in queue if each in everyone and each.name.casefold() == name.casefold()]
        if emotion and same:
            everyone[everyone.index(same[0])] = Seat.of_newcomer(emotion, same[0].name)
        else:
            everyone.append(Seat.of_newcomer(emotion, name) if emotion else UnseatedPlayer(name, len(everyone)))
    if len(everyone) > MOST_SEATS:
        if len(players) == 1:
            raise Refusal("There are six emotions, so six players at most.")
        raise Refusal(f"That is {len(players)} players, and the table has {spelled(max(room, 0), 'seat')} free.")
    return _parted(state, everyone)


def give_emotion(state: State, queue: Queue, player: UnseatedPlayer, emotion: Emotion) -> tuple[Move, Queue]:
    """They sit down where they were waiting."""
    everyone = round_the_table(state, queue)
    return _parted(state, [Seat.of_newcomer(emotion, player.name) if each == player else each for each in everyone])


def renamed(queue: Queue, player: UnseatedPlayer, name: str) -> Queue:
    return tuple(each._replace(name=clean_name(name)) if each == player else each for each in queue)


def without(state: State, queue: Queue, player: UnseatedPlayer) -> Queue:
    return _parted(state, [each for each in round_the_table(state, queue) if each != player])[1]
