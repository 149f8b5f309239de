"""What a phone can ask for. Each is checked against the state as it is sent, and again for as long as it waits."""

from typing import Literal, NamedTuple

from guardian.devils.rules import State, conflicts, mastery, setup, shadow
from guardian.devils.rules.dice import Thrown, dice_text, score
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.moves import seat_of, steward_of
from guardian.devils.rules.terms import Emotion, Force, Word
from guardian.errors import Refusal
from guardian.journal.events import Move, Value, note
from guardian.text import listed, one_line


def _sent(thrown: Thrown) -> str:
    return thrown.text + (", rolled by the laptop" if thrown.source == "app" else "")


def scene_of(state: State) -> tuple[int, int]:
    return state.chapter, state.scene


def _same_scene(state: State, scene: tuple[int, int]) -> None:
    if scene != scene_of(state):
        raise Refusal("The scene has changed since.")


def _still_holds(state: State, seat: Emotion, steward: int) -> None:
    if (who := steward_of(state, steward)).holder is not seat:
        raise Refusal(f"{seat} no longer has {who.name}.")


def _name(state: State, steward: int) -> str:
    return state.roster[steward].name if steward in state.roster else "a steward"


class PhoneRequest(Value):
    seat: Emotion

    def title(self, state: State) -> str:
        raise NotImplementedError

    def check(self, state: State) -> None:
        """Refuses if it no longer means what the player meant."""
        raise NotImplementedError

    def problem(self, state: State) -> str:
        try:
            seat_of(state, self.seat)
            self.check(state)
        except Refusal as refusal:
            return str(refusal)
        return ""

    @property
    def is_binding(self) -> bool:
        """It holds dice that the laptop rolled, or that another player has, so it cannot be taken back."""
        return False


class Proposal(PhoneRequest):
    """It needs only a yes."""

    def move(self, state: State) -> Move:
        raise NotImplementedError

    def check(self, state: State) -> None:
        self.move(state)


class StoryLine(Proposal):
    text: str
    kind: Literal["story"] = "story"

    def title(self, state: State) -> str:
        return f"{self.seat} writes: {one_line(self.text)}"

    def move(self, state: State) -> Move:
        if not self.text:
            raise Refusal("Type a line of the story first.")
        return note(self.text, shared=True)


class ShadowOffer(Proposal):
    steward: int
    scene: tuple[int, int]
    kind: Literal["shadow"] = "shadow"

    def title(self, state: State) -> str:
        return f"{self.seat} offers to cast a shadow through {_name(state, self.steward)}"

    def move(self, state: State) -> Move:
        _same_scene(state, self.scene)
        _still_holds(state, self.seat, self.steward)
        return shadow.cast_shadow(state, self.steward)


class StewardOffer(Proposal):
    name: str
    word: Word | None
    about: str
    kind: Literal["steward"] = "steward"

    def title(self, state: State) -> str:
        word = f" ({self.word})" if self.word else ""
        return f"{self.seat} offers a steward, {self.name}{word}" + (f": {one_line(self.about)}" if self.about else "")

    def move(self, state: State) -> Move:
        if any(each.name.casefold() == self.name.casefold() for each in state.stewards):
            raise Refusal(f"There is a steward called {self.name} already.")
        if self.word and self.word not in setup.free_words(state):
            raise Refusal(f"Another steward has taken {self.word}.")
        return setup.add_steward(state, self.name, self.word, self.about)


class SeatOffer(Proposal):
    """Whichever of the three the player wants to change."""

    emotion: Emotion | None = None
    curse: int | None = None
    point: Force | None = None
    kind: Literal["seat"] = "seat"

    def title(self, state: State) -> str:
        wishes = (
            self.emotion and f"play {self.emotion}",
            self.curse and f"curse {_name(state, self.curse)}",
            self.point and f"give a point to {self.point}",
        )
        return f"{self.seat} would {listed(wish for wish in wishes if wish)}"

    def move(self, state: State) -> Move:
        if self.emotion and state.seat(self.emotion):
            raise Refusal(f"{self.emotion} has been taken.")
        if self.curse and (other := state.cursed_by(self.curse)) not in (None, self.seat):
            raise Refusal(f"{other} has cursed {_name(state, self.curse)}.")
        wanted = {"emotion": self.emotion, "curse": self.curse, "point": self.point}
        if not any(wanted.values()):
            raise Refusal("Those are your choices already; change one first.")
        return setup.change_seat(state, self.seat, **{name: value for name, value in wanted.items() if value})


