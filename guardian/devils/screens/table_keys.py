"""The table's actions and their keys."""

from collections.abc import Callable, Sequence
from typing import Protocol

from guardian.devils.rules import conflicts, mastery, owed, shadow, whispers
from guardian.devils.rules.moves import emotion_in_seat, steward_of
from guardian.devils.rules.pieces import Owed
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion, Form
from guardian.devils.screens.abroad import figure_form
from guardian.devils.screens.by_hand import number_form
from guardian.devils.screens.chapter_panel import Steps
from guardian.devils.screens.dice.effort import EffortControls
from guardian.devils.screens.dice.external import ExternalMode, OpposedMode
from guardian.devils.screens.dice.panel import DicePanel
from guardian.devils.screens.dice.single import PlainMode
from guardian.devils.screens.dice.strength import BattleMode, InternalMode
from guardian.devils.screens.journal_panel import JournalPanel
from guardian.devils.screens.log_sheet import strength_card
from guardian.devils.screens.whisper_card import whisper_card
from guardian.errors import Refusal
from guardian.text import shorten
from guardian.ui.actions.commands import Command, DigitStep
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.callbacks import Callback


class TableParts(Protocol):
    """As much of the table as its keys work."""

    desk: Desk[State]
    dice: DicePanel
    journal: JournalPanel
    steps: Steps

    def show_menu(self, steward: int) -> None: ...
    def test_glass(self) -> None: ...
    def burst(self) -> None: ...
    def settle(self, owed: Owed) -> None: ...


_RECORD_ALONE = ("K", "Y", "Shift+Y", "Shift+Q")
_FOLLOW = ("D", "R", "H", "U", "X", "F", "C", "Shift+F", "Shift+O")


def _asking(title: str, keys: str) -> Callable[[], str] | None:
    return (lambda: f"{title}?") if keys in _RECORD_ALONE else None


def _numbered(question: str, names: Sequence[str], zero: str = "") -> str:
    options = [f"{number} {shorten(name, 16)}" for number, name in enumerate(names, 1)]
    return "    ".join([question, *options, *([f"0 {zero}"] if zero else [])])


