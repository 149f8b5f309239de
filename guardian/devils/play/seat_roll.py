"""The one roll that a seat's phone is offered, and what each of its choices would give and risk."""

from collections.abc import Collection
from fractions import Fraction
from typing import NamedTuple
from zlib import crc32

from guardian.devils.play import hand as hands, roll as rolling
from guardian.devils.play.hand import Hand
from guardian.devils.play.pending_roll import WHISPERER, PendingRoll, Stage
from guardian.devils.play.plans import ExternalPlan, OpeningPlan
from guardian.devils.play.prospect import Option, Prospect, either_side
from guardian.devils.play.results import ShownThrow
from guardian.devils.play.roll import scene_of
from guardian.devils.rules import conflicts, winds
from guardian.devils.rules.dice import Roll, dice_text, victories_text
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.odds import Odds, odds, opposed
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import LAST_CHAPTER, Emotion


class Turned(NamedTuple):
    """The steward whose roll a player has opened on their phone."""

    steward: int | None = None
    scene: tuple[int, int] | None = None
    """It is open only in that scene."""


class Spoils(NamedTuple):
    """What the winner of a challenge chooses between."""

    take: tuple[str, str]
    leave: tuple[str, str]


class SeatRoll(NamedTuple):
    key: str
    title: str
    prospect: Prospect
    side: int
    is_own: bool
    """Nobody else has a part in it."""
    is_due: bool
    """Someone has called it, or the rules ask for it."""
    options: list[Option]
    """With just the choices that are this player's."""
    attempt: Attempt | None
    """For a steward's pool. Its foe is left out."""
    challenge_set: bool
    objection: str
    """Why it cannot be thrown as it stands."""
    lacking: int
    throws: list[ShownThrow]
    awaited: str
    winner: Emotion | None
    spoils: Spoils | None
    stakes: str
    """Once it is called."""
    terms: str
    """Their digest."""


def offered(state: State, hand: Hand, seat: Emotion, steward: int | None) -> PendingRoll | None:
    """One that has been called and has a side for this seat, or else its own. `steward` is the one that it prefers."""
    if state.ending or not state.open:
        return None
    called = [each for each in hand.rolls if each.called_by and _is_open_to(state, each, seat)]
    if first := min(called, key=lambda each: each.plan.actor is not None, default=None):
        return first
    if state.chapter == LAST_CHAPTER and seat in winds.yet_to_open(state):
        own = hands.found(state, hand, OpeningPlan(seat))
    elif held := [each.id for each in state.stewards if each.holder is seat]:
        first_due = max(held, key=lambda each: (bool(conflicts.forced_on(state, each)), each == steward))
        own = hands.found(state, hand, ExternalPlan(Attempt(first_due)))
    else:
        return None
    return own if _is_open_to(state, own, seat) else None


def _is_open_to(state: State, roll: PendingRoll, seat: Emotion) -> bool:
    """One that play has left behind is the whisperer's to settle."""
    return rolling.side_of(state, roll, seat) is not None and not rolling.misfit(state, roll)


def in_view(state: State, hand: Hand, seat: Emotion, turned: Turned) -> PendingRoll | None:
    """The one offered, if it is due or its player has opened it."""
    is_opened = turned.scene == scene_of(state)
    if not (is_opened or state.owed or state.chapter == LAST_CHAPTER or any(each.called_by for each in hand.rolls)):
        return None  # which is usual, and saves working out a roll for every seat
    roll = offered(state, hand, seat, turned.steward)
    return roll if roll and (_is_due(state, roll) or (is_opened and turned.steward in roll.plan.stewards)) else None


def _is_due(state: State, roll: PendingRoll) -> bool:
    return bool(roll.called_by) or roll.plan.is_always_due or hands.is_owed(state, roll)


def player_options(state: State, roll: PendingRoll, side: int) -> list[Option]:
    """None, once that side has dice."""
    allowed = {} if rolling.dice_of(state, roll)[side] else roll.plan.player_choices(state, side)
    for name in ("challenge", "ally"):
        if roll.set_by(name) == WHISPERER:
            allowed.pop(name, None)
    return [
        each._replace(choices={value: each.choices[value] for value in allowed[each.name]})
        for each in roll.plan.options(state, secrets=False)
        if each.side == side
        and each.name in allowed
        and (len(allowed[each.name]) > 1 or each.value not in allowed[each.name])
    ]


