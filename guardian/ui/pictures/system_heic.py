"""Reading HEIC with the system's own decoder, which Qt reaches on a Mac."""

from pathlib import Path

from PySide6.QtGui import QColorSpace, QImage, QImageReader

from guardian.pictures import intake

FORMAT = b"heic"


def is_available() -> bool:
    return FORMAT in [each.data() for each in QImageReader.supportedImageFormats()]


def read(path: Path, name: str) -> QImage:
    """Upright, and in sRGB."""
    reader = QImageReader(str(path), FORMAT)
    reader.setAutoDetectImageFormat(False)  # no other decoder may see it
    reader.setAutoTransform(True)
    intake.check_pixels(reader.size().width(), reader.size().height(), name)
    image = reader.read()
    if image.isNull():
        raise intake.damaged(name)
    if image.colorSpace().isValid():
        image.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    return image
