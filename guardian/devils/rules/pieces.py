"""The parts of a campaign's state. Those that are Values are also stored in events."""

from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field

from guardian.devils.rules.dice import Roll
from guardian.devils.rules.strength import band_of, strength
from guardian.devils.rules.terms import Due, Emotion, Force, Form, Mood, Presence, Role, Word
from guardian.journal.events import Count, Flag, Name, PlayerId, Prose, Serial, Value, new_player_id
from guardian.pictures.frame import SIDE

Difficulty = Annotated[int, Field(strict=True, ge=1, le=5)]
ChapterNumber = Annotated[int, Field(strict=True, ge=1, le=3)]


class Seat(Value):
    emotion: Emotion
    player: Name = ""
    curse: Serial | None = None
    """The steward this emotion cursed."""
    point: Force | None = None
    """Where the player put their starting point."""
    present: Flag = True
    id: PlayerId = ""

    @classmethod
    def of_newcomer(cls, emotion: Emotion, player: str) -> Self:
        return cls(emotion, player, id=new_player_id())

    @property
    def player_id(self) -> str:
        """It goes with the player through any change of name or emotion. Without an id, it is their first emotion."""
        return self.id or self.emotion.value

    @property
    def label(self) -> str:
        return f"{self.emotion} ({self.player})" if self.player else str(self.emotion)


class Tally(NamedTuple):
    """An emotion's line on the log sheet."""

    whispers: int = 0
    victories: int = 0
    fog_penalty: int = 0

    @property
    def total(self) -> int:
        return self.whispers + self.victories

    @property
    def strength(self) -> int:
        return strength(self.total, self.fog_penalty)

    @property
    def to_next(self) -> int:
        """Marks or victories still needed for another die."""
        total = band_of(self.total).most + 1
        while strength(total, self.fog_penalty) == self.strength:
            total = band_of(total).most + 1
        return total - self.total

    @property
    def next_step(self) -> str:
        return f"{self.to_next} more {'earns' if self.to_next == 1 else 'earn'} a die"


class Conflict(NamedTuple):
    """An external conflict that has been failed and may be tried again."""

    challenge: int
    tries: int
    last_pool: int
    foe: int | None = None

    @property
    def minimum_dice(self) -> int:
        return max(self.last_pool + 1, 3 if self.tries == 1 else 5)


class Casting(NamedTuple):
    caster: Emotion
    dice: int
    dark: bool = False
    """The second phase: the whisperer masters the steward, and the caster acts as whisperer."""

    @property
    def phase(self) -> str:
        return "darkness" if self.dark else "shadow"


class ShownAs(Value):
    """How the story and the pages present someone. Whatever is left blank follows from their name."""

    short_name: Name = ""
    pronouns: Name = ""
    """As subject and as object: "she/her"."""
    cameo: Annotated[int, Field(strict=True, ge=0, lt=2**32)] | None = None
    """Its variety."""


class Steward(NamedTuple):
    id: int
    name: str
    word: Word | None = None
    about: str = ""
    master: Emotion | None = None
    grace: bool = False
    lapsed: Emotion | None = None
    """Its master when the last scene ended."""
    held: int = 0
    appeared: bool = False
    lost: bool = False
    """Lost in the fog, and not yet brought back from the sanctuary."""
    demon_form: Form | None = None
    conflict: Conflict | None = None
    casting: Casting | None = None
    ally: Emotion | None = None
    standing: int = 0
    opened: bool = False
    """Its ally has made chapter three's opening roll."""
    removed: bool = False
    goal: str = ""
    whispered: Emotion | None = None
    """Who embraced the whisper whose die waits for its next roll."""
    shown_as: ShownAs = ShownAs()

    @property
    def holder(self) -> Emotion | None:
        """Who plays it: its master or, with none, its ally in chapter three."""
        return None if self.in_darkness else self.master or self.ally

    @property
    def in_darkness(self) -> bool:
        return self.casting is not None and self.casting.dark


class Glass(NamedTuple):
    wonder: int = 1
    fury: int = 1
    cracks: int = 0
    empty: bool = False
    shattered: bool = False

    @property
    def mood(self) -> Mood:
        if self.wonder == self.fury:
            return Mood.UNSTABLE
        return Mood.FURIOUS if self.fury > self.wonder else Mood.WONDERING

    @property
    def condition(self) -> str:
        """One word for the glass: the principal's mood, unless there is nothing left in it."""
        return "Shattered" if self.shattered else "Empty" if self.empty else str(self.mood)

    def level(self, force: Force) -> int:
        return self.wonder if force is Force.WONDER else self.fury


class Owed(Value):
    what: Due
    reason: Name = ""
    """Fixed words such as "drawing Fury", which read after "for"."""
    steward: Serial | None = None
    challenge: Difficulty | None = None
    """For a forced conflict, the challenge that was failed."""


