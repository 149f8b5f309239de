"""What a phone can ask for. Each is checked against the state as it is sent, and again for as long as it waits."""

from typing import Literal

from guardian.devils.play.roll import scene_of
from guardian.devils.rules import State, conflicts, mastery, setup, shadow, storm
from guardian.devils.rules.moves import seat_of, steward_of
from guardian.devils.rules.terms import Emotion, Force, Word
from guardian.errors import Refusal
from guardian.journal.events import Move, Value, note
from guardian.text import listed, one_line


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


class IdeaOffer(Proposal):
    """For the dark heart's shadow."""

    text: str
    kind: Literal["idea"] = "idea"

    def title(self, state: State) -> str:
        return f"{self.seat} has an idea for the shadow: {one_line(self.text)}"

    def move(self, state: State) -> Move:
        return storm.suggest_shadow(state, self.seat, self.text)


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


class Entrance(Proposal):
    steward: int
    text: str
    """Their goal."""
    scene: tuple[int, int]
    kind: Literal["entrance"] = "entrance"

    def title(self, state: State) -> str:
        return f"{self.seat} brings in {_name(state, self.steward)}" + (f": {one_line(self.text)}" if self.text else "")

    def move(self, state: State) -> Move:
        _same_scene(state, self.scene)
        if (who := steward_of(state, self.steward)).holder or who.in_darkness:
            raise Refusal(f"{who.holder or 'The whisperer'} has {who.name} now.")
        if other := state.mastered_by(self.seat):
            raise Refusal(f"{self.seat} has {other.name} already.")
        entrance = mastery.enter(state, self.steward, self.seat)
        goal = mastery.set_goal(state, self.steward, self.text).events if self.text else ()
        return entrance._replace(events=(*entrance.events, *goal))


class GivingUp(Proposal):
    steward: int
    scene: tuple[int, int]
    kind: Literal["give_up"] = "give_up"

    def title(self, state: State) -> str:
        return f"{self.seat} gives up {_name(state, self.steward)}'s conflict"

    def move(self, state: State) -> Move:
        _same_scene(state, self.scene)
        _still_holds(state, self.seat, self.steward)
        return conflicts.give_up(state, self.steward)


class LettingGo(Proposal):
    steward: int
    scene: tuple[int, int]
    kind: Literal["let_go"] = "let_go"

    def title(self, state: State) -> str:
        return f"{self.seat} lets {_name(state, self.steward)} go"

    def move(self, state: State) -> Move:
        _same_scene(state, self.scene)
        _still_holds(state, self.seat, self.steward)
        if (who := steward_of(state, self.steward)).casting:
            raise Refusal(f"{who.name} is casting a shadow now.")
        return mastery.release(state, self.steward)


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


class PrivateWhisper(PhoneRequest):
    """The one that goes the other way: the whisperer asks, and its seat answers."""

    text: str
    banked: int | None = None
    kind: Literal["whisper"] = "whisper"

    def check(self, state: State) -> None:
        if state.ending:
            raise Refusal("The saga has ended.")


def has_words(request: PhoneRequest) -> bool:
    """Of the player's own, which must not have to be typed again."""
    if isinstance(request, StoryLine | IdeaOffer | Entrance):
        return bool(request.text)
    return isinstance(request, StewardOffer)


AnyRequest = (
    StoryLine | IdeaOffer | Entrance | GivingUp | LettingGo | ShadowOffer | StewardOffer | SeatOffer | PrivateWhisper
)
