"""A seat's taps, made into requests and into changes to a roll. Nothing here records anything."""

from collections.abc import Callable, Collection

from guardian.devils.parsing.notation import read_dice
from guardian.devils.play import hand as hands, player, requests as asks, roll as rolling
from guardian.devils.play.inbox import INBOX
from guardian.devils.play.notices import NOTICES
from guardian.devils.play.pending_roll import PendingRoll
from guardian.devils.play.plans import BattlePlan, InternalPlan
from guardian.devils.play.possibilities import Possibility, possibilities
from guardian.devils.play.roll import scene_of
from guardian.devils.play.seat_roll import Turned, objection, offered, player_options, terms_digest
from guardian.devils.play.table import TablePlay
from guardian.devils.play.waiting import SEEN
from guardian.devils.rules import State, shadow
from guardian.devils.rules.moves import seat_of
from guardian.devils.rules.terms import Emotion, Force, Word
from guardian.errors import Refusal
from guardian.journal.session import Session
from guardian.phones.messages import Tap, wire_value
from guardian.text import read_number

SENT = "Sent to the whisperer."
SENT_INSTEAD = "Sent to the whisperer, in place of your last offer."
_MOVING_ON = ("turn", "roll", "enter", "give-up", "let-go", "challenge", "battle", "shadow")


