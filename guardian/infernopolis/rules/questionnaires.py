"""The two forms, and their minimums."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from guardian.infernopolis.rules.state import Seat
from guardian.text import listed


class AnswerCount(NamedTuple):
    answer: str
    given: int
    least: int

    @property
    def short(self) -> int:
        return max(self.least - self.given, 0)


class Questionnaire(NamedTuple):
    id: str
    sheet: str
    """What it leads to."""
    words: tuple[str, ...]
    answers: tuple[str, ...]
    least: tuple[int, ...]

    def tallies(self, levels: Mapping[str, int]) -> list[AnswerCount]:
        given = Counter(levels.values())
        return [AnswerCount(answer, given[level], self.least[level]) for level, answer in enumerate(self.answers)]

    def problem(self, levels: Mapping[str, int]) -> str:
        if unknown := [word for word in levels if word not in self.words]:
            return f"“{unknown[0]}” is not a key word on this form."
        short = [f"{tally.short} more {tally.answer}" for tally in self.tallies(levels) if tally.short]
        return f"Each answer has a minimum: the form needs {listed(short)}." if short else ""


DEMON_FORM = Questionnaire(
    "demon",
    "Controller",
    (
        "lackeys/henchmen", "extras/bit players", "transform", "food", "science fiction", "animals", "weather",
        "fictional characters", "laws of physics", "public figures", "element", "big city", "country", "work place",
        "bad luck charms", "cinema", "music", "purple", "fish",
    ),
    ("Never", "Seldom", "Usually", "Always"),
    (2, 2, 2, 2),
)  # fmt: skip
SOUL_FORM = Questionnaire(
    "soul",
    "Soul File",
    (
        "hitting things", "hitting things with my head", "party person", "yellow", "music", "fashionable",
        "fruits/vegetables", "sports", "home", "celebrity", "Japanese cartoon character", "nature", "animals",
        "fantasy novels", "speed", "body parts", "temperature", "numbers", "five senses", "texture", "size/shape",
        "office supplies", "other",
    ),
    ("Disagree", "Somewhat Disagree", "Somewhat Agree", "Agree"),
    (4, 2, 2, 4),
)  # fmt: skip


def form_of(seat: Seat) -> Questionnaire:
    return SOUL_FORM if seat.is_soul else DEMON_FORM
