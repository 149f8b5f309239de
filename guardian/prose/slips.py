"""Tells a mended slip of the fingers from a change of words."""

from difflib import SequenceMatcher
from functools import lru_cache

from guardian.prose.scripts import gist

_LONG_WORD = 5  # letters, from which two may be wrong
_DENIALS = ("no", "not", "never", "hardly", "almost", "nearly")
_MOST_COMPARED = 8  # words side by side that have all changed


def only_mended(old: str, new: str, piece: str) -> bool:
    """Whether one sentence of the old text, given as a gist, still stands in the new but for slips.

    Each of its words must be there, as it was or respelt, and at most one, no denial, may have come between them.
    """
    before, _, _ = gist(old).partition(piece)
    start, length = len(before.split()), len(piece.split())
    places = _new_places(old, new)
    if any(at not in places for at in range(start, start + length)):
        return False
    first, last = places[start], places[start + length - 1]
    kept = {places[at] for at in range(start, start + length)}
    added = {word for at, word in enumerate(gist(new).split()) if first < at < last and at not in kept}
    return last - first <= length and added.isdisjoint(_DENIALS)


@lru_cache(maxsize=512)
def _new_places(old: str, new: str) -> dict[int, int]:
    """For each word of the old text that is still in the new, where it is."""
    was, now = gist(old).split(), gist(new).split()
    places: dict[int, int] = {}
    for change, start, end, new_start, new_end in SequenceMatcher(None, was, now).get_opcodes():
        if change == "equal":
            places.update(zip(range(start, end), range(new_start, new_end), strict=True))
            continue
        candidates = range(new_start, min(new_end, new_start + _MOST_COMPARED))
        for at in range(start, min(end, start + _MOST_COMPARED)):
            respelt = [place for place in candidates if _is_respelt(was, at, now, place)]
            if respelt:
                places[at] = min(respelt, key=lambda place: abs(place - new_start - (at - start)))
            elif _is_doubled(was, at):
                places[at] = new_start
    return places


def _is_doubled(words: list[str], at: int) -> bool:
    return words[at] in (*words[max(at - 1, 0) : at], *words[at + 1 : at + 2])


def _is_respelt(was: list[str], at: int, now: list[str], place: int) -> bool:
    """By a letter or two, or by a space."""
    return _is_near(was[at], now[place]) or not _joined(was, at).isdisjoint(_joined(now, place))


def _joined(words: list[str], at: int) -> set[str]:
    """The word, alone and run into each of its neighbours."""
    return {words[at], "".join(words[max(at - 1, 0) : at + 1]), "".join(words[at : at + 2])}


def _is_near(one: str, other: str) -> bool:
    if one.isdigit() or len(one) == len(other) == 1:
        return False
    alike = min(len(one), len(other)) >= _LONG_WORD and one[:2] == other[:2]
    return _is_within(one, other, 2 if alike else 1)


def _is_within(one: str, other: str, edits: int) -> bool:
    """An edit adds, drops or changes a letter, or swaps two."""
    if one == other or not edits:
        return one == other
    same = next((at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))
    one, other = one[same:], other[same:]
    swapped = one[1:2] + one[:1] + one[2:]
    tries = ((one[1:], other), (one, other[1:]), (one[1:], other[1:]), (swapped, other))
    return any(_is_within(mine, theirs, edits - 1) for mine, theirs in tries)
