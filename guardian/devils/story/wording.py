"""Phrases that the journal, the recap and the chronicle share."""

from collections.abc import Callable, Iterable

from guardian.devils.parsing import arrivals
from guardian.devils.parsing.figure_lines import DREAM, reads_as_sentence
from guardian.devils.parsing.figures import Arrival
from guardian.devils.rules import State, events as ev
from guardian.devils.rules.owed import owed_title
from guardian.devils.rules.pieces import Figure, Glass, Owed, Steward, Tally
from guardian.devils.rules.terms import (
    CHAPTER_NUMERALS,
    CHAPTER_TITLES,
    CHAPTER_WORDS,
    LAST_CHAPTER,
    Due,
    Presence,
    Role,
)
from guardian.devils.rules.winds import standings
from guardian.journal.history import Moment
from guardian.text import capital, one_line, plural, sentence, spelled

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
GLASS_INKS = {"shines": "wonder", "rings": "fury", "cracks": "text", "bursts": "accent"}
WITH_SECRETS = "The whisperer's copy, with secrets"
RANKS = {Role.DARK_HEART: "the dark heart", Role.SHADOW: "the shadow", Role.PERSON: "an ordinary person"}
KINSHIP = {Role.DEMON: "born of", Role.DARK_HEART: "once", Role.SHADOW: "cast by"}


def nth(number: int) -> str:
    """To follow "a", from the second on."""
    return {2: "second", 3: "third", 4: "fourth", 5: "fifth"}.get(number, "further")


def chapter_name(chapter: int) -> str:
    return f"Chapter {CHAPTER_WORDS.get(chapter, chapter)}"


def chapter_title(chapter: int) -> str:
    """An imported entry may claim any chapter at all."""
    title = CHAPTER_TITLES.get(chapter)
    return f"{CHAPTER_NUMERALS[chapter]}. {title}" if title else chapter_name(chapter)


def chapter_heading(chapter: int) -> str:
    return f"{CHAPTER_NUMERALS[chapter]} · {CHAPTER_TITLES[chapter]}"


def scene_heading(scene: int, title: str) -> str:
    return f"Scene {scene}: {one_line(title)}" if title else f"Scene {scene}"


def whereabouts(state: State) -> str:
    """The line under the chapter's heading: the campaign, and the scene until the saga ends."""
    scene = scene_heading(state.scene, state.scene_title) if state.scene and not state.ending else ""
    return " · ".join(filter(None, (state.title, scene)))


def tally_counts(tally: Tally) -> list[str]:
    counts = [plural(tally.whispers, "mark"), plural(tally.victories, "victory", "victories")]
    return [*counts, plural(tally.fog_penalty, "fog penalty", "fog penalties")] if tally.fog_penalty else counts


def _sentences(*parts: str) -> str:
    return " ".join(sentence(part) for part in parts if part)


def steward_text(steward: Steward) -> str:
    word = f", whose word is {steward.word} ({steward.word.meaning})" if steward.word else ""
    return _sentences(steward.name + word, capital(steward.about))


def dream_text(figure: Figure) -> str:
    told = figure.dream.removeprefix("who ")
    return capital(told) if not told or DREAM.match(told) else f"The dream: {told}"


def figure_text(figure: Figure, state: State) -> str:
    """All but its notes."""
    rank = RANKS.get(figure.role, f"a {figure.rank}")
    form = f" in the form of {figure.form}" if figure.form else ""
    parent = state.figures.get(figure.parent or 0)
    kin = f", {KINSHIP[figure.role]} {parent.name}" if parent and figure.role in KINSHIP else ""
    dream = dream_text(figure)
    if reads_as_sentence(figure.name):
        return _sentences(f"{capital(rank)}{form}{kin}: {figure.name}", capital(figure.about), dream)
    if figure.role is Role.PERSON and figure.about.startswith(("a ", "an ", "the ", "who ")):
        return _sentences(f"{figure.name}, {figure.about}", dream)
    return _sentences(f"{figure.name}, {rank}{form}{kin}", capital(figure.about), dream)


def dream_status(figure: Figure) -> str:
    """What has become of its dream, if anything has."""
    if figure.dream_lost:
        return "lost"
    times = {0: "", 1: "furthered", 2: "furthered twice"}
    return times.get(figure.furthered, f"furthered {spelled(figure.furthered, 'time')}")


def arrival_text(arrival: Arrival, state: State) -> str:
    """What adding a typed line to play would do."""
    figure, known = arrival
    told = figure_text(figure, state)
    if not known:
        return told
    if not figure.id:
        return f"A second of that name: {told}"
    if known.presence is Presence.ABROAD:
        return arrivals.in_play_already(known) if known.revealed else f"Already in play, in secret: {told}"
    return f"{'From the bank' if known.presence is Presence.PREPARED else 'Back in the story'}: {told}"


def glass_text(glass: Glass, principal: str = "the principal") -> str:
    cracks = spelled(glass.cracks, "crack")
    if glass.empty:
        return "The heart glass lies shattered." if glass.shattered else f"The heart glass is empty, with {cracks}."
    return f"{capital(principal)} is {glass.mood}: Wonder {glass.wonder}, Fury {glass.fury}, and {cracks} in the glass."


def standings_text(state: State, called: Callable[[str], str] = str) -> str:
    """Nothing before chapter three. `called` may shorten the names."""
    ranked = standings(state).ranked if state.chapter == LAST_CHAPTER else ()
    parts = ", ".join(f"{called(steward.name)} {steward.standing}" for steward in ranked)
    return parts and f"Standings: {parts}."


def owed_text(state: State, owed: Owed) -> str:
    return sentence(owed_title(state, owed) if owed.what is Due.FATE else f"Owed: {owed_title(state, owed)}")


def lasting_changes(moments: Iterable[Moment[State]]) -> list[str]:
    events = (event for moment in moments for event in moment.events)
    return [
        sentence(each.change) for each in events if isinstance(each, ev.BurstRolled | ev.ShowdownEnded) and each.change
    ]
