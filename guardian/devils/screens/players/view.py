"""What the players see across the room."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent

from guardian.devils.screens.players.pages import AnswersDisplay, PageDisplay
from guardian.devils.screens.players.panels import GlassDisplay, SeatsDisplay
from guardian.devils.screens.players.parts import LARGE, PLAIN, Placard
from guardian.devils.screens.players.pictures import PictureDisplay
from guardian.devils.screens.players.recap import RecapDisplay
from guardian.devils.screens.players.scene import GoalDisplay, MomentDisplay, StageDisplay
from guardian.devils.story.board import Board
from guardian.journal.album import Fetch
from guardian.ui.widgets.fitted import FittedPhrase, unit
from guardian.ui.widgets.layout import column, row
from guardian.ui.window.players_window import BoardView

CAST_TURN = 8000  # milliseconds that each part of a large company stays in view


class PlayersView(BoardView[Board]):
    def __init__(self) -> None:
        super().__init__()
        self._shown: Board | None = None
        self.glass, self.heading, self.seats = GlassDisplay(self._source), Placard("The scene"), SeatsDisplay()
        self.stage, self.goal, self.moment = StageDisplay(self._source), GoalDisplay(), MomentDisplay()
        self.others = Placard("The others")
        self.answers, self.page = AnswersDisplay(), PageDisplay("The story")
        self.recap, self.picture = RecapDisplay(self), PictureDisplay(self._source, self)
        self._above = column(
            (self.stage, 66), (self.others, 9), (self.goal, 28), (self.answers, 1), (self.page, 1), gap=0
        )
        self._middle = column((self.heading, 14), (self._above, 52), (self.moment, 34))
        self._whole = row((self.glass, 17), (self._middle, 54), (self.seats, 29))
        self.setLayout(self._whole)
        self.setMinimumSize(320, 180)
        self._cast_timer = QTimer(self, interval=CAST_TURN)
        self._cast_timer.timeout.connect(self.stage.turn)
        self._cast_timer.timeout.connect(self.answers.turn)
        self._cast_timer.start()

    def _source(self) -> Fetch:
        return self.pictures

    def show_board(self, board: Board) -> None:
        before, self._shown = self._shown or board, board
        title = FittedPhrase(board.scene.title, LARGE, "title", "accent")
        self.heading.show_phrases(FittedPhrase(board.chapter, PLAIN, "italic", "muted"), title)
        self.others.show_phrases(FittedPhrase(board.scene.others, PLAIN, "italic", "muted"))
        for each in (self.glass, self.seats, self.stage, self.goal):
            each.show_board(board)
        self.moment.show_board(board, landing=board.scene.moment.entry > before.scene.moment.entry)
        self.page.show_page(board.ending)
        if board.setup:
            self.answers.show_answers(board.setup.answers + board.setup.stewards)
        self._show_phase(board)
        self.recap.show_recap(board.recap)
        self.picture.show_picture(board.picture)
        if board.flourish and board.flourish != before.flourish:
            self.glass.view.flourish(board.flourish.effect)

    def _show_phase(self, board: Board) -> None:
        playing = not (board.ending or board.setup)
        self.page.setVisible(bool(board.ending))
        self.seats.setVisible(bool(board.seats) and not board.ending)
        self.answers.setVisible(bool(board.setup and not board.ending))
        self.stage.setVisible(playing and bool(board.scene.company or board.setting.key))
        self.others.setVisible(playing and bool(board.scene.others))
        self.goal.setVisible(playing and bool(board.showdown or board.lead))
        self.moment.setVisible(bool(board.planned or (playing and self.moment.words.phrases)))
        self._middle.setStretch(1, 52 if self.moment.isVisibleTo(self) else 86)
        self._whole.setStretch(1, 54 if self.seats.isVisibleTo(self) else 83)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for overlay in (self.recap, self.picture):
            overlay.setGeometry(self.rect())
            overlay.raise_()
        gap = round(12 * unit(self))
        self._whole.setContentsMargins(gap, gap, gap, gap)
        for layout in (self._whole, self._middle):
            layout.setSpacing(gap)
