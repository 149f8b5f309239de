"""Bringing the stewards to what a sheet says: allies, shadows, masters and conditions."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from guardian.devils.rules import events as ev
from guardian.devils.rules.by_hand import Dial
from guardian.devils.rules.conflicts import forced_on
from guardian.devils.rules.moves import MoveBuilder, steward_of
from guardian.devils.rules.paper.sheet import Conditions, Paper, Retry, conditions_of
from guardian.devils.rules.pieces import Casting, Owed
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import SHADOW_DICE, Due, Emotion
from guardian.errors import Refusal

_THIRD_TRY_DICE = 5


class StewardRow(NamedTuple):
    """One steward as the evening left them."""

    steward: int
    appeared: bool
    opened: bool
    master: Emotion | None
    ally: Emotion | None
    conditions: Conditions


def rows_of(state: State, paper: Paper) -> list[StewardRow]:
    """What the sheet says, and where it is silent what the table did."""
    for steward in (*paper.appeared, *paper.masters, *paper.allies, *paper.conditions):
        steward_of(state, steward)
    rows = [_row(state, paper, who.id) for who in state.stewards]
    for emotion, count in Counter(row.ally for row in rows if row.ally).items():
        if count > 1:
            raise Refusal(f"{emotion} is down as the ally of {count} stewards; each emotion has one.")
    return rows


def _row(state: State, paper: Paper, steward: int) -> StewardRow:
    who = state.roster[steward]
    conditions = paper.conditions.get(steward, conditions_of(state, who))
    master = paper.masters.get(steward, who.master)
    if casting := conditions.casting:
        master = None if casting.dark else casting.caster
    elif conditions.lost and steward not in paper.masters:
        master = None
    was_played = master is not who.master and master is not None
    appeared = paper.appeared.get(steward, who.appeared or was_played)
    opened = who.opened or Dial("standing", steward=steward) in paper.numbers
    return StewardRow(steward, appeared, opened, master, paper.allies.get(steward, who.ally), conditions)


def shadows_cast(state: State, paper: Paper, rows: list[StewardRow]) -> Iterator[ev.ShadowCast | ev.ShadowTicked]:
    """A tick names no steward; only a condition does."""
    still_casting = {row.conditions.casting.caster: row.steward for row in rows if row.conditions.casting}
    for seat in state.seats:
        had_cast = seat.emotion in state.casters
        has_cast = paper.shadows.get(seat.emotion, had_cast or seat.emotion in still_casting)
        if has_cast == had_cast:
            continue
        steward = still_casting.get(seat.emotion)
        if has_cast and steward:
            yield ev.ShadowCast(steward, seat.emotion)
        else:
            yield ev.ShadowTicked(seat.emotion, has_cast)


def copy_row(builder: MoveBuilder, row: StewardRow) -> None:
    _copy_casting(builder, row.steward, row.conditions.casting)
    who = builder.state.roster[row.steward]
    if row.conditions.lost and not who.lost:
        builder.add(ev.LostInFog(who.id))
    if row.master is not builder.state.roster[who.id].master:
        builder.add(ev.Mastered(who.id, row.master))
    if row.conditions.demon_form is not who.demon_form:
        builder.add(ev.FormChanged(who.id, row.conditions.demon_form))
    _copy_retry(builder, who.id, row.conditions.retry)
    _copy_forced(builder, who.id, row.conditions.forced)
    _copy_ticks(builder, row)


def _copy_casting(builder: MoveBuilder, steward: int, wanted: Casting | None) -> None:
    now = builder.state.roster[steward].casting
    if wanted is None:
        if now:
            builder.add(ev.CastingEnded(steward))
        return
    dice = now.dice if now else SHADOW_DICE
    if now is None or (now.caster, now.dark) != (wanted.caster, wanted.dark):
        begins = ev.DarknessFell if wanted.dark else ev.ShadowCast
        builder.add(begins(steward, wanted.caster))
        dice = SHADOW_DICE
    if wanted.dice != dice:
        builder.add(ev.NumberSet("shadow_dice", wanted.dice, dice, steward=steward))


def _copy_retry(builder: MoveBuilder, steward: int, wanted: Retry | None) -> None:
    if wanted == conditions_of(builder.state, builder.state.roster[steward]).retry:
        return
    if wanted is None:
        builder.add(ev.ConflictEnded(steward))
        return
    tries = 1 if wanted.dice < _THIRD_TRY_DICE else 2
    builder.add(ev.ConflictLeftOpen(steward, wanted.challenge, tries, wanted.dice - 1))


def _copy_forced(builder: MoveBuilder, steward: int, wanted: int | None) -> None:
    while (owed := forced_on(builder.state, steward)) and owed.challenge != wanted:
        builder.add(ev.Settled(owed))
    if wanted and not owed:
        builder.add(ev.Incurred(Owed(Due.FORCED_CONFLICT, steward=steward, challenge=wanted)))


def _copy_ticks(builder: MoveBuilder, row: StewardRow) -> None:
    who, wanted = builder.state.roster[row.steward], row.conditions
    now = (who.appeared, who.opened, who.lost, who.grace, conditions_of(builder.state, who).whisper)
    if now == (row.appeared, row.opened, wanted.lost, wanted.grace, wanted.whisper):
        return
    whispered = None
    if wanted.whisper:
        whispered = who.whispered or who.holder or builder.state.cursed_by(who.id)
        if whispered is None:
            raise Refusal(f"A whisper's die waits for {who.name}, so say who masters them.")
    builder.add(ev.StewardTicked(who.id, row.appeared, row.opened, wanted.lost, wanted.grace, whispered))
