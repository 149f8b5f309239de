"""The table's actions and their keys."""

from collections.abc import Callable, Sequence
from typing import Protocol

from guardian.devils.rules import conflicts, mastery, owed, shadow, whispers
from guardian.devils.rules.moves import emotion_in_seat, steward_of
from guardian.devils.rules.pieces import Owed
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion, Form
from guardian.devils.screens.parts.by_hand import number_form
from guardian.devils.screens.parts.log_sheet import strength_card
from guardian.devils.screens.table.chapter_panel import Steps
from guardian.devils.screens.table.dice.effort import EffortControls
from guardian.devils.screens.table.dice.external import ExternalMode
from guardian.devils.screens.table.dice.opposed import OpposedMode
from guardian.devils.screens.table.dice.panel import DicePanel
from guardian.devils.screens.table.dice.single import BurstMode, PlainMode
from guardian.devils.screens.table.dice.strength import BattleMode, InternalMode, OpeningMode
from guardian.devils.screens.table.figure_cards import figure_form
from guardian.devils.screens.table.journal_panel import JournalPanel
from guardian.devils.screens.table.steward_menu import goal_card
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
    def whisper(self) -> None: ...
    def fight(self, figure: int | None) -> None: ...
    def act(self, figure: int) -> None: ...
    def test_glass(self) -> None: ...
    def burst(self) -> None: ...
    def settle(self, owed: Owed) -> None: ...


Action = tuple[str, str, Callback | None, *tuple[DigitStep, ...]]
"""A title, its keys, what it does at once, and the digits that it then waits for."""

_ALSO_X = "also X"  # the one key serves whichever roll is in hand
# Listed beside an action, but taken by the page or by another action.
_PAGE_KEYS = ("Tab", "Up", _ALSO_X)
_RECORD_ALONE = ("K", "Y", "Shift+Y", "Shift+Q")
_FOLLOW = ("D", "R", "H", "U", "X", "F", "C", "Shift+C", "Shift+F", "Shift+O")


def _asking(title: str, keys: str) -> Callable[[], str] | None:
    return (lambda: f"{title}?") if keys in _RECORD_ALONE else None


def _numbered(question: str, names: Sequence[str], zero: str = "") -> str:
    options = [f"{number} {shorten(name, 16)}" for number, name in enumerate(names, 1)]
    return "    ".join([question, *options, *([f"0 {zero}"] if zero else [])])


