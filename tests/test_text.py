import pytest

from guardian import limits, text
from guardian.errors import Refusal


def test_names_lose_stray_spaces_and_control_characters():
    assert text.clean_name("\ufeff  Zoe\u0308\u00a0the\r\nBold\x00 ") == "Zoë the Bold"


@pytest.mark.parametrize(("clean", "most"), [(text.clean_name, limits.NAME), (text.clean_prose, limits.TEXT)])
def test_text_is_kept_up_to_its_limit_and_refused_past_it(clean, most):
    assert len(clean("x" * most)) == most
    with pytest.raises(Refusal, match=f"{most:,}"):
        clean("x" * (most + 1))


def test_a_pasted_list_loses_its_bullets_and_blank_lines():
    pasted = "- one\r\n\r\n• two\n3) three\n- [x] four\n-5 degrees"

    assert text.list_items(pasted) == ["one", "two", "three", "four", "-5 degrees"]


@pytest.mark.parametrize(("query", "name"), [("lukasz", "Łukasz"), ("ZOE", "Zoë"), ("o'b", "O’Brien"), ("(%", "a (%")])
def test_search_ignores_case_and_accents(query, name):
    assert text.matches(query, name)
    assert not text.matches(query, "somebody else")


def test_numbers_are_read_in_any_script():
    assert text.read_number(" １２ ") == 12


@pytest.mark.parametrize("typed", ["²", "", "-1", "1.5", "9" * 5000])
def test_what_is_not_a_whole_number_gets_a_sentence(typed):
    with pytest.raises(Refusal, match="not a whole number"):
        text.read_number(typed)


def test_markdown_leaves_a_number_that_ends_a_sentence():
    assert text.escape_markdown("Hope wins, 7 to 4. Again.") == "Hope wins, 7 to 4. Again."


def test_markdown_shows_text_as_it_was_typed():
    assert text.escape_markdown("# Bob <the *Bold*>\n1. [x]") == "\\# Bob \\<the \\*Bold\\*\\>  \n1\\. \\[x\\]"
