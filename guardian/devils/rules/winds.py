"""Chapter three, The Sweeping Winds: allies, battles and standings."""

from typing import NamedTuple

from guardian.devils.rules import events as ev, whispers
from guardian.devils.rules.conflicts import winner_of
from guardian.devils.rules.dice import Thrown, score
from guardian.devils.rules.footing import AS_THINGS_STAND, Footing, Footings, whisper_die
from guardian.devils.rules.house import Banking
from guardian.devils.rules.moves import MoveBuilder, out_of_play, seat_of, steward_of
from guardian.devils.rules.odds import Odds, Opposed, odds, opposed
from guardian.devils.rules.pieces import Steward
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import LAST_CHAPTER, WINNING_LEAD, Emotion, Ending
from guardian.errors import Refusal
from guardian.journal.events import Move
from guardian.text import clean_prose

DREAMERS_DICE = 3


class Standings(NamedTuple):
    ranked: tuple[Steward, ...]
    lead: int
    """How far the first is ahead of the runner-up."""

    @property
    def leader(self) -> Steward | None:
        return self.ranked[0] if self.lead else None

    @property
    def to_go(self) -> int:
        return max(WINNING_LEAD - self.lead, 0)

    @property
    def victor(self) -> Steward | None:
        """Who would destroy the principal, were the chapter to close now."""
        return None if self.to_go else self.leader


class Opening(NamedTuple):
    """Without a steward: the emotion's ally, or else the one suggested."""

    emotion: Emotion
    steward: int | None = None
    whisper: bool = False


class OpeningOutlook(NamedTuple):
    steward: Steward
    footing: Footing
    odds: Odds
    warnings: tuple[str, ...]

    @property
    def pool(self) -> int:
        return self.footing.pool


class Battle(NamedTuple):
    """Without a second emotion, the dreamers resist."""

    first: Emotion
    second: Emotion | None = None
    stakes: str = ""
    whispers: tuple[bool, bool] = (False, False)


class BattleOutlook(NamedTuple):
    first: Steward
    second: Steward | None
    footings: tuple[Footing, Footing]
    chances: Opposed
    warnings: tuple[str, ...]


def standings(state: State) -> Standings:
    ranked = tuple(sorted(state.stewards, key=lambda steward: -steward.standing))
    first, second, *_ = *(steward.standing for steward in ranked), 0, 0
    return Standings(ranked, first - second)


def ending_now(state: State) -> ev.SagaEnded:
    victor = standings(state).victor
    return ev.SagaEnded(Ending.DESTROYED, victor.id) if victor else ev.SagaEnded(Ending.RECOVERED)


def yet_to_open(state: State) -> tuple[Emotion, ...]:
    allies = ((seat.emotion, state.allied_with(seat.emotion)) for seat in state.present)
    return tuple(emotion for emotion, steward in allies if not (steward and steward.opened))


def suggested_ally(state: State, emotion: Emotion) -> Steward | None:
    """Its ally, or the steward it cursed, or failing those one that nobody else is waiting for."""
    free = [steward for steward in state.stewards if not steward.ally]
    free.sort(key=lambda each: (state.cursed_by(each.id) is not emotion, state.cursed_by(each.id) is not None))
    return state.allied_with(emotion) or next(iter(free), None)


def _out_of_season(state: State, *emotions: Emotion | None) -> tuple[str, ...]:
    early = ("Allies and battles belong to chapter three.",) if state.chapter != LAST_CHAPTER else ()
    decided = ("The saga has ended.",) if state.ending and state.open else ()
    return (*early, *decided, *out_of_play(state, *emotions))


def ally(state: State, emotion: Emotion, steward: int) -> Move:
    builder = MoveBuilder(state, *_out_of_season(state, emotion))
    _ally(builder, emotion, steward_of(state, steward))
    return builder.move("alliance")


def _ally(builder: MoveBuilder, emotion: Emotion, who: Steward) -> None:
    if who.ally is emotion:
        return
    former = builder.state.allied_with(emotion)
    builder.warn(who.ally, f"{who.name} was allied with {who.ally}; each emotion takes a different steward.")
    builder.add(ev.Allied(who.id, emotion))
    if former:
        builder.add(ev.Allied(former.id, None))


def _footing(state: State, emotion: Emotion, ally: Steward, whisper: bool) -> Footing:
    waits = whispers.die_for_strength(state, emotion, ally) is not None
    return Footing(emotion, state.tallies[emotion].strength + whisper, ally.id, die=whisper_die(waits, whisper))


def _heed(builder: MoveBuilder, footing: Footing, ally: Steward | None, whisper: bool) -> None:
    """A die that waited is spent, taken or not. A whisper embraced with the roll earns its mark."""
    if not (footing.emotion and ally):
        return
    if footing.die != "none" and (die := whispers.die_for_strength(builder.state, footing.emotion, ally)):
        builder.add(ev.DieSpent(*die))
    if whisper and footing.die == "none":
        builder.add(ev.Marked(footing.emotion, ally.id))
        whispers.lift_locks(builder, ally.id)


