"""The table: everything that play needs, on one screen."""

from functools import partial

from PySide6.QtWidgets import QWidget

from guardian.devils.play import hand as hands
from guardian.devils.play.acts import RollStep, Showing, TableAct
from guardian.devils.play.line.reading import SIGNS
from guardian.devils.play.plans import BattlePlan, ExternalPlan, PlainPlan
from guardian.devils.play.plans.suggestions import owed_plan
from guardian.devils.play.prospect import Option
from guardian.devils.play.table import TablePlay
from guardian.devils.rules import rolls
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.moves import steward_of
from guardian.devils.rules.pieces import Owed
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Due
from guardian.devils.screens.notes.entrances import bring_text
from guardian.devils.screens.parts.by_hand import number_form
from guardian.devils.screens.parts.log_sheet import LogSheet, strength_card
from guardian.devils.screens.table import chapter_cards
from guardian.devils.screens.table.chapter_panel import ChapterPanel, Steps
from guardian.devils.screens.table.clock_panel import adjusting_card
from guardian.devils.screens.table.dice.panel import DicePanel
from guardian.devils.screens.table.glass_panel import GlassPanel
from guardian.devils.screens.table.interval import BetweenChapters, Interval
from guardian.devils.screens.table.journal_panel import JournalPanel
from guardian.devils.screens.table.layout import SeatsArea, TableLayout
from guardian.devils.screens.table.notes import notes_card
from guardian.devils.screens.table.offers import Offers
from guardian.devils.screens.table.owed_panel import OwedPanel
from guardian.devils.screens.table.readouts import Readouts
from guardian.devils.screens.table.scene_panel import SceneActions, ScenePanel
from guardian.devils.screens.table.sentence_commands import sentence_commands
from guardian.devils.screens.table.steward_menu import steward_menu
from guardian.devils.story.rehearsal import LESSON
from guardian.errors import Refusal
from guardian.ui.actions.commands import Command
from guardian.ui.campaign import undo
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.spoken_entries import SpokenEntries
from guardian.ui.campaign.typing_line import TypingLine
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.choices import pop_up
from guardian.ui.widgets.layout import column, holding, row


