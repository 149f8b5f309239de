"""A roll as a line shapes it, one phrase after another."""

from collections.abc import Collection
from typing import Any

from guardian.devils.play import hand as hands, roll as rolling
from guardian.devils.play.acts import TableNow
from guardian.devils.play.line import whose
from guardian.devils.play.line.holes import Actor, choices_among
from guardian.devils.play.line.people import roll_call
from guardian.devils.play.line.phrases import OutOfPlace, Unclear
from guardian.devils.play.line.typed_dice import TypedDice
from guardian.devils.play.pending_roll import WHISPERER, PendingRoll
from guardian.devils.play.plans import AnyPlan, ExternalPlan, PlainPlan
from guardian.devils.rules import winds
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.terms import LAST_CHAPTER, Emotion, Form
from guardian.errors import Refusal

DICE = "dice"
"""Among the options that a line sets, when it gives dice or asks for them."""
_DETAIL_NAMES = {
    "challenge": "A challenge",
    "foe": "A foe",
    "steps": "The fog",
    "form": "A form",
    "fury": "Fury",
    "whisper": "A whisper",
    "spend_held": "Spending or saving held victories",
    "emotion": "“Played by”",
    "take": "Taking or keeping",
    "force": "The force that bursts",
    "ally": "An ally",
}


def has_option(plan: AnyPlan, name: str) -> bool:
    return name == DICE or name in plan.settable


def suggested_powers(roll: PendingRoll) -> dict[str, Form | bool]:
    """The form and the Fury that a blow at the dark heart starts with, and that nobody has chosen."""
    powers = {name: getattr(attempt, name) for attempt in roll.plan.attempts[:1] for name in ("form", "fury")}
    return {name: value for name, value in powers.items() if value and not roll.set_by(name)}


class RollEdit:
    """`options` are all that the line will set, by which a name is known to join the open roll or to begin another."""

    def __init__(self, now: TableNow, options: Collection[str]) -> None:
        self.now, self.state, self.options = now, now.state, options
        self.roll: PendingRoll = now.hand.roll
        self.dice: list[TypedDice] = []
        self.throws = False
        self.is_named = False
        """The line says which roll it is for."""
        self.chooser: Emotion | None = None
        """Whom the line takes for the winner of an internal conflict."""
        self.side: int | None = None
        """Whom the phrases that follow are about, once the line has said."""
        self._side_is_named = False

    @property
    def title(self) -> str:
        return rolling.prospect(self.state, self.roll, self.now.secrets).title

    def begin(self, plan: AnyPlan, afresh: bool = False) -> None:
        """That roll, as far as it has got. One that is planned `afresh` forgets the whisperer's part in it."""
        self.roll, self.is_named = hands.found(self.state, self.now.hand, plan), True
        if set(self.options) - {"take"} and rolling.misfit(self.state, self.roll):
            self.roll = rolling.begun(self.state, plan)  # the line is about today's roll, not the one left behind
        if afresh and not self.roll.from_phones:
            without_dice = rolling.without_dice(self.roll, WHISPERER)
            self.roll = rolling.forgetting(without_dice, lambda each: each.by == WHISPERER)
        if "steps" in self.options and not any(self.roll.dice):
            for name, value in suggested_powers(self.roll).items():  # a pool that is spelt out has nothing unsaid
                self.choose(name, None if isinstance(value, Form) else False)

    def begin_unnamed(self) -> None:
        """The roll that is open, or else that of the only steward in play."""
        if hands.is_open(self.state, self.now.hand) or not self.state.stewards:
            return
        if self.state.chapter == LAST_CHAPTER and set(self.options) <= {DICE}:
            raise self._which_roll_of_the_last_chapter()
        anybodys = ExternalPlan(Attempt(self.state.stewards[0].id))
        if not all(has_option(anybodys, name) for name in self.options):
            raise OutOfPlace("No challenge for a steward is being rolled, so there is nothing to take or keep.")
        if not (steward := whose.plain_steward(self.now)):
            answers = choices_among(self.now, whose.likely_stewards(self.now))
            raise Unclear("Whose roll?", [each._replace(line=f"{each.line} ") for each in answers], (0, 0))
        self.roll = hands.found(self.state, self.now.hand, ExternalPlan(Attempt(steward)))

    def _which_roll_of_the_last_chapter(self) -> Refusal:
        everyone = roll_call(self.state, self.now.secrets)
        players = [everyone.find("player", each) for each in winds.yet_to_open(self.state)]
        if not players:
            return Refusal("Say first who battles whom.")
        answers = [each._replace(line=f"{each.line} ") for each in choices_among(self.now, players)]
        return Unclear("Whose opening roll?", answers, (0, 0))

    def side_of(self, actor: Actor) -> int | None:
        """A steward stands for their master, where it is players who roll."""
        key, stewards = actor.person.key, self.roll.plan.stewards
        if isinstance(key, Emotion):
            return rolling.side_of(self.state, self.roll, key)
        if stewards:
            return stewards.index(key) if key in stewards else None
        holder = self.state.roster[key].holder
        return rolling.side_of(self.state, self.roll, holder) if holder else None

    def turn_to(self, actor: Actor) -> None:
        side = self.side_of(actor)
        if side is None:
            raise Refusal(f"{actor.person.name} has no side in this roll ({self.title}).")
        self.side, self._side_is_named = side, True

    def turn_to_other_side(self) -> None:
        if len(rolling.throwers(self.state, self.roll)) < 2:
            raise OutOfPlace(f"This roll ({self.title}) has only one side.")
        side = self.side or 0
        self.dice = [each._replace(side=side) if each.side is None else each for each in self.dice]
        self.side, self._side_is_named = 1 - side, False

    def _why_not(self, option: str) -> str:
        plan = self.roll.plan
        why = f"{_DETAIL_NAMES.get(option, 'That')} has no meaning in this roll ({self.title})."
        figure = self.state.figures.get(plan.source.foe or 0) if isinstance(plan, PlainPlan) else None
        if not (figure and (figure.revealed or self.now.secrets) and option in ("challenge", "foe")):
            return why
        everyone = roll_call(self.state, self.now.secrets)
        name = everyone.call(everyone.find("figure", figure.id))
        return (
            f"Only a steward rolls against a {option}, and {figure.name} is one of the cast. "
            f"Type “{name} rolls”, or have a steward roll “vs {name}”."
        )

    def choose(self, name: str, value: Any) -> None:
        if not has_option(self.roll.plan, name):
            raise OutOfPlace(self._why_not(name))
        has_a_pool_each = name in Attempt._fields and self.roll.plan.side_count > 1
        side = (self.side or 0) if has_a_pool_each else 0
        self.roll = rolling.chosen(self.state, self.roll, name, value, WHISPERER, side)

    def add_dice(self, thrown: Thrown, for_all: bool = False) -> None:
        if wrong := [face for face in thrown.faces if not 1 <= face <= 6]:
            raise Refusal(f"A die shows 1 to 6, not {wrong[0]}; a called-out value is typed like =7.")
        side = None if for_all else self.side
        is_named = self.is_named or self._side_is_named
        self.dice.append(TypedDice(thrown, side, is_named))
