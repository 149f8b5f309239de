"""The middle of the players' screen: the scene's picture, who is in it, and what is happening."""

from math import ceil

from PySide6.QtWidgets import QBoxLayout, QWidget

from guardian.devils.rules.terms import MOST_SEATS
from guardian.devils.screens.players.parts import (
    HUGE,
    LARGE,
    MEDIUM,
    PLAIN,
    SMALL,
    Display,
    Meter,
    Placard,
    fill,
    placards,
    pliant,
)
from guardian.devils.screens.players.pictures import hang
from guardian.devils.story.board import Board, Planned
from guardian.devils.story.board_scene import BoardPerson
from guardian.ui.pictures.painter import PictureSource
from guardian.ui.pictures.view import NOTHING, LikenessView
from guardian.ui.widgets.dice import DiceRow
from guardian.ui.widgets.fitted import FittedPhrase
from guardian.ui.widgets.labels import CENTRE, LEFT
from guardian.ui.widgets.layout import STRETCH, column, holding, row

COMPANY_IN_VIEW = 6
_PLACES = MOST_SEATS + 1  # every steward, and one other
_MOST_ACROSS = 5
MOST_CHANCES = 4
_DICE_ACROSS = 12
_ACROSS, _DOWN = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom


class StageDisplay(QWidget):
    """The company stands in a row or two, or in a list beside the scene's picture."""

    def __init__(self, source: PictureSource) -> None:
        super().__init__()
        self.setting = LikenessView("The setting", source)
        self.names, self.standings = placards("In the scene", _PLACES), placards("Standing", _PLACES)
        self.portraits = [LikenessView(f"{each.accessibleName()}: portrait", source, oval=True) for each in self.names]
        self._places = [
            column((portrait, 5), (standing, 3), (name, 4), gap=6)
            for portrait, standing, name in zip(self.portraits, self.standings, self.names, strict=True)
        ]
        self._people = [pliant(holding(each)) for each in self._places]
        self._line = row(*((each, 1) for each in self._people))
        self._second_line, self._in_first_line = row(gap=12), _PLACES
        self._lines = column((self._line, 1), self._second_line, gap=0)
        self._group = pliant(holding(self._lines))
        self._is_one_line = False
        self._company: tuple[BoardPerson, ...] = ()
        self._turn = 0
        self.setLayout(row((self.setting, 3), (self._group, 2), gap=14))
        pliant(self)

    def show_board(self, board: Board) -> None:
        company, beside = board.scene.company, board.setting != NOTHING
        self._company = company[:MOST_SEATS] if board.standings else company
        hang(self.setting, board.setting)
        self._group.setVisible(bool(company))
        self._line.setDirection(_DOWN if beside else _ACROSS)
        self._line.setSpacing(2 if beside else 12)
        self._is_one_line = beside or bool(board.standings)
        shares = (2, 2, 7) if beside else (9, 5, 5)
        if not self._is_one_line:
            shares = (5, 0, 4) if len(company) > _MOST_ACROSS else (5, 0, 2)
        for place, name in zip(self._places, self.names, strict=True):
            place.setDirection(_ACROSS if beside else _DOWN)
            for at, share in enumerate(shares):
                place.setStretch(at, share)
            name.align, name.lean = (LEFT, 0.5) if beside else (CENTRE, 0)
        self._show_company()

    def turn(self) -> None:
        """Bring on the next of the figures, if there are too many to show at once. The stewards stay."""
        self._turn += 1
        self._show_company()

    def _break_line(self, in_first_line: int) -> None:
        if in_first_line == self._in_first_line:
            return
        self._in_first_line = in_first_line
        for at, person in enumerate(self._people):
            self._line.removeWidget(person)
            self._second_line.removeWidget(person)
            (self._line if at < in_first_line else self._second_line).addWidget(person, 1)
        self._lines.setStretch(1, int(in_first_line < _PLACES))

    def _show_company(self) -> None:
        stewards = [each for each in self._company if each.is_steward][:MOST_SEATS]
        others = [each for each in self._company if each not in stewards]
        places_left = max(COMPANY_IN_VIEW - len(stewards), 1)
        parts = max(ceil(len(others) / places_left), 1)
        at = self._turn % parts
        shown = stewards + others[at * len(others) // parts : (at + 1) * len(others) // parts]
        has_two_lines = len(shown) > _MOST_ACROSS and not self._is_one_line
        self._break_line(ceil(len(shown) / 2) if has_two_lines else _PLACES)
        fill(self.names, [[FittedPhrase(each.name.text, PLAIN, "name", each.name.ink)] for each in shown])
        fill(self.standings, [[FittedPhrase(each.standing, LARGE, "display", each.name.ink)] for each in shown])
        for place, (person, portrait) in enumerate(zip(self._people, self.portraits, strict=True)):
            portrait.show_likeness(shown[place].portrait if place < len(shown) else NOTHING)
            person.setVisible(place < len(shown))


class GoalDisplay(QWidget):
    """How near the end is: the showdown's wounds, or the leader's gap to six."""

    def __init__(self) -> None:
        super().__init__()
        self.words, self.meter = Placard("The goal"), Meter("The way to the goal")
        self.setLayout(column((self.words, 6), (self.meter, 1), gap=0))
        pliant(self)

    def show_board(self, board: Board) -> None:
        if showdown := board.showdown:
            self.words.show_phrases(
                FittedPhrase(showdown.heart, PLAIN, "name"), FittedPhrase(showdown.text, LARGE, "display", "bad")
            )
            self.meter.show_count(showdown.wounds, showdown.target, "bad")
        elif lead := board.lead:
            self.words.show_phrases(FittedPhrase(lead.text, LARGE, "display"))
            self.meter.show_count(lead.ahead, lead.target, "accent")


class MomentDisplay(Display):
    """The roll that is called, or else what just happened."""

    def __init__(self) -> None:
        self.dice, self.chances = [DiceRow(), DiceRow()], placards("Chance", MOST_CHANCES)
        self.words = Placard("What is happening")
        self._cloth = row(STRETCH, pliant(self.dice[0]), STRETCH, pliant(self.dice[1]), STRETCH, gap=0)
        self._tray = pliant(holding(self._cloth))
        self._odds = pliant(holding(row(*self.chances)))
        super().__init__("The moment", (self._tray, 2), (self.words, 7), (self._odds, 7))

    def show_board(self, board: Board, landing: bool) -> None:
        plan, moment = board.planned, board.scene.moment
        thrown = () if plan else moment.dice
        self._tray.setVisible(bool(thrown))
        self._odds.setVisible(bool(plan and plan.chances))
        for at, dice in enumerate(self.dice):
            dice.setVisible(at < len(thrown))
            dice.show_faces(thrown[at] if at < len(thrown) else (), landing)
        self._centre(*map(len, thrown[:2]))
        self.words.show_phrases(*(_called(plan) if plan else _happened(board)))
        chances = plan.chances if plan else ()
        fill(
            self.chances,
            [[FittedPhrase(odds.text, HUGE, "display", odds.ink), FittedPhrase(of, SMALL)] for odds, of in chances],
        )

    def _centre(self, first: int = 0, second: int = 0) -> None:
        """Shares of the tray in half dice, so that both sides' dice are of one size."""
        between = 1 if second else 0
        spare = max(_DICE_ACROSS - first - between - second, 0)
        for at, share in enumerate((spare, 2 * first, 2 * between, 2 * second, spare)):
            self._cloth.setStretch(at, share)


def _called(plan: Planned) -> list[FittedPhrase]:
    pool = FittedPhrase(f"{plan.pool} {plan.target}".strip(), PLAIN, "strong")
    return [FittedPhrase(plan.title, LARGE, "name", "accent"), FittedPhrase(plan.stakes, PLAIN, "italic"), pool]


def _happened(board: Board) -> list[FittedPhrase]:
    moment, turning = board.scene.moment, board.turning
    title = [FittedPhrase(turning.title.text, LARGE, "title", turning.title.ink)] if turning else []
    words = FittedPhrase(moment.words, MEDIUM, "prose")
    if moment.dice:
        return [*title, FittedPhrase(moment.outcome, PLAIN if title else MEDIUM, "name", "accent"), words]
    return [
        *title,
        words,
        FittedPhrase(moment.outcome, PLAIN if moment.words else MEDIUM, "italic", "muted" if moment.words else "text"),
    ]
