"""What the window needs to know of this game. Only the front page is imported before it is visited."""

from functools import partial

from PySide6.QtWidgets import QWidget

from guardian.infernopolis.rules.state import State
from guardian.infernopolis.screens.palette import COLOURS
from guardian.infernopolis.screens.players import PlayersView
from guardian.infernopolis.screens.story_page import StoryPage
from guardian.infernopolis.story.wording import summary
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.screens import Page, Screens, later

_later = partial(later, "guardian.infernopolis.screens")


def _print_page(desk: Desk[State]) -> QWidget:
    from guardian.infernopolis.sheets.catalogue import SHEETS
    from guardian.ui.print.page import PrintPage

    return PrintPage(desk, SHEETS, "story")


SCREENS = Screens(
    pages=(
        Page("story", "Story", StoryPage),
        Page("seats", "Seats", _later("seats_page", "SeatsPage")),
        Page("characters", "Characters", _later("characters_page", "CharactersPage")),
        Page("circles", "Circles", _later("circles_page", "CirclesPage")),
        Page("history", "History", _later("history_page", "history_page")),
        Page("rules", "Rules", _later("rules_page", "RulesPage")),
        Page("print", "Print", _print_page),
    ),
    heading=lambda state: (state.title, summary(state)),
    players=PlayersView,
    colours=COLOURS,
    opening_page=lambda state: "story" if state.demons else "seats",
)
