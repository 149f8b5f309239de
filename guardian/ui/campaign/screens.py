"""What a game gives the window: its pages, its clock and its players' screen."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QBoxLayout, QWidget

from guardian.journal.campaign import Record
from guardian.ui.actions.commands import Command, HelpRows
from guardian.ui.campaign.clock import Timing
from guardian.ui.campaign.desk import Desk, Page
from guardian.ui.campaign.typing_line import TypingLine
from guardian.ui.look import theme
from guardian.ui.window.players_window import BoardView


@dataclass(frozen=True)
class Screens:
    pages: tuple[Page[QWidget], ...]
    """The first is always built, and declares its own commands."""
    commands: Callable[[Desk[Any]], Sequence[Command]]
    """Those of the other pages, which are not built until they are visited."""
    heading: Callable[[Any], tuple[str, str]]
    """The window's title and subtitle."""
    players: Callable[[], BoardView[Any]]
    board: Callable[[Desk[Any]], object]
    """What that shows."""
    line: Callable[[Desk[Any]], TypingLine[Any]]
    """The first page's."""
    first_keys: Callable[[Desk[Any]], HelpRows] = lambda desk: ()
    more_help: Callable[[Desk[Any]], Mapping[str, HelpRows]] = lambda desk: {}
    banner_place: Callable[[Desk[Any]], QBoxLayout | None] = lambda desk: None
    """On the first page."""
    colours: theme.Colours = field(default_factory=dict)
    opening_page: Callable[[Any], str] | None = None
    header: Callable[[Desk[Any]], QWidget] | None = None
    """Shown beside the tabs on every page."""
    timing: Timing | None = None
    rehearsal: Callable[[], Record] | None = None
    """A throwaway campaign that teaches the table."""
    watched: Callable[[Any], bool] = lambda state: False
    """Whether people are looking at the screen although no clock runs, so that it must stay awake."""
    ask_about_pictures: Callable[[Desk[Any], QMimeData], None] | None = None
    """For what is pasted or dropped where nothing else takes it, in a game that has pictures."""
    take_notes: Callable[[Desk[Any], Path], None] | None = None
    """Likewise for a file of notes."""
    phones: Callable[[Desk[Any]], Any] | None = None
    """Makes its `PhoneGame`, once phones are invited."""
