"""This game's corrections of an old entry: its dice, a winner's choice, and whose mark or victories they were."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from guardian.devils.rules import conflicts, events as ev, glass, mastery, rolls, storm, winds
from guardian.devils.rules.dice import Roll, Thrown
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.footing import AS_THINGS_STAND, Footing, Footings, whisper_die
from guardian.devils.rules.moves import MoveBuilder
from guardian.devils.rules.pieces import Side
from guardian.devils.rules.roll_words import worded
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion
from guardian.devils.rules.whispers import brings_a_die, lift_locks
from guardian.errors import Refusal
from guardian.journal.events import Move
from guardian.journal.history import Moment
from guardian.journal.mending import amend
from guardian.journal.session import Correction

E = TypeVar("E")
_Earning = ev.Marked | ev.VictoriesGained


class RecordedDice(NamedTuple):
    """One side's dice in an entry."""

    whose: str
    thrown: Thrown


def _thrown(roll: Roll) -> Thrown:
    return Thrown(roll.faces, roll.source, 0 if roll.faces else roll.value)


def dice_in(moment: Moment[State]) -> tuple[RecordedDice, ...]:
    """Nothing, unless the entry is a roll."""
    match told := moment.events[0]:
        case ev.ConflictRolled():
            return (RecordedDice("The dice", _thrown(told.side.roll)),)
        case ev.PoolRolled() | ev.BurstRolled() | ev.OpeningRolled():
            return (RecordedDice("The dice", _thrown(told.roll)),)
        case ev.GlassTested() | ev.EncounterRolled():
            return (RecordedDice("The die", Thrown((told.die,), told.source)),)
        case ev.StewardsClashed():
            sides = (told.first, told.second)
            return tuple(RecordedDice(moment.before.roster[side.steward].name, _thrown(side.roll)) for side in sides)
        case ev.Contested():
            return RecordedDice(told.challenger, _thrown(told.challenger_roll)), RecordedDice(
                told.defender, _thrown(told.defender_roll)
            )
        case ev.BattleRolled():
            second = told.second or "The dreamers"
            return RecordedDice(told.first, _thrown(told.first_roll)), RecordedDice(second, _thrown(told.second_roll))
    return ()


def with_dice(moment: Moment[State], throws: Sequence[Thrown]) -> Correction:
    return amended(moment, "mending the dice", _replayed(moment, throws))


def with_other_choice(moment: Moment[State]) -> Correction:
    """The winner of an internal conflict takes the victories instead of the steward, or the reverse."""
    told = moment.events[0]
    if not (isinstance(told, ev.Contested) and told.winner):
        raise Refusal("Only the winner of an internal conflict has a choice to change.")
    first, second = (each.thrown for each in dice_in(moment))
    plan = mastery.Contest(told.steward, told.challenger)
    move = mastery.contest(moment.before, plan, first, second, told.result == "left", footings_of(moment))
    return amended(moment, "changing the winner's choice", move)


def amended(moment: Moment[State], label: str, move: Move) -> Correction:
    told = moment.events[0]
    events = worded(move, told.at_stake if isinstance(told, ev.Rolled) else "").events
    given_to = _given_away(moment)
    return amend(
        moment,
        label,
        (
            replace(each, emotion=given_to.get((type(each), each.emotion), each.emotion))
            if isinstance(each, _Earning)
            else each
            for each in events
        ),
    )


def _given_away(moment: Moment[State]) -> dict[tuple[type, Emotion], Emotion]:
    """Whom an earlier mend gave a roll's marks and victories to, by their kind and by who earned them."""
    told = moment.events[0]
    sides: tuple[Side, ...] = (told.first, told.second) if isinstance(told, ev.StewardsClashed) else ()
    sides = (told.side,) if isinstance(told, ev.ConflictRolled) else sides
    earners = {side.steward: side.emotion for side in sides}
    victor = told.winner if isinstance(told, ev.Contested) else next(iter(earners.values()), None)
    earned = (
        (each, earners.get(each.steward or 0) if isinstance(each, ev.Marked) else victor)
        for each in moment.events
        if isinstance(each, _Earning)
    )
    return {(type(each), earner): each.emotion for each, earner in earned if earner}


