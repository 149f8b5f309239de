"""The panels of the players' screen that show the state of play."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from guardian.devils.rules.terms import MOST_SEATS
from guardian.devils.screens.parts.glass_view import GlassView
from guardian.devils.screens.players.parts import Display, Meter, fill, pliant
from guardian.devils.screens.players.pictures import hang
from guardian.devils.story.board import Board, BoardFigure, BoardGlass, BoardRoll, BoardShowdown, Planned
from guardian.journal.board import Inked
from guardian.ui.look import theme
from guardian.ui.pictures.painter import PictureSource
from guardian.ui.pictures.view import LikenessView
from guardian.ui.widgets.dice import DiceRow
from guardian.ui.widgets.fitted import Fitted, Phrase, unit
from guardian.ui.widgets.labels import CENTRE
from guardian.ui.widgets.layout import column, holding, row

CAST_IN_VIEW = 4
MOST_CHANCES = 4


def _inked(words: Inked, size: int, role: theme.TypeRole = "body") -> Phrase:
    return Phrase(words.text, size, role, words.ink)


def _beside(portrait: LikenessView, words: Fitted) -> QWidget:
    layout = row((portrait, 22), (words, 78), gap=8)
    layout.setContentsMargins(0, 3, 0, 3)
    return pliant(holding(layout))


class GlassDisplay(Display):
    def __init__(self, source: PictureSource) -> None:
        self.portrait = LikenessView("The principal's portrait", source, oval=True)
        self.view, self.meter = GlassView(), Meter("Cracks")
        self.wonder, self.fury, self.mood = (
            Fitted(name=name, align=CENTRE) for name in ("Wonder", "Fury", "The principal")
        )
        forces = row((self.wonder, 1), (self.fury, 1), gap=0)
        super().__init__(
            "The heart glass",
            (pliant(self.view), 52),
            (forces, 23),
            (row((self.portrait, 1), (self.mood, 3)), 19),
            (self.meter, 6),
        )

    def show_glass(self, glass: BoardGlass) -> None:
        levels = glass.levels
        self.view.show_glass(levels)
        for label, level, name in ((self.wonder, levels.wonder, "Wonder"), (self.fury, levels.fury, "Fury")):
            label.show_phrases(Phrase(str(level), 58, "display", name.lower()), Phrase(name, 24, ink=name.lower()))
        self.mood.show_phrases(Phrase(glass.condition, 42, "title"), Phrase(glass.cracks, 24, ink="muted"))
        self.meter.show_count(levels.cracks, glass.shatters_at, "text")


class SeatsDisplay(Display):
    def __init__(self, source: PictureSource) -> None:
        self.portraits = [
            LikenessView(f"Seat {number}: portrait", source, oval=True) for number in range(1, MOST_SEATS + 1)
        ]
        self.emotions, self.strengths, self.stewards, self.natures = (
            [Fitted(name=f"Seat {number}: {name}") for number in range(1, MOST_SEATS + 1)]
            for name in ("emotion", "strength", "steward", "nature")
        )
        self._masteries = [_beside(*pair) for pair in zip(self.portraits, self.stewards, strict=True)]
        self._rows = [
            pliant(holding(row((emotion, 16), (nature, 37), (strength, 19), (mastery, 28), gap=12)))
            for emotion, nature, strength, mastery in zip(
                self.emotions, self.natures, self.strengths, self._masteries, strict=True
            )
        ]
        self.foot = Fitted(name="Stewards without a master")
        super().__init__("The emotions", *((each, 2) for each in self._rows), (self.foot, 1))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        painter = QPainter(self)
        for each in (*self._rows[1:], self.foot):
            if each.isVisible() and self._rows[0].isVisible():
                painter.fillRect(each.x(), each.y(), each.width(), max(round(unit(self)), 1), theme.colour("line"))

    def show_board(self, board: Board) -> None:
        seats = board.seats
        for at, (each, mastery) in enumerate(zip(self._rows, self._masteries, strict=True)):
            each.setVisible(at < len(seats))
            mastery.setVisible(not board.setup)  # nobody has a steward yet, and the answers take some of the width
        fill(self.emotions, [[_inked(seat.emotion, 30, "strong"), Phrase(seat.player, 21)] for seat in seats])
        fill(
            self.strengths,
            [[Phrase(seat.strength, 30, "strong"), Phrase(seat.next_step, 21, ink="muted")] for seat in seats],
        )
        fill(self.stewards, [[_inked(seat.masters, 33, "name"), _inked(seat.condition, 22)] for seat in seats])
        roomy = len(seats) < MOST_SEATS  # a full table's rows hold only two lines that can be read across a room
        natures = ((seat.trigger, seat.form if roomy else "", seat.curse) for seat in seats)
        fill(self.natures, [[Phrase(each, 21, ink="muted") for each in nature] for nature in natures])
        hang(self.portraits, [seat.portrait for seat in seats])
        foot = Phrase(board.unmastered, 22, ink="muted") if seats else Phrase("The table is being laid.", 40, "italic")
        fill([self.foot], [[foot]] if foot.text else [])


class StageDisplay(Display):
    """The showdown or the standings when there are any, and the revealed cast in the room that is left."""

    def __init__(self, source: PictureSource) -> None:
        self.showdown, self.wounds, self.caption = Fitted(name="Showdown"), Meter("Wounds"), Fitted(name="Caption")
        self.standings = [Fitted(name=f"Standing {number}") for number in range(1, MOST_SEATS + 1)]
        self.lead, self.cast_caption = Fitted(name="The lead"), Fitted(name="Cast")
        self.cast = [Fitted(name=f"Figure {number}") for number in range(1, CAST_IN_VIEW + 1)]
        self.portraits = [LikenessView(f"{each.accessibleName()}: portrait", source, oval=True) for each in self.cast]
        self._rows = [_beside(*pair) for pair in zip(self.portraits, self.cast, strict=True)]
        self._figures: tuple[BoardFigure, ...] = ()
        self._room, self._turn = CAST_IN_VIEW, 0
        super().__init__(
            "The stage",
            *((self.caption, 10), (self.showdown, 28), (self.wounds, 7)),
            *((each, 9) for each in (*self.standings, self.lead)),
            (self.cast_caption, 10),
            *((each, 23) for each in self._rows),
        )

    def turn(self) -> None:
        """Bring on the next part of a cast too long to show at once."""
        self._turn += 1
        self._show_cast()

    def show_board(self, board: Board) -> None:
        caption = "Standings" if board.standings else "The showdown" if board.showdown else ""
        fill([self.caption], [[Phrase(caption, 34, "heading", "accent")]] if caption else [])
        self._show_showdown(board.showdown)
        fill(self.standings, [[_inked(each, 30, "strong")] for each in board.standings])
        fill([self.lead], [[Phrase(board.lead, 24, ink="muted")]] if board.lead else [])
        self._figures, self._room = board.cast, 1 if board.standings else 2 if board.showdown else CAST_IN_VIEW
        self._show_cast()

    def _show_showdown(self, showdown: BoardShowdown | None) -> None:
        self.wounds.setVisible(showdown is not None)
        entries = []
        if showdown:
            entries.append([Phrase(showdown.heart, 34, "name"), Phrase(showdown.text, 40, "display", "bad")])
            self.wounds.show_count(showdown.wounds, showdown.target, "bad")
        fill([self.showdown], entries)

    def _show_cast(self) -> None:
        cast, room = self._figures, self._room
        parts = [cast[start : start + room] for start in range(0, len(cast), room)] or [()]
        at = self._turn % len(parts)
        caption = f"Abroad, {at + 1} of {len(parts)}" if len(parts) > 1 else "Abroad"
        self.cast_caption.show_phrases(Phrase(caption, 34, "heading", "accent"))
        entries = [[Phrase(each.name, 31, "name"), Phrase(each.about, 22, ink="muted", lines=2)] for each in parts[at]]
        entries = entries or [[Phrase("Nobody has been met yet.", 28, "italic", "muted")]]
        fill(self.cast, entries + [[]] * (room - len(entries)))
        hang(self.portraits, [each.portrait for each in parts[at]])
        for place, each in enumerate(self._rows):
            each.setVisible(place < room)


class PlanDisplay(Display):
    def __init__(self) -> None:
        self.words = Fitted(name="The roll to come")
        self.chances = [Fitted(name=f"Chance {number}", align=CENTRE) for number in range(1, MOST_CHANCES + 1)]
        super().__init__("The roll to come", row((self.words, 55), *((each, 20) for each in self.chances), gap=10))

    def show_plan(self, plan: Planned) -> None:
        dice = " ".join(filter(None, (plan.pool, plan.target)))
        self.words.show_phrases(Phrase(plan.title, 44, "name", "accent"), Phrase(dice, 34, "strong"))
        fill(self.chances, [[_inked(percent, 64, "display"), Phrase(of, 26)] for percent, of in plan.chances])


class RollDisplay(Display):
    def __init__(self) -> None:
        self.dice = [DiceRow(), DiceRow()]
        self.words = Fitted(name="The last roll")
        self._tray: QWidget = pliant(holding(column(*((pliant(each), 1) for each in self.dice), gap=2)))
        super().__init__("The last roll", row((self._tray, 30), (self.words, 70), gap=10))

    def show_roll(self, roll: BoardRoll | None, landing: bool) -> None:
        thrown = roll.dice if roll else ()
        self._tray.setVisible(bool(thrown))
        for at, dice in enumerate(self.dice):
            dice.setVisible(at < len(thrown))
            dice.show_faces(thrown[at] if at < len(thrown) else (), landing)
        if roll:
            self.words.show_phrases(Phrase(roll.text, 34, "prose", lines=3), Phrase(roll.effects, 22, ink="muted"))
        else:
            self.words.show_phrases(Phrase("No dice have been thrown in this chapter.", 30, "italic", "muted"))
