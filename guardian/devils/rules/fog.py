"""A steward's pool and what it costs, which external and opposed rolls share."""

from fractions import Fraction
from typing import NamedTuple

from guardian.devils.rules import events as ev, shadow, whispers
from guardian.devils.rules.dice import SMALLEST_POOL, Thrown, score
from guardian.devils.rules.footing import Footing, whisper_die
from guardian.devils.rules.glass import GlassChances, glass_chances, require_glass
from guardian.devils.rules.mastery import hand_to
from guardian.devils.rules.moves import MoveBuilder, out_of_play, steward_of
from guardian.devils.rules.odds import Odds, odds
from guardian.devils.rules.pieces import Modifiers, Owed, Side, Steward
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Due, Emotion, Form
from guardian.errors import Refusal
from guardian.text import plural

CHARM = 2
FURY_DICE = 2
STEPS_FOR_POWERS = 2
DEEPEST_STEP = 5


class Attempt(NamedTuple):
    """A plan for a steward's roll. Steward against steward ignores the fields from `challenge` on."""

    steward: int
    steps: int = 0
    form: Form | None = None
    fury: bool = False
    whisper: bool = False
    new_mark: bool | None = None
    """Whether its whisper earns a mark with this roll. Left open, it does unless its die was waiting."""
    words: str = ""
    banked: int | None = None
    spend_held: bool = True
    emotion: Emotion | None = None
    """Who brings the steward in with this roll, if it has no master."""
    stakes: str = ""
    challenge: int = 1
    foe: int | None = None
    showdown: bool = False
    principal_present: bool = True
    fresh: bool = False
    """Not a retry of the steward's open conflict, nor the conflict forced on it."""

    @property
    def modifiers(self) -> Modifiers:
        return Modifiers(self.steps, self.form, self.fury, self.whisper)

    def like(self, side: Side) -> "Attempt":
        return self._replace(**side.modifiers._asdict())


class Effort(NamedTuple):
    """What a plan comes to, before the dice."""

    steward: Steward
    footing: Footing
    parts: tuple[tuple[str, int], ...]
    odds: Odds
    lost: Fraction
    glass: GlassChances | None
    """What the test for drawing Fury may do, if Fury is drawn."""
    enters: bool
    """The roll brings a steward in whom nobody plays."""
    uses_keyed_mark: bool
    late_die: whispers.WaitingDie | None
    """One that came after the dice were thrown, and so goes on waiting."""
    most_steps: int
    warnings: tuple[str, ...]

    @property
    def emotion(self) -> Emotion | None:
        return self.footing.emotion

    @property
    def pool(self) -> int:
        return self.footing.pool

    @property
    def held(self) -> int:
        """Held victories that will be spent."""
        return self.footing.held

    @property
    def reminders(self) -> tuple[str, ...]:
        """Rules for the people at the table, which no number shows."""
        who = self.steward
        checks = (
            (self.glass, f"{self.emotion or 'The whisperer'} directs the principal while drawing Fury."),
            (who.demon_form, f"{who.name} is in demon form, and must embrace every whisper."),
        )
        return tuple(text for applies, text in checks if applies)

    @property
    def make_up(self) -> str:
        return " + ".join(f"{dice} {name}" for name, dice in self.parts)

    @property
    def working(self) -> str:
        return f"{self.make_up} = {plural(self.pool, 'die', 'dice')}"


def is_lost_in_fog(victories: int, steps: int) -> bool:
    return victories < steps


def most_steps(state: State) -> int:
    return DEEPEST_STEP if state.rules.fifth_step else DEEPEST_STEP - 1


def effort(state: State, plan: Attempt, footing: Footing | None = None) -> Effort:
    who = steward_of(state, plan.steward)
    if not 0 <= plan.steps <= DEEPEST_STEP:
        raise Refusal(f"A steward takes from 0 to {most_steps(state)} steps into the fog.")
    footing = footing or _footing(state, plan, who)
    chances = odds(footing.pool, state.rules, footing.held)
    new_mark = footing.die == "none" if plan.new_mark is None else plan.new_mark
    draws_fury = plan.fury and footing.pool > _pool(_pool_parts(plan, False, footing))
    return Effort(
        *(who, footing, _pool_parts(plan, draws_fury, footing), chances),
        lost=chances.fewer_than(plan.steps),
        glass=glass_chances(state.glass) if plan.fury else None,
        enters=not who.holder and plan.emotion is not None and plan.emotion is footing.emotion,
        uses_keyed_mark=plan.whisper and not new_mark,
        late_die=whispers.waiting_die(state, who, footing.emotion) if footing.die == "none" else None,
        most_steps=most_steps(state),
        warnings=_warnings(state, plan, who, footing.emotion),
    )


