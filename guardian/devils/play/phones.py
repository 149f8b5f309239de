"""The phones' part in play: their requests, kept until the whisperer takes them, and private whispers."""

from collections.abc import Callable
from typing import NamedTuple

from guardian.devils.play import hand as hands, player, roll as rolling
from guardian.devils.play.actions import Actions
from guardian.devils.play.acts import PhoneWhisper
from guardian.devils.play.inbox import Inbox
from guardian.devils.play.player import Player
from guardian.devils.play.requests import PhoneRequest, PrivateWhisper, Proposal
from guardian.devils.play.roll import PendingRoll
from guardian.devils.play.table import TablePlay
from guardian.devils.rules import State, events as ev, public, whispers
from guardian.devils.rules.terms import Emotion
from guardian.errors import Refusal
from guardian.journal.events import Tagged
from guardian.journal.remembering import remembered
from guardian.phones.messages import Tap
from guardian.play.recorder import Recorder

_DRAFT = "phones.waiting"
public_part = remembered(public)


class Asked(NamedTuple):
    """One thing that waits for the whisperer."""

    title: str
    problem: str
    request: PhoneRequest | PendingRoll
    number: int = 0


class PhonePlay:
    """`reaches` is whether a seat has a phone, and `tell` passes it a sentence."""

    def __init__(
        self,
        desk: Recorder[State],
        play: TablePlay,
        reaches: Callable[[Emotion], bool],
        tell: Callable[[Emotion, str], object],
    ) -> None:
        self._desk, self._play, self._reaches, self._tell = desk, play, reaches, tell
        self.inbox = Inbox.read(desk.session.draft(_DRAFT))
        self._preferred: dict[Emotion, int] = {}
        self._embraced: dict[Emotion, int] = {}
        play.phones = self

    def seats_with_phones(self) -> list[Emotion]:
        return [seat.emotion for seat in self._desk.state.seats if self._reaches(seat.emotion)]

    def tell(self, seat: Emotion, news: str) -> None:
        self._tell(seat, news)

    def player(self, seat: Emotion) -> Player:
        state, preferred = self._desk.state, self._preferred.get(seat)
        return player.player(
            state, public_part(state), self._play.hand, self.inbox, seat, preferred, self.seats_with_phones()
        )

    def embraced_words(self, seat: Emotion) -> str:
        """Of the private whisper whose die waits. They are read afresh, so that an undo or an erasure shows."""
        state = self._desk.state
        waits = seat in state.keyed or any(each.whispered is seat for each in state.stewards)
        moments = self._desk.session.history.moments[-50:] if waits else ()
        events = (each.events[0] for each in moments if each.seq == self._embraced.get(seat) and not each.struck)
        return next((event.text for event in events if isinstance(event, ev.Marked)), "")

    def act(self, seat: Emotion, tap: Tap) -> str:
        if tap.id in self.inbox.taps:
            return ""
        before = dict(self.inbox.waiting), self._play.hand
        if tap.action == "answer":
            said = self._answer(seat, tap)
        else:
            said = Actions(self._desk.state, self._play, self.inbox, self._preferred, seat, tap).run()
        if (self.inbox.waiting, self._play.hand) != before:
            self.inbox.remember_tap(tap.id)
            self._save()
        return said

    def _save(self) -> None:
        self._desk.set_draft(_DRAFT, self.inbox.model_dump_json())
        self._desk.save_drafts()
        self._desk.tell_screens()

    def whisper(self, whisper: PhoneWhisper) -> None:
        if self.inbox.find(PrivateWhisper, whisper.seat):
            raise Refusal(f"{whisper.seat} has yet to answer your last whisper; take that one back first.")
        self.inbox.add(PrivateWhisper(*whisper))
        self._save()

    def _answer(self, seat: Emotion, tap: Tap) -> str:
        """The whisperer asked, so the answer is recorded at once."""
        desk, found = self._desk, self.inbox.find(PrivateWhisper, seat)
        if not found or tap.fields.get("whisper") != str(found[0]):
            raise Refusal("That whisper has been answered, or taken back.")
        (number, whisper), embraced = found, tap.choice("embrace", [True, False])
        rule, banked = whispers.mark if embraced else whispers.refuse_whisper, whisper.banked
        in_play = hands.steward_in_play(desk.state, self._play.hand)
        move = rule(desk.state, seat, whisper.text, banked if banked in desk.state.bank else None, in_play)

        def recorded() -> None:
            if embraced:
                self._embraced[seat] = desk.session.history.entries[-1].seq
            desk.say(" ".join((f"{seat} {'embraces' if embraced else 'refuses'} your whisper.", *move.warnings)))

        written = desk.play(move._replace(events=(*move.events, Tagged(private=True))), then=recorded)
        del self.inbox.waiting[number]
        if not written:
            return "Your answer is with the laptop, which is waiting for its disk."
        return "Embraced: you gain a mark." if embraced else "Refused."

    def asked(self) -> list[Asked]:
        state = self._desk.state
        rolls = (each for each in self._play.hand.rolls if each.from_phones)
        return [
            *(Asked(player.roll_title(state, each), rolling.problem(state, each), each) for each in rolls),
            *(
                Asked(each.title(state), each.problem(state), each, number)
                for number, each in self.inbox.waiting.items()
            ),
        ]

    def record(self, number: int, proposal: Proposal, then: Callable[[], object] | None = None) -> None:
        """`proposal` is that request, with its words as the whisperer has mended them."""
        if number not in self.inbox.waiting:
            raise Refusal(f"{proposal.seat} has taken that back.")
        move = proposal.move(self._desk.state)
        self.drop(number, "The whisperer says yes.")  # should the disk fail, the move waits with the others
        self._desk.play(move, then=then)

    def drop(self, number: int, news: str) -> None:
        self.tell(self.inbox.waiting.pop(number).seat, news)
        self._save()

    def move_seat(self, old: Emotion, new: Emotion) -> None:
        self.inbox.move_seat(old, new)
        self._save()
