"""HEIC in a bundle, which has no decoder of its own."""

import sys
from io import BytesIO

import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QUrl

from guardian import limits
from guardian.errors import Refusal
from guardian.pictures import intake
from guardian.ui.pictures import incoming, system_heic
from tests.pictures.test_intake import sideways


@pytest.fixture
def drop(qapp, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)

    def drop(content):
        (path := tmp_path / "photo.heic").write_bytes(content)
        mime = QMimeData()
        mime.setUrls([QUrl.fromLocalFile(path)])
        return incoming.from_mime(mime)[0].content.result()

    return drop


@pytest.fixture
def photo(monkeypatch):
    """Only a Mac has the decoder. Elsewhere, Qt's for JPEG takes its place."""
    if sys.platform == "darwin":
        return sideways("HEIC")

    def lacking(start, name):
        raise intake.NoHeicDecoder

    monkeypatch.setattr(intake, "_formats", lacking)
    monkeypatch.setattr(system_heic, "FORMAT", b"jpeg")
    return sideways("JPEG")


def test_the_systems_decoder_gives_an_upright_picture_with_no_metadata(drop, photo):
    kept = drop(photo)

    image = Image.open(BytesIO(kept))
    assert image.size == (64, 96) and image.getpixel((32, 9))[0] > 200 and image.getpixel((32, 88))[2] > 200
    assert b"Phonemaker" not in kept


@pytest.mark.no_qt_log
def test_a_damaged_one_gets_a_sentence(drop, photo):
    with pytest.raises(Refusal, match=r"^photo\.heic is damaged"):
        drop(photo[:40])


def test_one_with_too_many_pixels_is_refused_by_name(drop, photo, monkeypatch):
    monkeypatch.setattr(limits, "PICTURE_PIXELS", 1000)

    with pytest.raises(Refusal, match=r"^photo\.heic is over"):
        drop(photo)


def test_with_no_decoder_at_all_it_says_what_to_do(drop, monkeypatch):
    monkeypatch.setattr(system_heic, "FORMAT", b"unknown")

    with pytest.raises(Refusal, match="save it as a JPEG"):
        drop(sideways("HEIC"))
