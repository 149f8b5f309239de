import pytest

from guardian.journal.drafts import Blank, Drafts
from guardian.journal.events import note
from guardian.journal.session import Session
from guardian.journal.waiting import SECRETS_HIDDEN
from tests.toy import started

ABOUT = Blank("about", "A sweep")


@pytest.fixture
def session():
    return started("Beans")


@pytest.fixture
def drafts(session):
    return Drafts(session)


def texts(found):
    return [each.text for each in found]


def test_a_draft_exists_only_while_it_differs_from_what_is_recorded(session, drafts):
    drafts.put(ABOUT, "A sweep, and tall")
    assert texts(drafts.everything()) == ["A sweep, and tall"]

    drafts.put(ABOUT, "A sweep")
    session.save()

    assert drafts.everything() == [] and session.record.waiting == {}


def test_a_draft_that_empties_its_blank_is_a_draft_too(drafts):
    drafts.put(ABOUT, "")

    assert drafts.text(ABOUT) == ""


def test_a_draft_ends_in_the_save_that_records_it(session, drafts):
    drafts.put(ABOUT, "A tall sweep")

    session.save(note("A tall sweep"), drafts.spent(ABOUT))

    assert drafts.everything() == [] and session.record.waiting == {}


def test_a_draft_outlasts_a_restart(session, drafts):
    drafts.put(ABOUT, "A tall sweep")
    session.save()

    assert Drafts(Session(session.rules, session.record)).text(ABOUT) == "A tall sweep"


def test_a_draft_never_replaces_newer_words_but_is_offered_beside_them(drafts):
    drafts.put(ABOUT, "A tall sweep")
    newer = Blank("about", "A baker")

    assert drafts.text(newer) == "A baker" and texts(drafts.others(newer)) == ["A tall sweep"]


def test_bringing_a_draft_back_sets_aside_the_one_that_was_there(drafts):
    drafts.put(ABOUT, "A tall sweep")
    newer = Blank("about", "A baker")
    drafts.put(newer, "A short baker")

    drafts.bring_back(newer, drafts.others(newer)[0])

    assert drafts.text(newer) == "A tall sweep" and texts(drafts.others(newer)) == ["A short baker"]


def test_a_draft_belongs_to_one_blank(drafts):
    drafts.put(ABOUT, "A tall sweep")
    another = Blank("dream", "A sweep")

    assert drafts.text(another) == "A sweep" and drafts.others(another) == []


def test_whoever_takes_the_chair_neither_sees_nor_overwrites_the_whisperers_drafts(session, drafts):
    drafts.put(ABOUT, "The murderer")

    session.keep(SECRETS_HIDDEN, True)
    assert drafts.text(ABOUT) == "A sweep" and drafts.everything() == []
    drafts.put(ABOUT, "A nice man")
    session.keep(SECRETS_HIDDEN, False)

    assert drafts.text(ABOUT) == "The murderer" and texts(drafts.others(ABOUT)) == ["A nice man"]
