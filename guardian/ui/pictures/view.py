"""One likeness, filling whatever room it is given."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from guardian.pictures.likeness import Likeness
from guardian.ui.look import theme
from guardian.ui.pictures.painter import LikenessPainter, PictureSource

NOTHING = Likeness()


class LikenessView(QWidget):
    def __init__(
        self, name: str, source: PictureSource, oval: bool = False, height: int = 0, close_look: bool = False
    ) -> None:
        super().__init__()
        self.likeness = NOTHING
        self.painter = LikenessPainter(self, source, oval, close_look=close_look)
        self.setAccessibleName(name)
        self.setSizePolicy(
            QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed if height else QSizePolicy.Policy.Ignored
        )
        if height:
            self.setFixedHeight(theme.px(height))

    def show_likeness(self, likeness: Likeness) -> None:
        if likeness != self.likeness:
            self.likeness = likeness
            self.painter.forget()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.likeness != NOTHING:
            self.painter.draw(QPainter(self), self.rect(), self.likeness)
