"""Pictures on the players' screen."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from guardian.devils.screens.players.parts import LARGE, MEDIUM, Placard
from guardian.devils.story.board import BoardPicture
from guardian.pictures.likeness import Likeness
from guardian.ui.look import theme
from guardian.ui.pictures.painter import PictureSource
from guardian.ui.pictures.view import NOTHING, LikenessView
from guardian.ui.widgets.fitted import FittedPhrase
from guardian.ui.widgets.layout import column


def hang(frame: LikenessView, likeness: Likeness) -> None:
    """An empty frame takes no room."""
    frame.show_likeness(likeness)
    frame.setVisible(likeness != NOTHING)


class PictureDisplay(QWidget):
    """One picture, over the whole screen."""

    def __init__(self, source: PictureSource, parent: QWidget) -> None:
        super().__init__(parent)
        self.view, self.words = LikenessView("The picture", source, close_look=True), Placard("Its caption")
        self.setLayout(column((self.view, 86), (self.words, 14), gap=0, margin=8))
        self.hide()

    def show_picture(self, picture: BoardPicture | None) -> None:
        self.view.show_likeness(picture.likeness if picture else NOTHING)
        name, caption = (picture.name, picture.caption) if picture else ("", "")
        self.words.show_phrases(FittedPhrase(name, LARGE, "title", "accent"), FittedPhrase(caption, MEDIUM, "italic"))
        self.words.setVisible(bool(name or caption))
        self.setVisible(picture is not None)
        self.raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        QPainter(self).fillRect(event.rect(), theme.colour("window"))
