"""The house-rule switches."""

from enum import IntEnum
from typing import Any, Literal, NamedTuple

from guardian.text import hours_minutes

SwitchCode = Literal["H1", "H2", "H3", "H4", "H5", "H6", "H7", "H8", "H9", "H10", "H11", "H12"]


class Banking(IntEnum):
    WINNER = 0
    DIFFERENCE = 1
    BOTH = 2


class HouseRules(NamedTuple):
    no_victory_limit: bool = False
    held_add_victories: bool = False
    fifth_step: bool = False
    penalties_end_with_chapter: bool = False
    fury_spends_point: bool = False
    reroll_ties: bool = False
    drain_spills: bool = False
    one_casting_for_table: bool = False
    whisperer_not_counted: bool = False
    battle_banks: Banking = Banking.WINNER
    lead_wins_at_once: bool = False
    chapter_minutes: int = 180


DEFAULT_RULES = HouseRules()


class Switch(NamedTuple):
    code: SwitchCode
    """Its name in the file, which never changes."""
    field: str
    question: str
    about: str
    choices: dict[int, str]
    """Each setting, as a number, with its description."""

    def setting(self, rules: HouseRules) -> int:
        return int(getattr(rules, self.field))

    def answer(self, rules: HouseRules) -> str:
        return self.describe(self.setting(rules))

    def describe(self, setting: int) -> str:
        return hours_minutes(setting * 60) if self.field == "chapter_minutes" else self.choices[setting]

    def is_default(self, rules: HouseRules) -> bool:
        return self.setting(rules) == self.setting(DEFAULT_RULES)

    def allows(self, setting: int) -> bool:
        """A chapter may last any number of minutes between the shortest and longest choices."""
        return min(self.choices) <= setting <= max(self.choices)

    def turned(self, rules: HouseRules, setting: int) -> HouseRules:
        if not self.allows(setting):
            raise ValueError(f"setting {setting} of {self.code}")
        change: dict[str, Any] = {self.field: type(getattr(DEFAULT_RULES, self.field))(setting)}
        return rules._replace(**change)


_LENGTHS = {minutes: hours_minutes(minutes * 60) for minutes in range(60, 361, 15)}
_SWITCHES = (
    Switch(
        "H1",
        "no_victory_limit",
        "Most victories on a roll",
        "Whether very high values keep earning victories.",
        {0: "5, or 7 in a burst", 1: "No limit"},
    ),
    Switch(
        "H2",
        "held_add_victories",
        "Held victories add to",
        "Added as victories, they are worth twice as much.",
        {0: "The value", 1: "The victories"},
    ),
    Switch(
        "H3",
        "fifth_step",
        "A fifth fog step",
        "It brings 7 dice, and anything under 5 victories is lost.",
        {0: "No", 1: "Yes"},
    ),
    Switch(
        "H4",
        "penalties_end_with_chapter",
        "Fog penalties last",
        "How long being lost weakens an emotion.",
        {0: "The campaign", 1: "Until the chapter closes"},
    ),
    Switch(
        "H5",
        "fury_spends_point",
        "Drawing Fury spends a point",
        "The glass pays for the two dice, but keeps its last point.",
        {0: "No", 1: "Yes"},
    ),
    Switch(
        "H6",
        "reroll_ties",
        "A tied internal conflict",
        "What equal values mean when two emotions contest.",
        {0: "The master stays", 1: "Roll again"},
    ),
    Switch(
        "H7",
        "drain_spills",
        "Drain a force cannot pay",
        "A burst never takes a force below 1; this decides the remainder.",
        {0: "Is forgotten", 1: "Comes off the other force"},
    ),
    Switch(
        "H8",
        "one_casting_for_table",
        "Shadow-casting per chapter",
        "How often a shadow may be cast.",
        {0: "Once per player", 1: "Once for the table"},
    ),
    Switch(
        "H9",
        "whisperer_not_counted",
        "The showdown counts the whisperer",
        "The dark heart takes three wounds more than the head count.",
        {0: "Yes", 1: "No"},
    ),
    Switch(
        "H10",
        "battle_banks",
        "A battle banks",
        "What a chapter-three battle adds to the standings.",
        {0: "The winner's victories", 1: "The difference in victories", 2: "Each side's own victories"},
    ),
    Switch(
        "H11",
        "lead_wins_at_once",
        "A lead of six wins",
        "When chapter three's standings are judged.",
        {0: "At the close", 1: "At once, after the openings"},
    ),
    Switch("H12", "chapter_minutes", "Chapter length", "The cues move with the chapter's end.", _LENGTHS),
)
SWITCHES = {switch.code: switch for switch in _SWITCHES}