def is_for_nobody(moment: Moment[State]) -> bool:
    """It is a conflict that was rolled while its steward had no master."""
    told = moment.events[0]
    return isinstance(told, ev.ConflictRolled) and not (told.side.emotion or told.side.dark)


def with_master(moment: Moment[State], emotion: Emotion) -> Correction:
    """As if that emotion had brought the steward in with the roll."""
    told = moment.events[0]
    if not (isinstance(told, ev.ConflictRolled) and is_for_nobody(moment)):
        raise Refusal("That roll has a master already.")
    plan = attempt_of(moment, told)._replace(emotion=emotion, new_mark=None)
    return amended(
        moment, f"giving the roll to {emotion}", conflicts.attempt(moment.before, plan, _thrown(told.side.roll))
    )


def _found(moment: Moment[State], kind: type[E]) -> list[E]:
    return [event for event in moment.events if isinstance(event, kind)]


def side_plan_of(moment: Moment[State], side: Side) -> Attempt:
    marks = [each for each in _found(moment, ev.Marked) if each.steward == side.steward]
    words = [each.text for each in marks]
    words += [each.text for each in _found(moment, ev.Whispered) if each.steward == side.steward]
    banked = next((each.whisper for each in _found(moment, ev.WhisperUnbanked)), None)
    return Attempt(
        side.steward,
        new_mark=bool(marks),
        words=next(iter(words), ""),
        banked=banked if banked in moment.before.bank else None,
        spend_held=bool(side.roll.held),
        emotion=side.emotion,
    ).like(side)


def attempt_of(moment: Moment[State], told: ev.ConflictRolled) -> Attempt:
    fresh = told.attempt < 2 and not told.forced
    return side_plan_of(moment, told.side)._replace(
        challenge=told.challenge, foe=told.foe, showdown=told.showdown, fresh=fresh
    )


def _footing_of(moment: Moment[State], side: Side) -> Footing:
    """As it was recorded, which may have been after play had moved on."""
    kept = {each.steward or each.emotion for each in _found(moment, ev.DieKept)}
    die = whisper_die(waits=not kept & {side.steward, side.emotion}, taken=side.whisper)
    return Footing(side.emotion, side.roll.pool, side.steward, side.roll.held, die, side.shadow_dice, side.dark)


def _strength_footing(
    moment: Moment[State], emotion: Emotion | None, steward: int | None, roll: Roll, whisper: bool
) -> Footing:
    is_marked = any(each.steward == steward for each in _found(moment, ev.Marked))
    is_spent = any(each.steward == steward or each.emotion is emotion for each in _found(moment, ev.DieSpent))
    return Footing(emotion, roll.pool, steward, die=whisper_die(is_spent or (whisper and not is_marked), whisper))


def _entering_as_told(moment: Moment[State], plan: Attempt) -> Attempt:
    enters = any(each.steward == plan.steward for each in _found(moment, ev.Mastered))
    return plan if enters else plan._replace(emotion=None)


def footings_of(moment: Moment[State]) -> Footings:
    """What its dice were thrown on."""
    match told := moment.events[0]:
        case ev.ConflictRolled():
            return _footing_of(moment, told.side), None
        case ev.StewardsClashed():
            return _footing_of(moment, told.first), _footing_of(moment, told.second)
        case ev.Contested():
            return Footing(told.challenger, told.challenger_roll.pool), Footing(told.defender, told.defender_roll.pool)
        case ev.BurstRolled():
            return Footing(None, told.roll.pool), None
        case ev.OpeningRolled():
            return _strength_footing(moment, told.emotion, told.steward, told.roll, told.whisper), None
        case ev.BattleRolled():
            first = _strength_footing(moment, told.first, told.first_steward, told.first_roll, told.first_whisper)
            second = _strength_footing(moment, told.second, told.second_steward, told.second_roll, told.second_whisper)
            return first, second
    return AS_THINGS_STAND


