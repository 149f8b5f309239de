"""The phones' part in play: their requests, kept until the whisperer takes them, and private whispers."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import NamedTuple

from guardian.devils.play import hand as hands, notices, player, roll as rolling
from guardian.devils.play.actions import Actions
from guardian.devils.play.acts import PhoneWhisper
from guardian.devils.play.inbox import INBOX, Filed, Inbox
from guardian.devils.play.pending_roll import PendingRoll
from guardian.devils.play.player import Player, WaitingItem
from guardian.devils.play.requests import PhoneRequest, PrivateWhisper, Proposal, has_words
from guardian.devils.play.results import Results, last_roll, rollers
from guardian.devils.play.seat_roll import Turned
from guardian.devils.play.table import TablePlay
from guardian.devils.play.waiting import SEEN
from guardian.devils.rules import State, events as ev, public, whispers
from guardian.devils.rules.moves import seat_of
from guardian.devils.rules.terms import Emotion
from guardian.devils.story.narration import tell
from guardian.errors import Refusal
from guardian.journal.events import Tagged
from guardian.journal.remembering import remembered
from guardian.journal.session import Session
from guardian.journal.waiting import NewValue
from guardian.phones.messages import Tap
from guardian.play.feedback import Feedback
from guardian.text import opening_line

YES = "The whisperer says yes."
public_part = remembered(public)


class Asked(NamedTuple):
    """One thing that waits for the whisperer."""

    title: str
    problem: str
    request: PhoneRequest | PendingRoll
    number: int = 0
    can_be_sent_again: bool = False
    """It is a whisper, and its player has a phone that it was not sent to."""


class PhonePlay:
    """`phones_at` gives a seat's phones, `is_connected` whether one has its page open, and `tell` tells them.

    A phone is named by the id that it was let in under, and reads only the private words that were sent to that.
    """

    def __init__(
        self,
        session: Session[State],
        feedback: Feedback,
        play: TablePlay,
        phones_at: Callable[[Emotion], Collection[str]],
        tell: Callable[[Emotion, str], object],
        is_connected: Callable[[Emotion], bool],
    ) -> None:
        self._session, self._play, self._phones_at, self._tell = session, play, phones_at, tell
        self._feedback = feedback
        self._is_connected, self._results = is_connected, Results()
        self._turned: dict[Emotion, Turned] = {}
        self._embraced: dict[tuple[str, str], int] = {}
        """By player and phone, the entry of the last private whisper that was read there."""
        play.phones = self

    @property
    def inbox(self) -> Inbox:
        return self._session.kept(INBOX)

    def seats_with_phones(self) -> list[Emotion]:
        return [seat.emotion for seat in self._session.state.seats if self._phones_at(seat.emotion)]

    def tell(self, seat: Emotion, news: str) -> None:
        self._tell(seat, news)

    def put_away(self, roll: PendingRoll) -> None:
        """It closes on a phone that had it open, even if its dice were typed at the laptop."""
        for seat in [seat for seat, each in self._turned.items() if each.steward in roll.plan.stewards]:
            self._turned[seat] = self._turned[seat]._replace(scene=None)

    def _recording(self, number: int) -> NewValue:
        """The inbox, as it is saved with the entry that a request becomes."""
        return INBOX.becomes(self.inbox.recording(number, len(self._session.history.entries) + 1))

    def player(self, seat: Emotion, phone: str) -> Player:
        session, state, turned = self._session, self._session.state, self._turned.get(seat, Turned())
        seen, known = session.kept(SEEN.of(seat_of(state, seat).player_id)), public_part(state)
        results = self._results.since(seen, session.history.moments, known, seat)
        told = player.player(state, known, self._play.hand, self.inbox, seat, turned, self.seats_with_phones(), results)
        if told.roll:
            told = told._replace(last_roll=last_roll(session.history.moments, seat, alone=told.roll.is_own))
            told = told._replace(results=[each for each in results if each.scene == state.scene])
        player_id, last_result = seat_of(state, seat).player_id, max((each.entry for each in told.results), default=0)
        told = told._replace(
            notices=notices.unread(session, player_id), notices_lead=notices.any_since(session, player_id, last_result)
        )
        return self._as_sent_to(phone, told)

    def _as_sent_to(self, phone: str, told: Player) -> Player:
        inbox = self.inbox

        def shown(item: WaitingItem) -> WaitingItem:
            if item.request and has_words(item.request) and not inbox.is_sent_to(int(item.key), phone):
                return WaitingItem(item.key, "Something sent from another phone", "")
            return item

        return told._replace(
            whisper=told.whisper if told.whisper and inbox.is_sent_to(told.whisper[0], phone) else None,
            waiting=[shown(each) for each in told.waiting],
            returned={number: each for number, each in told.returned.items() if inbox.is_sent_to(number, phone)},
        )

    def embraced_words(self, seat: Emotion, phone: str) -> dict[int, str]:
        """By entry, the words that this phone may read of the whispers embraced since its last roll, while a die waits.

        A private whisper's are as it was sent, unless it has been undone or erased.
        """
        state, words = self._session.state, dict[int, str]()
        waits = seat in state.promised or any(each.whispered is seat for each in state.stewards)
        read_here = self._embraced.get((seat_of(state, seat).player_id, phone))
        for moment in reversed(self._session.history.moments[-50:] if waits else ()):
            told = moment.events[0]
            if moment.struck:
                continue
            if seat in rollers(told) or isinstance(told, ev.SceneBegan):
                break
            if not (isinstance(told, ev.Marked) and told.emotion is seat):
                continue
            as_sent = moment.entry.events[0]
            if moment.seq == read_here and isinstance(as_sent, ev.Marked):
                words[moment.seq] = as_sent.text
            elif line := tell(moment, public_part(state), secrets=False):
                words[moment.seq] = " ".join(line.words).removeprefix("“").removesuffix("”")
        return words

    def start_afresh(self, seat: Emotion) -> None:
        """For a seat's only phone, just let in: what the seat was told before is no news to it."""
        session, player_id = self._session, seat_of(self._session.state, seat).player_id
        session.keep(SEEN.of(player_id), session.history.entries[-1].seq)
        session.keep(notices.NOTICES.of(player_id), ())

    def act(self, seat: Emotion, phone: str, tap: Tap) -> str:
        """Within `take_tap`, which saves it."""
        if tap.action == "answer":
            return self._answer(seat, phone, tap)
        return Actions(self._session, self._play, self._turned, seat, tap, self._phones_at(seat)).run()

    def whisper(self, whisper: PhoneWhisper) -> None:
        session = self._session
        (request := PrivateWhisper(*whisper)).check(session.state)
        if self.inbox.find(session.state, PrivateWhisper, whisper.seat):
            raise Refusal(f"{whisper.seat} has yet to answer your last whisper; take that one back first.")
        self._send(whisper.seat, self.inbox.adding(session.state, request, self._phones_at(whisper.seat)))

    def send_again(self, number: int) -> None:
        """An unanswered whisper, to the phones that its player has now."""
        whisper = self.inbox.at_table(self._session.state).get(number)
        if not isinstance(whisper, PrivateWhisper):
            raise Refusal("That whisper has been answered, or taken back.")
        self._send(whisper.seat, self.inbox.sending_to(number, self._phones_at(whisper.seat)))

    def _send(self, seat: Emotion, inbox: Inbox) -> None:
        self._session.save(None, INBOX.becomes(inbox))
        self._feedback.tell_screens()
        if not self._is_connected(seat):
            self._feedback.say(f"{seat}'s phone is asleep or away. The whisper waits there: tell them to look.", "bad")

    def _answer(self, seat: Emotion, phone: str, tap: Tap) -> str:
        """The whisperer asked, so the answer is recorded at once."""
        session, found = self._session, self.inbox.find(self._session.state, PrivateWhisper, seat)
        if not found or tap.fields.get("whisper") != str(found[0]) or not self.inbox.is_sent_to(found[0], phone):
            raise Refusal("That whisper has been answered, or taken back.")
        (number, whisper), embraced = found, tap.choice("embrace", [True, False])
        whisper.check(session.state)
        rule, banked = whispers.mark if embraced else whispers.refuse_whisper, whisper.banked
        in_play = hands.steward_in_play(session.state, self._play.hand)
        move = rule(session.state, seat, whisper.text, banked if banked in session.state.bank else None, in_play)
        readers = [each for each in self._phones_at(seat) if self.inbox.is_sent_to(number, each)]
        session.keep(SEEN.of(seat_of(session.state, seat).player_id), session.history.entries[-1].seq)
        session.keep(notices.NOTICES.of(seat_of(session.state, seat).player_id), ())
        session.save(move._replace(events=(*move.events, Tagged(private=True))), self._recording(number))
        for reader in readers if embraced else ():
            self._embraced[seat_of(session.state, seat).player_id, reader] = session.history.entries[-1].seq
        self._feedback.say(" ".join((f"{seat} {'embraces' if embraced else 'refuses'} your whisper.", *move.warnings)))
        return "" if embraced else "Refused."

    def _asked(self, number: int, request: PhoneRequest) -> Asked:
        state = self._session.state
        problem = request.problem(state)
        if not isinstance(request, PrivateWhisper):
            return Asked(request.title(state), problem, request, number)
        who, whisper = seat_of(state, request.seat).label, self._whisper_text(request)
        if not problem and not all(self.inbox.is_sent_to(number, each) for each in self._phones_at(request.seat)):
            return Asked(f"{who} has a new phone, without {whisper}", "", request, number, can_be_sent_again=True)
        away = "" if self._is_connected(request.seat) else ", whose phone is away,"
        return Asked(f"{who}{away} has yet to answer {whisper}", problem, request, number)

    def _whisper_text(self, whisper: PrivateWhisper) -> str:
        return f"your whisper: {opening_line(whisper.text)}" if self._session.secrets else "your whisper"

    def _left_behind(self, filed: Filed) -> Asked:
        """Its seat may be someone else's by now."""
        request = filed.request
        if isinstance(request, PrivateWhisper):
            title = f"They never answered {self._whisper_text(request)}"
        else:
            title = request.title(self._session.state)
        return Asked(title, f"{self._former_player(filed)} has no seat now.", request, filed.number)

    def _former_player(self, filed: Filed) -> str:
        moments = reversed(self._session.history.moments)
        seats = (seat for moment in moments for seat in moment.before.seats if seat.player_id == filed.player)
        name = next((seat.player for seat in seats), "")
        return f"{name}, who was {filed.request.seat}," if name else f"Whoever was {filed.request.seat}"

    def asked(self) -> list[Asked]:
        state = self._session.state
        rolls = (each for each in self._play.hand.rolls if each.from_phones)
        here = self.inbox.at_table(state).items()
        return [
            *(Asked(player.roll_title(state, each), rolling.problem(state, each), each) for each in rolls),
            *(self._asked(number, each) for number, each in here),
            *map(self._left_behind, self.inbox.left_behind(state)),
        ]

    def record(self, number: int, proposal: Proposal, *spent: NewValue) -> None:
        """`proposal` is that request, with the words that the whisperer mended in the drafts that are `spent`."""
        session = self._session
        if not (request := self.inbox.at_table(session.state).get(number)):
            raise Refusal(f"{proposal.seat} has taken that back.")
        asker, move = seat_of(session.state, request.seat), replace(proposal, seat=request.seat).move(session.state)
        session.save(move, self._recording(number), *spent)
        self._feedback.tell_screens()
        self.tell(next(each.emotion for each in session.state.seats if each.player_id == asker.player_id), YES)

    def drop(self, number: int, news: str) -> None:
        request = self.inbox.at_table(self._session.state).get(number)
        self._session.save(None, INBOX.becomes(self.inbox.returning(number)))
        self._feedback.tell_screens()
        if request:
            self.tell(request.seat, news)
