"""What a change to the hand does to what people have put into it: warnings for the whisperer, notices for players."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from guardian.devils.play import roll as rolling
from guardian.devils.play.hand import Hand
from guardian.devils.play.notices import PlayerNews
from guardian.devils.play.pending_roll import WHISPERER, GivenDice, PendingRoll
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion
from guardian.text import listed


class Change(NamedTuple):
    warning: str
    """For the whisperer, before it is made."""
    told: PlayerNews


def changes(state: State, before: Hand, after: Hand) -> list[Change]:
    return [change for roll in before.rolls for change in _changes(state, roll, after.get(roll.key))]


def _changes(state: State, before: PendingRoll, after: PendingRoll | None) -> Iterator[Change]:
    if after == before:
        return
    for side, dice in enumerate(before.dice):
        if dice and dice.by != WHISPERER and (words := _words(state, before, after, side, dice)):
            does, says = words
            told = PlayerNews(dice.player or dice.by, f"{before.key} {side}", f"The whisperer has {says}")
            is_told = f", and {_thrower(state, dice)} is told" if dice.owner(state) else ""
            yield Change(f"This {does}{is_told}.", told)


def _thrower(state: State, dice: GivenDice) -> str:
    """The seat that sent them, unless someone else has it now."""
    owner = dice.owner(state)
    if owner is dice.seat:
        return dice.by
    seat = state.seat(owner) if owner else None
    return (seat.player or seat.emotion) if seat else "the last player"


def _words(
    state: State, before: PendingRoll, after: PendingRoll | None, side: int, dice: GivenDice
) -> tuple[str, str] | None:
    """What it does, and what has been done."""
    thrower = _thrower(state, dice)
    faces, theirs = dice.thrown.text, f"{thrower}'s dice ({dice.thrown.text})"
    now = after.dice[side] if after else None
    if not (after and now):
        return f"drops {theirs}", f"dropped your dice ({faces})."
    if now.seat is not dice.seat:
        return f"drops {theirs}", f"dropped your dice ({faces})."
    if now.by == WHISPERER:
        return f"replaces {theirs}", f"replaced your dice ({faces}) with {now.thrown.text}."
    if (terms := terms_of(state, after, side)) != terms_of(state, before, side):
        if not rolling.dice_of(state, after)[side]:
            return f"drops {theirs}", f"changed your roll, so your dice ({faces}) no longer count. It is now {terms}."
        return f"changes the roll that {thrower} threw for", f"changed your roll since you threw. It is now {terms}."
    if after.plan != before.plan and before.set_by("take") is dice.by and after.set_by("take") == WHISPERER:
        return f"overrules {thrower}'s choice", "changed your choice as the winner."
    return None


def terms_of(state: State, roll: PendingRoll, side: int) -> str:
    """All that a side's player is shown of what they throw for."""
    sides = rolling.throwers(state, roll)
    return sides[side].in_words if sides else ""


def typed_dice_lost(state: State, before: Hand, after: Hand) -> str:
    """Those that the whisperer had put in, and that have gone with none in their place. `state` is `before`'s."""
    lost = []
    for roll in before.rolls:
        kept = after.get(roll.key)
        for at, (dice, side) in enumerate(zip(roll.dice, rolling.throwers(state, roll), strict=False)):
            if dice and dice.by == WHISPERER and not (kept and kept.dice[at]):
                lost.append(f"{side.name} ({dice.thrown.text})")
    return f"the dice that you put in for {listed(lost)}" if lost else ""


def lapsed_calls(state: State, before: Hand, after: Hand) -> Iterator[PlayerNews]:
    """For players whose challenge or battle an entry has ended before they threw. `state` is `before`'s."""
    for roll in before.rolls:
        caller = state.seat(roll.called_by) if isinstance(roll.called_by, Emotion) else None
        kept = after.get(roll.key)
        if caller and roll.plan.quarrel and not (kept and kept.called_by):
            yield PlayerNews(
                caller.player_id, roll.key, f"Play has moved on, so your call for {roll.plan.quarrel} is off."
            )


def recorded_for_another(state: State, roll: PendingRoll) -> Iterator[PlayerNews]:
    """For players who have left the seat that they threw for, and so are not shown its result."""
    for side, dice in enumerate(roll.dice):
        if dice and dice.by != WHISPERER and dice.owner(state) is not dice.seat:
            says = f"The whisperer has recorded your dice ({dice.thrown.text}) as thrown, for {dice.seat}."
            yield PlayerNews(dice.player, f"{roll.key} {side}", says)


def calls_put_aside(state: State, before: Hand, after: Hand, phones: Collection[Emotion]) -> Iterator[PlayerNews]:
    """For players whose phone was asking them for dice, and has stopped. Calling the roll again withdraws it."""
    asked, still_asked = _asked_for_dice(state, before, phones), _asked_for_dice(state, after, phones)
    for player, key in still_asked.keys() - asked.keys():
        yield PlayerNews(player, f"{key} aside", "")
    for (player, key), roll in asked.items():
        kept = after.get(key)
        if roll.called_by == WHISPERER and not (kept and (kept.called_by or any(kept.dice))):
            title = rolling.prospect(state, roll).title
            says = f"The whisperer has put your roll aside ({title}). Any dice that you tapped in are kept for it."
            yield PlayerNews(player, f"{key} aside", says)


def put_aside(state: State, before: Hand, after: Hand, secrets: bool) -> Iterator[str]:
    """Warnings of the whisperer's calls that another roll ends. Dice that would be lost have their own."""
    for roll in before.rolls:
        kept = after.get(roll.key)
        if roll.called_by != WHISPERER or any(roll.dice) or (kept and kept.called_by):
            continue
        if roll.plan.actor:
            yield f"{state.roster[roll.plan.actor].name}'s roll is put aside."
        else:
            yield f"The roll that you called ({rolling.prospect(state, roll, secrets).title}) is put aside."


def swapped_seats(before: State, state: State, phones: Collection[Emotion]) -> Iterator[PlayerNews]:
    """For players who now have the emotion that was another's."""
    was = {seat.player_id: seat.emotion for seat in before.seats}
    for seat in state.seats:
        old = was.get(seat.player_id, seat.emotion)
        if old is not seat.emotion and before.seat(seat.emotion) and seat.emotion in phones:
            says = f"Seats have been swapped: you were {old}, and are now {seat.emotion}."
            yield PlayerNews(seat.player_id, "swap", says)


def _asked_for_dice(state: State, hand: Hand, phones: Collection[Emotion]) -> dict[tuple[str, str], PendingRoll]:
    """By player, and the roll's key."""
    asked = {}
    for roll in hand.rolls:
        sides = zip(rolling.throwers(state, roll), roll.dice, strict=False) if roll.called_by else ()
        for side, dice in sides:
            if side.seat and side.seat in phones and not dice and (seat := state.seat(side.seat)):
                asked[seat.player_id, roll.key] = roll
    return asked
