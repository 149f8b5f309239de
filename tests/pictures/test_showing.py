from io import BytesIO

import pytest
from hypothesis import given, strategies as st
from PIL import Image, ImageDraw

from guardian.journal.album import key_of
from guardian.phones.picture_names import named_picture, picture_name
from guardian.pictures import columns, crop_moves, showing, silhouettes
from guardian.pictures.backing import PAPER, SLATE, backed
from guardian.pictures.cameo import Cameo
from guardian.pictures.frame import SIDE, Crop, PlainFrame
from guardian.pictures.likeness import Likeness
from tests.photographs import BLUE, GREEN, RED, colour_at, encoded, flat, grainy, striped

CAMEO = Cameo("steward", 7)
TALL, WIDE = striped(), striped((240, 100))


def on_a_phone(content, cameo=None, frame=None):
    return named_picture(lambda key, frame: content, picture_name(Likeness(key_of(content), cameo, frame)))


def size(content):
    return Image.open(BytesIO(content)).size


@pytest.mark.parametrize(
    ("content", "frame", "colour"),
    [
        (TALL, None, RED),
        (TALL, PlainFrame(down=50), GREEN),
        (TALL, PlainFrame(down=100), BLUE),
        (TALL, PlainFrame(turns=2), BLUE),
        (WIDE, None, GREEN),
        (WIDE, PlainFrame(across=100), BLUE),
        (WIDE, PlainFrame(turns=1), RED),
        (WIDE, PlainFrame(turns=3), BLUE),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else str(value),
)
def test_a_portrait_is_turned_clockwise_and_then_cropped_from_the_top(content, frame, colour):
    for portrait in (Likeness("k", CAMEO, frame).content(lambda key: content), on_a_phone(content, CAMEO, frame)):
        assert colour_at(portrait, 0.1, 0.1) == colour_at(portrait) == colour


@given(st.integers(1, 300), st.integers(1, 300), st.integers(0, 3), st.integers(0, 100), st.integers(16, 200))
def test_a_crop_has_the_ovals_shape_and_never_leaves_the_picture(width, height, turns, place, most):
    crop = showing.portrait(Image.new("RGB", (width, height), RED), PlainFrame(turns, place, place), most)

    assert crop.getcolors() == [(crop.width * crop.height, RED)]
    assert crop.height <= most + 1 and crop.width == pytest.approx(crop.height * 0.8, abs=1)


edges = st.integers(0, SIDE)


@given(st.integers(1, 60), st.integers(1, 60), st.integers(0, 3), edges, edges, edges, edges)
def test_a_crop_is_that_part_of_the_turned_picture(width, height, turns, left, top, right, bottom):
    image = Image.new("RGB", (width, height))
    image.putdata([(x, y, 0) for y in range(height) for x in range(width)])
    frame = PlainFrame.cropped(turns, Crop(left, top, right, bottom))

    shown, turned = showing.cropped(image, frame), image.rotate(-90 * turns, expand=True)

    assert shown.size == showing.size_of(image, frame) and showing.portrait(image, frame, 50)
    across = [x for x in range(turned.width) if left * turned.width <= x * SIDE <= right * turned.width - SIDE]
    down = [y for y in range(turned.height) if top * turned.height <= y * SIDE <= bottom * turned.height - SIDE]
    if across and down:
        assert shown.tobytes() == turned.crop((across[0], down[0], across[-1] + 1, down[-1] + 1)).tobytes()


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
@pytest.mark.parametrize("scale", [1, 0.1])
def test_nothing_from_outside_a_crop_bleeds_into_it(kind, scale):
    image = Image.new("RGB", (800, 800), "white")
    image.paste("black", (208, 208, 592, 592))

    frame = PlainFrame.cropped(0, Crop(2600, 2600, 7400, 7400))
    shown = showing.cropped(showing.opened(encoded(image, kind)), frame, scale)

    assert shown.size == (round(384 * scale),) * 2 and shown.convert("L").getextrema()[1] < 5


@given(st.lists(st.tuples(st.sampled_from(["moved", "stretched", "zoomed"]), st.integers(-SIDE, SIDE), edges)))
def test_no_move_takes_a_crop_off_its_picture_or_closes_it_up(moves):
    crop = Crop()
    for name, first, second in moves:
        arguments = (2 ** (first / 2000), (second, second)) if name == "zoomed" else (first, second - SIDE / 2)
        crop = getattr(crop_moves, name)(crop, *arguments)

        assert Crop().holds(crop) and min(crop.right - crop.left, crop.bottom - crop.top) >= crop_moves.SMALLEST


@pytest.mark.parametrize(("ink", "ground"), [("black", PAPER), ("red", PAPER), ("white", SLATE), ("#0000", PAPER)])
def test_a_drawing_on_transparency_is_backed_so_that_it_shows(ink, ground):
    drawing = Image.new("RGBA", (40, 50))
    ImageDraw.Draw(drawing).line((0, 25, 40, 25), ink, 5)

    assert backed(drawing).getpixel((20, 5)) == ground
    for cameo in (None, CAMEO):
        assert colour_at(on_a_phone(encoded(drawing, "PNG"), cameo), down=0.1) == pytest.approx(ground, abs=6)


def test_phones_get_a_handout_or_a_place_whole_and_turned():
    assert on_a_phone(TALL) == on_a_phone(TALL, Cameo("house", 0), PlainFrame(down=70)) == TALL
    turned = on_a_phone(TALL, frame=PlainFrame(turns=1))
    assert size(turned) == (375, 100) and colour_at(turned, across=0.9) == RED


@pytest.mark.parametrize("content", [None, b"no picture", flat(RED)[:60], grainy()[:900]], ids=range(4))
def test_a_picture_that_is_missing_or_damaged_gives_way_to_its_cameo(content):
    likeness = Likeness("a" * 64, CAMEO, PlainFrame(1))

    assert likeness.content(lambda key: content, 168) == silhouettes.draw(CAMEO, 168)
    assert named_picture(lambda key, frame: content, picture_name(likeness)) == silhouettes.draw(CAMEO, 168)
    assert named_picture(lambda key, frame: content, picture_name(likeness._replace(cameo=None))) is None


@pytest.mark.parametrize(
    "ending", ["-4-0-0-0-0-9-9", "-0-0-0-0-0-9-999999", "-0-0", "-nobody-1", "-steward-12345678901", "\n"]
)
def test_a_name_that_no_page_makes_gets_nothing(ending):
    assert named_picture(lambda key, frame: TALL, key_of(TALL) + ending) is None


def test_a_long_page_is_cut_between_its_lines_and_a_standing_figure_is_not_cut():
    page = Image.new("RGB", (300, 2500), "white")
    for top in range(7, 2480, 20):
        ImageDraw.Draw(page).rectangle((20, top, 280, top + 13), "black")

    parts = columns.cut(page, columns.best_count(*page.size, shape=16 / 9))

    assert len(parts) == 4 and sum(each.height for each in parts) == 2500
    assert {each.getpixel((150, y)) for each in parts for y in (0, each.height - 1)} == {(255, 255, 255)}
    assert columns.best_count(500, 1500, shape=16 / 9) == 1
