import pytest

from guardian.prose.naming import mentions, short_name


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Ada Finch", "Ada"),
        ("Mary Anne Smith", "Mary"),
        ("Anne de Vere", "Anne"),
        ("Colonel Abel Strand", "Colonel Strand"),
        ("Mr Cornelius Van Der Berg", "Mr Van Der Berg"),
        ("Sir Hugh Pellam", "Sir Hugh"),
        ("Old Mother Grey", "Mother Grey"),
        ("The Ticket Inspector", "the Inspector"),
        ("The King of Rats", "the King"),
        ("Anna of Cleves", "Anna"),
        ("Иван Петров", "Иван"),
    ],
)
def test_a_name_is_shortened_as_people_would(name, short):
    assert short_name(name) == short


@pytest.mark.parametrize(
    "name", ["Mrs Thrale", "Old Tom", "Salt Mother", "King of Rats", "bill smith", "美咲", "J. Crake", ";"]
)
def test_in_doubt_a_name_stays_whole(name):
    assert short_name(name) == name


def test_a_demon_has_no_forename():
    assert short_name("Rust Tooth", personal=False) == "Rust Tooth"


@pytest.mark.parametrize(
    ("name", "text", "found"),
    [
        ("Will Hart", "She will go.", False),
        ("Will Hart", "Then Will goes.", True),
        ("Vera Price", "vera rips it", True),
        ("the Ticket Inspector", "He holds a ticket.", False),
        ("Colonel Strand", "The Colonel waits.", True),
        ("Dr Oake", "The Drowning Club meets.", False),
        ("Ada", "Adam waits.", False),
        ("美咲", "美咲は走った。", True),
    ],
)
def test_a_name_is_found_only_where_it_is_meant(name, text, found):
    assert mentions(name, text) is found
