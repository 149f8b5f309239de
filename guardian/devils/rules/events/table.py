"""Setting up, the cast, and whatever is set by hand."""

from collections.abc import Hashable
from typing import Annotated, Literal, Self

from pydantic import Field

from guardian import limits
from guardian.devils.rules.events.base import Happening, bounded, known
from guardian.devils.rules.house import SWITCHES, SwitchCode
from guardian.devils.rules.pieces import BankedWhisper, ChapterNumber, Figure, Pictured, Seat, ShownAs, Steward
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import MOST_SEATS, SHATTERING_CRACK, Emotion, Form, Presence, Role, Word
from guardian.journal.events import Count, Flag, Name, Naming, Prose, Serial

Topic = Literal[
    "whisperer", "principal", "past", "despair", "fall", "opinions",
    "sanctuary", "land", "barrier", "season", "next_time", "epilogue",
]  # fmt: skip
NAMING_TOPICS = ("whisperer", "principal")
Number = Literal[
    "whispers", "victories", "fog_penalty", "held", "standing", "shadow_dice",
    "wonder", "fury", "cracks", "wounds", "target",
]  # fmt: skip


class Seated(Happening):
    """The whole table, in order."""

    kind = "seated"
    founding = True
    seats: Annotated[tuple[Seat, ...], Field(max_length=MOST_SEATS)]

    def apply(self, state: State) -> State:
        if len({seat.emotion for seat in self.seats}) < len(self.seats):
            raise ValueError("a second seat for one emotion")
        return known(state, *(seat.curse for seat in self.seats))._replace(seats=self.seats)


class StewardDescribed(Happening):
    """Makes the steward, if its id is new."""

    kind = "steward_described"
    keeps_words = True
    words = ("name", "about")
    founding = True
    steward: Serial
    name: Name
    word: Word | None = None
    about: Prose = ""

    @property
    def subject(self) -> Hashable:
        return self.kind, self.steward

    def apply(self, state: State) -> State:
        steward = state.roster.get(self.steward) or Steward(self.steward, self.name)
        described = steward._replace(name=self.name, word=self.word, about=self.about)
        return state._replace(roster={**state.roster, self.steward: described})


class StewardRemoved(Happening):
    kind = "steward_removed"
    founding = True
    steward: Serial

    def apply(self, state: State) -> State:
        state = state._replace(
            owed=tuple(owed for owed in state.owed if not owed.challenge or owed.steward != self.steward)
        )
        return state.with_steward(self.steward, removed=True, master=None, casting=None, conflict=None, ally=None)


class Described(Happening):
    """One field of the lore."""

    kind = "described"
    keeps_words = True
    words = ("text",)
    topic: Topic
    text: Prose

    @property
    def subject(self) -> Hashable:
        return self.kind, self.topic

    @property
    def prose(self) -> tuple[str, ...]:
        return () if self.topic in NAMING_TOPICS else self.words

    def apply(self, state: State) -> State:
        change: dict[str, str] = {self.topic: self.text}
        return state._replace(lore=state.lore._replace(**change))


class HouseRuleSet(Happening):
    kind = "house_rule_set"
    code: SwitchCode
    setting: Count

    def apply(self, state: State) -> State:
        return state._replace(rules=SWITCHES[self.code].turned(state.rules, self.setting))


class FigureDescribed(Happening):
    """Makes the figure, prepared and private, if its id is new. Tell players of it from the public state only."""

    kind = "figure_described"
    keeps_words = True
    words = ("name", "about", "dream", "notes")
    founding = True
    figure: Serial
    role: Role
    name: Name
    about: Prose = ""
    dream: Prose = ""
    parent: Serial | None = None
    form: Form | None = None
    greater: Flag = False
    notes: Prose = ""

    @property
    def subject(self) -> Hashable:
        return self.kind, self.figure

    @property
    def naming(self) -> Naming:
        return Naming(("figure", self.figure), self.name)

    @classmethod
    def of(cls, it: Figure) -> Self:
        return cls(it.id, it.role, it.name, it.about, it.dream, it.parent, it.form, it.greater, it.notes)

    def apply(self, state: State) -> State:
        details = {name: value for name, value in vars(self).items() if name != "figure"}
        figure = state.figures.get(self.figure) or Figure(self.figure, self.role, self.name)
        figures = state.figures.put(self.figure, figure._replace(**details))
        return known(state, figure=self.parent)._replace(figures=figures)