class Lock(NamedTuple):
    """Two emotions that may not contest again until the steward they fought over embraces a whisper."""

    pair: frozenset[Emotion]
    steward: int


class Figure(NamedTuple):
    """A dreamer, a demon, the dark heart, its shadow, or an ordinary person."""

    id: int
    role: Role
    name: str
    about: str = ""
    """A dreamer's image, a demon's guise, a shadow's blight."""
    dream: str = ""
    parent: int | None = None
    """The dreamer that a demon was born of or a dark heart once was; a shadow's dark heart."""
    form: Form | None = None
    greater: bool = False
    notes: str = ""
    """Always private."""
    presence: Presence = Presence.PREPARED
    revealed: bool = False
    removed: bool = False
    shown_as: ShownAs = ShownAs()
    furthered: int = 0
    """How many times its dream has been."""
    dream_lost: bool = False

    @property
    def rank(self) -> str:
        """Its role, with a demon's rank: "lesser demon"."""
        return f"{'greater' if self.greater else 'lesser'} demon" if self.role is Role.DEMON else str(self.role)

    @property
    def challenge(self) -> int:
        return {Role.PERSON: 1, Role.DREAMER: 2, Role.DEMON: 4 if self.greater else 3}.get(self.role, 5)


class Pictured(Value):
    """What a picture is of."""

    what: Literal["principal", "sanctuary", "steward", "figure", "scene", "handout"]
    number: Annotated[int, Field(strict=True, ge=0, le=10**9)] = 0
    """The id of a steward or a figure, or the number of the scene that a scene's picture or a handout belongs to."""
    chapter: Annotated[int, Field(strict=True, ge=0, le=3)] = 0
    """That scene's chapter."""


Edge = Annotated[int, Field(strict=True, ge=0, le=SIDE)]


class Frame(Value):
    """How a picture is turned, the edges of its crop, and where in that crop its portrait sits."""

    turns: Annotated[int, Field(strict=True, ge=0, le=3)] = 0
    """Quarter turns, clockwise."""
    across: Annotated[int, Field(strict=True, ge=0, le=100)] = 50
    """0 is hard left, and 100 hard right."""
    down: Annotated[int, Field(strict=True, ge=0, le=100)] = 0
    left: Edge = 0
    top: Edge = 0
    right: Edge = SIDE
    bottom: Edge = SIDE


class Picture(NamedTuple):
    id: int
    key: str
    of: Pictured
    caption: str = ""
    revealed: bool = False
    frame: Frame | None = None
    """None until it is set by hand."""
    after: int | None = None
    """For a handout, the entry that the book is to put it after."""


class BankedWhisper(NamedTuple):
    id: int
    text: str
    emotion: Emotion | None = None


class PreparedScene(Value):
    """All of it is private. Its title becomes the scene's when it is begun."""

    id: Serial
    title: Prose
    note: Prose = ""
    figures: tuple[Serial, ...] = ()
    whispers: tuple[Serial, ...] = ()
    picture: Serial | None = None
    loose_end: Name = ""
    """The key of the one that it takes up."""


class SceneInPlay(NamedTuple):
    chapter: int
    number: int
    scene: PreparedScene


class Lore(NamedTuple):
    """The campaign's prose. `opinions` (one to a line) and `next_time` are private."""

    whisperer: str = ""
    principal: str = ""
    past: str = ""
    despair: str = ""
    fall: str = ""
    opinions: str = ""
    sanctuary: str = ""
    land: str = ""
    barrier: str = ""
    season: str = ""
    next_time: str = ""
    epilogue: str = ""


class Showdown(NamedTuple):
    target: int
    wounds: int = 0
    heart: int | None = None
    over: bool = False
    by_principal: bool = False

    @property
    def to_go(self) -> int:
        return max(self.target - self.wounds, 0)


class Modifiers(NamedTuple):
    """What a player chooses for a steward's pool. It has no defaults, so mypy finds a copy that omits a field."""

    steps: int
    form: Form | None
    fury: bool
    whisper: bool


class Side(Value):
    """One steward's part in an external or opposed roll."""

    steward: Serial
    emotion: Emotion | None
    roll: Roll
    steps: Count = 0
    form: Form | None = None
    fury: Flag = False
    whisper: Flag = False
    shadow_dice: Count = 0
    dark: Flag = False
    lost: Flag = False

    @property
    def modifiers(self) -> Modifiers:
        return Modifiers(self.steps, self.form, self.fury, self.whisper)


class LastRoll(NamedTuple):
    """The latest pool, for repeating it. Only an external roll has a side."""

    roll: Roll
    side: Side | None = None
    challenge: int = 1
    foe: int | None = None
