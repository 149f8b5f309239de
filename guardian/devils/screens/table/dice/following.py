"""The roll panel follows play: to the steward just brought in, to what is owed, and to a whisper's die."""

from PySide6.QtCore import QObject

from guardian.devils.rules import events as ev
from guardian.devils.rules.pieces import Owed
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import LAST_CHAPTER, Due
from guardian.devils.screens.table.dice.external import ExternalMode
from guardian.devils.screens.table.dice.panel import DicePanel
from guardian.devils.screens.table.dice.single import BurstMode, GlassTestMode
from guardian.journal.entries import Entry
from guardian.ui.campaign.desk import Desk


def load(dice: DicePanel, owed: Owed) -> None:
    if owed.what is Due.FORCED_CONFLICT and owed.steward:
        dice.use(ExternalMode).choose(owed.steward)
    elif owed.what is Due.BURST:
        dice.use(BurstMode).owed = owed
    elif owed.what is Due.GLASS_TEST:
        dice.use(GlassTestMode).owed = owed


class Follower(QObject):
    def __init__(self, desk: Desk[State], dice: DicePanel) -> None:
        super().__init__(dice)
        self._desk, self._dice = desk, dice
        self._owed: tuple[Owed, ...] = ()
        desk.recorded.connect(self._heard)
        dice.rolled.connect(self._follow_owed)
        self._follow_owed()

    def _heard(self, entry: Entry) -> None:
        dice = self._dice
        if dice.recording:
            return
        dice.spoken.hush()  # the entry is the news
        dice.drop_refused_dice()
        match entry.events[0] if entry.act == "play" else None:
            case ev.Marked(steward=int(steward)):
                for side in dice.sides_rolling(steward):
                    side.hear_whisper()
            case ev.Mastered(steward=steward, emotion=emotion, carried=False) if emotion and not dice.has_dice:
                if self._desk.state.chapter < LAST_CHAPTER or isinstance(dice.mode, ExternalMode):
                    self._turn_to(steward)
            case ev.SceneBegan() | ev.ChapterClosed() | ev.ChapterOpened():
                dice.drop_everything_typed()
        self._follow_owed()

    def _turn_to(self, steward: int) -> None:
        dice = self._dice
        external = dice.use(ExternalMode)
        if external.plan.steward != steward:
            dice.drop_everything_typed()
            external.turn_to(steward)
            dice.refresh()
        dice.rest()

    def _follow_owed(self) -> None:
        """Only as it changes, so that what the whisperer has put off stays put off."""
        dice, owed = self._dice, self._desk.state.owed
        if owed == self._owed:
            return
        self._owed, mode = owed, dice.mode
        if isinstance(mode, GlassTestMode | BurstMode) and mode.owed and mode.owed not in owed:
            dice.typed.drop_dice()
            dice.cancel()
        if owed and not dice.has_dice:
            load(dice, owed[0])
            dice.rest()
            if owed[0].what is not Due.FATE:
                dice.spoken.say_owed()
