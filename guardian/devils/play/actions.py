"""A seat's taps, made into requests. Nothing here records anything."""

from collections.abc import Callable
from dataclasses import replace

from guardian.devils.parsing.notation import read_dice
from guardian.devils.play import requests as asks
from guardian.devils.play.inbox import Inbox
from guardian.devils.play.pools import LaptopPlan, Pools, pool_choices
from guardian.devils.play.requests import CalledChallenge, scene_of
from guardian.devils.rules import State, conflicts, mastery, shadow
from guardian.devils.rules.dice import Thrown, score, throw
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.moves import seat_of
from guardian.devils.rules.terms import Emotion, Force, Word
from guardian.errors import Refusal
from guardian.phones.messages import Tap

SENT = "Sent to the whisperer."


class Player:
    """One seat's standing just now, from the public state: what its page shows, and its taps are checked against."""

    def __init__(self, state: State, seat: Emotion, inbox: Inbox, pools: Pools, laptop: LaptopPlan) -> None:
        self.state, self.seat, self.inbox, self.pools, self._laptop = state, seat, inbox, pools, laptop
        self.plan = pools.plan(state, seat, laptop)
        planned = bool(self.plan and laptop.attempt and laptop.attempt.steward == self.plan.steward)
        self.challenge_is_set = planned and laptop.sets_challenge
        self.called = laptop.called.get(seat)

    @property
    def challenge(self) -> CalledChallenge | None:
        """The one that it is in, called from a phone or else planned by the whisperer."""
        if (found := self.inbox.find(CalledChallenge, self.seat)) and not found[1].problem(self.state):
            challenge = found[1]
            now = CalledChallenge.of(self.state, challenge.plan).sides
            first, second = (old if old.thrown else new for old, new in zip(challenge.sides, now, strict=True))
            return replace(challenge, sides=(first, second))
        planned = CalledChallenge.of(self.state, self._laptop.contest) if self._laptop.contest else None
        return planned if planned and planned.side_of(self.seat) else None

    def has_sent(self, kind: type[asks.PhoneRequest]) -> bool:
        found = self.inbox.find(kind, self.seat)
        return bool(found and not found[1].problem(self.state))


