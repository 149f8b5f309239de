"""Seating the table, and making the stewards, the principal and the sanctuary."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from guardian.devils.rules import events as ev
from guardian.devils.rules.events.table import NAMING_TOPICS, Topic
from guardian.devils.rules.house import SWITCHES, SwitchCode
from guardian.devils.rules.moves import MoveBuilder, seat_of, steward_of
from guardian.devils.rules.pieces import Seat
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import FEWEST_SEATS, MOST_SEATS, Emotion, Force, Word
from guardian.errors import Refusal
from guardian.journal.events import Move, new_player_id, required_name
from guardian.text import clean_name, clean_prose, listed, spelled

MOST_STEWARDS = 12


def free_emotions(state: State) -> tuple[Emotion, ...]:
    return tuple(emotion for emotion in Emotion if not state.seat(emotion))


def free_words(state: State) -> tuple[Word, ...]:
    taken = {steward.word for steward in state.stewards}
    return tuple(word for word in Word if word not in taken)


def has_begun(state: State) -> bool:
    return bool(state.chapter > 1 or state.scene or state.last or any(each.total for each in state.tallies.values()))


def set_seats(state: State, seats: Iterable[Seat]) -> Move:
    """The whole table at once. Starting points go into the glass, and whoever leaves lets go of their steward."""
    seats = tuple(replace(seat, player=clean_name(seat.player)) for seat in seats)
    _check_seats(state, seats)
    if seats == state.seats:
        return Move("seating", ())
    builder = MoveBuilder(state).add(ev.Seated(seats))
    curses = [seat.curse for seat in seats if seat.curse]
    builder.warn(len(set(curses)) < len(curses), "Two emotions curse the same steward; curses are one to one.")
    _move_points(builder, state)
    seated, present = ({seat.emotion for seat in group} for group in (seats, builder.state.present))
    for steward in state.stewards:
        if steward.casting and steward.casting.caster not in present:
            builder.add(ev.CastingEnded(steward.id))
        if steward.master and steward.master not in present:
            builder.add(ev.Mastered(steward.id, None))
        if steward.ally and steward.ally not in seated:
            builder.add(ev.Allied(steward.id, None))
    return builder.move("seating")


def _check_seats(state: State, seats: tuple[Seat, ...]) -> None:
    if len(seats) > MOST_SEATS:
        raise Refusal("There are six emotions, so six seats at most.")
    emotions = [seat.emotion for seat in seats]
    for seat in seats:
        if emotions.count(seat.emotion) > 1:
            raise Refusal(f"{seat.emotion} already has a seat; each player takes a different emotion.")
        if seat.curse is not None:
            steward_of(state, seat.curse)


def _move_points(builder: MoveBuilder, before: State) -> None:
    """Once play has begun, the point of someone who leaves stays in the glass."""
    was, now = before.seats, builder.state.seats
    if has_begun(before) and len(now) < len(was):
        was = tuple(seat for seat in was if builder.state.seat(seat.emotion))
    wonder, fury = (
        sum(seat.point is force for seat in now) - sum(seat.point is force for seat in was) for force in Force
    )
    if (wonder or fury) and not before.glass.empty:
        builder.add(
            ev.GlassChanged(max(wonder, min(1 - before.glass.wonder, 0)), max(fury, min(1 - before.glass.fury, 0)))
        )


def change_seat(state: State, seated: Emotion, /, **changes: Any) -> Move:
    """Change any of a Seat's fields. Taking another seat's emotion or curse swaps it with this seat's."""
    mine = seat_of(state, seated)

    def changed(seat: Seat) -> Seat:
        taken = [name for name in ("emotion", "curse") if changes.get(name) and changes[name] == getattr(seat, name)]
        new = replace(seat, **(changes if seat is mine else {name: getattr(mine, name) for name in taken}))
        return new if new.emotion is seat.emotion else replace(new, id=seat.player_id)

    return set_seats(state, map(changed, state.seats))


def correct_name(state: State, seated: Emotion, player: str) -> Move:
    """It is the same person, who keeps their phone and their private whispers."""
    return change_seat(state, seated, player=player)._replace(label="correcting a name")


def swap_players(state: State, first: Emotion, second: Emotion) -> Move:
    """Each takes their phone and private whispers along. Marks, curses and stewards stay with the emotions."""
    one, other = seat_of(state, first), seat_of(state, second)
    if one is other:
        raise Refusal("A swap takes two different seats.")
    swapped = {first: _played_by(one, other), second: _played_by(other, one)}
    seats = [swapped.get(seat.emotion, seat) for seat in state.seats]
    return set_seats(state, seats)._replace(label="swapping players")


def _played_by(seat: Seat, theirs: Seat) -> Seat:
    return replace(seat, player=theirs.player, id=theirs.player_id, present=theirs.present)


def give_to_newcomer(state: State, seated: Emotion, player: str) -> Move:
    """The last player's phone and private whispers do not come with the seat."""
    return change_seat(state, seated, player=player, id=new_player_id(), present=True)


