"""The two sides of the players' screen: the time and the glass, and the seats."""

from PySide6.QtGui import QPainter, QPaintEvent

from guardian.devils.rules.terms import MOST_SEATS
from guardian.devils.screens.parts.glass_view import GlassView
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
from guardian.devils.story.board import Board, BoardSeat
from guardian.ui.look import theme
from guardian.ui.pictures.painter import PictureSource
from guardian.ui.pictures.view import LikenessView
from guardian.ui.widgets.fitted import FittedPhrase, unit
from guardian.ui.widgets.labels import LEFT
from guardian.ui.widgets.layout import column, holding, row


class GlassDisplay(Display):
    def __init__(self, source: PictureSource) -> None:
        self.portrait = LikenessView("The principal's portrait", source, oval=True)
        self.view, self.meter, self.forces = GlassView(), Meter("Cracks"), placards("Force", 2)
        self.clock, self.mood, self.cracks = Placard("Clock"), Placard("The principal"), Placard("Cracks")
        super().__init__(
            "The heart glass",
            *((self.clock, 18), (pliant(self.view), 30), (row(*self.forces, gap=0), 17)),
            *((self.portrait, 16), (self.mood, 10), (self.cracks, 15), (self.meter, 5)),
        )

    def show_board(self, board: Board) -> None:
        levels, (time, status) = board.glass.levels, board.clock
        self.clock.show_phrases(
            FittedPhrase(time, LARGE, "display"), FittedPhrase(status.text.replace(" · ", "\n"), SMALL, ink=status.ink)
        )
        self.view.show_glass(levels)
        forces = (levels.wonder, "Wonder", "wonder"), (levels.fury, "Fury", "fury")
        fill(
            self.forces,
            [
                [FittedPhrase(str(level), HUGE, "display", ink), FittedPhrase(name, SMALL, ink=ink)]
                for level, name, ink in forces
            ],
        )
        hang(self.portrait, board.principal)
        self.mood.show_phrases(FittedPhrase(board.glass.condition, MEDIUM, "name"))
        self.cracks.show_phrases(
            FittedPhrase(f"{levels.cracks} of {board.glass.shatters_at}", LARGE, "display"),
            FittedPhrase("cracks", SMALL),
        )
        self.meter.show_count(levels.cracks, board.glass.shatters_at, "text")


class SeatsDisplay(Display):
    def __init__(self) -> None:
        self.players, self.parts = placards("Seat", MOST_SEATS, LEFT), placards("Part", MOST_SEATS, LEFT)
        self.strengths = placards("Strength", MOST_SEATS)
        self._rows = [
            pliant(holding(row((column((player, 4), (part, 9), gap=0), 85), (strength, 15), gap=0)))
            for player, part, strength in zip(self.players, self.parts, self.strengths, strict=True)
        ]
        for player, part in zip(self.players, self.parts, strict=True):
            player.lean, part.lean = 1, 0
        super().__init__("The emotions", *((each, 1) for each in self._rows))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        painter = QPainter(self)
        for each in self._rows[1:]:
            if each.isVisible():
                painter.fillRect(each.x(), each.y(), each.width(), max(round(unit(self)), 1), theme.colour("line"))

    def show_board(self, board: Board) -> None:
        seats, roomy = board.seats, len(board.seats) <= MOST_SEATS // 2
        for at, each in enumerate(self._rows):
            each.setVisible(at < len(seats))
        fill(self.players, [[_who(seat, MEDIUM if roomy else PLAIN)] for seat in seats])
        fill(self.parts, [_nature(seat) if board.setup else _part(seat, roomy) for seat in seats])
        strengths = [] if board.setup else [seat.strength.split(maxsplit=1) for seat in seats]
        fill(
            self.strengths,
            [
                [FittedPhrase(count, LARGE, "display"), FittedPhrase(dice, SMALL, ink="muted")]
                for count, dice in strengths
            ],
        )


def _who(seat: BoardSeat, size: int) -> FittedPhrase:
    return FittedPhrase(" · ".join(filter(None, (seat.emotion.text, seat.player))), size, "strong", seat.emotion.ink)


def _nature(seat: BoardSeat) -> list[FittedPhrase]:
    return [FittedPhrase(each, SMALL, ink="muted") for each in (seat.trigger, seat.curse, seat.form)]


def _part(seat: BoardSeat, roomy: bool) -> list[FittedPhrase]:
    gravest = seat.condition.text.partition(" · ")[0]
    return [
        FittedPhrase(seat.masters.text, LARGE if roomy else MEDIUM, "name", seat.masters.ink),
        FittedPhrase(gravest, SMALL, ink=seat.condition.ink),
    ]