class Actions:
    def __init__(self, player: Player, tap: Tap, randbelow: Callable[[int], int]) -> None:
        self._player, self._tap, self._randbelow = player, tap, randbelow
        self._state, self._seat, self._inbox = player.state, player.seat, player.inbox

    def run(self) -> str:
        """A sentence for the phone."""
        actions: dict[str, Callable[[], str]] = {
            "plan": self._plan,
            "roll": self._roll,
            "side": self._side,
            "challenge": self._challenge,
            "contest": self._contest,
            "choose": self._choose,
            "shadow": self._shadow,
            "story": lambda: self._send(asks.StoryLine(self._seat, self._tap.text("text"))),
            "steward": self._steward,
            "choices": self._choices,
            "withdraw": self._withdraw,
        }
        if self._tap.action not in actions:
            raise Refusal("Guardian does not know that button; load this page again.")
        return actions[self._tap.action]()

    def _send(self, request: asks.AnyRequest, instead: bool = False) -> str:
        """`instead` replaces the seat's last request of that kind."""
        request.check(self._state)
        if instead and (old := self._inbox.find(type(request), self._seat)):
            del self._inbox.waiting[old[0]]
        self._inbox.add(request)
        return SENT

    def _attempt(self) -> Attempt:
        if not (plan := self._player.plan):
            raise Refusal("You have no steward to roll for just now.")
        return plan

    def _plan(self) -> str:
        choices = pool_choices(self._state, self._attempt())
        name = self._tap.choice("name", list(choices))
        self._player.pools.change(self._state, self._seat, name, self._tap.choice("value", choices[name]))
        return ""

    def _thrown(self, pool: int, held: int = 0) -> Thrown:
        if self._tap.fields.get("pool") != str(pool):
            raise Refusal("Your pool changed just then; look at it again before you roll.")
        thrown = (
            throw(pool, self._randbelow) if "laptop" in self._tap.fields else read_dice(self._tap.text("dice"), pool)
        )
        score(thrown, pool, self._state.rules, held)
        return thrown

    def _only_once(self, kind: type[asks.PhoneRequest]) -> None:
        if self._player.has_sent(kind):
            raise Refusal("Your dice are with the whisperer already.")

    def _roll(self) -> str:
        self._only_once(asks.SentRoll)
        plan = self._attempt()
        self._tap.choice("steward", [plan.steward])
        effort = conflicts.attempt_outlook(self._state, plan).effort
        thrown = self._thrown(effort.pool, effort.held)
        return self._send(asks.SentRoll(self._seat, plan, effort.pool, thrown, scene_of(self._state)), instead=True)

    def _side(self) -> str:
        if not (called := self._player.called):
            raise Refusal("The whisperer is no longer asking for that roll.")
        if (sent := self._inbox.find(asks.SentSide, self._seat)) and sent[1].called == called:
            self._only_once(asks.SentSide)
        thrown = self._thrown(called.pool)
        return self._send(asks.SentSide(self._seat, called, thrown, scene_of(self._state)), instead=True)

    def _challenge(self) -> str:
        steward = self._tap.choice("steward", [each.id for each in self._state.stewards])
        challenge = CalledChallenge.of(self._state, mastery.Contest(steward, self._seat))
        for side in challenge.sides:
            if (found := self._inbox.find(CalledChallenge, side.emotion)) and not found[1].problem(self._state):
                raise Refusal(f"{side.emotion} is in a challenge already; wait until it is settled.")
        for side in challenge.sides:
            if found := self._inbox.find(CalledChallenge, side.emotion):
                del self._inbox.waiting[found[0]]
        return self._send(challenge)

    def _keep(self, challenge: CalledChallenge) -> str:
        if found := self._inbox.find(CalledChallenge, self._seat):
            self._inbox.waiting[found[0]] = challenge
        else:
            self._inbox.add(challenge)
        return ""

    def _contest(self) -> str:
        if not ((challenge := self._player.challenge) and (mine := challenge.side_of(self._seat))):
            raise Refusal("That challenge is over.")
        if mine.thrown:
            raise Refusal("You have rolled your side already.")
        rolled = mine._replace(thrown=self._thrown(mine.pool))
        first, second = (rolled if side is mine else side for side in challenge.sides)
        return self._keep(replace(challenge, sides=(first, second)))

    def _choose(self) -> str:
        challenge = self._player.challenge
        if not (challenge and (winner := challenge.winner(self._state)) and winner.emotion is self._seat):
            raise Refusal("Only the winner of a challenge has that choice.")
        return self._keep(replace(challenge, take=self._tap.choice("take", [True, False])))

    def _shadow(self) -> str:
        steward = self._state.mastered_by(self._seat)
        if not (steward and shadow.can_cast(self._state, steward)):
            raise Refusal("You can cast a shadow only through the steward you cursed, while you master them.")
        return self._send(asks.ShadowOffer(self._seat, steward.id, scene_of(self._state)), instead=True)

    def _steward(self) -> str:
        tap = self._tap
        offer = asks.StewardOffer(self._seat, tap.name("name"), tap.choice("word", [None, *Word]), tap.text("about"))
        return self._send(offer, instead=True)

    def _choices(self) -> str:
        tap, seat = self._tap, seat_of(self._state, self._seat)
        emotion, point = tap.choice("emotion", [None, *Emotion]), tap.choice("point", [None, *Force])
        curse = tap.choice("curse", [None, *(each.id for each in self._state.stewards)])
        offer = asks.SeatOffer(
            self._seat,
            emotion=None if emotion is seat.emotion else emotion,
            curse=None if curse == seat.curse else curse,
            point=None if point is seat.point else point,
        )
        return self._send(offer, instead=True)

    def _withdraw(self) -> str:
        mine = {number: each for number, each in self._inbox.waiting.items() if can_withdraw(self._player, each)}
        del self._inbox.waiting[self._tap.choice("number", list(mine))]
        return "Taken back."


def can_withdraw(player: Player, request: asks.PhoneRequest) -> bool:
    if request.seat is not player.seat or isinstance(request, asks.PrivateWhisper):
        return False
    return not request.is_binding or bool(request.problem(player.state))
