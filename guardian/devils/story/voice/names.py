"""What the story calls people."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from guardian.devils.parsing.figure_lines import reads_as_sentence
from guardian.devils.rules import State
from guardian.devils.rules.pieces import Figure, Pictured, ShownAs
from guardian.devils.rules.terms import Emotion, Form, Presence, Role
from guardian.prose.naming import as_a_name, mentions, short_name, within_a_sentence

_LONGEST_NAME = 48
_PERSONAL = (Role.DREAMER, Role.PERSON, Role.DARK_HEART)

Key = tuple[str, int]
"""The `what` and the `number` of a Pictured."""
PRINCIPAL: Key = ("principal", 0)


class Someone(NamedTuple):
    full: str
    short: str
    pronouns: str = ""
    figure: Figure | None = None
    """Without its whereabouts, which the story takes from each entry."""
    typed: str = ""
    """The full name, if the story has given it a capital."""

    def is_in(self, text: str) -> bool:
        return mentions(self.typed or self.full, text) or mentions(self.short, text)

    @property
    def again(self) -> str:
        """As an object, in a sentence that has named them: "her", or with no pronouns the name."""
        return self.pronouns.partition("/")[2] or self.short


DARK_HEART = Someone("the dark heart", "the dark heart")
DREAMERS = Someone("the dreamers", "the dreamers")
_PRINCIPAL = Someone("the principal", "the principal")
_STEWARD = Someone("a steward", "a steward")


class Names:
    """For the telling of one scene. It remembers whom it was asked for, so as to know when that telling is stale."""

    def __init__(self, people: Mapping[Key, Someone], players: Mapping[str, str]) -> None:
        self._people, self._players = people, players
        self._asked: dict[Key, Someone | None] = {}

    def _find(self, key: Key) -> Someone | None:
        return self._asked.setdefault(key, self._people.get(key))

    @property
    def principal(self) -> Someone:
        return self._find(PRINCIPAL) or _PRINCIPAL

    def steward(self, steward: int) -> Someone:
        return self._find(("steward", steward)) or _STEWARD

    def figure(self, figure: int | None) -> Someone | None:
        """None if these readers may not know it."""
        return self._find(("figure", figure or 0))

    def player(self, emotion: Emotion, then: State) -> str:
        """“Anger (Bea)”: whoever sat there then, by the name that they have today."""
        seat = then.seat(emotion)
        name = self._players.get(seat.player_id, seat.player) if seat else ""
        return f"{emotion} ({name})" if name else str(emotion)

    def agrees_with(self, people: Mapping[Key, Someone], players: Mapping[str, str]) -> bool:
        return players == self._players and all(people.get(key) == found for key, found in self._asked.items())


def players(today: State) -> dict[str, str]:
    """Their names, by id."""
    return {seat.player_id: seat.player for seat in today.seats}


def form_name(form: Form) -> str:
    return f"{form} {form.epithet}"


def name_and_description(typed: str) -> tuple[str, str]:
    """Of the principal, who is given in one line. It may have no name in it."""
    name = re.split(r"[,;:(\n]| [-–—] ", typed)[0]
    if not 0 < len(name.strip()) <= _LONGEST_NAME:
        return "", typed
    return name.strip().rstrip("."), typed.removeprefix(name).lstrip(",;: \n-–—")


def principal_of(state: State) -> str:
    """The name, without any description typed after it."""
    return within_a_sentence(name_and_description(state.lore.principal)[0]) or "the principal"


def people(state: State, today: State | None = None) -> dict[Key, Someone]:
    """Everyone in a state. `today` adds the figures revealed since, and has the short names and pronouns."""
    today = today or state
    named = dict(_named(state, today))
    # A figure that is still a secret must not change what anyone else is called.
    known = {key: each for key, each in named.items() if not each.figure or each.figure.revealed}
    uses = Counter(word for each in known.values() for word in {*each.full.casefold().split(), each.short.casefold()})
    found = {}
    for key, person in named.items():
        shown = _shown_as(today, key)
        others = uses[person.short.casefold().removeprefix("the ")] - (key in known)
        short = within_a_sentence(shown.short_name) or (person.full if others > 0 else person.short)
        found[key] = _with_capitals(person._replace(short=short, pronouns=shown.pronouns))
    return found


def _with_capitals(person: Someone) -> Someone:
    """A name gets its capital wherever it stands, and not only where it begins a sentence. "rats" is no name."""
    if person.figure and person.figure.role not in _PERSONAL:
        return person
    full = as_a_name(person.full)
    return person._replace(full=full, short=as_a_name(person.short), typed=person.full if full != person.full else "")


def usual_short_name(state: State, of: Pictured) -> str:
    """What the story calls them until they are given another."""
    person = people(state, State()).get((of.what, of.number))
    return person.short if person else ""


def _shown_as(state: State, key: Key) -> ShownAs:
    who = (state.roster if key[0] == "steward" else state.figures).get(key[1])
    return state.principal_shown_as if key == PRINCIPAL else who.shown_as if who else ShownAs()


def _named(state: State, today: State) -> Iterator[tuple[Key, Someone]]:
    yield PRINCIPAL, Someone(principal := principal_of(state), short_name(principal))
    for steward in state.roster.values():
        yield ("steward", steward.id), Someone(within_a_sentence(steward.name), short_name(steward.name))
    for figure in {**today.figures, **state.figures}.values():
        full = f"the {figure.role}" if reads_as_sentence(figure.name) else within_a_sentence(figure.name)
        short = full if figure.role is Role.SHADOW else short_name(full, figure.role in _PERSONAL)
        unchanging = figure._replace(presence=Presence.PREPARED, notes="", furthered=0, dream_lost=False)
        yield ("figure", figure.id), Someone(full, short, figure=unchanging)
