"""Everyone's track of nine Circles."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from guardian.infernopolis.rules.state import CIRCLES, MOST_SEATS
from guardian.infernopolis.screens.stamp import Stamp
from guardian.infernopolis.screens.tiles import Tile
from guardian.infernopolis.story.board import BoardScores, BoardTrack
from guardian.journal.board import Inked
from guardian.ui.look import theme
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.fitted import Fitted
from guardian.ui.widgets.labels import CENTRE, draw_text
from guardian.ui.widgets.layout import column, row
from guardian.ui.widgets.painting import pen

SetCircle = Callable[[int, int, bool], object]


class Ring(Tile):
    def __init__(self, circle: int, action: Callback | None) -> None:
        super().__init__(f"Circle {circle}", action)
        self._circle, self._ink = circle, ""

    def show_track(self, track: BoardTrack) -> None:
        self.setAccessibleName(f"Circle {self._circle} for {track.name.text}")
        self.setAccessibleDescription("held" if self._circle in track.circles else "missing")
        self._ink = track.name.ink if self._circle in track.circles else ""
        self.update()

    def draw(self, painter: QPainter) -> None:
        side = min(self.width() * 0.86, self.height() * 0.72)
        box = QRectF((self.width() - side) / 2, (self.height() - side) / 2, side, side)
        painter.setPen(pen(theme.colour(self._ink or "edge"), side / (24 if self._ink else 50)))
        painter.setBrush(theme.colour(self._ink) if self._ink else Qt.BrushStyle.NoBrush)
        painter.drawEllipse(box)
        role: theme.TypeRole = "number" if self._ink else "body"
        draw_text(
            painter, box.toRect(), str(self._circle), role, "panel" if self._ink else "muted", CENTRE, round(side / 2)
        )


class Track(QWidget):
    def __init__(self, set_circle: SetCircle | None) -> None:
        super().__init__()
        self._track = BoardTrack(0, Inked(), "", ())
        self._name, self._standing = Fitted(share=0.85, ems=8.5), Fitted(role="body", ink="muted", share=0.72, ems=16)
        self._rings = [
            Ring(circle, partial(self._flip, set_circle, circle) if set_circle else None) for circle in CIRCLES
        ]
        names = column(None, (self._name, 3), (self._standing, 2), None, gap=0)
        self.setLayout(row((names, 7), *((ring, 1) for ring in self._rings), gap=0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        spare = max(self.height() - self.width() // 7, 0) // 2  # keeps a name and its title together in a tall row
        self.setContentsMargins(0, spare, 0, spare)

    def _flip(self, set_circle: SetCircle, circle: int) -> None:
        set_circle(self._track.seat, circle, circle not in self._track.circles)

    def show_track(self, track: BoardTrack) -> None:
        self._track = track
        self._name.say(*track.name)
        self._standing.say(track.standing)
        for ring in self._rings:
            ring.show_track(track)


class CircleTracks(QWidget):
    """With `set_circle`, a click gives a Circle or takes it away."""

    def __init__(self, set_circle: SetCircle | None = None) -> None:
        super().__init__()
        self.setAccessibleName("Circles held")
        self._tracks = [Track(set_circle) for _ in range(MOST_SEATS)]
        self._nobody = Fitted("Nobody is seated yet.", "italic", "muted", 0.4, CENTRE)
        self._rows = column((self._nobody, 1), *((track, 1) for track in self._tracks), None, gap=0)
        self.setLayout(self._rows)

    def show_tracks(self, seats: Sequence[BoardTrack]) -> None:
        self._nobody.setVisible(not seats)
        for at, track in enumerate(self._tracks):
            track.setVisible(at < len(seats))
        for track, seat in zip(self._tracks, seats, strict=False):
            track.show_track(seat)
        self._rows.setStretch(MOST_SEATS + 1, max(4 - len(seats), 0))  # so that two seats are not giants


class Scoreboard(QWidget):
    """The tracks under the latest news: the players' screen between stories, and the campaign's last page."""

    def __init__(self) -> None:
        super().__init__()
        self._headline, self._below = Fitted(share=0.66), Fitted(role="italic", ink="muted", share=0.62)
        self._stamp, self._standings = Stamp(), CircleTracks()
        head = row((column((self._headline, 5), (self._below, 3), gap=0), 4), (self._stamp, 1))
        self.setLayout(column((head, 1), (self._standings, 4), margin=12))

    def show_scores(self, scores: BoardScores) -> None:
        self._headline.say(scores.headline)
        self._below.say(scores.below)
        self._stamp.stamp(scores.stamp)
        self._standings.show_tracks(scores.tracks)