class Actions:
    """`turned` holds the roll that each seat has opened, and `phones` are this seat's."""

    def __init__(
        self,
        session: Session[State],
        play: TablePlay,
        turned: dict[Emotion, Turned],
        seat: Emotion,
        tap: Tap,
        phones: Collection[str],
    ) -> None:
        self._phones = phones
        self._session, self._play, self._turned, self._seat, self._tap = session, play, turned, seat, tap
        self._state, self._inbox = session.state, session.kept(INBOX)

    def run(self) -> str:
        """A sentence for the phone."""
        actions: dict[str, Callable[[], str]] = {
            "seen": self._seen,
            "noticed": self._noticed,
            "turn": self._turn,
            "turn-away": self._turn_away,
            "enter": self._enter,
            "give-up": self._give_up,
            "let-go": self._let_go,
            "battle": self._battle,
            "forget": self._forget,
            "plan": self._plan,
            "roll": self._roll,
            "challenge": self._challenge,
            "choose": self._choose,
            "shadow": self._shadow,
            "story": lambda: self._send(asks.StoryLine(self._seat, self._tap.text("text"))),
            "suggest": self._suggest,
            "steward": self._steward,
            "choices": self._choices,
            "withdraw": self._withdraw,
        }
        if self._tap.action not in actions:
            raise Refusal("Guardian does not know that button; load this page again.")
        if self._tap.action in _MOVING_ON:
            self._noticed()
            self._see(self._session.history.entries[-1].seq)
        return actions[self._tap.action]()

    def _see(self, entry: int) -> None:
        self._session.keep(SEEN.of(seat_of(self._state, self._seat).player_id), entry)

    def _seen(self) -> str:
        self._see(read_number(self._tap.name("entry"), most=self._session.history.entries[-1].seq))
        return ""

    def _noticed(self) -> str:
        self._session.keep(NOTICES.of(seat_of(self._state, self._seat).player_id), ())
        return ""

    def _possibility(self, field: str) -> Possibility:
        """The one that the tap names, if it is open."""
        for each in possibilities(self._state, self._play.hand, self._seat):
            if (each.action, wire_value(each.subject)) == (self._tap.action, self._tap.fields.get(field)):
                if not each.is_open:
                    raise Refusal(each.about)
                return each
        raise Refusal("That choice is not open just now; choose again.")

    def _named_steward(self) -> int:
        return int(self._possibility("steward").subject or 0)

    def _send(self, request: asks.AnyRequest, instead: bool = False) -> str:
        """`instead` replaces the seat's last request of that kind, and any that came back."""
        request.check(self._state)
        old = self._inbox.find(self._state, type(request), self._seat) if instead else None
        inbox = self._inbox.without(old[0]) if old else self._inbox
        for number, each in inbox.returned_to(self._state, self._seat).items():
            if type(each) is type(request) and (instead or str(number) == self._tap.fields.get("again")):
                inbox = inbox.without(number)
        self._session.keep(INBOX, inbox.adding(self._state, request, self._phones))
        return SENT_INSTEAD if old else SENT

    def _offered(self) -> tuple[PendingRoll, int]:
        """The roll that the tap names, and this seat's side of it."""
        roll = offered(self._state, self._play.hand, self._seat, self._turned.get(self._seat, Turned()).steward)
        side = rolling.side_of(self._state, roll, self._seat) if roll else None
        if not roll or side is None or roll.key != self._tap.fields.get("roll"):
            raise Refusal("That roll is not open to you just now.")
        return roll, side

    def _offer(self, roll: PendingRoll) -> None:
        self._play.hold_from_a_phone(hands.receive(self._state, self._play.hand, roll))

    def _turn(self) -> str:
        self._turned[self._seat] = Turned(self._named_steward(), scene_of(self._state))
        return ""

    def _turn_away(self) -> str:
        self._turned[self._seat] = self._turned.get(self._seat, Turned())._replace(scene=None)
        return ""

    def _enter(self) -> str:
        if not self._tap.fields.get("steward"):
            raise Refusal("Choose whom to bring in first.")
        entrance = asks.Entrance(self._seat, self._named_steward(), self._tap.text("goal"), scene_of(self._state))
        return self._send(entrance, instead=True)

    def _give_up(self) -> str:
        self._turn_away()
        return self._send(asks.GivingUp(self._seat, self._named_steward(), scene_of(self._state)), instead=True)

    def _let_go(self) -> str:
        return self._send(asks.LettingGo(self._seat, self._named_steward(), scene_of(self._state)), instead=True)

    def _plan(self) -> str:
        roll, side = self._offered()
        options = {each.name: each for each in player_options(self._state, roll, side)}
        name = self._tap.choice("name", list(options))
        value = self._tap.choice("value", list(options[name].choices))
        self._offer(rolling.chosen(self._state, roll, name, value, self._seat, side))
        return ""

    def _roll(self) -> str:
        state, (roll, side) = self._state, self._offered()
        if not rolling.lacking(state, roll)[side]:
            raise Refusal("Your dice are with the whisperer already.")
        if self._tap.fields.get("pool") != str(rolling.throwers(state, roll)[side].pool):
            raise Refusal("Your pool changed just then; look at it again before you roll.")
        if self._tap.fields.get("terms") != terms_digest(state, roll, side):
            raise Refusal("The roll changed just then; look at it again before you roll.")
        if problem := objection(state, self._play.hand, roll):
            raise Refusal(problem)
        if "laptop" in self._tap.fields:
            self._offer(rolling.thrown_for(state, roll, side, self._seat, self._play.randbelow))
        else:
            self._offer(rolling.given(state, roll, side, read_dice(self._tap.text("dice")), self._seat))
        self._turn_away()
        return ""

    def _call(self, plan: InternalPlan | BattlePlan) -> str:
        self._offer(rolling.called(hands.found(self._state, self._play.hand, plan), self._seat))
        return ""

    def _challenge(self) -> str:
        return self._call(InternalPlan(self._named_steward(), self._seat))

    def _battle(self) -> str:
        other = self._possibility("other").subject
        return self._call(BattlePlan(self._seat, other if isinstance(other, Emotion) else None))

    def _choose(self) -> str:
        roll, _ = self._offered()
        if rolling.winner(self._state, roll) is not self._seat:
            raise Refusal("Only the winner of a challenge has that choice.")
        if roll.set_by("take"):
            raise Refusal("That choice has been made.")
        self._offer(rolling.chosen(self._state, roll, "take", self._tap.choice("take", [True, False]), self._seat))
        return ""

    def _shadow(self) -> str:
        steward = self._state.roster.get(seat_of(self._state, self._seat).curse or 0)
        if not (steward and steward.master is self._seat and shadow.can_cast(self._state, steward)):
            raise Refusal("You can cast a shadow only through the steward you cursed, while you master them.")
        return self._send(asks.ShadowOffer(self._seat, steward.id, scene_of(self._state)), instead=True)

    def _suggest(self) -> str:
        if not self._state.shadow_asked_for:
            raise Refusal("The whisperer has not asked for the shadow yet.")
        return self._send(asks.IdeaOffer(self._seat, self._tap.text("text")), instead=True)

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
        state, hand, waiting = self._state, self._play.hand, self._inbox.at_table(self._state)
        rolls = {each.key: each for each in hand.rolls if player.can_take_back(state, each, self._seat)}
        mine = [
            str(number)
            for number, each in waiting.items()
            if each.seat is self._seat and isinstance(each, asks.Proposal)
        ]
        key = self._tap.choice("item", [*rolls, *mine])
        if key in rolls:
            self._play.hold_from_a_phone(hands.drop(state, hand, rolls[key]))
            self._turned[self._seat] = Turned(next(iter(rolls[key].plan.stewards), None), rolls[key].scene)
        else:
            self._session.keep(INBOX, self._inbox.returning(int(key)))
        return "Taken back."

    def _forget(self) -> str:
        number = self._tap.choice("item", list(self._inbox.returned_to(self._state, self._seat)))
        self._session.keep(INBOX, self._inbox.without(number))
        return ""
