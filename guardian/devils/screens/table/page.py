"""The table: everything that play needs, on one screen."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence

from guardian.devils.rules import glass, showdown
from guardian.devils.rules.glass import first_owed
from guardian.devils.rules.moves import steward_of
from guardian.devils.rules.pieces import Owed
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Due
from guardian.devils.screens.parts.by_hand import PaperForm
from guardian.devils.screens.parts.log_sheet import LogSheet
from guardian.devils.screens.parts.stewards import StewardGrid
from guardian.devils.screens.table import chapter_cards
from guardian.devils.screens.table.abroad import Abroad
from guardian.devils.screens.table.chapter_panel import ChapterPanel, Steps
from guardian.devils.screens.table.dice.external import ExternalMode
from guardian.devils.screens.table.dice.faces import is_dice
from guardian.devils.screens.table.dice.following import Follower, load
from guardian.devils.screens.table.dice.panel import DicePanel
from guardian.devils.screens.table.dice.single import BurstMode, EncounterMode, GlassTestMode, PlainMode
from guardian.devils.screens.table.dice.strength import BattleMode, InternalMode, OpeningMode
from guardian.devils.screens.table.figure_cards import figure_form
from guardian.devils.screens.table.glass_panel import GlassPanel
from guardian.devils.screens.table.journal_panel import JournalPanel
from guardian.devils.screens.table.keys import TableKeys
from guardian.devils.screens.table.layout import TableLayout
from guardian.devils.screens.table.offers import Offers
from guardian.devils.screens.table.owed_panel import OwedPanel
from guardian.devils.screens.table.readouts import Readouts
from guardian.devils.screens.table.steward_menu import steward_menu
from guardian.text import one_line
from guardian.ui.actions.key_places import digit_of
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.spoken_entries import SpokenEntries
from guardian.ui.campaign.view import KeyedPage
from guardian.ui.widgets.buttons import ENTER
from guardian.ui.widgets.callbacks import Callback, guard
from guardian.ui.widgets.choices import pop_up
from guardian.ui.widgets.layout import column, holding, row
from guardian.ui.widgets.speech import announce


class TablePage(KeyedPage):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__()
        self.setAccessibleName("The table")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.desk = desk
        self.steps = self._steps()
        self.dice, self.journal = DicePanel(desk), JournalPanel(desk, self.whisper)
        self.log, self.stewards, self.owed = LogSheet(desk), StewardGrid(desk), OwedPanel(desk, self.settle)
        self.abroad = Abroad(desk, self.fight, self.act)
        people = column(self.log, self.stewards, (self.abroad, 1), gap=4)
        heart = GlassPanel(desk, self.test_glass, self.burst)
        self.middle_column = column(heart, self.owed, (self.journal, 1), gap=4)
        self.chapter = ChapterPanel(desk, self.steps)
        rolling = column((self.dice, 1), self.chapter, gap=4)
        self.setLayout(row(TableLayout(holding(people), holding(self.middle_column), holding(rolling))))
        Follower(desk, self.dice)
        SpokenEntries(desk, self)
        Offers(desk, self)
        if desk.draft("rehearsal"):
            from guardian.devils.screens.table.coach import Coach

            Coach(desk, self)
        commands = TableKeys(self).commands()
        self._by_key = {command.keys: command.run for command in commands}
        readouts = Readouts(desk, self.dice, self.log, self.stewards, heart, self.abroad, self.chapter, self.journal)
        desk.declare(*commands, readouts.command())
        self.stewards.chosen.connect(self._choose)
        self.stewards.menu_asked.connect(self.show_menu)
        self.dice.whisper_asked.connect(lambda: guard(self, self.whisper))
        self.dice.previewed.connect(self._make_room)
        self.dice.replanned.connect(self._mark_chosen)
        self.dice.table_key.connect(lambda key: guard(self.dice, self._by_key[key] or (lambda: None)))
        desk.watch(self, self._refresh)

    def _steps(self) -> Steps:
        desk, show = self.desk, self.desk.show_card
        return {
            "setup": ("Set up the table", lambda: desk.go("setup")),
            "encounter": ("Roll the encounter die", lambda: self.dice.use(EncounterMode)),
            "dreamer": ("Add a dreamer…", lambda: show(figure_form(desk))),
            "shadow": ("Reveal the shadow…", lambda: show(chapter_cards.shadow_card(desk))),
            "showdown": ("Begin the showdown", lambda: desk.play(showdown.begin_showdown(desk.state))),
            "finish": ("The principal finishes it…", lambda: show(chapter_cards.finish_card(desk))),
            "opening": ("Opening roll", lambda: self.dice.use(OpeningMode)),
            "battle": ("Fight a battle", lambda: self.dice.use(BattleMode)),
            "close": ("Close the chapter…", lambda: show(chapter_cards.ClosingCard(desk))),
            "open": ("Open the next chapter", lambda: chapter_cards.open_next(desk)),
            "paper": ("Back from paper…", lambda: show(PaperForm(desk))),
        }

    def _refresh(self) -> None:
        state = self.desk.visible
        self.log.show_state(state)
        self.stewards.show_state(state)
        self.owed.show_state(self.desk.state)
        self._mark_chosen()

    def _make_room(self) -> None:
        """The chapter's advice gives way to dice that need its room; otherwise Record stays where it is."""
        if self.dice.is_cramped or not self.dice.has_dice:
            self.chapter.setVisible(not self.dice.has_dice)

    def _mark_chosen(self) -> None:
        mode, showdown = self.dice.mode, self.desk.state.showdown
        self.stewards.select(mode.steward_in_play)
        if isinstance(mode, ExternalMode):
            self.abroad.show_foe(showdown.heart if showdown and mode.plan.showdown else mode.plan.foe)

    def whisper(self) -> None:
        from guardian.devils.screens.parts.whisper_card import WhisperCard

        steward = self.desk.state.roster.get(self.dice.steward_in_play or 0)
        to = steward.holder if steward else None
        self.desk.show_card(WhisperCard(self.desk, to, lambda who: bool(self.dice.sides_rolling(who))))

    def fight(self, figure: int | None) -> None:
        self.dice.use(ExternalMode).face(figure)

    def act(self, figure: int) -> None:
        self.dice.use(PlainMode).act(figure)

    def _choose(self, steward: int) -> None:
        mode = self.dice.mode
        (mode if isinstance(mode, InternalMode) else self.dice.use(ExternalMode)).choose(steward)

    def show_menu(self, steward: int) -> None:
        pop_up(self.stewards.cards[steward], steward_menu(self.desk, self.dice, steward_of(self.desk.state, steward)))

    def test_glass(self) -> None:
        glass.require_glass(self.desk.state, "it cannot be tested")
        self.dice.spoken.say_plan(afresh=True)
        self.dice.use(GlassTestMode).owed = first_owed(self.desk.state, Due.GLASS_TEST)

    def burst(self) -> None:
        glass.require_glass(self.desk.state, "it cannot burst")
        self.dice.spoken.say_plan(afresh=True)
        self.dice.use(BurstMode).owed = first_owed(self.desk.state, Due.BURST)

    def settle(self, owed: Owed) -> None:
        if owed.what is Due.FATE:
            self.desk.show_card(chapter_cards.fate_card(self.desk))
        else:
            load(self.dice, owed)

    def checkpoint(self) -> Callback:
        ways_back = self.dice.checkpoint(), self.journal.line.checkpoint()
        return lambda: [restore() for restore in ways_back]

    def take_sentence(self, text: str) -> bool:
        self.journal.take_sentence(text)
        return True

    def awaits_enter(self) -> bool:
        return self.dice.has_dice

    def _paste(self) -> None:
        if is_dice(text := QGuiApplication.clipboard().text()):
            self.dice.type_dice(one_line(text))
        elif text.strip():
            self.take_sentence(one_line(text))

    def focusNextPrevChild(self, forward: bool) -> bool:
        if forward and self.hasFocus():
            self.dice.type_words()
            return True
        return super().focusNextPrevChild(forward)

    def escape(self) -> None:
        had_dice, mode = self.dice.has_dice, self.dice.mode
        self.dice.cancel()
        announce(self, "The dice are cleared." * had_dice)
        if self.dice.mode is not mode:
            self.dice.spoken.say_title()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        if event.key() in ENTER:
            guard(self.dice, self.dice.record)
        elif event.key() == Qt.Key.Key_Up and self.hasFocus():
            self.journal.look_back()
        elif event.matches(QKeySequence.StandardKey.Paste):
            self._paste()
        elif event.text() == "=" or digit_of(event) is not None:  # bare digits are always faces
            self.dice.type_dice("=" if event.text() == "=" else str(digit_of(event)))
        else:
            super().keyPressEvent(event)
