import pytest
from hypothesis import given, strategies as st

from guardian.printing.flow import Strip, height_of
from guardian.printing.paging import paginate


def lines(count):
    return [Strip(10, print)] * count


def chapter(name, count):
    return [Strip(20, print, keep=True, opens=name), *lines(count)]


def heights(strips):
    return [height_of(page) for page in paginate(strips, 200)]


def test_each_chapter_begins_a_page():
    assert heights([*chapter("One", 3), *chapter("Two", 8)]) == [50, 100]


def test_a_chapters_last_line_is_not_left_alone_on_a_page():
    assert heights([*chapter("One", 19), *chapter("Two", 19)]) == [180, 30, 180, 30]


def test_a_chapter_that_is_a_little_too_long_is_set_tighter_on_one_page():
    spaced = [Strip(10, print, before=10)] * 10

    assert heights([*chapter("One", 0), *spaced]) == [pytest.approx(200)]


def test_text_goes_ahead_of_a_picture_that_has_no_room():
    picture = Strip(70, print, floats=True)

    first, second = paginate([*lines(15), picture, *lines(10)], 200)

    assert first == lines(20) and second == [picture, *lines(5)]


@given(st.lists(st.tuples(st.integers(1, 50), st.integers(0, 3), st.integers(0, 9)), min_size=1, max_size=5))
def test_no_page_overflows_or_is_nearly_empty_and_nothing_is_lost(chapters):
    picture = Strip(70, print, floats=True)
    strips = [
        each for text, pictures, more in chapters for each in (*chapter("A", text), *[picture] * pictures, *lines(more))
    ]

    pages = heights(strips)

    assert sum(pages) == height_of(strips) and max(pages) <= 200
    assert min(pages) >= 30
