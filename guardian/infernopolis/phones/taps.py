"""What each tap on a phone does. A seat changes only its own sheet, and its side's part of what is shared."""

from collections.abc import Callable

from guardian.errors import Refusal
from guardian.infernopolis.phones import building, telling_panels
from guardian.infernopolis.play import writing
from guardian.infernopolis.play.planner import Planner
from guardian.infernopolis.play.player import LineKind, Player, Step
from guardian.infernopolis.play.sheet_draft import SheetDraft
from guardian.infernopolis.play.sheet_drafts import SheetDrafts
from guardian.infernopolis.rules import characters, dealing, subplots, ticks
from guardian.infernopolis.rules.cards import FACES, PILES
from guardian.infernopolis.rules.state import CIRCLES, State
from guardian.infernopolis.rules.unticking import untick
from guardian.infernopolis.story.referee import situations, verdict_line
from guardian.journal.board import Inked
from guardian.journal.events import Move, note
from guardian.journal.session import Session
from guardian.phones.messages import Tap
from guardian.play.feedback import Feedback
from guardian.text import clean_name

_STEPS: list[Step] = ["form", "sheet", "marks"]
_LINE_KINDS: list[LineKind] = ["button", "mark"]


class Taps:
    """Run within `take_tap`, which saves what it does. `instruct` tells the table which cards to move."""

    def __init__(
        self,
        session: Session[State],
        feedback: Feedback,
        planner: Planner,
        instruct: Callable[[Inked], None],
        player: Player,
        tap: Tap,
    ) -> None:
        self._session, self._planner, self._player, self._tap = session, planner, player, tap
        self._feedback, self._instruct = feedback, instruct
        self._seat, self._browsing, self._drafts = player.seat, player.browsing, SheetDrafts(session)

    def run(self) -> str:
        actions: dict[str, Callable[[], str | None]] = {
            "step": self._step,
            "change": self._change,
            "leave": self._leave,
            "answer": lambda: self._write(writing.answer),
            "button": self._button,
            "worth": lambda: self._write(writing.number_mark),
            "mark": self._mark,
            "file": self._file,
            "make-up": self._make_up,
            "discard": self._discard,
            "task": self._task,
            "partner": self._partner,
            "inner": self._inner,
            "rank": self._rank,
            "tick": self._tick,
            "untick": self._untick,
            "last-pile": self._last_pile,
            "last-face": self._last_face,
            "teller": self._teller,
            "call": self._call,
            "note": self._note,
        }
        if self._tap.action not in actions:
            raise Refusal("This game has no such action; reload the page.")
        return actions[self._tap.action]() or ""

    def _play(self, move: Move, said: str = "") -> str:
        self._session.save(move)
        return said

    def _step(self) -> None:
        self._browsing.step = self._tap.choice("to", _STEPS)

    def _line(self) -> tuple[LineKind, int]:
        kind = self._tap.choice("of", _LINE_KINDS)
        lines = characters.MARKS if kind == "mark" else characters.BUTTON_WORTHS
        return kind, self._tap.choice("line", list(range(len(lines))))

    def _change(self) -> None:
        kind, at = self._line()
        if kind != self._player.own_lines and not self._player.soul_file:
            raise Refusal(writing.FILED)
        self._browsing.step = building.current_step(self._player)
        self._browsing.open_lines.add((kind, at))

    def _leave(self) -> None:
        self._browsing.open_lines.discard(self._line())

    def _write(self, change: Callable[[Player, Tap], SheetDraft], seat: int = 0) -> None:
        draft = change(self._player, self._tap)
        self._browsing.step = building.current_step(self._player)
        self._drafts.put(seat or self._seat.id, draft)

    def _button(self) -> None:
        self._write(writing.write_button)
        self._browsing.open_lines.discard(("button", int(self._tap.fields["at"])))

    def _mark(self) -> None:
        self._write(writing.write_mark, self._player.state.soul.id if self._player.state.soul else 0)
        self._browsing.open_lines.discard(("mark", int(self._tap.fields["at"])))

    def _file(self) -> str:
        if self._player.has_an_open_line:
            raise Refusal(building.OPEN_EDIT)
        self._write(writing.named)
        return self._done(self._drafts.filing(self._seat.id))

    def _make_up(self) -> str:
        if self._player.draft.is_begun:
            raise Refusal("This sheet has been begun, and a random one would replace it; do that on the laptop.")
        return self._done(self._drafts.making_up(self._seat.id))

    def _done(self, filing: Move) -> str:
        self._session.save(filing, self._drafts.spent(self._seat.id))
        self._close_sheet()
        return "Filed, and in order."

    def _close_sheet(self) -> None:
        self._browsing.step = None
        self._browsing.close_lines(self._player.own_lines)

    def _discard(self) -> None:
        if self._seat.character.outer:
            self._close_sheet()
            self._drafts.put(self._seat.id, None)

    def _planning(self) -> None:
        if self._player.state.story:
            raise Refusal("The story has begun; do that once it is over.")

    def _task(self) -> str:
        self._planning()
        if self._seat.id != self._player.plan.dealer:
            raise Refusal("Only the Dealer sets the Task.")
        tap, buttons = self._tap, [slot.at for slot in ticks.slots(self._player.state, self._seat) if slot.text]
        circle, button = tap.choice("circle", [None, *CIRCLES]), tap.choice("button", [None, *buttons])
        if not circle:
            raise Refusal("Stake a Circle too.")
        self._planner.change(task=clean_name(tap.text("task")), circle=circle, button=button)
        return "The table can see it."

    def _partner(self) -> None:
        self._planning()
        state, partner = self._player.state, self._player.plan.partner
        if self._seat not in state.demons_present or not dealing.can_partner(state):
            raise Refusal("The Soul's partner is one of two or more demons at the table.")
        if partner not in (None, self._seat.id):
            raise Refusal(f"{state.seat(partner).name} has taken the deal already.")
        self._planner.change(partner=self._seat.id if self._tap.choice("on", [True, False]) else None)

    def _inner(self) -> str:
        """A line that was still being typed as the story began arrives late, and counts."""
        rule = subplots.write_inner_marks if self._seat.is_soul else subplots.choose_subplots
        return self._play(rule(self._session.state, writing.inner_lines(self._player, self._tap)), "Kept.")

    def _rank(self) -> str:
        self._planning()
        subplot, place = self._tap.choice("subplot", list(self._seat.inner)), self._tap.choice("place", [0, 1])
        return self._play(subplots.rank_subplot(self._session.state, self._seat.id, subplot, place))

    def _tapped_slot(self) -> int | None:
        """None if it has changed since the phone was shown it."""
        state = self._session.state
        if ticks.live_seat(state, self._seat.is_soul).id != self._seat.id:
            raise Refusal("Only the Dealer's buttons are live in this story.")
        slots = ticks.slots(state, self._seat)
        slot = slots[self._tap.choice("at", [each.at for each in slots])]
        return slot.at if str(slot.uses) == self._tap.fields.get("uses") else None

    def _tick(self) -> str:
        if (at := self._tapped_slot()) is None:
            return ""
        if (move := ticks.tick(self._session.state, self._seat.is_soul, at)).warnings:
            raise Refusal(move.warnings[0])
        return self._play(move)

    def _untick(self) -> None:
        if (at := self._tapped_slot()) is not None:
            self._session.save(untick(self._session.history.moments, self._seat.is_soul, at))

    def _last_pile(self) -> None:
        piles = {pile.name: pile for pile in PILES}
        self._browsing.pile = piles.get(self._tap.choice("pile", ["", *piles]))
        self._browsing.face, self._browsing.situation = "", None

    def _last_face(self) -> None:
        self._browsing.face = self._tap.choice("face", list(FACES))

    def _teller(self) -> None:
        possible = {each.id: each for each in situations(ticks.being_told(self._player.state), self._seat)}
        self._browsing.situation = possible[self._tap.choice("who", list(possible))]

    def _call(self) -> None:
        """Asking is private, since it hints at a hand. Only the card that is played is told."""
        situation, plays = telling_panels.asked(self._player, ticks.being_told(self._player.state))
        named = {play.cards: play for play in plays}
        self._instruct(Inked(verdict_line(situation, named[self._tap.choice("cards", list(named))])))
        self._browsing.close_referee()

    def _note(self) -> str:
        self._play(note(self._tap.text("note"), shared=True))
        self._feedback.say(f"{self._seat.player} adds a note.")
        return "Kept."