def _replayed(moment: Moment[State], throws: Sequence[Thrown]) -> Move:
    state, owed = moment.before, next((each.owed for each in _found(moment, ev.Settled)), None)
    unowed = state if owed else state._replace(owed=())  # or a roll that settled nothing would settle something now
    footings = footings_of(moment)
    match told := moment.events[0]:
        case ev.ConflictRolled():
            return conflicts.attempt(state, _entering_as_told(moment, attempt_of(moment, told)), throws[0], footings[0])
        case ev.StewardsClashed():
            first = _entering_as_told(moment, side_plan_of(moment, told.first))
            second = _entering_as_told(moment, side_plan_of(moment, told.second))
            return conflicts.clash(state, first, second, throws[0], throws[1], footings)
        case ev.Contested():
            contest = mastery.Contest(told.steward, told.challenger)
            return mastery.contest(state, contest, throws[0], throws[1], told.result != "left", footings)
        case ev.GlassTested():
            return glass.roll_test(unowed, throws[0], owed)
        case ev.BurstRolled():
            burst = glass.Burst(told.force, told.temper, told.change)
            return glass.roll_burst(unowed, burst, throws[0], owed, footings[0])
        case ev.EncounterRolled():
            return storm.roll_encounter(state, *throws)
        case ev.OpeningRolled():
            opening = winds.Opening(told.emotion, told.steward, told.whisper)
            return winds.roll_opening(state, opening, throws[0], footings[0])
        case ev.BattleRolled():
            battle = winds.Battle(told.first, told.second, whispers=(told.first_whisper, told.second_whisper))
            return winds.roll_battle(state, battle, throws[0], throws[1], footings)
        case ev.PoolRolled():
            return rolls.roll_plain(state, rolls.Plain(told.roll.pool, told.emotion, told.challenge, told.foe), *throws)
    raise Refusal("This entry has no dice to mend.")


class Credit(NamedTuple):
    """A mark or some victories in an entry."""

    event: int
    emotion: Emotion
    what: str


def credits_in(moment: Moment[State]) -> tuple[Credit, ...]:
    return tuple(
        Credit(
            place,
            event.emotion,
            "mark" if isinstance(event, ev.Marked) else "victory" if event.count == 1 else "victories",
        )
        for place, event in enumerate(moment.events)
        if isinstance(event, _Earning)
    )


def reassign(moment: Moment[State], emotion: Emotion, event: int | None = None) -> Correction:
    """Give one credit, by its place in the entry, or all of them to another emotion. The dice stand as played."""
    places = [credit.event for credit in credits_in(moment) if event in (None, credit.event)]
    if not places:
        raise Refusal("This entry holds no mark or victory to give to another seat.")
    events = tuple(
        replace(each, emotion=emotion) if place in places and isinstance(each, _Earning) else each
        for place, each in enumerate(moment.events)
    )
    if events == moment.events:
        raise Refusal(f"That already belongs to {emotion}.")
    if isinstance(events[0], ev.Marked):
        events = _remarked(moment.before, events[0], events[1:])
    return Correction("amend", moment.seq, f"giving it to {emotion}", events)


def _remarked(before: State, mark: ev.Marked, rest: tuple[ev.Happening, ...]) -> tuple[ev.Happening, ...]:
    """A mark given by key went to whichever steward its emotion mastered, and lifted that steward's locks."""
    steward = before.held_by(mark.emotion)
    keyed = brings_a_die(before, mark.emotion)
    builder = MoveBuilder(before).add(replace(mark, steward=steward.id if steward else None, keyed=keyed))
    if steward:
        lift_locks(builder, steward.id)
    return (*builder.events, *(each for each in rest if not isinstance(each, ev.LocksLifted)))
