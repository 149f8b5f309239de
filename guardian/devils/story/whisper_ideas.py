"""Guardian's own whispers, fitted to a steward, a player and a chapter, with the scene's people in them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from hashlib import blake2b
from itertools import takewhile, zip_longest
from typing import NamedTuple

from guardian.assets import table
from guardian.devils.rules import State, events as ev, public
from guardian.devils.rules.pieces import Steward
from guardian.devils.rules.terms import Emotion, Role
from guardian.devils.story.voice.names import PRINCIPAL, people
from guardian.journal.history import Moment
from guardian.prose.naming import mentions
from guardian.text import capital, one_line

_BLANK = re.compile(r"\{(\w+)}")
_SENTENCE_START = re.compile(r"(?:^|(?<=[.?!] ))\{(\w+)}")
_BLANKS_OF_ROLES = {Role.DREAMER: "dreamer", Role.DEMON: "demon", Role.PERSON: "person", Role.DARK_HEART: "heart"}


class Template(NamedTuple):
    deed: str
    leads_to: str

    @property
    def blanks(self) -> set[str]:
        return set(_BLANK.findall(self.deed + self.leads_to))


class WhisperIdea(NamedTuple):
    deed: str
    leads_to: str
    """For the whisperer alone."""


@cache
def templates(heading: str, name: str) -> tuple[Template, ...]:
    return tuple(Template(*each) for each in table("devils/whispers.toml")[heading][name])


def whisper_ideas(
    state: State, moments: Sequence[Moment[State]], seat: Emotion, steward: Steward | None
) -> Iterator[WhisperIdea]:
    """All that fit and have not been whispered: for the want, the emotion and the chapter by turns.

    They come in the same order until another scene begins, or that seat is whispered to.
    """
    heard = _whispers_in(moments)
    spoken = {one_line(each.text) for each in heard if each.text}
    turn = f"{state.title} {state.chapter} {state.scene} {seat} {sum(each.emotion is seat for each in heard)}"
    names, secret_names = _names(state, moments, steward), _secret_names(state)

    def fitting(heading: str, name: str) -> Iterator[WhisperIdea]:
        for template in sorted(templates(heading, name), key=lambda each: _shuffled(turn, each)):
            if template.blanks <= names.keys() and not any(map(_as_a_pattern(template.deed).fullmatch, spoken)):
                idea = WhisperIdea(_filled(template.deed, names), _filled(template.leads_to, names))
                if not any(mentions(secret, idea.deed) for secret in secret_names):
                    yield idea

    decks = [fitting("emotion", seat), fitting("chapter", "showdown" if state.in_showdown else str(state.chapter))]
    if steward and steward.word:
        decks.insert(0, fitting("want", steward.word))
    for one_of_each in zip_longest(*decks):
        yield from filter(None, one_of_each)


def _whispers_in(moments: Sequence[Moment[State]]) -> list[ev.Marked | ev.Whispered]:
    events = (event for moment in moments if not moment.struck for event in moment.events)
    return [event for event in events if isinstance(event, ev.Marked | ev.Whispered)]


def _shuffled(turn: str, template: Template) -> bytes:
    return blake2b(f"{turn} {template.deed}".encode(errors="replace"), digest_size=4).digest()


@cache
def _as_a_pattern(deed: str) -> re.Pattern[str]:
    """It matches the deed with anybody's names in it."""
    return re.compile(".{1,200}".join(map(re.escape, _BLANK.split(deed)[::2])))


def _filled(text: str, names: Mapping[str, str]) -> str:
    starts = {found.start() for found in _SENTENCE_START.finditer(text)}

    def name(blank: re.Match[str]) -> str:
        return capital(names[blank[1]]) if blank.start() in starts else names[blank[1]]

    return _BLANK.sub(name, text)


def _secret_names(state: State) -> list[str]:
    hidden = (each for each in state.cast if not each.revealed)
    return [name for each in hidden for name in (each.name, each.shown_as.short_name) if name]


def _names(state: State, moments: Sequence[Moment[State]], steward: Steward | None) -> dict[str, str]:
    """Who can stand in each blank. They come from the public state, so none is a secret."""
    known = public(state)
    everyone, recent = people(known), _lately_in_the_scene(state, moments)
    names = {"principal": everyone[PRINCIPAL].short, "steward": "the steward"}
    if steward:
        names["steward"] = everyone["steward", steward.id].short

    def latest(keys: list[tuple[str, int]]) -> str:
        return everyone[max(keys, key=lambda key: (recent.get(key, 0), key))].short

    fellows = [each for each in known.stewards if _is_in_the_scene(each) and not (steward and each.id == steward.id)]
    if fellows:
        names["fellow"] = latest([("steward", each.id) for each in fellows])
    for role, blank in _BLANKS_OF_ROLES.items():
        if figures := [each for each in known.abroad(role) if not each.dream_lost]:
            names[blank] = latest([("figure", each.id) for each in figures])
    return {blank: one_line(name) for blank, name in names.items()}


def _is_in_the_scene(steward: Steward) -> bool:
    return bool(steward.holder or steward.in_darkness) and not steward.lost


def _lately_in_the_scene(state: State, moments: Sequence[Moment[State]]) -> dict[tuple[str, int], int]:
    """The last entry of this scene that each steward or figure had a part in."""

    def is_this_scene(moment: Moment[State]) -> bool:
        return (moment.after.chapter, moment.after.scene) == (state.chapter, state.scene)

    found: dict[tuple[str, int], int] = {}
    for moment in takewhile(is_this_scene, reversed(moments)):
        for event in () if moment.struck else moment.events:
            for what, field in (("steward", "steward"), ("figure", "figure"), ("figure", "foe")):
                if number := getattr(event, field, None):
                    found.setdefault((what, number), moment.seq)
    return found