class SentRoll(PhoneRequest):
    plan: Attempt
    pool: int
    thrown: Thrown
    scene: tuple[int, int]
    kind: Literal["roll"] = "roll"

    def title(self, state: State) -> str:
        return f"{self.seat} rolls for {_name(state, self.plan.steward)}: {_sent(self.thrown)}"

    def check(self, state: State) -> None:
        _same_scene(state, self.scene)
        _still_holds(state, self.seat, self.plan.steward)
        if self.plan.whisper and self.seat not in state.keyed:
            raise Refusal("The whisper that gave its die is gone.")
        if (pool := conflicts.attempt_outlook(state, self.plan).effort.pool) != self.pool:
            raise Refusal(f"The pool is now {dice_text(pool)}.")
        conflicts.attempt(state, self.plan, self.thrown)

    @property
    def is_binding(self) -> bool:
        return self.thrown.source == "app"


class ContestSide(NamedTuple):
    emotion: Emotion
    pool: int
    thrown: Thrown | None = None


class CalledChallenge(PhoneRequest):
    """An internal conflict. Its seat is the challenger's, who is the first side."""

    steward: int
    sides: tuple[ContestSide, ContestSide]
    scene: tuple[int, int]
    take: bool | None = None
    """The winner's choice."""
    kind: Literal["challenge"] = "challenge"

    @classmethod
    def of(cls, state: State, plan: mastery.Contest) -> "CalledChallenge":
        outlook = mastery.contest_outlook(state, plan)
        first = ContestSide(outlook.challenger, outlook.challenger_pool)
        second = ContestSide(outlook.defender, outlook.defender_pool)
        return cls(plan.challenger, plan.steward, (first, second), scene_of(state))

    @property
    def plan(self) -> mastery.Contest:
        return mastery.Contest(self.steward, self.seat)

    def side_of(self, emotion: Emotion) -> ContestSide | None:
        return next((side for side in self.sides if side.emotion is emotion), None)

    def winner(self, state: State) -> ContestSide | None:
        """Nobody, on a tie or until both have rolled."""
        values = [score(side.thrown, side.pool, state.rules).value for side in self.sides if side.thrown]
        return self.sides[values[1] > values[0]] if len(set(values)) == 2 else None

    def awaits(self, state: State) -> str:
        if unrolled := [side.emotion for side in self.sides if not side.thrown]:
            return f"{listed(unrolled)} to roll"
        winner = self.winner(state)
        return f"{winner.emotion} to choose" if winner and self.take is None else ""

    def title(self, state: State) -> str:
        dice = " against ".join(side.thrown.text for side in self.sides if side.thrown)
        who = f"{self.seat} challenges {self.sides[1].emotion} for {_name(state, self.steward)}"
        return f"{who}: {self.awaits(state) or dice}"

    def check(self, state: State) -> None:
        _same_scene(state, self.scene)
        _still_holds(state, self.sides[1].emotion, self.steward)
        for side, now in zip(self.sides, self.of(state, self.plan).sides, strict=True):
            if side.thrown and side.pool != now.pool:
                raise Refusal(f"{side.emotion}'s strength is now {dice_text(now.pool)}.")

    @property
    def is_binding(self) -> bool:
        return any(side.thrown for side in self.sides)


class CalledRoll(NamedTuple):
    """One side of a roll that the whisperer has planned: steward against steward, an opening roll or a battle."""

    title: str
    side: int
    pool: int


class SentSide(PhoneRequest):
    called: CalledRoll
    thrown: Thrown
    scene: tuple[int, int]
    kind: Literal["side"] = "side"

    def title(self, state: State) -> str:
        return f"{self.called.title}: {self.seat} rolls {_sent(self.thrown)}"

    def check(self, state: State) -> None:
        _same_scene(state, self.scene)

    @property
    def is_binding(self) -> bool:
        return self.thrown.source == "app"


class PrivateWhisper(PhoneRequest):
    """The one that goes the other way: the whisperer asks, and its seat answers."""

    text: str
    banked: int | None = None
    kind: Literal["whisper"] = "whisper"

    def title(self, state: State) -> str:
        return f"{self.seat} has yet to answer your whisper"

    def check(self, state: State) -> None:
        return


AnyRequest = StoryLine | ShadowOffer | StewardOffer | SeatOffer | SentRoll | CalledChallenge | SentSide | PrivateWhisper
