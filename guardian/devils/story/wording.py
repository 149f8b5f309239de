"""Phrases that the journal, the recap and the chronicle share."""

from guardian.devils.rules import State
from guardian.devils.rules.pieces import Figure, Glass, Owed, Steward
from guardian.devils.rules.terms import CHALLENGES, CHAPTER_NUMERALS, CHAPTER_TITLES, CHAPTER_WORDS, Due, Ending, Role
from guardian.text import capital, sentence, spelled

TOPICS = {
    "whisperer": "The whisperer",
    "principal": "The principal",
    "past": "Who the principal was",
    "despair": "The principal's despair",
    "fall": "The fall and awakening",
    "opinions": "The principal's opinions",
    "sanctuary": "The sanctuary",
    "land": "The land about it",
    "barrier": "Its barrier",
    "season": "Its season",
    "next_time": "For next time",
    "epilogue": "Epilogue",
}
_KINSHIP = {Role.DEMON: "born of", Role.DARK_HEART: "once", Role.SHADOW: "cast by"}


def chapter_name(chapter: int) -> str:
    return f"Chapter {CHAPTER_WORDS.get(chapter, chapter)}"


def chapter_title(chapter: int) -> str:
    if chapter not in CHAPTER_TITLES:
        return chapter_name(chapter)
    return f"{CHAPTER_NUMERALS[chapter]}. {CHAPTER_TITLES[chapter]}"


def _sentences(*parts: str) -> str:
    return " ".join(sentence(part) for part in parts if part)


def steward_text(steward: Steward) -> str:
    word = f", whose word is {steward.word} ({steward.word.meaning})" if steward.word else ""
    return _sentences(steward.name + word, capital(steward.about))


def figure_text(figure: Figure, state: State) -> str:
    """All but its notes."""
    rank = f"{'the' if figure.role in (Role.DARK_HEART, Role.SHADOW) else 'a'} {figure.rank}"
    form = f" in the form of {figure.form}" if figure.form else ""
    parent = state.figures.get(figure.parent or 0)
    kin = f", {_KINSHIP[figure.role]} {parent.name}" if parent and figure.role in _KINSHIP else ""
    dream = f"The dream: {figure.dream}" if figure.dream else ""
    return _sentences(f"{figure.name}, {rank}{form}{kin}", capital(figure.about), dream)


def glass_text(glass: Glass) -> str:
    cracks = spelled(glass.cracks, "crack")
    if glass.empty:
        return "The heart glass lies shattered." if glass.shattered else f"The heart glass is empty, with {cracks}."
    return f"The principal is {glass.mood}: Wonder {glass.wonder}, Fury {glass.fury}, and {cracks} in the glass."


def ending_text(ending: Ending, victor: Steward | None) -> str:
    if ending is Ending.SHATTERED:
        return "The heart glass is shattered, and the story breaks off with it."
    if ending is Ending.RECOVERED:
        return "No steward prevails, and the principal recovers."
    want = f", to {victor.word.want}" if victor and victor.word else ""
    who = victor.name if victor else "A steward"
    return f"{who} acts on a buried want{want}. The principal is destroyed, and the stewards return to their lives."


def owed_text(owed: Owed, steward: str) -> str:
    """A noun phrase: "a glass test for drawing Fury (Ottilie)"."""
    if owed.what is Due.FATE:
        return "a choice between ending the saga and playing on"
    if owed.challenge:
        higher = " or higher" if owed.challenge < max(CHALLENGES) else ""
        return f"a forced conflict for {steward} at {CHALLENGES[owed.challenge].numeral}{higher}"
    reason = f" for {owed.reason}" if owed.reason else ""
    return f"a {owed.what}{reason}{f' ({steward})' if steward else ''}"