def move_seat(state: State, emotion: Emotion, by: int) -> Move:
    seats = list(state.seats)
    place = seats.index(seat_of(state, emotion))
    seats.insert(max(place + by, 0), seats.pop(place))
    return set_seats(state, seats)


def remove_seat(state: State, emotion: Emotion) -> Move:
    """The emotion keeps its marks and victories, should anyone take it up again."""
    leaving = seat_of(state, emotion)
    return set_seats(state, (seat for seat in state.seats if seat is not leaving))


def add_steward(state: State, name: str, word: Word | None = None, about: str = "") -> Move:
    return add_stewards(state, [(name, word, about)])


def check_room_for_stewards(state: State, count: int) -> None:
    if len(state.stewards) + count > MOST_STEWARDS:
        remedy = "remove one first" if count == 1 else f"these would make {len(state.stewards) + count}"
        raise Refusal(f"Guardian keeps {MOST_STEWARDS} stewards at most; {remedy}.")


def add_stewards(state: State, stewards: Sequence[tuple[str, Word | None, str]]) -> Move:
    check_room_for_stewards(state, len(stewards))
    builder = MoveBuilder(state)
    for number, steward in enumerate(stewards, max(state.roster, default=0) + 1):
        _describe_steward(builder, number, *steward)
    return builder.move("new steward" if len(stewards) == 1 else "new stewards")


def edit_steward(state: State, steward: int, name: str, word: Word | None, about: str = "") -> Move:
    steward_of(state, steward)
    builder = MoveBuilder(state)
    _describe_steward(builder, steward, name, word, about)
    return Move("steward", ()) if builder.state == state else builder.move("steward")


def _describe_steward(builder: MoveBuilder, steward: int, name: str, word: Word | None, about: str) -> None:
    builder.add(ev.StewardDescribed(steward, required_name(name, "A steward"), word, clean_prose(about)))
    shared = word and any(other.word is word and other.id != steward for other in builder.state.stewards)
    builder.warn(shared, f"Another steward already has {word}; each takes a different word.")


def remove_steward(state: State, steward: int) -> Move:
    builder = MoveBuilder(state).add(ev.StewardRemoved(steward_of(state, steward).id))
    if state.cursed_by(steward):
        builder.add(
            ev.Seated(tuple(replace(seat, curse=None) if seat.curse == steward else seat for seat in state.seats))
        )
    return builder.move("removing a steward")


def describe(state: State, texts: Mapping[Topic, str]) -> Move:
    """Set fields of the lore. Those that have not changed are left out."""
    cleaned = {
        topic: clean_name(text) if topic in NAMING_TOPICS else clean_prose(text) for topic, text in texts.items()
    }
    changed = (ev.Described(topic, text) for topic, text in cleaned.items() if text != getattr(state.lore, topic))
    return Move("description", tuple(changed))


def set_house_rule(state: State, code: SwitchCode, setting: int) -> Move:
    switch = SWITCHES[code]
    if not switch.allows(setting):
        least, most = (switch.describe(end(switch.choices)).lower() for end in (min, max))
        raise Refusal(f"“{switch.question}” runs from “{least}” to “{most}”.")
    return Move("house rule", () if setting == switch.setting(state.rules) else (ev.HouseRuleSet(code, int(setting)),))


def still_to_set_up(state: State, waiting: Sequence[str] = ()) -> tuple[str, ...]:
    """What the book asks for and the table lacks, in its order. `waiting` names players with no emotion yet."""
    seats, stewards, lore = state.seats, state.stewards, state.lore
    wordless = [steward.name for steward in stewards if not steward.word]
    curseless = [str(seat.emotion) for seat in seats if not seat.curse]
    pointless = [str(seat.emotion) for seat in seats if not seat.point]
    players = len(seats) + len(waiting)
    counts = f"{spelled(len(stewards), 'steward')} for {spelled(players, 'player')}"
    checks = (
        (not (lore.principal or lore.past), "Describe the principal."),
        (not lore.sanctuary, "Describe the sanctuary."),
        (not (stewards or players), "Have each player make a steward."),
        (len(stewards) < players, f"Make one steward for each player: so far, {counts}."),
        (wordless, f"Choose a word of feeling for {listed(wordless)}."),
        (waiting, f"Ask {listed(waiting)} to choose an emotion."),
        (players < FEWEST_SEATS, "Add at least two players."),
        (FEWEST_SEATS <= players < len(stewards), f"Add a player or remove a steward: so far, {counts}."),
        (stewards and curseless, f"Choose a steward to be cursed by {listed(curseless)}."),
        (pointless and state.chapter == 1, f"Add a starting point to the glass for {listed(pointless)}."),
        (not lore.opinions, "Note an opinion that keeps the principal human."),
    )
    return tuple(text for lacking, text in checks if lacking)
