"""A campaign at one moment. Its mappings are replaced, never changed."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from guardian.devils.rules.house import DEFAULT_RULES, HouseRules
from guardian.devils.rules.pieces import (
    BankedWhisper,
    Figure,
    Glass,
    LastRoll,
    Lock,
    Lore,
    Owed,
    Picture,
    Pictured,
    PreparedScene,
    SceneInPlay,
    Seat,
    Showdown,
    ShownAs,
    Steward,
    Tally,
)
from guardian.devils.rules.terms import Emotion, Ending, Presence, Role
from guardian.journal.register import Register
from guardian.journal.remembering import remembered


class State(NamedTuple):
    title: str = ""
    chapter: int = 1
    open: bool = True
    scene: int = 0
    """Counted within the chapter; 0 before the first."""
    scene_title: str = ""
    seats: tuple[Seat, ...] = ()
    tallies: Mapping[Emotion, Tally] = dict.fromkeys(Emotion, Tally())
    roster: Mapping[int, Steward] = {}
    """Every steward ever made, removed ones too, so that old entries can name them."""
    glass: Glass = Glass()
    owed: tuple[Owed, ...] = ()
    locks: frozenset[Lock] = frozenset()
    keyed: frozenset[Emotion] = frozenset()
    """Emotions given a mark by key since their last roll in this scene. Released events keep it; no rule reads it."""
    promised: frozenset[Emotion] = frozenset()
    """Emotions whose whisper's die waits with the player, who had no steward when they embraced it."""
    casters: frozenset[Emotion] = frozenset()
    """Emotions that have cast a shadow in this chapter."""
    figures: Register[Figure] = Register()
    """Every figure ever added, removed ones too."""
    beaten: frozenset[int] = frozenset()
    """Demons that lost their last conflict, and have done nothing since."""
    dreamer_players: Mapping[int, Emotion] = {}
    """Who has taken up each dreamer in this scene."""
    shadow_asked_for: bool = False
    suggesters: frozenset[Emotion] = frozenset()
    """Emotions that have given an idea for the shadow."""
    bank: Register[BankedWhisper] = Register()
    last_banked: int = 0
    lore: Lore = Lore()
    principal_shown_as: ShownAs = ShownAs()
    rules: HouseRules = DEFAULT_RULES
    showdown: Showdown | None = None
    last: LastRoll | None = None
    offsets: Mapping[int, int] = {}
    """Seconds that the paper form has put on each chapter's clock."""
    ending: Ending | None = None
    victor: int | None = None
    """The steward who destroyed the principal."""
    pictures: Register[Picture] = Register()
    last_picture: int = 0
    cover: int | None = None
    """The picture on the book's cover."""
    prepared: tuple[PreparedScene, ...] = ()
    last_prepared: int = 0
    taken_up: SceneInPlay | None = None
    tied: frozenset[str] = frozenset()
    """The keys of the loose ends that have been dealt with."""
    replaced_notes: frozenset[int] = frozenset()
    """The private notes, brought in from a file, of which there is a later version."""

    @property
    def stewards(self) -> tuple[Steward, ...]:
        return tuple(steward for steward in self.roster.values() if not steward.removed)

    @property
    def cast(self) -> tuple[Figure, ...]:
        return tuple(figure for figure in self.figures.values() if not figure.removed)

    @property
    def present(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat.present)

    @property
    def in_showdown(self) -> bool:
        return self.showdown is not None and not self.showdown.over

    @property
    def foes(self) -> tuple[Figure, ...]:
        """The figures in play that can act or be fought: all but a shadow."""
        return tuple(each for each in self.abroad() if each.role is not Role.SHADOW)

    def seat(self, emotion: Emotion) -> Seat | None:
        return next((seat for seat in self.seats if seat.emotion is emotion), None)

    def mastered_by(self, emotion: Emotion) -> Steward | None:
        return next((steward for steward in self.stewards if steward.master is emotion), None)

    def held_by(self, emotion: Emotion) -> Steward | None:
        return self.mastered_by(emotion) or next((each for each in self.stewards if each.holder is emotion), None)

    def allied_with(self, emotion: Emotion) -> Steward | None:
        return next((steward for steward in self.stewards if steward.ally is emotion), None)

    def cursed_by(self, steward: int) -> Emotion | None:
        return next((seat.emotion for seat in self.seats if seat.curse == steward), None)

    def abroad(self, *roles: Role) -> tuple[Figure, ...]:
        """The figures in play, of the given roles or of all. The shadow ends with its dark heart."""
        ended = {Role.SHADOW} if self.showdown and self.showdown.over else set()
        wanted = set(roles or Role) - ended
        return tuple(each for each in self.cast if each.presence is Presence.ABROAD and each.role in wanted)

    def picture_of(self, of: Pictured) -> Picture | None:
        return _by_subject(self.pictures).get(of)

    def shown_as(self, of: Pictured) -> ShownAs:
        if of.what == "principal":
            return self.principal_shown_as
        who = self.roster.get(of.number) if of.what == "steward" else self.figures.get(of.number)
        return who.shown_as if who and of.what in ("steward", "figure") else ShownAs()

    def with_steward(self, steward: int, **changes: Any) -> "State":
        return self._replace(roster={**self.roster, steward: self.roster[steward]._replace(**changes)})

    def with_every_steward(self, **changes: Any) -> "State":
        return self._replace(roster={key: each._replace(**changes) for key, each in self.roster.items()})

    def without_die(self, steward: int | None, emotion: Emotion | None) -> "State":
        """Without the one whisper's die that a roll takes: its steward's, or else its player's."""
        if steward and self.roster[steward].whispered:
            return self.with_steward(steward, whispered=None)
        return self._replace(promised=self.promised - {emotion})

    def with_tally(self, emotion: Emotion, **changes: int) -> "State":
        return self._replace(tallies={**self.tallies, emotion: self.tallies[emotion]._replace(**changes)})

    def with_figure(self, figure: int, **changes: Any) -> "State":
        return self._replace(figures=self.figures.put(figure, self.figures[figure]._replace(**changes)))


@remembered
def _by_subject(pictures: Register[Picture]) -> dict[Pictured, Picture]:
    return {picture.of: picture for picture in pictures.values() if picture.of.what != "handout"}


INITIAL = State()


def time_added(state: State) -> int:
    return state.offsets.get(state.chapter, 0)
