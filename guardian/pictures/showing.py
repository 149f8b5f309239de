"""A kept picture as it is shown: cropped, turned, backed and scaled."""

from contextlib import suppress
from io import BytesIO

from PIL import Image

from guardian import limits
from guardian.pictures.backing import PAPER, backed
from guardian.pictures.frame import PORTRAIT_SHAPE, Framing, PlainFrame, is_cropped, portrait_in, unturned_crop
from guardian.pictures.intake import KEPT_FORMATS

_TURNED = (Image.Transpose.ROTATE_270, Image.Transpose.ROTATE_180, Image.Transpose.ROTATE_90)
_QUALITY, _LIGHT_QUALITY = 90, 70


def opened(content: bytes | None) -> Image.Image | None:
    """Only its header is read. None if it is not a picture that Guardian keeps."""
    try:
        image = Image.open(BytesIO(content or b""), formats=KEPT_FORMATS)
    except Exception:  # Pillow's decoders raise many kinds
        return None
    return None if limits.too_large_to_keep(*image.size) else image


def size_of(image: Image.Image, frame: Framing | None) -> tuple[int, int]:
    """Once it is cropped and turned."""
    left, top, right, bottom = unturned_crop(frame).pixels(*image.size)
    width, height = right - left, bottom - top
    return (height, width) if frame and frame.turns % 2 else (width, height)


def is_shown_as_kept(image: Image.Image, frame: Framing | None) -> bool:
    return not (image.has_transparency_data or is_cropped(frame) or (frame and frame.turns))


def cropped(
    image: Image.Image, frame: Framing | None, scale: float = 1, paper: tuple[int, int, int] = PAPER
) -> Image.Image | None:
    """The pixels inside its crop and no others, turned. It is never enlarged. None if it is damaged."""
    crop, scale = unturned_crop(frame), min(scale, 1)
    left, top, right, bottom = crop.pixels(*image.size)
    size = _scaled(right - left, bottom - top, scale)
    try:
        image.draft(None, _scaled(*image.size, scale))
        image = backed(image.crop(crop.pixels(*image.size)), paper).resize(size, Image.Resampling.LANCZOS)
    except Exception:  # Pillow's decoders raise many kinds
        return None
    return image.transpose(_TURNED[frame.turns - 1]) if frame and frame.turns else image


def _scaled(width: int, height: int, scale: float) -> tuple[int, int]:
    return max(round(width * scale), 1), max(round(height * scale), 1)


def portrait(image: Image.Image, frame: Framing | None, height: int) -> Image.Image | None:
    """No more than `height` pixels high. None if it is damaged."""
    frame = frame or PlainFrame()
    wide, high = size_of(image, frame)
    if not (kept := cropped(image, frame, height / min(high, wide / PORTRAIT_SHAPE))):
        return None
    left, top, width, tall = (round(each) for each in portrait_in(*kept.size, frame))
    left, top = min(left, kept.width - width), min(top, kept.height - tall)
    return kept.crop((left, top, left + width, top + tall))


def as_jpeg(image: Image.Image) -> bytes:
    image.save(file := BytesIO(), "JPEG", quality=_QUALITY, subsampling=0)
    return file.getvalue()


def lightened(jpeg: bytes, width: int) -> bytes:
    """In fewer bytes if it can be, and still that many pixels wide. Dividing by a whole number is quickest."""
    image = Image.open(BytesIO(jpeg), formats=KEPT_FORMATS)
    with suppress(OSError):  # one that is cut short is left as it is
        image.draft(None, (max(width, 1), 1))
        image.reduce(max(image.width // max(width, 1), 1)).save(file := BytesIO(), "JPEG", quality=_LIGHT_QUALITY)
        return min(jpeg, file.getvalue(), key=len)
    return jpeg
