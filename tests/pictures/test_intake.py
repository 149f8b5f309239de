import struct
import sys
import zlib
from io import BytesIO
from pathlib import Path
from typing import get_args

import pytest
from PIL import Image, ImageCms, PngImagePlugin

from guardian import limits
from guardian.errors import Refusal
from guardian.pictures import intake, silhouettes
from guardian.pictures.cameo import Cameo, Outline, variety_of
from tests.photographs import BLUE, RED, encoded, flat, grainy


def taken(content):
    return Image.open(BytesIO(intake.from_bytes(content, "it")))


def sideways(kind):
    """As a phone saves one that was held upright: red is meant to be on top."""
    if kind == "HEIC":  # the same, from a file, so that only Guardian registers the decoder
        return Path(__file__).with_name("sideways.heic").read_bytes()
    image, exif, words = Image.new("RGB", (96, 64), BLUE), Image.Exif(), PngImagePlugin.PngInfo()
    image.paste(RED, (0, 0, 48, 64))
    exif.update({274: 6, 271: "Phonemaker"})
    exif.get_ifd(0x8825).update({1: "N", 2: (51.0, 30.0, 0.0)})
    words.add_text("Author", "Phonemaker")
    return encoded(image, kind, exif=exif, comment="Phonemaker", xmp=b"<x>Phonemaker</x>", pnginfo=words)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "HEIC"])
def test_each_kind_is_turned_upright_and_loses_its_location_and_every_other_note(kind):
    assert b"Phonemaker" in sideways(kind)

    kept = intake.from_bytes(sideways(kind), "it")

    image = Image.open(BytesIO(kept))
    assert image.size == (64, 96) and image.getpixel((32, 9))[0] > 200 and image.getpixel((32, 88))[2] > 200
    assert b"Phonemaker" not in kept and not image.getexif()


@pytest.mark.parametrize(
    ("size", "kept"),
    [
        ((4000, 3000), (1920, 1440)),
        ((1500, 4500), (1080, 3240)),
        ((1080, 9000), (848, 7071)),
        ((32000, 1), (16000, 1)),
        ((3, 2), (3, 2)),
    ],
)
def test_a_picture_is_scaled_down_and_never_up(size, kept):
    content = intake.from_bytes(encoded(Image.new("RGB", size)), "it")

    assert Image.open(BytesIO(content)).size == kept and intake.is_fit_to_keep(content)


@pytest.mark.parametrize(
    ("image", "kind", "colour"),
    [
        (Image.new("CMYK", (9, 9), (0, 255, 255, 0)), "JPEG", (255, 0, 0)),
        (Image.new("I;16", (9, 9), 0x8000), "PNG", (128, 128, 128)),
        (Image.new("1", (9, 9), 1), "PNG", (255, 255, 255)),
        (Image.new("P", (9, 9), (9, 99, 199)), "PNG", (9, 99, 199)),
        (Image.new("LA", (9, 9), (0, 0)), "PNG", (0, 0, 0, 0)),
        (Image.new("RGBA", (9, 9), (9, 9, 9, 255)), "PNG", (9, 9, 9)),
    ],
    ids=lambda value: getattr(value, "mode", ""),
)
def test_colours_and_transparency_survive(image, kind, colour):
    assert taken(encoded(image, kind)).getpixel((4, 4)) == colour


def test_a_colour_profile_is_applied_before_it_is_stripped():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ").replace(b"????", b"bXYZ")

    image = taken(encoded(Image.new("RGB", (9, 9), RED), "PNG", icc_profile=swapped))

    assert image.getpixel((4, 4)) == pytest.approx(BLUE, abs=3) and "icc_profile" not in image.info


def test_pure_noise_still_comes_out_small_enough_to_keep():
    noise = Image.merge("RGB", [Image.effect_noise((1080, 5555), 900) for _ in "rgb"]).convert("RGBA")

    assert len(intake.from_pixels(noise.tobytes(), 1080, 5555)) <= limits.KEPT_PICTURE_BYTES


def claiming(width, height):
    content = flat(RED)
    header = b"IHDR" + struct.pack(">II", width, height) + content[24:29]
    return content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "is empty"),
        (b"eggs", "use JPEG, PNG, WebP or AVIF"),
        (encoded(Image.new("P", (9, 9)), "GIF"), "use JPEG"),
        (b"\0\0\0\x18ftypmp42" + bytes(99), "use JPEG"),
        (grainy()[:3000], "cut short"),
        (sideways("HEIC")[:500], "cut short"),
        (sideways("AVIF")[:-40], "cut short"),
        (claiming(10_001, 10_000), "100 megapixels"),
        (claiming(90_000, 90_000), "100 megapixels"),
        (None, "over the 50 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_anything_else_gets_one_sentence(tmp_path, content, said):
    with (tmp_path / "it.jpg").open("wb") as file:
        file.write(content) if content is not None else file.truncate(limits.PICTURE_BYTES + 1)

    with pytest.raises(Refusal, match=f"^it.jpg .*{said}"):
        intake.from_file(tmp_path / "it.jpg", "it.jpg")


def test_each_kind_of_figure_has_a_cameo_of_its_own_and_people_differ():
    kinds = {silhouettes.draw(Cameo(outline, 0), 40) for outline in get_args(Outline)}
    people = {silhouettes.draw(Cameo("person", variety_of(0, head, 0)), 40) for head in range(4)}

    assert (len(kinds), len(people)) == (len(get_args(Outline)), 4)


def test_in_a_bundle_heic_gets_one_sentence(monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)

    with pytest.raises(Refusal, match=r"^it is HEIC, .* save it as a JPEG"):
        intake.from_bytes(sideways("HEIC"), "it")
