"""The twelve house-rule switches."""

from enum import IntEnum
from typing import Any, NamedTuple

from guardian.text import hours_minutes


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
    code: str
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


_TEXTS = (
    ("Most victories on a roll", "Whether very high values keep earning victories.", "5, or 7 in a burst", "No limit"),
    ("Held victories add to", "Added as victories, they are worth twice as much.", "The value", "The victories"),
    ("A fifth fog step", "It brings 7 dice, and anything under 5 victories is lost.", "No", "Yes"),
    ("Fog penalties last", "How long being lost weakens an emotion.", "The campaign", "Until the chapter closes"),
    ("Drawing Fury spends a point", "The glass pays for the two dice, but keeps its last point.", "No", "Yes"),
    ("A tied internal conflict", "What equal values mean when two emotions contest.", "The master stays", "Roll again"),
    (
        "Drain a force cannot pay",
        "A burst never takes a force below 1; this decides the remainder.",
        "Is forgotten",
        "Comes off the other force",
    ),
    ("Shadow-casting per chapter", "How often a shadow may be cast.", "Once per player", "Once for the table"),
    ("The showdown counts the whisperer", "The dark heart takes three wounds more than the head count.", "Yes", "No"),
    (
        "A battle banks",
        "What a chapter-three battle adds to the standings.",
        "The winner's victories",
        "The difference in victories",
        "Each side's own victories",
    ),
    ("A lead of six wins", "When chapter three's standings are judged.", "At the close", "At once, after the openings"),
)
_LENGTHS = {minutes: hours_minutes(minutes * 60) for minutes in range(60, 361, 15)}

SWITCHES = {
    f"H{number}": Switch(f"H{number}", field, question, about, dict(enumerate(choices)))
    for number, (field, (question, about, *choices)) in enumerate(zip(HouseRules._fields, _TEXTS, strict=False), 1)
} | {"H12": Switch("H12", "chapter_minutes", "Chapter length", "The cues move with the chapter's end.", _LENGTHS)}
