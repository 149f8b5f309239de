from dataclasses import replace

import pytest

from guardian.devils.rules import setup
from guardian.journal.mending import strike
from guardian.journal.reading import Query, Reader
from guardian.prose.document import Block, as_markdown, section
from tests.devils.story.evenings import LUKASZ, SECRET, whole_saga


@pytest.fixture
def reader():
    return Reader(whole_saga())


def found(reader, *query, **filters):
    return [reader.line(moment).whole for moment in reader.search(Query(*query, **filters))]


def test_search_ignores_case_accents_and_the_order_of_words(reader):
    assert found(reader, "LUKASZ brings") == ["Hope brings Łukasz into the scene."]
    assert found(reader, "zoe") == ["Zoë sits down as Pride."]


@pytest.mark.parametrize(("text", "words"), [("%", "The tide"), ('"wrong', "The tide"), ("(all", "Cut the mooring")])
def test_punctuation_is_just_text(reader, text, words):
    (line,) = found(reader, text)

    assert words in line


def test_filters_combine(reader):
    assert len(found(reader, kind="whisper")) == 2
    assert found(reader, kind="whisper", chapter=2) == ["Anger refuses a whisper: “Ring it.”"]
    assert found(reader, kind="whisper", chapter=2, tags=frozenset({"Hope"})) == []


def test_search_follows_a_new_name(reader):
    assert found(reader, "lukasz brings")
    reader.campaign.do(setup.edit_steward, LUKASZ, "Piotr", None)
    reader.sync()

    assert not found(reader, "lukasz brings")
    assert found(reader, "piotr brings")


def test_players_find_neither_secrets_nor_struck_entries(reader):
    reader.campaign.save(strike(reader.search(Query("mooring"))[0]))
    assert found(reader, SECRET) and found(reader, "mooring")

    reader.secrets = False
    reader.sync()
    assert not found(reader, SECRET) and not found(reader, "mooring")


def test_a_warmed_reader_tells_nothing_twice(reader):
    told, rules = [], reader.campaign.rules
    reader.campaign.rules = replace(rules, tell=lambda moment, *rest: told.append(moment) or rules.tell(moment, *rest))
    reader = Reader(reader.campaign)

    assert reader.warm(10) and len(told) == 10
    while reader.warm(10):
        pass
    reader.search(Query("maud"))
    assert told == reader.campaign.history.moments[::-1]


def test_an_impatient_search_reads_the_newest_first_and_says_it_was_cut_short(reader):
    moments = reader.campaign.history.moments

    early = reader.search(Query("e"), patience=10)
    assert reader.cut_short and early and set(early) <= set(moments[-10:])

    whole = reader.search(Query("e"))
    assert not reader.cut_short and whole[-len(early) :] == early and len(whole) > 10


def test_markdown_keeps_users_text_as_text():
    blocks = [Block("title", "A\n# B"), Block("body", "<b>*x*</b>\n- [y](z)", "0:05"), Block("aside", "1. one")]

    assert as_markdown(blocks) == "# A \\# B\n\n- `0:05` \\<b\\>\\*x\\*\\</b\\>  \n  \\- \\[y\\](z)\n\n> 1\\. one\n"


def test_a_section_of_blanks_is_left_out():
    assert section("Threads", ["", ""]) == []
