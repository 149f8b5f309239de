"""Between the phones and the roll panel: what is planned there, and dice that arrive."""

from guardian.devils.play.pools import LaptopPlan
from guardian.devils.play.requests import CalledChallenge, CalledRoll, PhoneRequest, SentRoll, SentSide
from guardian.devils.rules import mastery
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion
from guardian.devils.screens.table.dice.external import ExternalMode
from guardian.devils.screens.table.dice.opposed import OpposedMode
from guardian.devils.screens.table.dice.panel import DicePanel
from guardian.devils.screens.table.dice.strength import BattleMode, InternalMode, OpeningMode
from guardian.errors import Refusal
from guardian.ui.campaign.desk import Desk


def _throws(request: PhoneRequest | None) -> dict[int, Thrown]:
    """By side."""
    if isinstance(request, CalledChallenge):
        return {at: side.thrown for at, side in enumerate(request.sides) if side.thrown}
    if isinstance(request, SentSide):
        return {request.called.side: request.thrown}
    return {0: request.thrown} if isinstance(request, SentRoll) else {}


class DiceLink:
    def __init__(self, desk: Desk[State], dice: DicePanel) -> None:
        self._desk, self._dice = desk, dice

    def plan(self) -> LaptopPlan:
        mode, state = self._dice.mode, self._desk.state
        if isinstance(mode, ExternalMode):
            return LaptopPlan(mode.plan, mode.begun)
        rollers: tuple[Emotion | None, ...] = ()
        try:
            prospect = mode.prospect()
        except Refusal:
            return LaptopPlan()
        if isinstance(mode, InternalMode):
            return LaptopPlan(contest=mastery.Contest(mode.steward.value, mode.challenger.value))
        if isinstance(mode, OpposedMode):
            rollers = tuple(state.roster[side.plan.steward].holder for side in mode.sides)
        elif isinstance(mode, BattleMode):
            rollers = (mode.first.value, mode.second.value)
        elif isinstance(mode, OpeningMode):
            rollers = (mode.emotion.value,)
        title = " against ".join(who for who, _ in prospect.pools) if len(rollers) > 1 else prospect.title
        called = {who: CalledRoll(title, at, prospect.pools[at][1]) for at, who in enumerate(rollers) if who}
        return LaptopPlan(called=called)

    def _is_planned(self, request: PhoneRequest) -> bool:
        plan = self.plan()
        if isinstance(request, SentRoll):
            return bool(plan.attempt and plan.attempt.steward == request.plan.steward)
        if isinstance(request, CalledChallenge):
            return plan.contest == request.plan
        return isinstance(request, SentSide) and plan.called.get(request.seat) == request.called

    def holds(self, request: PhoneRequest) -> bool:
        fields, throws = self._dice.typed.dice, _throws(request)
        same = all(fields[side].text() == thrown.text for side, thrown in throws.items())
        return bool(throws) and same and self._is_planned(request)

    def offer(self, request: PhoneRequest) -> None:
        """Load it, unless that would disturb a roll that the whisperer has begun."""
        dice, throws = self._dice, _throws(request)
        fields, mode = dice.typed.dice, dice.mode
        if self._is_planned(request):
            free = all(fields[side].text() in ("", thrown.text) for side, thrown in throws.items())
        else:
            ready = isinstance(request, SentRoll) or (
                isinstance(request, CalledChallenge) and not request.awaits(self._desk.state)
            )
            typed = dice.typed.read()
            idle = isinstance(mode, ExternalMode) and not (mode.begun or typed.stakes or typed.happened)
            free = ready and idle and not dice.has_dice
        if throws and free:
            self.load(request)

    def load(self, request: PhoneRequest) -> None:
        dice, planned = self._dice, self._is_planned(request)
        if isinstance(request, SentRoll):
            external = dice.use(ExternalMode)
            kept = ("foe", "principal_present", *(("challenge", "showdown") if external.begun else ()))
            theirs = {name: getattr(external.plan, name) for name in kept if planned}
            external.adopt(request.plan._replace(**theirs))
        elif isinstance(request, CalledChallenge):
            internal = dice.use(InternalMode)
            if not planned:
                dice.typed.drop_dice()
                internal.choose(request.steward)
                internal.challenge(request.seat)
            if request.take is not None:
                internal.set_choice(request.take)
        elif not planned:
            raise Refusal("Those dice are for another roll than the one in the panel; plan that roll again first.")
        for side, thrown in _throws(request).items():
            dice.typed.dice[side].put(thrown.text, thrown if thrown.source == "app" else None)
        dice.refresh()

    def decline(self, request: PhoneRequest) -> None:
        """A challenge left in the panel would go on asking the phones for their dice."""
        self.unload(request)
        if isinstance(request, CalledChallenge) and self._is_planned(request) and not self._dice.has_dice:
            self._dice.cancel()

    def unload(self, request: PhoneRequest) -> None:
        if self.holds(request):
            for side in _throws(request):
                self._dice.typed.dice[side].put("")
            self._dice.refresh()
