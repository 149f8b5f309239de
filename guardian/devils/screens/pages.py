"""The game's pages. All but the table are imported on their first visit."""

from functools import partial

from PySide6.QtWidgets import QWidget

from guardian.devils.rules.state import State
from guardian.devils.rules.terms import CHAPTER_NUMERALS, CHAPTER_TITLES
from guardian.devils.screens.clock_panel import ClockPanel
from guardian.devils.screens.colours import COLOURS
from guardian.devils.screens.table import TablePage
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.screens import Page, Screens, later

_later = partial(later, "guardian.devils.screens")


def _heading(state: State) -> tuple[str, str]:
    scene = f"Scene {state.scene}" + (f", {state.scene_title}" if state.scene_title else "") if state.scene else ""
    return f"{CHAPTER_NUMERALS[state.chapter]} · {CHAPTER_TITLES[state.chapter]}", " · ".join(
        filter(None, (state.title, scene))
    )


def _print(desk: Desk[State]) -> QWidget:
    from guardian.devils.sheets.catalogue import SHEETS
    from guardian.ui.print.page import PrintPage

    return PrintPage(desk, SHEETS)


SCREENS = Screens(
    pages=(
        Page("table", "Table", TablePage),
        Page("cast", "Cast", _later("cast", "CastPage")),
        Page("chronicle", "Chronicle", _later("chronicle.page", "ChroniclePage")),
        Page("print", "Print", _print),
        Page("setup", "Set up", _later("setup", "SetupPage")),
        Page("rules", "Rules", _later("reference", "ReferencePage")),
    ),
    heading=_heading,
    players=_later("players", "PlayersView"),
    colours=COLOURS,
    opening_page=lambda state: "table" if state.seats else "setup",
    header=ClockPanel,
)
