"""A campaign at one moment."""

from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field

from guardian.journal.events import Name, Value

MOST_SEATS = 6
SHARING = " & "
CIRCLES = tuple(range(1, 10))
Circle = Annotated[int, Field(strict=True, ge=1, le=9)]
Worth = Annotated[int, Field(strict=True, ge=0, le=3)]
Side = Literal["soul", "demons"]
Winner = Literal["soul", "demons", "nobody"]
Switch = Literal["ordinary_packs", "fifth_one", "dealer_only", "free_choice"]


class Answer(Value):
    """One line of a form. Levels run from 0 (Never, Disagree) to 3 (Always, Agree)."""

    word: Name
    level: Worth


class Trait(Value):
    """An outer button or Mark. `by` is the side whose turn filled a Mark."""

    word: Name = ""
    text: Name = ""
    worth: Worth = 0
    by: Side | None = None


class Character(Value):
    """A Controller or a Soul File. One typed in from paper has no answers."""

    name: Name = ""
    answers: Annotated[tuple[Answer, ...], Field(max_length=23)] = ()
    outer: Annotated[tuple[Trait, ...], Field(max_length=10)] = ()

    @property
    def levels(self) -> dict[str, int]:
        return {answer.word: answer.level for answer in self.answers}


class Seat(NamedTuple):
    id: int
    player: str
    """One name, or several for a shared seat."""
    is_soul: bool
    present: bool = True
    gone: bool = False
    character: Character = Character()
    inner: tuple[str, ...] = ()
    """Worth 3, 2 and 1, in that order."""
    circles: frozenset[int] = frozenset()
    given_id: str = ""

    @property
    def player_id(self) -> str:
        """It goes with the player through a change of name. Without an id, it is the seat's number."""
        return self.given_id or str(self.id)

    @property
    def name(self) -> str:
        return self.character.name or self.player

    @property
    def full_name(self) -> str:
        return f"{self.character.name} ({self.player})" if self.character.name else self.player

    @property
    def players(self) -> list[str]:
        return self.player.split(SHARING)

    @property
    def missing(self) -> tuple[int, ...]:
        return tuple(circle for circle in CIRCLES if circle not in self.circles)


class Use(NamedTuple):
    """One tick of a button or Mark."""

    seat: int
    slot: int
    text: str
    worth: int
    in_task: bool


class Story(NamedTuple):
    number: int
    dealer: int
    task: str
    circle: int
    demons: tuple[int, ...]
    """Those who were given cards."""
    partner: int | None
    hand: int
    deck: int
    """The Soul's cards beyond those. With no deck, they too go to the hand."""
    uses: tuple[Use, ...] = ()
    winner: Winner | None = None
    ending: str = ""

    @property
    def has_deck(self) -> bool:
        """Against a single demon, the Soul holds every card in hand."""
        return len(self.demons) > 1

    @property
    def last(self) -> Use | None:
        """The latest tick since the cards went out."""
        return self.uses[-1] if self.uses and not self.uses[-1].in_task else None

    def slots_used(self, seat: int) -> list[int]:
        return [use.slot for use in self.uses if use.seat == seat]


class State(NamedTuple):
    title: str = ""
    roster: tuple[Seat, ...] = ()
    """Everyone who ever sat down, each to the left of the one before."""
    switches: frozenset[Switch] = frozenset()
    subplots: tuple[str, ...] = ()
    stories: tuple[Story, ...] = ()

    @property
    def chosen_subplots(self) -> tuple[str, ...]:
        """Without the empty lines between them."""
        return tuple(filter(None, self.subplots))

    @property
    def chapter(self) -> int:
        return len(self.stories)

    @property
    def story(self) -> Story | None:
        """The one being told."""
        return self.stories[-1] if self.stories and self.stories[-1].winner is None else None

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.roster if not seat.gone)

    @property
    def soul(self) -> Seat | None:
        return next((seat for seat in self.seats if seat.is_soul), None)

    @property
    def demons(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if not seat.is_soul)

    @property
    def demons_present(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.demons if seat.present)

    @property
    def is_soul_free(self) -> bool:
        return self.soul is not None and not self.soul.missing

    def seat(self, seat: int) -> Seat:
        for each in self.roster:
            if each.id == seat:
                return each
        raise LookupError(f"seat {seat}")

    def with_seat(self, seat: Seat) -> Self:
        return self._replace(roster=tuple(seat if each.id == seat.id else each for each in self.roster))

    def with_story(self, story: Story) -> Self:
        return self._replace(stories=(*self.stories[:-1], story))
