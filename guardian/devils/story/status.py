"""A steward's conditions, worded once for the table, the players' screen, the phones and the printouts."""

from collections.abc import Iterator
from typing import NamedTuple

from guardian.devils.rules import State
from guardian.devils.rules.pieces import Steward
from guardian.devils.rules.terms import challenge_text
from guardian.devils.rules.whispers import die_waits
from guardian.text import plural, spelled


class Condition(NamedTuple):
    tag: str
    ink: str
    clause: str = ""
    """To follow the steward's name. One that lapses with the scene has none."""
    figure: tuple[int, str] | None = None
    """For a condition that is chiefly a number: that, and its name."""


def conditions(state: State, steward: Steward) -> Iterator[Condition]:
    """The gravest first. Give it the public state for words that players may read."""
    if casting := steward.casting:
        dice = plural(casting.dice, "die", "dice")
        yield Condition(
            f"{casting.phase}, {dice}",
            "bad",
            f"is in {casting.phase} with {dice} left",
            (casting.dice, str(casting.phase)),
        )
    if steward.demon_form:
        yield Condition(f"demon: {steward.demon_form}", "bad", f"wears the demon form of {steward.demon_form}")
    if steward.lost:
        yield Condition("lost in the fog", "bad", "is lost in the fog")
    if steward.held:
        held = "victory", "victories"
        yield Condition(
            f"holds {plural(steward.held, *held)}",
            "accent",
            f"holds {spelled(steward.held, *held)}",
            (steward.held, "held"),
        )
    if conflict := steward.conflict:
        foe, challenge = state.figures.get(conflict.foe or 0), challenge_text(conflict.challenge)
        clause = f"has an unfinished conflict {f'with {foe.name} ' if foe else ''}at {challenge}"
        yield Condition(f"retry with {conflict.minimum_dice}+ dice", "text", clause)
    if die_waits(state, steward, steward.holder):
        yield Condition("whisper +1", "accent")
    if steward.grace:
        yield Condition("just entered", "good")


def tags(state: State, steward: Steward) -> list[str]:
    return [each.tag for each in conditions(state, steward)]
