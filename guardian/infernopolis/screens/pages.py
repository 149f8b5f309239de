"""What the window needs to know of this game. Only the front page is imported before it is visited."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from guardian.infernopolis.rules.state import State
from guardian.infernopolis.screens.palette import COLOURS
from guardian.infernopolis.screens.players import PlayersView
from guardian.infernopolis.screens.story_page import StoryPage, current_board
from guardian.infernopolis.story.wording import summary
from guardian.ui.actions.commands import Command
from guardian.ui.actions.key_names import name_keys
from guardian.ui.campaign.desk import Desk, Page
from guardian.ui.campaign.screens import Screens

if TYPE_CHECKING:
    from guardian.ui.history.page import HistoryPage
    from guardian.ui.phones.game import PhoneGame


def _seats(desk: Desk[State]) -> QWidget:
    from guardian.infernopolis.screens.seats_page import SeatsPage

    return SeatsPage(desk)


def _characters(desk: Desk[State]) -> QWidget:
    from guardian.infernopolis.screens.characters_page import CharactersPage

    return CharactersPage(desk)


def _circles(desk: Desk[State]) -> QWidget:
    from guardian.infernopolis.screens.circles_page import CirclesPage

    return CirclesPage(desk)


def _history(desk: Desk[State]) -> HistoryPage:
    from guardian.infernopolis.screens.history_page import history_page

    return history_page(desk)


def _rules(desk: Desk[State]) -> QWidget:
    from guardian.infernopolis.screens.rules_page import RulesPage

    return RulesPage(desk)


def _print_page(desk: Desk[State]) -> QWidget:
    from guardian.infernopolis.sheets.catalogue import SHEETS
    from guardian.ui.print.page import PrintPage

    return PrintPage(desk, SHEETS, "story")


def _phones(desk: Desk[State]) -> PhoneGame:
    from guardian.infernopolis.screens.phones.game import InfernopolisPhones

    return InfernopolisPhones(desk)


STORY = Page("story", "Story", StoryPage)
HISTORY = Page("history", "History", _history)


def _commands(desk: Desk[State]) -> list[Command]:
    return [
        Command("Story", "Search the history", lambda: desk.page(HISTORY).start_search(), page=HISTORY.id),
        Command(
            "Story", "Export the history for the players…", lambda: desk.page(HISTORY).export(False), page=HISTORY.id
        ),
        Command(
            "View", "History: story or record", lambda: desk.page(HISTORY).flip_telling(), "Ctrl+T", page=HISTORY.id
        ),
    ]


SCREENS = Screens(
    pages=(
        STORY,
        Page("seats", "Seats", _seats),
        Page("characters", "Characters", _characters),
        Page("circles", "Circles", _circles),
        HISTORY,
        Page("rules", "Rules", _rules),
        Page("print", "Print", _print_page),
    ),
    commands=_commands,
    first_keys=lambda desk: (
        ("#Borrow a ladder", "Set the next story's Task."),
        ("4", "Between stories, stake Circle 4. In a story, tick the Dealer's button 4."),
        ("s", "Begin the story."),
        ("c", "Tick the Soul's Mark c."),
        ("/The ladder bites", "Add a line that the players may read."),
        ("+Twice", "Add words to the last entry. Words with no sign are a private note."),
        (name_keys("F8"), "Open the players' screen."),
        (name_keys("Ctrl+Z"), "Undo anything."),
    ),
    watched=lambda state: state.story is not None,  # nobody touches a poster for minutes on end
    heading=lambda state: (state.title, summary(state)),
    players=PlayersView,
    board=current_board,
    line=lambda desk: desk.page(STORY).line,
    phones=_phones,
    colours=COLOURS,
    opening_page=lambda state: "story" if state.demons else "seats",
)
