"""A grid of pictures and empty frames, one of which is chosen."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QListWidget, QStyledItemDelegate, QStyleOptionViewItem

from guardian.devils.rules import State, pictures
from guardian.devils.story.picture_slots import Slot
from guardian.ui.campaign.desk import Desk
from guardian.ui.look import theme
from guardian.ui.pictures.painter import LikenessPainter
from guardian.ui.pictures.view import NOTHING
from guardian.ui.widgets.labels import CENTRE, draw_text
from guardian.ui.widgets.painting import pen

_Index = QModelIndex | QPersistentModelIndex


class PictureTiles(QListWidget):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__()
        self.slots: list[Slot] = []
        self._desk = desk
        self.painter = LikenessPainter(self.viewport(), desk.picture_source, oval=False)
        self.setAccessibleName("Pictures")
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setItemDelegate(_Tile(self))

    @property
    def chosen(self) -> Slot:
        return self.slots[max(self.currentRow(), 0)]

    def offer(self, slots: list[Slot]) -> None:
        """What was chosen stays chosen, if it is still there."""
        kept, scrolled = self.chosen.identity if self.slots else 0, self.verticalScrollBar().value()
        self.blockSignals(True)
        self.clear()
        self.slots = slots
        self.addItems([f"{slot.name}, {self.status(slot)}" for slot in slots])
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)
        self.choose(kept)
        self.blockSignals(False)

    def choose(self, identity: object) -> None:
        self.setCurrentRow(next((at for at, slot in enumerate(self.slots) if slot.identity == identity), 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """What was chosen before there was room is brought into view afresh."""
        super().resizeEvent(event)
        self.doItemsLayout()
        self.scrollToTop()
        self.scrollTo(self.currentIndex())

    def status(self, slot: Slot) -> str:
        private = slot.picture and not pictures.is_public(self._desk.state, slot.picture)
        return f"Private · {slot.kind}" if private else slot.kind


class _Tile(QStyledItemDelegate):
    def __init__(self, tiles: PictureTiles) -> None:
        super().__init__(tiles)
        self._tiles = tiles

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(theme.px(136), theme.px(152))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        tiles, line = self._tiles, theme.px(19)
        slot, box = tiles.slots[index.row()], option.rect.adjusted(6, 7, -6, -5)
        frame = box.adjusted(0, 0, 0, -2 * line - 3)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index.row() == tiles.currentRow():
            painter.setPen(pen(theme.colour("accent"), 2))
            painter.setBrush(theme.colour("raised"))
            painter.drawRoundedRect(QRectF(option.rect).adjusted(2, 2, -2, -2), 6, 6)
        if slot.likeness == NOTHING:
            painter.setPen(pen(theme.colour("line")))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(QRectF(frame).adjusted(4, 8, -4, -8), 4, 4)
            draw_text(painter, frame, "+", "display", "muted", CENTRE)
        else:
            tiles.painter.draw(painter, frame, slot.likeness)
        name, status = QRect(box.x(), frame.bottom() + 4, box.width(), line), tiles.status(slot)
        draw_text(painter, name, slot.name, "strong", align=CENTRE)
        draw_text(
            painter, name.translated(0, line), status, "small", "muted" if status == slot.kind else "accent", CENTRE
        )
        painter.restore()
