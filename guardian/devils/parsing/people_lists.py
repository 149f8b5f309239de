"""Players and stewards from a typed line."""

from guardian.devils.parsing.notes.kinds import Item, Kind
from guardian.devils.parsing.notes.reading import Notes
from guardian.devils.rules.terms import Emotion, Word


def _read(text: str, kind: Kind) -> list[Item]:
    return [each for each in Notes(text).items(kind) if each.kind is kind]


def read_players(text: str) -> list[tuple[str, Emotion | None]]:
    """As in "Ann, hope"."""
    return [(each.title, each.emotion) for each in _read(text, Kind.PLAYER)]


def read_stewards(text: str) -> list[tuple[str, Word | None, str]]:
    """As in "Ottilie, envy". What follows is the description."""
    return [(each.title, each.word, each.about) for each in _read(text, Kind.STEWARD)]
