"""A kept picture's pixels, at the size that a screen wants."""

from io import BytesIO
from typing import NamedTuple

from PIL import Image

from guardian import limits
from guardian.pictures.intake import KEPT_FORMATS


class Pixels(NamedTuple):
    rgba: bytes
    width: int
    height: int


def scaled(content: bytes, side: int, by_shorter: bool) -> Pixels | None:
    """With its longer side, or its shorter, no more than `side`. None if it is not a picture that Guardian keeps."""
    try:
        image: Image.Image = Image.open(BytesIO(content), formats=KEPT_FORMATS)
        if max(image.size) > limits.PICTURE_SIDE:
            return None
        scale = min(side / (min if by_shorter else max)(image.size), 1)
        size = (max(round(image.width * scale), 1), max(round(image.height * scale), 1))
        image.draft(None, size)
        return Pixels(image.convert("RGBA").resize(size, Image.Resampling.LANCZOS).tobytes(), *size)
    except Exception:  # Pillow's decoders raise many kinds
        return None
