"""The whisperer outranks the book: any number can be set by hand."""

from collections.abc import Mapping
from typing import NamedTuple

from guardian.devils.rules import events as ev, glass, shadow, showdown, winds
from guardian.devils.rules.events.table import Number
from guardian.devils.rules.moves import MoveBuilder, seat_of, steward_of
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import LAST_CHAPTER, SHADOW_DICE, SHATTERING_CRACK, Emotion, Form
from guardian.errors import Refusal
from guardian.journal.events import Move
from guardian.text import capital

HIGHEST = 999
MOST_WOUNDS = 99
NUMBER_NAMES: dict[Number, str] = {
    "whispers": "whisper marks",
    "victories": "victories",
    "fog_penalty": "fog penalties",
    "held": "held victories",
    "standing": "standing",
    "shadow_dice": "shadow dice",
    "wonder": "Wonder",
    "fury": "Fury",
    "cracks": "cracks",
    "wounds": "wounds",
    "target": "wounds needed",
}
_MOST = {"cracks": SHATTERING_CRACK, "shadow_dice": SHADOW_DICE, "target": MOST_WOUNDS}
_OF_AN_EMOTION: tuple[Number, ...] = ("whispers", "victories", "fog_penalty")
_OF_A_STEWARD: tuple[Number, ...] = ("held", "standing", "shadow_dice")


class Dial(NamedTuple):
    """One number that can be set, and whose it is."""

    number: Number
    emotion: Emotion | None = None
    steward: int | None = None

    @property
    def least(self) -> int:
        return 1 if self.number == "target" else 0

    @property
    def most(self) -> int:
        return _MOST.get(self.number, HIGHEST)

    def label(self, state: State) -> str:
        owner = self.emotion or (state.roster[self.steward].name if self.steward else "")
        return f"{owner}: {NUMBER_NAMES[self.number]}" if owner else capital(NUMBER_NAMES[self.number])

    def value(self, state: State) -> int:
        if self.number in _OF_AN_EMOTION:
            if not self.emotion:
                raise Refusal(f"Choose whose {NUMBER_NAMES[self.number]} to set.")
            return int(getattr(state.tallies[seat_of(state, self.emotion).emotion], self.number))
        if self.number in _OF_A_STEWARD:
            who = steward_of(state, self.steward)
            if self.number != "shadow_dice":
                return int(getattr(who, self.number))
            if not who.casting:
                raise Refusal(f"{who.name} is not casting a shadow.")
            return who.casting.dice
        holder = showdown.require_showdown(state) if self.number in ("wounds", "target") else state.glass
        return int(getattr(holder, self.number))


def dials(state: State) -> tuple[Dial, ...]:
    found = [Dial("wonder"), Dial("fury"), Dial("cracks")]
    found += [Dial("wounds"), Dial("target")] if state.in_showdown else []
    found += [Dial(number, seat.emotion) for seat in state.seats for number in _OF_AN_EMOTION]
    for who in state.stewards:
        applies = (True, state.chapter == LAST_CHAPTER, who.casting)
        found += [Dial(number, steward=who.id) for number, shown in zip(_OF_A_STEWARD, applies, strict=True) if shown]
    return tuple(found)


def set_number(state: State, dial: Dial, value: int) -> Move:
    return set_numbers(state, {dial: value})._replace(label=f"setting {NUMBER_NAMES[dial.number]}")


def set_numbers(state: State, values: Mapping[Dial, int]) -> Move:
    builder = MoveBuilder(state)
    set_all(builder, values)
    return builder.move("setting numbers by hand")


def set_all(builder: MoveBuilder, values: Mapping[Dial, int]) -> None:
    """Every number first, and only then what they set off, so that the order of a form's fields never matters."""
    before = builder.state
    for dial, value in values.items():
        if not dial.least <= value <= dial.most:
            raise Refusal(f"{dial.label(before)} can be from {dial.least} to {dial.most}, not {value}.")
    changed = {dial: value for dial, value in values.items() if value != dial.value(before)}
    _restore_glass(builder, changed)
    builder.add(*(ev.NumberSet(dial.number, value, dial.value(before), *dial[1:]) for dial, value in changed.items()))
    numbers = {dial.number for dial in changed}
    if "cracks" in numbers:
        glass.shatter_if_due(builder)
    if numbers & {"wounds", "target"}:
        showdown.fall_if_due(builder)
    for dial in changed:
        if dial.number == "shadow_dice" and dial.steward:
            shadow.end_phase_if_spent(builder, dial.steward)
    if "standing" in numbers:
        winds.end_at_once_if_due(builder)


def _restore_glass(builder: MoveBuilder, changed: Mapping[Dial, int]) -> None:
    state = builder.state
    filled = state.glass.empty and (Dial("wonder") in changed or Dial("fury") in changed)
    cracks = changed.get(Dial("cracks"), state.glass.cracks)
    builder.warn(cracks < state.glass.cracks, "By the book, cracks never heal.")
    if filled and cracks >= SHATTERING_CRACK:
        raise Refusal("A shattered glass holds nothing; set its cracks below six first.")
    if filled or (state.glass.shattered and cracks < state.glass.cracks):
        builder.warn(filled, "By the book, an empty glass stays empty.")
        builder.add(ev.GlassRestored(empty=not filled))


def set_demon_form(state: State, steward: int, form: Form | None) -> Move:
    who = steward_of(state, steward)
    early = ("By the book, a demon form lasts until the chapter closes.",) if state.open and not form else ()
    return (
        Move("demon form", (ev.FormChanged(steward, form),), early)
        if form is not who.demon_form
        else Move("demon form", ())
    )
