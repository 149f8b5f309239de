"""The rulebook's fixed names and tables. Each value is both its display name and its name in the file."""

from enum import StrEnum
from typing import NamedTuple


class Form(StrEnum):
    ALANI = "Alani"
    MITU = "Mitu"
    NOPANA = "Nopana"
    BUIDU = "Bu'idu"
    SISU = "Sisu"
    SARRUM = "Sarrum"

    @property
    def epithet(self) -> str:
        return _FORMS[self][0]

    @property
    def nature(self) -> str:
        return _FORMS[self][1]

    @property
    def full_name(self) -> str:
        return f"{self}, {self.epithet}"

    @property
    def owner(self) -> "Emotion":
        return next(emotion for emotion in Emotion if emotion.form is self)


class Emotion(StrEnum):
    ANGER = "Anger"
    DESIRE = "Desire"
    HOPE = "Hope"
    COURAGE = "Courage"
    PRIDE = "Pride"
    MERCY = "Mercy"

    @property
    def trigger(self) -> str:
        return _EMOTIONS[self][0]

    @property
    def form(self) -> Form:
        return _EMOTIONS[self][1]


class Word(StrEnum):
    """A steward's word of feeling for the principal."""

    NASAQ = "Nasaq"
    DAKU = "Daku"
    ADDAR = "Addar"
    GISBAN = "Gisban"
    KALU = "Kalu"
    LEKU = "Leku"

    @property
    def meaning(self) -> str:
        return _WORDS[self][0]

    @property
    def full_name(self) -> str:
        return f"{self}, {self.meaning}"

    @property
    def want(self) -> str:
        """Reads after "wants to"."""
        return _WORDS[self][1]


class Force(StrEnum):
    WONDER = "Wonder"
    FURY = "Fury"


class Mood(StrEnum):
    FURIOUS = "Furious"
    WONDERING = "Wondering"
    UNSTABLE = "Unstable"


class GlassEvent(StrEnum):
    SHINES = "shines"
    RINGS = "rings"
    CRACKS = "cracks"
    BURSTS = "bursts"


class Temper(StrEnum):
    """The kind of lasting change that a burst makes."""

    DESTRUCTIVE = "destructive"
    CLEVER = "clever"


class Role(StrEnum):
    DREAMER = "dreamer"
    DEMON = "demon"
    DARK_HEART = "dark heart"
    SHADOW = "shadow"
    PERSON = "person"
    """Of the clay: neither devil nor dreamer."""


class Presence(StrEnum):
    PREPARED = "prepared"
    ABROAD = "abroad"
    GONE = "gone"


class Due(StrEnum):
    """What can be owed."""

    GLASS_TEST = "glass test"
    BURST = "burst"
    FORCED_CONFLICT = "forced conflict"
    FATE = "fate"
    """The glass has shattered, and the whisperer must end the saga or play on."""


class Ending(StrEnum):
    RECOVERED = "recovered"
    DESTROYED = "destroyed"
    SHATTERED = "shattered"


class Challenge(NamedTuple):
    victories: int
    numeral: str
    opposition: str
    dice: int
    name: str
    """In a word or two, by its usual opposition."""


_EMOTIONS = {
    Emotion.ANGER: ("violence", Form.ALANI),
    Emotion.DESIRE: ("temptation", Form.MITU),
    Emotion.HOPE: ("desperation", Form.NOPANA),
    Emotion.COURAGE: ("fear", Form.BUIDU),
    Emotion.PRIDE: ("slights", Form.SISU),
    Emotion.MERCY: ("displays of power", Form.SARRUM),
}
_FORMS = {
    Form.ALANI: ("the Axe", "brutal, and never without a blade or fangs"),
    Form.MITU: ("the Dead", "cunning, and marked by rot"),
    Form.NOPANA: ("the Faceless", "stealthy, and short of some body part"),
    Form.BUIDU: ("the Ghost", "a bodiless possessor that lives on fright"),
    Form.SISU: ("the Horse", "patient, and taken for a servant or pet"),
    Form.SARRUM: ("the King", "wise, and taken for a person of authority"),
}
_WORDS = {
    Word.NASAQ: ("love", "embrace the principal"),
    Word.DAKU: ("hate", "kill the principal"),
    Word.ADDAR: ("fear", "hide from the principal"),
    Word.GISBAN: ("shame", "be forgiven by the principal"),
    Word.KALU: ("pity", "make the principal well"),
    Word.LEKU: ("envy", "take the principal's power"),
}

CHALLENGES = {
    1: Challenge(1, "III", "moderate or strong clay", 2, "clay"),
    2: Challenge(2, "V", "impressive clay, dreamers", 3, "dreamer"),
    3: Challenge(3, "VII", "awesome clay, lesser demons", 4, "lesser demon"),
    4: Challenge(4, "IX", "greater demons", 5, "greater demon"),
    5: Challenge(5, "XI", "dark hearts, gods", 6, "dark heart"),
}
CHAPTER_TITLES = {1: "The Brewing Storm", 2: "The Hurricane", 3: "The Sweeping Winds"}
CHAPTER_NUMERALS = {1: "I", 2: "II", 3: "III"}
CHAPTER_WORDS = {1: "one", 2: "two", 3: "three"}

LAST_CHAPTER = 3
FEWEST_SEATS = 2
MOST_SEATS = 6
HARDEST_CHALLENGE = 5
SHATTERING_CRACK = 6
SHADOW_DICE = 3
WINNING_LEAD = 6


def challenge_text(*challenges: int) -> str:
    """Numerals with their meaning: "V or VII (2 or 3 victories)"."""
    numerals = " or ".join(CHALLENGES[challenge].numeral for challenge in challenges)
    return f"{numerals} ({' or '.join(map(str, challenges))} {'victory' if challenges == (1,) else 'victories'})"
