"""What covers any game's players' screen: a pause, or the invitation to join by phone."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from guardian.journal.board import Live
from guardian.ui.look import theme
from guardian.ui.widgets.fitted import Fitted, FittedPhrase
from guardian.ui.widgets.labels import CENTRE
from guardian.ui.widgets.layout import row
from guardian.ui.widgets.qr_code import QrCode


class Cover(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.code, self.words = QrCode("QR code of the link"), Fitted(name="For everyone", align=CENTRE)
        self.setLayout(row((self.code, 1), (self.words, 1), gap=16, margin=24))
        self.hide()

    def show_live(self, live: Live) -> None:
        invitation = None if live.paused else live.invitation
        if invitation:
            self.code.show_modules(invitation.modules)
            self.words.show_phrases(
                FittedPhrase("Join by phone", 72, "title", "accent"),
                FittedPhrase("Scan this, or open", 34, "italic", "muted"),
                FittedPhrase(invitation.address, 52, "strong"),
                FittedPhrase("and type", 34, "italic", "muted"),
                FittedPhrase(invitation.code, 84, "strong", "accent"),
            )
        elif live.paused:
            self.words.show_phrases(
                FittedPhrase("A pause", 120, "title", "accent"),
                FittedPhrase(
                    "Someone has asked to stop for a moment. Nobody has to say who, or why.", 40, "italic", lines=2
                ),
            )
        self.code.setVisible(invitation is not None)
        self.setVisible(live.paused or invitation is not None)

    def paintEvent(self, event: QPaintEvent) -> None:
        QPainter(self).fillRect(event.rect(), theme.colour("window"))