def opening_outlook(state: State, plan: Opening, footing: Footing | None = None) -> OpeningOutlook:
    seat_of(state, plan.emotion)
    who = suggested_ally(state, plan.emotion) if plan.steward is None else steward_of(state, plan.steward)
    if not who:
        raise Refusal(f"No steward is free to ally with {plan.emotion}; add one on the set-up page.")
    builder, former = MoveBuilder(state, *_out_of_season(state, plan.emotion)), state.allied_with(plan.emotion)
    builder.warn(who.opened or (former and former.opened), "That opening roll has already been made.")
    _ally(builder, plan.emotion, who)
    footing = footing or _footing(state, plan.emotion, who, plan.whisper)
    return OpeningOutlook(who, footing, odds(footing.pool, state.rules), tuple(builder.warnings))


def roll_opening(state: State, plan: Opening, thrown: Thrown, footing: Footing | None = None) -> Move:
    """Makes the alliance too, if it is not made yet."""
    outlook = opening_outlook(state, plan, footing)
    roll, who = score(thrown, outlook.pool, state.rules), outlook.steward
    builder = MoveBuilder(state, *outlook.warnings)
    builder.add(ev.OpeningRolled(plan.emotion, who.id, roll, whisper=plan.whisper))
    _heed(builder, outlook.footing, who, plan.whisper)
    _ally(builder, plan.emotion, who)
    _bank(builder, who, roll.victories)
    end_at_once_if_due(builder)
    return builder.move("opening roll")


def battle_outlook(state: State, plan: Battle, footings: Footings = AS_THINGS_STAND) -> BattleOutlook:
    if plan.first is plan.second:
        raise Refusal("A battle needs two different emotions, or one and the dreamers.")
    builder = MoveBuilder(state, *_out_of_season(state, plan.first, plan.second))
    first, mine = _side(builder, plan.first, plan.whispers[0], footings[0])
    second, theirs = None, Footing(None, DREAMERS_DICE)
    if plan.second:
        second, theirs = _side(builder, plan.second, plan.whispers[1], footings[1])
    chances = opposed(odds(mine.pool), odds(theirs.pool))
    return BattleOutlook(first, second, (mine, theirs), chances, tuple(builder.warnings))


def _side(builder: MoveBuilder, emotion: Emotion, whisper: bool, footing: Footing | None) -> tuple[Steward, Footing]:
    state = builder.state
    who = steward_of(state, footing.steward) if footing else state.allied_with(emotion)
    if not who:
        raise Refusal(f"{emotion} has no ally yet; choose one and make the opening roll first.")
    builder.warn(not who.opened, f"{emotion} has not made the opening roll.")
    return who, footing or _footing(state, emotion, who, whisper)


def roll_battle(
    state: State, plan: Battle, first_thrown: Thrown, second_thrown: Thrown, footings: Footings = AS_THINGS_STAND
) -> Move:
    outlook = battle_outlook(state, plan, footings)
    mine, theirs = outlook.footings
    first, second = score(first_thrown, mine.pool, state.rules), score(second_thrown, theirs.pool, state.rules)
    winner, other = winner_of(first, second), outlook.second.id if outlook.second else None
    told = ev.BattleRolled(
        plan.first,
        outlook.first.id,
        first,
        plan.second,
        other,
        second,
        winner,
        clean_prose(plan.stakes),
        *plan.whispers,
    )
    builder, banking = MoveBuilder(state, *outlook.warnings).add(told), state.rules.battle_banks
    _heed(builder, mine, outlook.first, plan.whispers[0])
    _heed(builder, theirs, outlook.second, plan.whispers[1])
    _bank(builder, outlook.first, _winnings(banking, winner == "first", first.victories, second.victories))
    _bank(builder, outlook.second, _winnings(banking, winner == "second", second.victories, first.victories))
    end_at_once_if_due(builder)
    return builder.move("battle")


def _winnings(banking: Banking, won: bool, victories: int, against: int) -> int:
    if banking is Banking.BOTH:
        return victories
    return victories - (against if banking is Banking.DIFFERENCE else 0) if won else 0


def _bank(builder: MoveBuilder, who: Steward | None, victories: int) -> None:
    if who and victories:
        builder.add(ev.StandingGained(who.id, victories))


def end_at_once_if_due(builder: MoveBuilder) -> None:
    """The ending is settled there and then. The chapter stays open for the epilogue."""
    state = builder.state
    playing = state.chapter == LAST_CHAPTER and not state.ending and not yet_to_open(state)
    if state.rules.lead_wins_at_once and playing and standings(state).victor:
        builder.add(ending_now(state))