def _footing(state: State, plan: Attempt, who: Steward) -> Footing:
    emotion = None if who.in_darkness else who.holder or plan.emotion
    footing = Footing(
        *(emotion, CHARM, who.id),
        held=who.held if plan.spend_held else 0,
        die=whisper_die(whispers.die_waits(state, who, emotion), plan.whisper),
        shadow_dice=who.casting.dice if who.casting else 0,
        dark=who.in_darkness,
    )
    draws_fury = plan.fury and not state.glass.empty
    return footing._replace(pool=_pool(_pool_parts(plan, draws_fury, footing)))


def _pool_parts(plan: Attempt, draws_fury: bool, footing: Footing) -> tuple[tuple[str, int], ...]:
    parts = (
        ("charm", CHARM),
        ("fog", plan.steps),
        ("form", 1 if plan.form else 0),
        ("Fury", FURY_DICE if draws_fury else 0),
        ("whisper", 1 if plan.whisper else 0),
        ("darkness" if footing.dark else "shadow", footing.shadow_dice),
    )
    return tuple(part for part in parts if part[1])


def _pool(parts: tuple[tuple[str, int], ...]) -> int:
    return sum(dice for _, dice in parts)


def _warnings(state: State, plan: Attempt, who: Steward, emotion: Emotion | None) -> tuple[str, ...]:
    shallow = plan.steps < STEPS_FOR_POWERS
    checks = (
        (plan.steps > most_steps(state), "The fog is four steps deep; a fifth is a house rule."),
        (plan.form and shallow, "Casting into a form needs two steps into the fog."),
        (plan.fury and state.glass.empty, "The glass is empty, so there is no Fury to draw."),
        (plan.fury and shallow, "Drawing Fury needs two steps into the fog."),
        (who.lost and (who.casting or not emotion), f"{who.name} was lost in the fog, and has not been brought back."),
        (not emotion and not who.in_darkness, f"Nobody masters {who.name}, so no emotion gains or suffers."),
    )
    entering = None if who.holder else emotion
    return (*(text for broken, text in checks if broken), *out_of_play(state, entering))


def side_of(state: State, plan: Attempt, ready: Effort, thrown: Thrown) -> Side:
    if plan.fury and "Fury" not in dict(ready.parts):
        require_glass(state, "there is no Fury to draw")
    roll, who = score(thrown, ready.pool, state.rules, ready.held), ready.steward
    return Side(
        *(who.id, ready.emotion, roll),
        **plan.modifiers._asdict(),
        shadow_dice=ready.footing.shadow_dice,
        dark=ready.footing.dark,
        lost=is_lost_in_fog(roll.victories, plan.steps),
    )


def commit(builder: MoveBuilder, plan: Attempt, ready: Effort) -> None:
    """What a roll costs and earns whatever the dice say: the entrance, the mark and the held victories."""
    who = ready.steward
    if ready.emotion and not who.master and (ready.enters or ready.emotion is who.ally):
        hand_to(builder, who, ready.emotion)
    if ready.late_die:
        builder.add(ev.DieKept(*ready.late_die))
    if plan.whisper:
        words = whispers.words_of(builder.state, plan.words, plan.banked)
        if ready.emotion and not ready.uses_keyed_mark:
            builder.add(ev.Marked(ready.emotion, who.id, words))
        elif words:
            builder.add(ev.Whispered(ready.emotion, who.id, words))
        whispers.lift_locks(builder, who.id)
        whispers.spend_banked(builder, plan.banked)
    if spent := min(ready.held, who.held):
        builder.add(ev.HeldChanged(who.id, -spent))


def hold(builder: MoveBuilder, side: Side) -> None:
    if side.roll.victories:
        builder.add(ev.HeldChanged(side.steward, side.roll.victories))


def aftermath(builder: MoveBuilder, sides: tuple[Side, ...], winner: Side | None) -> None:
    """After marks and victories, in order: Fury's point, being lost, the shadow die, and the glass tests."""
    for side in sides:
        if side.fury and builder.state.rules.fury_spends_point and builder.state.glass.fury > 1:
            builder.add(ev.GlassChanged(fury=-1))
    for side in sides:
        if side.lost:
            _lose_in_fog(builder, side)
    if winner and winner.shadow_dice:
        shadow.lose_die(builder, winner.steward)
    for side in sides:
        if side.fury and not builder.state.glass.empty:
            builder.add(ev.Incurred(Owed(Due.GLASS_TEST, "drawing Fury", side.steward)))


def _lose_in_fog(builder: MoveBuilder, side: Side) -> None:
    builder.add(ev.LostInFog(side.steward))
    if not builder.state.glass.empty:
        builder.add(ev.GlassChanged(wonder=1, fury=1))
    if side.emotion and builder.state.tallies[side.emotion].strength > SMALLEST_POOL:
        builder.add(ev.Penalised(side.emotion))
    if side.form:
        builder.add(ev.FormChanged(side.steward, side.form))
