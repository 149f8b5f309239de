"""The game's pages. All but the table are imported on their first visit."""

from PySide6.QtWidgets import QWidget

from guardian.devils.rules.state import State
from guardian.devils.rules.terms import CHAPTER_NUMERALS, CHAPTER_TITLES
from guardian.devils.screens.clock_panel import ClockPanel
from guardian.devils.screens.colours import COLOURS
from guardian.devils.screens.table import TablePage
from guardian.ui.desk import Desk, Page, Screens


def _heading(state: State) -> tuple[str, str]:
    scene = f"Scene {state.scene}" + (f", {state.scene_title}" if state.scene_title else "") if state.scene else ""
    return f"{CHAPTER_NUMERALS[state.chapter]} · {CHAPTER_TITLES[state.chapter]}", " · ".join(
        filter(None, (state.title, scene))
    )


def _cast(desk: Desk[State]) -> QWidget:
    from guardian.devils.screens.cast import CastPage

    return CastPage(desk)


def _chronicle(desk: Desk[State]) -> QWidget:
    from guardian.devils.screens.chronicle.page import ChroniclePage

    return ChroniclePage(desk)


def _print(desk: Desk[State]) -> QWidget:
    from guardian.devils.sheets.catalogue import SHEETS
    from guardian.ui.print_page import PrintPage

    return PrintPage(desk, SHEETS)


def _setup(desk: Desk[State]) -> QWidget:
    from guardian.devils.screens.setup import SetupPage

    return SetupPage(desk)


def _rules(desk: Desk[State]) -> QWidget:
    from guardian.devils.screens.reference import ReferencePage

    return ReferencePage(desk)


def _players(desk: Desk[State]) -> QWidget:
    from guardian.devils.screens.players import PlayersView

    return PlayersView(desk)


SCREENS = Screens(
    pages=(
        Page("table", "Table", TablePage),
        Page("cast", "Cast", _cast),
        Page("chronicle", "Chronicle", _chronicle),
        Page("print", "Print", _print),
        Page("setup", "Set up", _setup),
        Page("rules", "Rules", _rules),
    ),
    heading=_heading,
    players=_players,
    colours=COLOURS,
    opening_page=lambda state: "table" if state.seats else "setup",
    header=ClockPanel,
)