class TableKeys:
    def __init__(self, table: TableParts) -> None:
        self._table, self._desk, self._dice = table, table.desk, table.dice
        self._steward = 0

    def commands(self) -> list[Command]:
        groups = {"Table": self._table_actions(), "Roll": self._rolls(), "Chapter": self._chapter()}
        return [
            Command(
                menu, title, run, keys, tuple(steps), "table", confirm=_asking(title, keys), follows=keys in _FOLLOW
            )
            for menu, actions in groups.items()
            for title, keys, run, *steps in actions
        ]

    def _table_actions(self) -> list[tuple[str, str, Callback | None, *tuple[DigitStep, ...]]]:
        desk, journal, play = self._desk, self._table.journal, self._desk.play
        return [
            ("Whisper mark", "W", None, self._seat("Mark for whom?", lambda to: play(whispers.mark(desk.state, to)))),
            ("Whisper: worded or refused…", "Shift+W", lambda: desk.show_card(whisper_card(desk))),
            ("Victory", "V", None, self._seat("Victory for whom?", lambda to: play(whispers.victory(desk.state, to)))),
            ("Add words to the last entry…", "J", journal.add_words),
            ("Note", "N", journal.note.setFocus),
            ("Add a dreamer or demon…", "Shift+N", lambda: desk.show_card(figure_form(desk))),
            ("New scene", "S", journal.ask_scene),
            ("Keep the last scene's masters", "K", lambda: play(mastery.carry_over(desk.state))),
            (
                "Bring in: steward, seat",
                "M",
                None,
                self._pick("Bring in whom?", self._remember),
                self._seat_or_none("Mastered by?", self._master, "nobody"),
            ),
            ("A steward's menu", "Shift+M", None, self._pick("Whose menu?", self._table.show_menu)),
            (
                "Cast a shadow",
                "Z",
                None,
                self._pick("Who casts?", lambda who: play(shadow.cast_shadow(desk.state, who))),
            ),
            ("Strength table…", "T", lambda: desk.show_card(strength_card())),
            ("Set a number by hand…", "Shift+T", lambda: desk.show_card(number_form(desk))),
        ]

    def _rolls(self) -> list[tuple[str, str, Callback | None, *tuple[DigitStep, ...]]]:
        dice, table, use = self._dice, self._table, self._dice.use
        challenge = DigitStep(
            lambda: _numbered("Against?", ["clay", "a dreamer", "a lesser demon", "a greater demon", "a dark heart"]),
            lambda number: use(ExternalMode).set_challenge(number),
        )
        fog = DigitStep(
            lambda: "Steps into the fog?    0 charm alone, or 1 to 4", lambda steps: self._side().edit(steps=steps)
        )
        starter = self._pick("Who starts it?", lambda who: use(OpposedMode).choose(0, who))
        resister = self._pick("Against whom?", lambda who: use(OpposedMode).choose(1, who))
        return [
            ("Type the dice", "D", dice.type_dice),
            ("Roll for me", "R", dice.roll),
            (
                "External: who, challenge, fog",
                "E",
                lambda: dice.replan(ExternalMode),
                self._pick("Who acts?", lambda who: use(ExternalMode).choose(who)),
                challenge,
                fog,
            ),
            ("Challenge", "C", None, challenge),
            ("Steps into the fog", "Shift+F", None, fog),
            (
                "Cast into a form",
                "F",
                None,
                DigitStep(lambda: _numbered("Which form?", list(Form), "none"), self._form),
            ),
            ("Draw Fury", "U", lambda: self._side().flip_fury()),
            ("Whisper on this roll", "H", lambda: self._side().next_whisper()),
            ("Switch held, choice or force", "X", lambda: dice.mode.switch()),
            ("Repeat the last pool", "A", self._again),
            ("Give up the conflict", "Y", lambda: use(ExternalMode).give_up()),
            ("The principal rescues", "Shift+Y", lambda: use(ExternalMode).rescue()),
            (
                "Internal: steward, challenger",
                "I",
                lambda: dice.replan(InternalMode),
                self._pick("For whom?", lambda who: use(InternalMode).choose(who)),
                self._seat("Who challenges?", lambda by: use(InternalMode).challenge(by)),
            ),
            ("Opposed: steward, fog, twice", "O", lambda: dice.replan(OpposedMode), starter, fog, resister, fog),
            ("Keys to the other side", "Shift+O", lambda: use(OpposedMode).other_side()),
            (
                "Plain pool",
                "L",
                lambda: dice.replan(PlainMode),
                DigitStep(lambda: "How many dice?    2 to 9", lambda pool: use(PlainMode).set_pool(pool)),
            ),
            ("Test the glass", "G", table.test_glass),
            ("Burst", "B", table.burst),
            ("Roll what is owed", "Q", lambda: table.settle(self._first_owed())),
            (
                "Waive what is owed",
                "Shift+Q",
                lambda: self._desk.play(owed.waive(self._desk.state, self._first_owed())),
            ),
        ]

    def _chapter(self) -> list[tuple[str, str, Callback | None, *tuple[DigitStep, ...]]]:
        use, keys = self._dice.use, {"encounter": "Shift+E", "opening": "Shift+A"}
        first = self._seat("Who attacks?", lambda emotion: use(BattleMode).choose(use(BattleMode).first, emotion))
        second = self._seat_or_none(
            "Against whom?", lambda emotion: use(BattleMode).choose(use(BattleMode).second, emotion), "dreamers"
        )
        steps = self._table.steps
        return [
            *(
                (title, keys.get(name, ""), run)
                for name, (title, run) in steps.items()
                if name not in ("setup", "entrance", "wound", "battle")
            ),
            ("Battle: seat, seat", "Shift+B", steps["battle"][1], first, second),
        ]

    def _seat(self, question: str, take: Callable[[Emotion], object]) -> DigitStep:
        return DigitStep(
            lambda: _numbered(question, [seat.emotion for seat in self._desk.state.seats]),
            lambda number: take(emotion_in_seat(self._desk.state, number)),
        )

    def _seat_or_none(self, question: str, take: Callable[[Emotion | None], object], zero: str) -> DigitStep:
        seat = self._seat(question, take)
        return DigitStep(
            lambda: f"{seat.prompt()}    0 {zero}", lambda number: seat.take(number) if number else take(None)
        )

    def _pick(self, question: str, take: Callable[[int], object]) -> DigitStep:
        def choose(number: int) -> None:
            stewards = self._desk.state.stewards
            if stewards and not 1 <= number <= len(stewards):
                raise Refusal(f"There is no steward {number}; the last is number {len(stewards)}.")
            take(steward_of(self._desk.state, stewards[number - 1].id if stewards else None).id)

        return DigitStep(lambda: _numbered(question, [each.name for each in self._desk.state.stewards]), choose)

    def _remember(self, steward: int) -> None:
        self._steward = steward

    def _master(self, emotion: Emotion | None) -> None:
        state, steward = self._desk.state, self._steward
        self._desk.play(mastery.enter(state, steward, emotion) if emotion else mastery.release(state, steward))

    def _side(self) -> EffortControls:
        mode = self._dice.mode
        return mode.side if isinstance(mode, OpposedMode) else self._dice.use(ExternalMode).side

    def _form(self, number: int) -> None:
        if number > len(Form):
            raise Refusal(f"There is no form {number}; they run from 1 to {len(Form)}, and 0 is none.")
        self._side().edit(form=[None, *Form][number])

    def _again(self) -> None:
        state = self._desk.state
        if state.last is None:
            raise Refusal("Nothing has been rolled yet, so there is no pool to repeat.")
        if state.last.side:
            self._dice.use(ExternalMode).adopt(conflicts.repeated(state))
        else:
            self._dice.use(PlainMode).set_pool(state.last.roll.pool)

    def _first_owed(self) -> Owed:
        if not self._desk.state.owed:
            raise Refusal("Nothing is owed.")
        return self._desk.state.owed[0]
