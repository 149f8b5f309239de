"""What a player may start just now, what each would give and risk, and why they may not start the rest."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from guardian.devils.play.hand import Hand
from guardian.devils.play.plans import BattlePlan, InternalPlan
from guardian.devils.play.roll import misfit, scene_of, throwers
from guardian.devils.rules import conflicts, fog, mastery, shadow, whispers, winds
from guardian.devils.rules.dice import dice_text, victories_text
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.odds import odds, opposed, percent
from guardian.devils.rules.pieces import Steward
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import LAST_CHAPTER, SHADOW_DICE, Emotion


class Possibility(NamedTuple):
    action: str
    subject: int | Emotion | None
    """A steward, or the other side of a battle."""
    title: str
    about: str
    is_open: bool = True
    """If not, `about` says why."""


def acts_as_whisperer(state: State, seat: Emotion) -> Steward | None:
    return next(
        (each for each in state.stewards if each.in_darkness and each.casting and each.casting.caster is seat), None
    )


def possibilities(state: State, hand: Hand, seat: Emotion) -> list[Possibility]:
    if state.ending or not state.open or acts_as_whisperer(state, seat):
        return []
    own = [
        each
        for steward in state.stewards
        if steward.holder is seat
        for each in _with_steward(state, hand, seat, steward)
    ]
    if state.chapter == LAST_CHAPTER:
        return [*_battles(state, hand, seat), *own]
    return [*own, *_entrances(state, seat), *_challenges(state, hand, seat)]


def _is_held_up(state: State, hand: Hand, who: Steward) -> bool:
    """A steward has one roll at a time, and play has left theirs behind."""
    theirs = (each for each in hand.rolls if each.plan.actor == who.id and each.scene == scene_of(state))
    return any(misfit(state, each) for each in theirs)


def _with_steward(state: State, hand: Hand, seat: Emotion, who: Steward) -> Iterator[Possibility]:
    if _is_held_up(state, hand, who):
        why = f"The whisperer must first record or drop the last dice thrown for {who.name}."
        yield Possibility("turn", who.id, f"Roll for {who.name}", why, False)
    elif who.conflict:
        whisper = whispers.die_waits(state, who, seat)
        deepest = Attempt(who.id, fog.most_steps(state), seat.form, not state.glass.empty, whisper)
        needed, most = who.conflict.minimum_dice, fog.effort(state, deepest).pool
        about = f"It takes {needed} dice or more" + (
            "." if most >= needed else f", and {most} is the most you can gather."
        )
        yield Possibility("turn", who.id, f"Try again with {who.name}", about, most >= needed)
    elif state.in_showdown:
        yield Possibility("turn", who.id, f"Strike with {who.name}", "Five victories wound the dark heart.")
    else:
        yield Possibility("turn", who.id, f"Roll for {who.name}", "When the whisperer says that it takes dice.")
    if who.conflict or conflicts.forced_on(state, who.id):
        rescue = "" if state.glass.empty else " If that is dire, the principal may come to the rescue."
        yield Possibility("give-up", who.id, "Give up", f"{who.name} loses the conflict.{rescue}")
    if who.master is seat and not who.casting:
        if state.cursed_by(who.id) is seat:
            yield _shadow(state, who)
        if any(each.master is seat and each.id != who.id for each in state.stewards):
            yield _letting_go(state, who)


def _shadow(state: State, who: Steward) -> Possibility:
    if not shadow.can_cast(state, who):
        return Possibility("shadow", who.id, "Cast a shadow", "Not again in this chapter.", False)
    cost = f"It ends with you acting as whisperer, while the whisperer turns {who.name} on the others."
    gain = f"First {who.name} gets +{SHADOW_DICE} dice, one fewer after each win, until none is left."
    return Possibility("shadow", who.id, "Cast a shadow", f"{cost} {gain}")


def _letting_go(state: State, who: Steward) -> Possibility:
    title = f"Let {who.name} go"
    if who.conflict or conflicts.forced_on(state, who.id):
        return Possibility("let-go", who.id, title, f"Settle {who.name}'s conflict first, or give it up.", False)
    held = f", with the {victories_text(who.held)} that they hold" if who.held else ""
    return Possibility("let-go", who.id, title, f"A player has one steward. Anyone may then take {who.name}{held}.")


def _entrances(state: State, seat: Emotion) -> Iterator[Possibility]:
    for who in () if state.mastered_by(seat) else state.stewards:
        if not (who.holder or who.in_darkness):
            lost = "Lost in the fog, and back in the sanctuary." if who.lost else ""
            held = f"Holds {victories_text(who.held)}." if who.held else ""
            yield Possibility("enter", who.id, who.name, f"{lost} {held}".strip())


@lru_cache(maxsize=64)
def _match(mine: int, theirs: int) -> str:
    chance = percent(opposed(odds(mine), odds(theirs)).first)
    return f"Your {dice_text(mine)} against {dice_text(theirs)}: {chance} to win."


def _busy(state: State, hand: Hand, quarrel: str, *seats: Emotion | None) -> str:
    taken: set[Emotion | None] = set()
    for roll in hand.rolls:
        if roll.called_by and roll.plan.quarrel == quarrel and roll.scene == scene_of(state):
            taken.update(side.seat for side in throwers(state, roll))
    busy = next((each for each in seats if each and each in taken), None)
    return f"{busy} is in {quarrel} already; wait until it is settled." if busy else ""


def _challenges(state: State, hand: Hand, seat: Emotion) -> Iterator[Possibility]:
    for who in state.stewards:
        if (master := who.holder) and master is not seat:
            if who.casting:
                why = f"{who.name} is casting a shadow, so nobody can."
            elif who.grace:
                why = f"{who.name} has only just come in, and is safe until their first roll."
            elif lock := mastery.lock_between(state, seat, master):
                fought_for = state.roster[lock.steward].name
                why = f"You and {master} must wait for a new scene, or for {fought_for} to embrace a whisper."
            else:
                why = _busy(state, hand, InternalPlan.quarrel, seat, master)
            about = why or _match(state.tallies[seat].strength, state.tallies[master].strength)
            yield Possibility("challenge", who.id, f"Challenge {master} for {who.name}", about, not why)


def _battles(state: State, hand: Hand, seat: Emotion) -> Iterator[Possibility]:
    unopened, mine = winds.yet_to_open(state), state.tallies[seat].strength
    if seat in unopened or not state.allied_with(seat):
        return
    for other in (each.emotion for each in state.present if each.emotion is not seat):
        if other in unopened or not (ally := state.allied_with(other)):
            yield Possibility(
                "battle", other, f"Battle {other}", f"{other} has yet to choose an ally, and roll.", False
            )
        else:
            why = _busy(state, hand, BattlePlan.quarrel, seat, other)
            about = why or f"Standing {ally.standing}. {_match(mine, state.tallies[other].strength)}"
            yield Possibility("battle", other, f"Battle {ally.name} ({other})", about, not why)
    why = _busy(state, hand, BattlePlan.quarrel, seat)
    yield Possibility("battle", None, "Battle the dreamers", why or _match(mine, winds.DREAMERS_DICE), not why)
