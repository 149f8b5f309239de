"""Sentences with this table's own names, for the menus and the F1 card."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from guardian.devils.play.acts import TableNow
from guardian.devils.play.line.codes import CODES
from guardian.devils.play.line.holes import KINDS
from guardian.devils.play.line.parser import WHOLE_SENTENCES
from guardian.devils.play.line.patterns import Hole, spelt_out
from guardian.devils.play.line.people import roll_call
from guardian.devils.play.line.phrases import Phrase
from guardian.devils.play.line.roll_starts import STARTS

_MOST = 30
_ANYBODY = {"player": ("Ann", "Ben"), "steward": ("Bram", "Cora"), "figure": ("Mr Soot",)}
"""For a table that has too few of its own."""


def phrases_to_teach() -> list[Phrase]:
    return [each for each in (*WHOLE_SENTENCES, *STARTS) if each.is_taught]


def holes_in(phrase: Phrase) -> list[Hole]:
    return [part for part in phrase.wordings[0] if isinstance(part, Hole)]


def sentences_for(now: TableNow, phrase: Phrase) -> list[str]:
    """Those that make sense just now or, with none, any that the table's names make."""
    for must_fit in (True, False):
        if found := list(islice(_filled(now, phrase, {}, {}, must_fit), _MOST)):
            return found
    return []


def _filled(
    now: TableNow, phrase: Phrase, texts: dict[str, str], values: dict[str, Any], must_fit: bool
) -> Iterator[str]:
    if must_fit and not phrase.fits(now, **values):
        return
    hole = next((each for each in holes_in(phrase) if each.name not in texts), None)
    if hole is None:
        yield spelt_out(phrase.wordings[0], texts) + (": " if phrase.words else "")
        return
    for offer in KINDS["steward" if hole.kind == "actor" else hole.kind].offers(now):
        if offer.text not in texts.values():
            value = {} if hole.kind == "actor" else {hole.name: offer.value}
            yield from _filled(now, phrase, texts | {hole.name: offer.text}, values | value, must_fit)


def example_of(now: TableNow, phrase: Phrase) -> str:
    ending = "…" if phrase.words else ""
    for must_fit in (True, False):
        for sentence in _filled(now, phrase, {}, {}, must_fit):
            return sentence + ending
    texts: dict[str, str] = {}
    for hole in holes_in(phrase):
        texts[hole.name] = next(name for name in _ANYBODY[KINDS[hole.kind].sorts[0]] if name not in texts.values())
    return spelt_out(phrase.wordings[0], texts) + (": …" if phrase.words else "")


def first_keys(now: TableNow) -> list[tuple[str, str]]:
    """What a first evening needs, each with what it does."""
    (player, rival), (steward, _) = _two(now, "player"), _two(now, "steward")
    return [
        ("start", "Start the clock. Type pause to stop it."),
        ("#The bakery", "Begin a scene."),
        (f"{player} takes {steward}", "A player brings a steward in. Tab finishes a name or a verb for you."),
        (f">{steward}, hit him", "Whisper: a mark, and a die for their next roll."),
        (f"{steward} rolls vs 3 fog 1", "Call a roll: three victories needed, and one step into the fog."),
        ("6 5 4 4", "The dice as they fell, on the same line or the next. Type r to have them thrown."),
        ("+He gives in", "Say what happened. A / begins a line of story, and anything else is a private note."),
        (f"{rival} challenges for {steward}", "Two players roll for a steward. Then the dice, and take or keep."),
        ("undo", "Undo anything."),
    ]


def more_help(now: TableNow) -> dict[str, list[tuple[str, str]]]:
    return {
        "A roll's details": _details(now),
        "Short codes": [(code.shown, code.explained) for code in CODES if code.is_listed],
    }


def _details(now: TableNow) -> list[tuple[str, str]]:
    return [
        ("vs 3, vs a lesser demon", "The challenge. A foe's name will do"),
        ("fog 2, 2 steps", "Steps into the fog"),
        ("as Mitu, with Fury", "A form; drawing Fury"),
        ("whisper, no whisper", "A whisper's die"),
        ("saving held", "Do not spend held victories"),
        ("5 4 1, =7, r", "The dice; a called-out value; Guardian's dice"),
        (f"{_two(now, 'player')[0]} rolls 5 4", "One side's dice"),
        ("take, keep", "A winner's choice"),
        (": force the door", "Last, the stakes"),
    ]


def _two(now: TableNow, sort: str) -> list[str]:
    everyone = roll_call(now.state, now.secrets)
    names = [everyone.call(each) for each in everyone.people if each.sort == sort]
    return list(dict.fromkeys([*names, *_ANYBODY[sort]]))[:2]
