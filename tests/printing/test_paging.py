from hypothesis import given, strategies as st

from guardian.printing.flow import Strip, height_of
from guardian.printing.paging import paginate


def lines(count):
    return [Strip(10, print)] * count


def chapter(name, count):
    return [Strip(20, print, keep=True, opens=name), *lines(count)]


def heights(strips):
    return [height_of(page) for page in paginate(strips, 200)]


def test_a_chapter_takes_a_new_page_only_after_a_well_filled_one():
    assert heights([*chapter("One", 13), *chapter("Two", 8)]) == [150, 100]
    assert heights([*chapter("One", 3), *chapter("Two", 8)]) == [150]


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
    assert len(pages) == 1 or min(pages) >= 60
