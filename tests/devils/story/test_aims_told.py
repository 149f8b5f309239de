import pytest

from guardian.devils.parsing import arrivals
from guardian.devils.rules import aims, cast, mastery, storm
from guardian.devils.rules.terms import Role
from guardian.devils.story.book import story
from guardian.devils.story.cast_pages import members
from guardian.devils.story.recap import recap
from guardian.journal import mending
from guardian.prose.passages import as_blocks
from tests.devils.story.evenings import MAUD, PRIDE, SECRET, Evening
from tests.devils.story.test_saying_less import told


@pytest.fixture
def it():
    it = Evening()
    it.do(arrivals.add_figures, "Nell; a diver; dreams of walking the sea bed", Role.DREAMER)
    it.do(mastery.set_goal, MAUD, "Fetch the salt")
    return it


def test_the_book_and_the_recap_tell_dreamers_goals_dreams_and_the_ideas_for_the_shadow(it):
    it.do(cast.play_dreamer, 1, PRIDE)
    it.do(aims.end_goal, MAUD, True, "It was in the tea.")
    it.do(aims.further_dream, 1, "She buys a helmet.")
    it.do(aims.lose_dream, 1)
    it.do(storm.suggest_shadow, PRIDE, "Gin is free")
    saga = it.saga.for_players()

    book, previously = told(saga), recap(saga).editable

    for text in (book, previously):
        for words in ("Maud reaches a goal: Fetch the salt.", "It was in the tea.", "She buys a helmet."):
            assert words in text
        assert "Nell's dream is lost." in text and "whispers an idea for the shadow" in text and "Gin is free" in text
    assert "Nell is under Pride (Zoë)." in book and "embraces" not in previously
    assert "The dream was lost." in members(saga)[-1].about


def test_a_secret_dreamers_dream_and_an_idea_made_private_are_not_told_to_the_players(it):
    it.do(aims.lose_dream, 1, SECRET)
    it.do(storm.suggest_shadow, PRIDE, f"{SECRET} again")
    it.save(mending.share(it.history.moments[-1], False))
    it.do(cast.bring_in, 1)
    saga = it.saga.for_players()

    assert SECRET not in told(saga) + recap(saga).editable
    assert str(as_blocks(story(it.saga))).count(SECRET) == 2
