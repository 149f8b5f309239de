import pytest

from guardian.prose.document import escape_markdown


def test_markdown_leaves_a_number_that_ends_a_sentence():
    assert escape_markdown("Hope wins, 7 to 4. Again.") == "Hope wins, 7 to 4. Again."


def test_markdown_shows_text_as_it_was_typed():
    assert escape_markdown("# Bob <the *Bold*>\n1. [x]") == "\\# Bob \\<the \\*Bold\\*\\>  \n1\\. \\[x\\]"


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("www.x.com/a_b", r"www\.x.com/a\_b"),
        ("(see http://www.x.com/~a)", r"(see http\://www\.x.com/\~a)"),
        ("Odds\n:-:", "Odds  \n\\:-:"),
        ("Odds\n :---", "Odds  \n\\:---"),
        ("Odds\n-:", "Odds  \n\\-:"),
        ("Note: well :-)", "Note: well :-)"),
    ],
)
def test_markdown_makes_no_link_and_no_table_of_what_was_typed(typed, written):
    assert escape_markdown(typed) == written
