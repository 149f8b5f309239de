"""Any picture that Guardian takes, made upright, small and free of metadata."""

import warnings
from contextlib import suppress
from io import BytesIO
from math import sqrt
from pathlib import Path
from typing import BinaryIO

from PIL import ExifTags, Image, ImageOps

from guardian import limits
from guardian.errors import Refusal, reason
from guardian.pictures.backing import backed

KEPT_FORMATS = ("JPEG", "PNG")
_LARGEST_PNG = 1_500_000
_QUALITIES = (85, 70, 50, 25, 10)

# Guardian refuses at its own limit, with its own sentence.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


class NoHeicDecoder(Refusal):
    """Bundles leave it out, since it comes linked with x265, which is GPL."""


def from_file(path: Path, name: str) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise Refusal(f"{name} is not a picture: it is not an ordinary file.")
        _check_size(path.stat().st_size, name)
        with path.open("rb") as file:
            return _taken(file, name)
    except OSError as error:
        raise Refusal(f"{name} cannot be read: {reason(error)}.") from None


def from_bytes(content: bytes, name: str) -> bytes:
    _check_size(len(content), name)
    return _taken(BytesIO(content), name)


def from_pixels(rgba: bytes, width: int, height: int) -> bytes:
    return _encoded(_reduced(Image.frombuffer("RGBA", (width, height), rgba)))


def is_fit_to_keep(content: bytes) -> bool:
    with suppress(Exception):  # Pillow's decoders raise many kinds
        image = Image.open(BytesIO(content), formats=KEPT_FORMATS)
        if not limits.too_large_to_keep(*image.size):
            image.draft(None, (1, 1))
            return bool(image.load())
    return False


def check_pixels(width: int, height: int, name: str) -> None:
    if width * height > limits.PICTURE_PIXELS:
        raise _too_many_pixels(name)


def damaged(name: str) -> Refusal:
    return Refusal(f"{name} is damaged or cut short, and cannot be read as a picture.")


def _too_many_pixels(name: str) -> Refusal:
    return Refusal(f"{name} is over the {limits.PICTURE_PIXELS // 10**6} megapixels that a picture can be.")


def _check_size(size: int, name: str) -> None:
    if not size:
        raise Refusal(f"{name} is empty.")
    if size > limits.PICTURE_BYTES:
        raise Refusal(f"{name} is over the {limits.PICTURE_BYTES // limits.MEGABYTE} MB that a picture can be.")


def _formats(start: bytes, name: str) -> tuple[str, ...]:
    """Those that a file may be, from its first bytes. No other decoder ever sees it."""
    if start.startswith((b"\xff\xd8\xff", b"\x89PNG")):
        return KEPT_FORMATS
    if start.startswith(b"RIFF") and start[8:12] == b"WEBP":
        return ("WEBP",)
    if start[4:8] == b"ftyp" and (b"avif" in start or b"avis" in start):
        return ("AVIF",)
    if start[4:8] == b"ftyp" and start[8:11] in (b"hei", b"hev", b"mif", b"msf"):
        try:
            from pillow_heif import register_heif_opener
        except ImportError:
            remedy = "open it in a photo viewer and save it as a JPEG"
            raise NoHeicDecoder(f"{name} is HEIC, which this copy of Guardian cannot read: {remedy}.") from None

        register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
        return ("HEIF",)
    return ()


def _taken(file: BinaryIO, name: str) -> bytes:
    if not (formats := _formats(file.read(32), name)):
        raise Refusal(f"{name} is not a picture that Guardian takes: use JPEG, PNG, WebP or AVIF.")
    try:
        file.seek(0)
        image = Image.open(file, formats=formats)
        check_pixels(*image.size, name)
        return _encoded(_upright(_reduced(image), _orientation(image)))
    except Refusal:
        raise
    except Image.DecompressionBombError:
        raise _too_many_pixels(name) from None
    except MemoryError:
        raise Refusal(f"{name} is too large for this computer's memory; save a smaller copy.") from None
    except Exception as error:  # Pillow's decoders raise many kinds
        raise damaged(name) from error


def _orientation(image: Image.Image) -> int:
    with suppress(Exception):  # spoiled metadata is no reason to refuse a picture
        return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    return 1


def _upright(image: Image.Image, orientation: int) -> Image.Image:
    image.getexif()[ExifTags.Base.Orientation] = orientation
    return ImageOps.exif_transpose(image)


def _kept_size(width: int, height: int) -> tuple[int, int]:
    across, along = limits.LONG_PICTURE_SIDES
    wanted = max(limits.PICTURE_SIDE / max(width, height), across / min(width, height))
    scale = min(1, wanted, along / max(width, height), sqrt(limits.KEPT_PICTURE_PIXELS / (width * height)))
    return max(int(width * scale + 1e-6), 1), max(int(height * scale + 1e-6), 1)


def _reduced(image: Image.Image) -> Image.Image:
    """In sRGB, and holding nothing but its pixels."""
    size = _kept_size(*image.size)
    image.draft(None, size)
    profile, mode = image.info.get("icc_profile"), "RGBA" if image.has_transparency_data else "RGB"
    if image.mode.startswith("I"):  # sixteen-bit grey, which converting would clip
        image = image.convert("I").point(lambda level: level / 256).convert("L")
    if image.mode != mode and (image.mode not in ("L", "CMYK") or mode == "RGBA"):
        image = image.convert(mode)
    image = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
    image = _in_srgb(image, profile, mode) if profile else image
    return Image.frombytes(mode, size, image.convert(mode).tobytes())


def _in_srgb(image: Image.Image, profile: bytes, mode: str) -> Image.Image:
    """Phones use a wider range of colours, which would look dull once its profile was stripped."""
    from PIL import ImageCms

    with suppress(ImageCms.PyCMSError, OSError):
        source = ImageCms.ImageCmsProfile(BytesIO(profile))
        return ImageCms.profileToProfile(image, source, ImageCms.createProfile("sRGB"), outputMode=mode) or image
    return image


def _encoded(image: Image.Image) -> bytes:
    """A PNG for a cut-out or a plain drawing, if that is small enough, and otherwise a JPEG."""
    if image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB")
    if image.mode == "RGBA" or _is_plain(image):
        image.save(file := BytesIO(), "PNG")
        if file.tell() <= _LARGEST_PNG:
            return file.getvalue()
    if image.mode == "RGBA":
        image = backed(image)
    for quality in _QUALITIES:
        image.save(file := BytesIO(), "JPEG", quality=quality)
        if file.tell() <= limits.KEPT_PICTURE_BYTES:
            break
    return file.getvalue()


def _is_plain(image: Image.Image) -> bool:
    """Mostly one flat colour, as a map or a typed letter is. A grey photograph has few colours too."""
    colours = image.getcolors(4096) or [(0, 0)]
    return max(count for count, _ in colours) > image.width * image.height * 0.4