class TablePage(QWidget):
    """Outside a chapter it gives way to the page that `between` makes."""

    def __init__(self, desk: Desk[State], between: BetweenChapters) -> None:
        super().__init__()
        self.setAccessibleName("The table")
        self.desk = desk
        self.play = play = desk.owner(TablePlay)
        self.line = line = TypingLine[TableAct](
            desk,
            SIGNS,
            lambda text, layout, begun_at: play.read(text, layout, begun_at, desk.clock.running),
            self._enter,
            partial(bring_text, desk),
        )
        self.steps = self._steps()
        self.dice, self.journal = DicePanel(desk, play, line), JournalPanel(desk, line.run, self._show_notes)
        self.log, self.owed, self.heart = LogSheet(desk), OwedPanel(desk, self.settle), GlassPanel(desk)
        self.scene = ScenePanel(
            desk, line, SceneActions(self.fight, self.act, self._show_notes, self.steps["prepare"][1])
        )
        self.chapter = ChapterPanel(desk, self.steps)
        people = column(self.heart, SeatsArea(self.log), (self.scene, 1), self.chapter, gap=3)
        self.banner_place, self.queues = column(), column(self.owed, gap=4)
        self._between = between
        asks = holding(column(self.banner_place, self.queues, gap=4))
        play_column = column(asks_place := column(asks), (self.journal, 1), self.dice, gap=4)
        table = TableLayout(holding(people), holding(play_column))
        self._interval = Interval(desk, table, asks, asks_place, between.page)
        self.setLayout(row(self._interval))
        SpokenEntries(desk, self)
        Offers(desk, self)
        if desk.kept(LESSON):
            from guardian.devils.screens.table.coach import Coach

            Coach(desk, self)
        self._readouts = Readouts(desk, self.dice, self.log, self.heart, self.scene, self.chapter, self.journal)
        desk.declare(*line.commands("Table", "table"), *self._commands())
        self.log.steward_clicked.connect(self.show_menu)
        self.dice.drawn.connect(self._mark_chosen)
        line.escaped.connect(self.dice.put_down)
        desk.watch(self, self._refresh)

    def _steps(self) -> Steps:
        desk, show, play = self.desk, self.desk.show_card, self.play
        return {
            "setup": ("Set up the table", lambda: desk.go("setup")),
            "encounter": ("Roll the encounter die", partial(self.line.run, "encounter")),
            "dreamer": ("Add a dreamer…", partial(self.line.begin, "@Dreamer: ")),
            "shadow": ("Reveal the shadow…", lambda: show(chapter_cards.shadow_card(desk))),
            "showdown": ("Begin the showdown", lambda: chapter_cards.begin_showdown(desk)),
            "finish": ("The principal finishes it…", lambda: show(chapter_cards.finish_card(desk))),
            "opening": ("Opening roll", partial(self.line.run, "opening roll")),
            "battle": ("Fight a battle", lambda: play.turn_to(hands.plan_of_kind(desk.state, play.hand, BattlePlan))),
            "close": ("Close the chapter…", lambda: show(self._between.closing(desk))),
            "open": ("Open the next chapter", lambda: chapter_cards.open_next(desk)),
            "between": ("Back to preparing", self._interval_again),
            "prepare": ("Prepare scenes…", lambda: show(self._between.preparing(desk))),
            "forecast": ("Forecast the showdown…", lambda: show(self._between.forecast(desk))),
            "notes": ("Your notes…", self._show_notes),
            "paper": ("Back from paper…", lambda: show(self._between.paper(desk))),
        }

    def _commands(self) -> list[Command]:
        typed = sentence_commands(self.line, lambda: self.play.now(clock_runs=self.desk.clock.running))
        steps = ("shadow", "showdown", "finish", "close", "open", "paper", "notes", "prepare", "forecast")
        working = Command(
            "View", "Show the working", self.desk.flip_working, checked=lambda: self.desk.settings.working, group=1
        )
        return [*typed, working, *(Command("Chapter", *self.steps[name], page="table") for name in steps)]

    def _enter(self, act: TableAct) -> None:
        if isinstance(act, RollStep) or (isinstance(act, Showing) and act.what in ("menu", "mend")):
            self._interval.show_table()
        if not (showing := self.play.enter(act)):
            return
        desk = self.desk
        shows: dict[str, Callback] = {
            "undo": partial(undo.undo, desk),
            "redo": partial(undo.redo, desk),
            "strength": lambda: desk.show_card(strength_card()),
            "number": lambda: desk.show_card(number_form(desk)),
            "clock": lambda: desk.show_card(adjusting_card(desk)),
            "fate": lambda: desk.show_card(chapter_cards.fate_card(desk)),
            **{step: self.steps[step][1] for step in ("shadow", "showdown", "close")},
            "flip": desk.clock.flip,
            "read": partial(self._readouts.read, showing.number),
            "menu": partial(self.show_menu, showing.number),
            "mend": self.journal.look_back,
        }
        if showing.what in ("menu", "mend"):
            desk.go("table")
        shows[showing.what]()

    def _refresh(self) -> None:
        self.log.show_state(self.desk.visible)
        self._mark_chosen()

    def _mark_chosen(self) -> None:
        chosen = hands.steward_in_play(self.desk.state, self.dice.hand) if self.dice.is_open else None
        for steward, card in self.log.cards.items():
            card.select(steward == chosen)
        self.owed.show_state(self.desk.state, self.dice.owed)

    def _interval_again(self) -> None:
        self._interval.show_table(False)

    def _show_notes(self) -> None:
        if not self.desk.secrets:
            raise Refusal("Your notes are private; show the private text first.")
        self.desk.show_card(notes_card(self.desk, self.steps["prepare"][1]))

    def fight(self, figure: int) -> None:
        self.play.turn_to(hands.plan_of_kind(self.desk.state, self.play.hand, ExternalPlan))
        self.play.choose(Option("foe", "Foe", {}, None, "list"), figure)

    def act(self, figure: int) -> None:
        self.play.turn_to(PlainPlan(rolls.acting(self.desk.state, figure)))
        self.play.call()

    def _choose(self, steward: int) -> None:
        self.play.turn_to(ExternalPlan(Attempt(steward)))

    def show_menu(self, steward: int) -> None:
        who = steward_of(self.desk.state, steward)
        pop_up(
            self.log.cards[steward],
            [(f"Roll for {who.name}", partial(self._choose, steward)), *steward_menu(self.desk, self.line, who)],
        )

    def settle(self, owed: Owed) -> None:
        if owed.what is Due.FATE:
            self.desk.show_card(chapter_cards.fate_card(self.desk))
        else:
            self.play.turn_to(owed_plan(owed))
            self.play.call()