def objection(state: State, hand: Hand, roll: PendingRoll) -> str:
    """A player keeps to the rules here, unless the whisperer has chosen otherwise."""
    if roll.stage is Stage.SEALED:
        return ""
    overruled = {each.name for each in roll.settings if each.by == WHISPERER}
    thrown = [each.plan for each in hand.rolls if each.stage is Stage.SEALED and each.scene == roll.scene]
    return roll.plan.objection(state, overruled, thrown)


def terms_digest(state: State, roll: PendingRoll, side: int) -> str:
    """A phone sends it back with its dice, so that they count only for the roll and the side that it was showing."""
    sides = rolling.throwers(state, roll)
    shown = [str(side), sides[side].in_words, *(f"{each.name} {each.seat}" for each in sides)]
    return f"{crc32(' '.join(shown).encode()):08x}"


def _spoils(state: State, steward: int, seat: Emotion, loser: str, won: int) -> Spoils:
    who, tally = state.roster[steward], state.tallies[seat]
    then = tally._replace(victories=tally.victories + won).strength
    grows = (
        f"Your strength rises to {dice_text(then)}." if then > tally.strength else "They count towards your strength."
    )
    other = next((each for each in state.stewards if each.master is seat and each is not who), None)
    both = f" A player has one steward, so you should let {other.name} go." if other else ""
    return Spoils(
        (f"Play {who.name}", f"They will hold {victories_text(who.held + won)}, to add to a roll.{both}"),
        (f"Leave {who.name} to {loser}", f"You gain {victories_text(won)}. {grows if won else ''}".strip()),
    )


def _against(state: State, prospect: Prospect, side: int, theirs: Roll) -> Prospect:
    """With the chances as they are now that the other side has rolled."""
    mine, fixed = prospect.throwers[side], Odds({}, {}, {(theirs.value, theirs.victories): Fraction(1)})
    sides = odds(mine.pool, state.rules, mine.held), fixed
    chances = opposed(*(sides[::-1] if side else sides), by_victories=state.rules.held_add_victories)
    return prospect._replace(chances=either_side(prospect.throwers[0].name, prospect.throwers[1].name, chances))


def seat_roll(state: State, hand: Hand, roll: PendingRoll, seat: Emotion, phones: Collection[Emotion]) -> SeatRoll:
    """Dice that the whisperer has put in are the laptop's until they are recorded, or a winner must choose by them."""
    prospect, side, plan = rolling.prospect(state, roll), rolling.side_of(state, roll, seat) or 0, roll.plan
    dice, winner = rolling.dice_of(state, roll), rolling.winner(state, roll)
    is_laptops = [bool(each and each.by == WHISPERER) for each in dice]
    must_choose = winner is seat and not roll.set_by("take")
    throws, spoils = list[ShownThrow](), None
    for at, (given, thrower) in enumerate(zip(dice, prospect.throwers, strict=True)):
        if not given or (is_laptops[at] and not must_choose):
            continue
        scored = rolling.scored(state, roll, at)
        shown = ShownThrow(thrower.name, given.thrown.faces, f"{scored.working}." if scored else "")
        if at != side:
            throws.append(shown)
            prospect = _against(state, prospect, side, scored) if scored else prospect
            continue
        throws.insert(0, shown._replace(who="You" if plan.side_count > 1 else ""))
        if scored and must_choose and (steward := thrower.footing.steward):
            spoils = _spoils(state, steward, seat, prospect.throwers[side - 1].name, scored.victories)
    if roll.is_the_whisperers and all(each.by is not seat for each in roll.settings):
        prospect = prospect._replace(warnings=())  # of rules that the whisperer has chosen to break
    options = player_options(state, roll, side)
    title = plan.title_for(state, prospect, side, [each.name for each in options])
    return SeatRoll(
        *(roll.key, title, prospect, side),
        is_own=plan.is_own,
        is_due=_is_due(state, roll),
        options=options,
        attempt=plan.attempts[side]._replace(foe=None, words="", stakes="") if plan.attempts else None,
        challenge_set=roll.set_by("challenge") == WHISPERER,
        objection=objection(state, hand, roll),
        lacking=0 if is_laptops[side] else rolling.lacking(state, roll)[side],
        throws=throws,
        awaited="" if any(is_laptops) else rolling.awaited(state, roll, phones),
        winner=None if any(is_laptops) else winner,
        spoils=spoils,
        stakes=roll.stakes if roll.called_by else "",
        terms=terms_digest(state, roll, side),
    )
