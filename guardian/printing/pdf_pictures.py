"""Puts pictures into a PDF one at a time, as it is written. Left to itself, reportlab holds them all throughout."""

from io import BytesIO
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from guardian import limits
from guardian.pictures.showing import lightened
from guardian.printing.plates import Plate

_LEAST_DOTS_PER_POINT = 170 / 72


class PdfPictures:
    """If together they are heavy, each is reduced to what a page needs, so that the file can be shown and sent."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._widest: dict[str, float] = {}
        self._weight = 0

    def draw(self, plate: Plate, x: float, y: float, width: float, height: float) -> None:
        if plate.name not in self._widest:
            self._weight += plate.weight
            vars(self._canvas)["_doc"].Reference(_LateImage(self, plate), pdfdoc.xObjectName(plate.name))
        self._widest[plate.name] = max(width, self._widest.get(plate.name, 0))
        self._canvas.saveState()
        self._canvas.transform(width, 0, 0, height, x, y)
        self._canvas.doForm(plate.name)
        self._canvas.restoreState()

    def jpeg(self, plate: Plate) -> bytes:
        if self._weight <= limits.BOOK_PICTURE_BYTES:
            return plate.jpeg()
        return lightened(plate.jpeg(), round(self._widest[plate.name] * _LEAST_DOTS_PER_POINT))


class _LateImage(pdfdoc.PDFObject):
    """Its bytes are fetched as it is written, and dropped."""

    def __init__(self, pictures: PdfPictures, plate: Plate) -> None:
        self._pictures, self._plate = pictures, plate

    def format(self, document: Any) -> Any:
        image = pdfdoc.PDFImageXObject(self._plate.name)
        image.loadImageFromJPEG(BytesIO(self._pictures.jpeg(self._plate)))
        return image.format(document)