class TableKeys:
    def __init__(self, table: TableParts) -> None:
        self._table, self._desk, self._dice = table, table.desk, table.dice
        self._entering = 0

    def commands(self) -> list[Command]:
        menus = {
            "Table": (self._whispers(), self._words(), self._scene(), self._numbers()),
            "Roll": (self._dice_keys(), self._external(), self._other_rolls(), self._owed()),
            "Chapter": ([], self._chapter()),
        }
        return [
            Command(
                *(menu, title, run, "" if keys in _PAGE_KEYS else keys, tuple(steps), "table"),
                page_key=keys.removeprefix("also ") if keys in _PAGE_KEYS else "",
                group=group,
                confirm=_asking(title, keys),
                follows=keys in _FOLLOW,
            )
            for menu, groups in menus.items()
            for group, actions in enumerate(groups)
            for title, keys, run, *steps in actions
        ]

    def _whispers(self) -> list[Action]:
        desk, play = self._desk, self._desk.play
        marked = self._seat("Who embraces it?", lambda to: play(whispers.mark(desk.state, to)))
        victor = self._seat("Victory for whom?", lambda to: play(whispers.victory(desk.state, to)))
        return [
            ("Whisper…", "Shift+W", self._table.whisper),
            ("Whisper with no words: a mark for a seat", "W", None, marked),
            ("Victory for a seat", "V", None, victor),
        ]

    def _words(self) -> list[Action]:
        journal = self._table.journal
        return [
            ("Write a story line", "/", lambda: journal.line.write(shared=True)),
            ("Write a private note", "N", lambda: journal.line.write(shared=False)),
            ("Add words to the last entry", "J", journal.add_words),
            ("Star the last entry", "*", journal.star),
            ("Mend a line of the journal", "Up", journal.look_back),
        ]

    def _scene(self) -> list[Action]:
        desk, play = self._desk, self._desk.play
        entrance = (
            self._steward("Bring in whom?", self._remember),
            self._seat_or_none("Mastered by?", self._master, "nobody"),
        )
        goal = self._steward("Whose goal?", lambda who: desk.show_card(goal_card(desk, desk.state.roster[who])))
        return [
            ("New scene", "S", self._table.journal.ask_scene),
            ("Keep the last scene's masters", "K", lambda: play(mastery.carry_over(desk.state))),
            ("Bring in a steward, for a seat", "M", None, *entrance),
            ("Set a steward's goal", "Shift+G", None, goal),
            ("Open a steward's menu", "Shift+M", None, self._steward("Whose menu?", self._table.show_menu)),
            (
                "Cast a shadow",
                "Z",
                None,
                self._steward("Who casts?", lambda who: play(shadow.cast_shadow(desk.state, who))),
            ),
            ("Add someone to the cast…", "Shift+N", lambda: desk.show_card(figure_form(desk))),
        ]

    def _numbers(self) -> list[Action]:
        desk = self._desk
        return [
            ("Show the strength table", "T", lambda: desk.show_card(strength_card())),
            ("Set a number by hand…", "Shift+T", lambda: desk.show_card(number_form(desk))),
        ]

    def _dice_keys(self) -> list[Action]:
        dice = self._dice
        return [
            ("Type the dice", "D", dice.type_dice),
            ("Roll for me", "R", dice.roll),
            ("Type the stakes, or what happened", "Tab", dice.type_words),
            ("Repeat the last pool", "A", self._again),
        ]

    def _fog(self) -> DigitStep:
        return DigitStep(
            lambda: "Steps into the fog?    0 charm alone, or 1 to 4", lambda steps: self._side().edit(steps=steps)
        )

    def _external(self) -> list[Action]:
        dice, use = self._dice, self._dice.use
        challenge = DigitStep(
            lambda: _numbered("Against?", ["clay", "a dreamer", "a lesser demon", "a greater demon", "a dark heart"]),
            lambda number: use(ExternalMode).set_challenge(number),
        )
        actor = self._steward("Who acts?", lambda who: use(ExternalMode).choose(who))
        form = DigitStep(lambda: _numbered("Which form?", list(Form), "none"), self._form)
        return [
            (
                "External conflict: steward, challenge, fog",
                "E",
                lambda: dice.replan(ExternalMode),
                actor,
                challenge,
                self._fog(),
            ),
            ("Change the challenge", "C", None, challenge),
            ("Choose the foe", "Shift+C", None, self._figure("Against whom?", self._table.fight, "nobody")),
            ("Change the steps into the fog", "Shift+F", None, self._fog()),
            ("Cast into a form", "F", None, form),
            ("Draw Fury", "U", lambda: self._side().flip_fury()),
            ("Add a whisper's die", "H", lambda: self._side().next_whisper()),
            ("Spend held victories, or save them", "X", lambda: dice.mode.switch()),
            ("Give up the conflict", "Y", lambda: use(ExternalMode).give_up()),
            ("The principal comes to the rescue", "Shift+Y", lambda: use(ExternalMode).rescue()),
        ]

    def _other_rolls(self) -> list[Action]:
        dice, use = self._dice, self._dice.use
        contested = self._steward("For whom?", lambda who: use(InternalMode).choose(who))
        challenger = self._seat("Who challenges?", lambda by: use(InternalMode).challenge(by))
        starter = self._steward("Who starts it?", lambda who: use(OpposedMode).choose(0, who))
        resister = self._steward("Against whom?", lambda who: use(OpposedMode).choose(1, who))
        pool = DigitStep(lambda: "How many dice?    2 to 9", lambda pool: use(PlainMode).set_pool(pool))
        actor = self._figure("Who acts?", lambda figure: self._table.act(figure) if figure else None)
        sides = (starter, self._fog(), resister, self._fog())
        return [
            ("Internal conflict: steward, challenger", "I", lambda: dice.replan(InternalMode), contested, challenger),
            ("Winner takes the steward, or the victories", _ALSO_X, lambda: use(InternalMode).switch()),
            ("Two stewards fight: each one, and its fog", "O", lambda: dice.replan(OpposedMode), *sides),
            ("In their fight, plan for the other steward", "Shift+O", lambda: use(OpposedMode).other_side()),
            ("Roll for one of the cast", "Shift+L", None, actor),
            ("Roll any number of dice", "L", lambda: dice.replan(PlainMode), pool),
        ]

    def _owed(self) -> list[Action]:
        desk, table = self._desk, self._table
        return [
            ("Test the glass", "G", table.test_glass),
            ("Roll a burst", "B", table.burst),
            ("Burst with Wonder, or with Fury", _ALSO_X, lambda: self._dice.use(BurstMode).switch()),
            ("Roll what is owed", "Q", lambda: table.settle(self._first_owed())),
            ("Waive what is owed", "Shift+Q", lambda: desk.play(owed.waive(desk.state, self._first_owed()))),
        ]

    def _chapter(self) -> list[Action]:
        use, keys = self._dice.use, {"encounter": "Shift+E", "opening": "Shift+A"}
        first = self._seat("Who attacks?", lambda emotion: use(BattleMode).choose(use(BattleMode).first, emotion))
        second = self._seat_or_none(
            "Against whom?", lambda emotion: use(BattleMode).choose(use(BattleMode).second, emotion), "dreamers"
        )
        return [
            ("Fight a battle: seat, seat", "Shift+B", run, first, second)
            if name == "battle"
            else (title, keys.get(name, ""), run)
            for name, (title, run) in self._table.steps.items()
            if name != "setup"
        ]

    def _figure(self, question: str, take: Callable[[int | None], object], zero: str = "") -> DigitStep:
        def choose(number: int) -> None:
            foes = self._desk.visible.foes
            if number > len(foes):
                raise Refusal(f"Nobody under Abroad has the number {number}.")
            take(foes[number - 1].id if number else None)

        return DigitStep(lambda: _numbered(question, [each.name for each in self._desk.visible.foes[:9]], zero), choose)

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

    def _steward(self, question: str, take: Callable[[int], object]) -> DigitStep:
        def choose(number: int) -> None:
            stewards = self._desk.state.stewards
            if stewards and not 1 <= number <= len(stewards):
                raise Refusal(f"There is no steward {number}; the last is number {len(stewards)}.")
            take(steward_of(self._desk.state, stewards[number - 1].id if stewards else None).id)

        return DigitStep(lambda: _numbered(question, [each.name for each in self._desk.state.stewards]), choose)

    def _remember(self, steward: int) -> None:
        self._entering = steward

    def _master(self, emotion: Emotion | None) -> None:
        state, steward = self._desk.state, self._entering
        self._desk.play(mastery.enter(state, steward, emotion) if emotion else mastery.release(state, steward))

    def _side(self) -> EffortControls:
        mode = self._dice.mode
        if isinstance(mode, BattleMode | OpeningMode):
            raise Refusal("This roll is strength alone, with no fog, form or whisper die. W still gives a mark.")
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
