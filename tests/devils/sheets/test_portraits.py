from io import BytesIO

import pdfplumber
import pytest
from PIL import Image

from guardian import limits
from guardian.devils.rules import mastery, pictures
from guardian.devils.rules.pieces import Frame, Pictured
from guardian.errors import Refusal
from guardian.journal.album import Album
from guardian.printing.plates import kept_plate
from guardian.printing.sheets import Job, render
from tests.devils.sheets.sagas import BY_NAME, Table
from tests.pdf import printed
from tests.photographs import BLUE, RED, colour_at, encoded, flat, grainy, striped

SCENE = Pictured("scene", 1, 1)


def pictured(content, of, caption=""):
    table = Table().seat("Ada", "Ben").play(mastery.new_scene, "The quay").note("Gulls.", shared=True)
    return table.play(pictures.add_picture, content, of, caption).play(pictures.reveal_picture, 1)


def images(table, sheet="saga", paper="a4"):
    """Each with its JPEG."""
    with pdfplumber.open(BytesIO(render(BY_NAME[sheet], Job(table.saga, paper)).pdf)) as pdf:
        return [each | {"jpeg": each["stream"].get_rawdata()} for each in pdf.images]


def plates(table, **options):
    return [each for each in images(table, **options) if each["height"] > 90]


@pytest.mark.parametrize("sheet", ["stewards", "pack"])
def test_a_stewards_card_has_its_portrait_only_once_that_is_revealed(sheet):
    table = Table().seat("Ada", "Ben")
    for steward, width in ((1, 200), (2, 224)):
        table.play(pictures.add_picture, grainy((width, 300)), Pictured("steward", steward))
    table.play(pictures.reveal_picture, 1)

    pdf = render(BY_NAME[sheet], Job(table.saga, "a4", secrets=True)).pdf

    assert b"/Width 200" in pdf and b"/Width 224" not in pdf


@pytest.mark.parametrize("sheet", ["stewards", "saga"])
def test_a_printed_portrait_follows_its_crop(sheet):
    def colours():
        return {colour_at(each["jpeg"]) for each in images(table, sheet)} & {RED, BLUE}

    table = pictured(striped(), Pictured("steward", 1))
    assert colours() == {RED}
    table.play(pictures.frame_picture, 1, Frame(down=100))
    assert colours() == {BLUE}


def test_the_sanctuary_is_a_plate_as_wide_as_the_text():
    [plate] = plates(pictured(landscape := grainy((900, 450)), Pictured("sanctuary")))

    assert plate["jpeg"] == landscape and (plate["width"], plate["height"]) == pytest.approx((400, 200))


def test_a_printout_holds_only_the_cropped_pixels():
    table = pictured(encoded(Image.open(BytesIO(striped((900, 600))))), SCENE)

    [plate] = plates(table.play(pictures.frame_picture, 1, Frame(left=7000)))

    assert Image.open(BytesIO(plate["jpeg"])).size == (270, 600) and colour_at(plate["jpeg"], across=0) == BLUE


def test_a_turned_picture_is_printed_turned_and_as_large_as_before():
    table = pictured(striped((900, 600)), SCENE)
    [wide] = plates(table)
    [tall] = plates(table.play(pictures.frame_picture, 1, Frame(turns=1)))

    assert (tall["width"], tall["height"]) == pytest.approx((wide["height"], wide["width"]))
    assert colour_at(tall["jpeg"], down=0.1) == RED


@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_a_long_page_runs_down_two_columns_and_on_to_the_next_plate(paper):
    table = pictured(striped((600, 6000)), SCENE, "The letter")

    first, second = plates(table, paper=paper)

    assert min(first["width"], second["width"]) > 290
    assert (colour_at(first["jpeg"], 0.1, 0.1), colour_at(second["jpeg"], 0.9, 0.9)) == (RED, BLUE)
    pdf = printed(BY_NAME["saga"], table.saga, paper=paper)
    assert pdf.text.count("The letter") == 1 and not pdf.off_the_page()


@pytest.mark.parametrize("size", [(1, 1), (1, 5), (1, 16000), (16000, 1), (375, 16000)])
def test_a_picture_of_any_shape_stays_on_the_page(size):
    for of in (SCENE, Pictured("sanctuary"), Pictured("principal")):
        found = images(pictured(flat(RED, size), of, "A caption. " * 60))
        assert all(0 < each["x0"] < each["x1"] < 595 and 0 < each["top"] < each["bottom"] < 800 for each in found)


def test_pictures_that_are_heavy_together_are_reduced_to_what_a_page_needs(monkeypatch):
    table = pictured(photograph := grainy((1920, 960)), SCENE)
    monkeypatch.setattr(limits, "BOOK_PICTURE_BYTES", len(photograph) - 1)

    [plate] = plates(table)

    assert plate["srcsize"] == (960, 480) and len(plate["jpeg"]) < len(photograph) / 3


def test_a_missing_sanctuary_gives_way_to_its_cameo():
    table = pictured(grainy((900, 450)), Pictured("sanctuary"))
    count = len(images(table))
    table.session.record.pictures = Album()

    assert len(images(table)) == count and not plates(table)


def test_a_picture_erased_while_the_book_is_set_gets_a_sentence():
    held = {"key": grainy()}
    plate = kept_plate(held.get, "key", None)
    held.clear()

    with pytest.raises(Refusal, match="erased or could not be read"):
        plate.jpeg()


@pytest.mark.parametrize("of", [SCENE, Pictured("handout", 1, 1), Pictured("sanctuary"), Pictured("steward", 1)])
def test_nothing_that_is_cropped_away_is_anywhere_in_the_book_or_on_its_cover(of):
    table = pictured(encoded(Image.open(BytesIO(striped((900, 600))))), of).play(pictures.choose_cover, 1)

    def colours():
        return {colour_at(each["jpeg"], across=at) for each in images(table) for at in (0.05, 0.5, 0.95)}

    assert RED in colours()
    table.play(pictures.frame_picture, 1, Frame(left=7000))
    assert BLUE in colours() and RED not in colours()
