"""What the window needs to know of this game. Only the table is imported before it is visited."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QBoxLayout, QWidget

from guardian.devils.play.line import examples
from guardian.devils.play.table import TablePlay
from guardian.devils.rules import clock
from guardian.devils.rules.state import State
from guardian.devils.screens.colours import COLOURS
from guardian.devils.screens.notes.entrances import bring_file, choose_file
from guardian.devils.screens.parts.help import RULES, show_rules
from guardian.devils.screens.pictures.entrances import ask_what_of, open_gallery
from guardian.devils.screens.table.clock_panel import ClockPanel
from guardian.devils.screens.table.interval import BetweenChapters
from guardian.devils.screens.table.page import TablePage
from guardian.devils.story.board import Board, board
from guardian.devils.story.wording import chapter_heading, scene_heading
from guardian.journal.campaign import Record
from guardian.text import hours_minutes
from guardian.ui.actions.commands import Command
from guardian.ui.campaign.clock import Timing
from guardian.ui.campaign.desk import Desk, Page
from guardian.ui.campaign.screens import Screens
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.cards import Card
from guardian.ui.window.players_window import BoardView

if TYPE_CHECKING:
    from guardian.devils.screens.chronicle.page import ChroniclePage
    from guardian.devils.screens.setup.page import SetupPage
    from guardian.ui.phones.game import PhoneGame
    from guardian.ui.print.page import PrintPage


def _cast(desk: Desk[State]) -> QWidget:
    from guardian.devils.screens.cast.page import CastPage

    return CastPage(desk)


def _chronicle(desk: Desk[State]) -> ChroniclePage:
    from guardian.devils.screens.chronicle.page import ChroniclePage

    return ChroniclePage(desk)


def _print(desk: Desk[State]) -> PrintPage:
    from guardian.devils.screens.between.secrets import SecretsNotice
    from guardian.devils.sheets.catalogue import SHEETS
    from guardian.ui.print.page import PrintPage

    page = PrintPage(desk, SHEETS)
    page.notices.addWidget(SecretsNotice(desk, page))
    return page


def _between(desk: Desk[State], top: QBoxLayout, show_table: Callback) -> QWidget:
    from guardian.devils.screens.between.page import BetweenPage, WaysOut

    def sheet(name: str) -> None:
        desk.page(PRINT).choose(name)
        desk.go(PRINT.id)

    def story() -> None:
        desk.go(CHRONICLE.id)
        desk.page(CHRONICLE).show_telling("story")

    def offer() -> None:
        from guardian.ui.phones.book_offer import offer_book

        offer_book(desk)

    return BetweenPage(desk, top, WaysOut(show_table, sheet, story, offer))


def _closing(desk: Desk[State]) -> Card:
    from guardian.devils.screens.between.closing import ClosingCard

    return ClosingCard(desk)


def _paper(desk: Desk[State]) -> Card:
    from guardian.devils.screens.paper.card import PaperCard

    return PaperCard(desk, _closing)


def _preparing(desk: Desk[State]) -> Card:
    from guardian.devils.screens.between.scenes import preparing_card

    return preparing_card(desk)


def _forecast(desk: Desk[State]) -> Card:
    from guardian.devils.screens.between.forecast import forecast_card

    return forecast_card(desk)


def _setup(desk: Desk[State]) -> SetupPage:
    from guardian.devils.screens.setup.page import SetupPage

    return SetupPage(desk)


def _players() -> BoardView[Board]:
    from guardian.devils.screens.players.view import PlayersView

    return PlayersView()


def _phones(desk: Desk[State]) -> PhoneGame:
    from guardian.devils.screens.phones.game import DevilsPhones

    return DevilsPhones(desk, desk.page(TABLE))


def _rehearsal() -> Record:
    from guardian.devils.story.rehearsal import rehearsal

    return rehearsal()


def _flip_recap(desk: Desk[State]) -> None:
    from guardian.devils.screens.chronicle.previously import flip_for_the_players

    flip_for_the_players(desk)


def _inspire(desk: Desk[State]) -> None:
    from guardian.devils.screens.parts.inspire import InspireCard

    desk.show_card(InspireCard(desk))


TABLE = Page(
    "table", "Table", partial(TablePage, between=BetweenChapters(_between, _closing, _preparing, _forecast, _paper))
)
PRINT = Page("print", "Print", _print)
CHRONICLE = Page("chronicle", "Chronicle", _chronicle)
SETUP = Page("setup", "Set up", _setup)


def _commands(desk: Desk[State]) -> list[Command]:
    page = desk.page
    return [
        Command(
            "Edit",
            "Search the chronicle",
            lambda: page(CHRONICLE).start_search(),
            "Ctrl+F",
            page=CHRONICLE.id,
            group=-1,
        ),
        Command(
            "Chapter",
            "Previously: the recap",
            lambda: page(CHRONICLE).show_tab("Previously"),
            page=CHRONICLE.id,
            group=3,
        ),
        Command(
            "View", "Chronicle: story or record", lambda: page(CHRONICLE).flip_telling(), "Ctrl+T", page=CHRONICLE.id
        ),
        Command(
            "Chapter",
            "Show the players the recap",
            lambda: _flip_recap(desk),
            checked=lambda: bool(desk.players.live.recap),
            group=3,
        ),
        Command("Chapter", "House rules", lambda: page(SETUP).show_house_rules(), page=SETUP.id, group=3),
        Command(
            "File",
            "Export the chronicle for players…",
            lambda: page(CHRONICLE).export(False),
            page=CHRONICLE.id,
            group=1,
        ),
        Command("File", "Bring in notes from a file…", lambda: choose_file(desk, page(TABLE)), group=1),
        Command("File", "Print…", lambda: desk.go("print"), "Ctrl+P", group=1),
        Command("View", "Pictures, portraits and handouts…", lambda: open_gallery(desk), "Ctrl+I", group=-1),
        Command("View", "Take the picture down", lambda: desk.players.put_up(0), group=-1),
        Command("Help", "Inspire me…", lambda: _inspire(desk), "F2", group=1),
        Command(
            "Help",
            "The rules for this roll",
            lambda: show_rules(desk, page(TABLE).dice.hand.roll.plan.topic),
            "Shift+F1",
            group=1,
        ),
    ]


def _cue(state: State, before: float, now: float) -> tuple[str, Callable[[State], bool]] | None:
    passed = clock.cues_passed(state, before, now)
    return (f"{hours_minutes(passed[-1].at)}  {passed[-1].text}", partial(clock.is_met, passed[-1])) if passed else None


def _whereabouts(state: State) -> str:
    return scene_heading(state.scene, state.scene_title) if state.scene and state.open else state.title


SCREENS = Screens(
    pages=(TABLE, Page("cast", "Cast", _cast), CHRONICLE, PRINT, SETUP, RULES),
    commands=_commands,
    heading=lambda state: (chapter_heading(state.chapter), _whereabouts(state)),
    players=_players,
    board=lambda desk: board(desk.players.view(), desk.owner(TablePlay).planned),
    line=lambda desk: desk.page(TABLE).line,
    first_keys=lambda desk: examples.first_keys(desk.owner(TablePlay).now()),
    more_help=lambda desk: examples.more_help(desk.owner(TablePlay).now()),
    banner_place=lambda desk: desk.page(TABLE).banner_place,
    phones=_phones,
    colours=COLOURS,
    opening_page=lambda state: "table" if state.seats else "setup",
    header=ClockPanel,
    ask_about_pictures=ask_what_of,
    take_notes=bring_file,
    rehearsal=_rehearsal,
    timing=Timing(lambda state: state.open, _cue),
)