class FigureMoved(Happening):
    kind = "figure_moved"
    figure: Serial
    presence: Presence

    def apply(self, state: State) -> State:
        return state.with_figure(self.figure, presence=self.presence)


class DemonBeaten(Happening):
    """A beaten demon may stay abroad, but no player runs it until it is back in the fight."""

    kind = "demon_beaten"
    figure: Serial
    beaten: Flag = True

    def apply(self, state: State) -> State:
        others = state.beaten - {self.figure}
        return known(state, figure=self.figure)._replace(beaten=others | {self.figure} if self.beaten else others)


class FigureRevealed(Happening):
    kind = "figure_revealed"
    figure: Serial
    revealed: Flag = True

    def apply(self, state: State) -> State:
        return state.with_figure(self.figure, revealed=self.revealed)


class FigureRemoved(Happening):
    kind = "figure_removed"
    figure: Serial

    def apply(self, state: State) -> State:
        return state.with_figure(self.figure, removed=True)


class ShownAsSet(Happening):
    """The short name, pronouns and cameo of the principal, a steward or a figure."""

    kind = "shown_as_set"
    of: Pictured
    shown_as: ShownAs = ShownAs()

    @property
    def naming(self) -> Naming | None:
        return Naming(("figure", self.of.number), self.shown_as.short_name) if self.of.what == "figure" else None

    def apply(self, state: State) -> State:
        match self.of.what:
            case "principal":
                return state._replace(principal_shown_as=self.shown_as)
            case "steward":
                return state.with_steward(self.of.number, shown_as=self.shown_as)
            case "figure":
                return state.with_figure(self.of.number, shown_as=self.shown_as)
        raise ValueError(f"the short name of a {self.of.what}")


class WhisperBanked(Happening):
    """Private. Replaces a banked whisper of the same id."""

    kind = "whisper_banked"
    keeps_words = True
    words = ("text",)
    founding = True
    lends_words = True
    whisper: Serial
    text: Prose
    emotion: Emotion | None = None

    @property
    def subject(self) -> Hashable:
        return self.kind, self.whisper

    def apply(self, state: State) -> State:
        bank = state.bank.put(self.whisper, BankedWhisper(self.whisper, self.text, self.emotion))
        return state._replace(bank=bank, last_banked=max(state.last_banked, self.whisper))


class WhisperUnbanked(Happening):
    """Private. It was used or thrown away."""

    kind = "whisper_unbanked"
    whisper: Serial

    def apply(self, state: State) -> State:
        return state._replace(bank=state.bank.without(self.whisper))


class NumberSet(Happening):
    kind = "number_set"
    number: Number
    value: Count
    was: Count
    emotion: Emotion | None = None
    steward: Serial | None = None

    def apply(self, state: State) -> State:
        change: dict[str, int] = {self.number: self.value}
        known(state, self.steward)
        match self.number:
            case "whispers" | "victories" | "fog_penalty" if self.emotion:
                return state.with_tally(self.emotion, **change)
            case "held" | "standing" if self.steward:
                return state.with_steward(self.steward, **change)
            case "shadow_dice" if self.steward:
                casting = state.roster[self.steward].casting
                return state.with_steward(self.steward, casting=casting and casting._replace(dice=self.value))
            case "wonder":
                return state._replace(glass=state.glass._replace(wonder=0 if state.glass.empty else self.value))
            case "fury":
                return state._replace(glass=state.glass._replace(fury=0 if state.glass.empty else self.value))
            case "cracks":
                return state._replace(glass=state.glass._replace(cracks=bounded(self.value, SHATTERING_CRACK)))
            case "wounds":
                return state._replace(showdown=state.showdown and state.showdown._replace(wounds=self.value))
            case "target":
                return state._replace(showdown=state.showdown and state.showdown._replace(target=self.value))
        raise ValueError(f"nobody's {self.number}")


class ClockSet(Happening):
    kind = "clock_set"
    chapter: ChapterNumber
    played: Annotated[int, Field(strict=True, ge=0, le=limits.SECONDS)]
    offset: Annotated[int, Field(strict=True, ge=-2 * limits.SECONDS, le=2 * limits.SECONDS)]

    def apply(self, state: State) -> State:
        return state._replace(offsets={**state.offsets, self.chapter: self.offset})
