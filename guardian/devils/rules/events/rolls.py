"""Events that tell of dice. What the dice changed follows them in the same entry."""

from typing import ClassVar, Literal

from guardian.devils.rules.dice import Face, Roll, Source
from guardian.devils.rules.events.base import Happening, known
from guardian.devils.rules.pieces import Difficulty, LastRoll, Lock, Side
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion, Force, GlassEvent, Temper
from guardian.journal.events import Count, Flag, Name, Prose, Serial

Winner = Literal["first", "second", "tie"]


def _rolled(state: State, last: LastRoll, *emotions: Emotion | None) -> State:
    return state._replace(last=last, keyed=state.keyed.difference(emotions))


def _acted(state: State, side: Side) -> State:
    state = state.without_die(side.steward, side.emotion)
    steward = state.roster[side.steward]
    if steward.grace or steward.lost or not steward.appeared:
        return state.with_steward(side.steward, grace=False, lost=False, appeared=True)
    return state


class Rolled(Happening):
    """Every event that tells of dice is one of these."""

    stakes_field: ClassVar[str] = "stakes"

    @property
    def at_stake(self) -> str:
        return str(getattr(self, self.stakes_field))


class PoolRolled(Rolled):
    """A roll with no consequences. With a challenge, it is the opposition's."""

    kind = "pool_rolled"
    stakes_field = "text"
    words = ("text",)
    roll: Roll
    emotion: Emotion | None = None
    challenge: Difficulty | None = None
    foe: Serial | None = None
    text: Prose = ""

    def apply(self, state: State) -> State:
        return _rolled(known(state, figure=self.foe), LastRoll(self.roll), self.emotion)


class ConflictRolled(Rolled):
    kind = "conflict_rolled"
    words = ("stakes",)
    side: Side
    challenge: Difficulty
    won: Flag
    attempt: Count = 1
    showdown: Flag = False
    forced: Flag = False
    foe: Serial | None = None
    stakes: Prose = ""

    def apply(self, state: State) -> State:
        last = LastRoll(self.side.roll, self.side, self.challenge, self.foe)
        return _rolled(_acted(known(state, figure=self.foe), self.side), last, self.side.emotion)


class StewardsClashed(Rolled):
    kind = "stewards_clashed"
    words = ("stakes",)
    first: Side
    second: Side
    winner: Winner
    stakes: Prose = ""

    @property
    def victor(self) -> Side | None:
        return {"first": self.first, "second": self.second}.get(self.winner)

    def apply(self, state: State) -> State:
        state = _acted(_acted(state, self.first), self.second)
        return _rolled(state, LastRoll(self.first.roll), self.first.emotion, self.second.emotion)


class Contested(Rolled):
    """An internal conflict. It locks the pair, unless a tie is to be rolled again."""

    kind = "contested"
    words = ("stakes",)
    steward: Serial
    challenger: Emotion
    defender: Emotion
    challenger_roll: Roll
    defender_roll: Roll
    winner: Emotion | None
    result: Literal["mastered", "left", "tie", "again"]
    stakes: Prose = ""

    @property
    def loser(self) -> Emotion:
        """In a tie, the defender."""
        return self.challenger if self.winner is self.defender else self.defender

    def apply(self, state: State) -> State:
        if self.result != "again":
            lock = Lock(frozenset((self.challenger, self.defender)), self.steward)
            state = state._replace(locks=state.locks | {lock})
        return _rolled(known(state, self.steward), LastRoll(self.challenger_roll), self.challenger, self.defender)


class GlassTested(Rolled):
    kind = "glass_tested"
    words = ("stakes",)
    die: Face
    cracks: Count
    result: GlassEvent
    source: Source = "typed"
    reason: Name = ""
    steward: Serial | None = None
    stakes: Prose = ""

    @property
    def total(self) -> int:
        return self.die + self.cracks

    def apply(self, state: State) -> State:
        return known(state, self.steward)


class BurstRolled(Rolled):
    kind = "burst_rolled"
    main_words = "change"
    words = ("stakes", "change")
    force: Force
    roll: Roll
    temper: Temper
    change: Prose = ""
    """The lasting change to the world."""
    reason: Name = ""
    stakes: Prose = ""

    def apply(self, state: State) -> State:
        return _rolled(state, LastRoll(self.roll))


class EncounterRolled(Rolled):
    kind = "encounter_rolled"
    words = ("stakes",)
    die: Face
    meets: Literal["steward", "dreamer"]
    source: Source = "typed"
    stakes: Prose = ""


class OpeningRolled(Rolled):
    kind = "opening_rolled"
    words = ("stakes",)
    emotion: Emotion
    steward: Serial
    roll: Roll
    stakes: Prose = ""
    whisper: Flag = False

    def apply(self, state: State) -> State:
        return _rolled(state.with_steward(self.steward, opened=True), LastRoll(self.roll), self.emotion)


class BattleRolled(Rolled):
    """Without a second emotion, the other side is the dreamers."""

    kind = "battle_rolled"
    words = ("stakes",)
    first: Emotion
    first_steward: Serial
    first_roll: Roll
    second: Emotion | None
    second_steward: Serial | None
    second_roll: Roll
    winner: Winner
    stakes: Prose = ""
    first_whisper: Flag = False
    second_whisper: Flag = False

    @property
    def victor(self) -> int | None:
        """The steward who won: none in a tie, or if the dreamers did."""
        return {"first": self.first_steward, "second": self.second_steward}.get(self.winner)

    def apply(self, state: State) -> State:
        known(state, self.first_steward, self.second_steward)
        return _rolled(state, LastRoll(self.first_roll), self.first, self.second)
