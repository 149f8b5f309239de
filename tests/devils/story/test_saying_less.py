"""Guardian says little, and people's words stand alone. The three sagas were written before the phrasings were."""

import re
from dataclasses import replace

import pytest

from guardian.devils.parsing import arrivals
from guardian.devils.rules import cast, chapters, conflicts, mastery, setup
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.pieces import Pictured
from guardian.devils.rules.terms import Presence, Role
from guardian.devils.story.book import book, story
from guardian.devils.story.likenesses import cameos_for
from guardian.devils.story.recap import recap
from guardian.journal.events import recounted
from guardian.pictures.silhouettes import draw
from guardian.prose.passages import as_blocks
from tests.devils.story.evenings import ANGER, EZRA, MAUD, SECRET, Evening, dice, finished
from tests.devils.story.tables.terse import terse
from tests.devils.story.tables.wordy import wordy


def told(saga):
    """Without the chapters' titles, which are the rulebook's."""
    return "\n".join(block.text for block in as_blocks(story(saga.for_players())) if block.style != "chapter")


def typed(saga):
    texts = (getattr(event, field) for each in saga.moments for event in each.events for field in event.prose)
    return sorted({line for text in texts for line in text.split("\n") if line}, key=len, reverse=True)


def guardians_part(saga):
    """Names count as Guardian's wherever it uses them."""
    text = told(saga)
    for words in typed(saga):
        text = text.replace(words, "")
    return text


def letters(text):
    return len(re.findall(r"\w", text))


@pytest.mark.parametrize("saga", [lambda: wordy().saga, finished])
def test_at_most_a_third_of_a_well_worded_saga_is_guardians(saga):
    assert 0 < letters(guardians_part(saga())) <= letters(told(saga())) / 3


@pytest.mark.parametrize("table", [wordy, terse])
def test_only_our_words_keeps_them_all_and_adds_only_names_and_labels(table):
    saga = table().saga
    ours = replace(saga, only_our_words=True)
    whole, kept = told(saga), told(ours)
    described = {each.about for each in saga.state.cast}
    names = {word for each in saga.state.stewards for word in re.findall(r"\w+", each.name)}

    assert [words for words in typed(saga) if words in whole and words not in kept and words not in described] == []
    assert set(re.findall(r"\w+", guardians_part(ours))) <= {*names, "At", "stake", "A", "goal", "for"}


def test_a_saga_with_no_words_is_told_briefly_with_all_its_turns():
    text = told(wordy(silent=True).saga)

    turns = ("glass cracks", "Nopana", "Darkness", "the Long Wait", "showdown", "It is the end of Edith")
    assert [turn for turn in turns if turn not in text] == [] and len(text.split()) < 300


@pytest.mark.parametrize("silent", [False, True])
def test_a_long_name_is_given_once(silent):
    text = told(wordy(silent).saga)

    assert [text.count(name) for name in ("Lady Agatha Penhallow", "Ticket Inspector", "Abel Strand")] == [1, 2, 1]


def test_the_epilogue_tells_the_ending_unless_it_is_too_short_to():
    assert told(wordy().saga).endswith("without reading it.\n" + wordy().state.lore.epilogue.replace("\n\n", "\n"))
    assert told(terse().saga).endswith("the baker recovers.\nshe opens a cafe")


def roll(it, faces, happened="", steward=MAUD, **plan):
    it.save(recounted(conflicts.attempt(it.state, Attempt(steward, **plan), dice(faces)), happened))
    return next(each.text for each in story(it.saga.for_players()) if it.moment.seq in each.entries)


def test_words_that_say_who_stand_alone_and_others_are_given_only_who_and_against_whom():
    it = Evening()
    it.do(arrivals.add_figures, "The Rat King", Role.DEMON, True, True)
    it.do(mastery.new_scene)
    it.do(mastery.enter, MAUD, ANGER)

    assert roll(it, "6666", "Maud kicks the door in.", steps=2) == "Maud kicks the door in."
    against = roll(it, "6666", "She tears the crown from his head.", steps=2, foe=1)
    assert re.fullmatch(r"Maud \w+( on)? the King\. She tears the crown from his head\.", against)


@pytest.mark.parametrize(
    ("pronouns", "then"),
    [
        ("", "Maud is|takes Maud"),
        ("she", "She is|takes her"),
        ("they", "They are|takes them"),
        ("xe/xem", "Xe is|takes xem"),
    ],
)
def test_pronouns_are_used_only_once_they_are_given(pronouns, then):
    it = Evening()
    it.do(cast.show_as, Pictured("steward", MAUD), pronouns=pronouns)

    assert re.search(f"^Maud .* ({then.replace('|', '|The fog ')})", roll(it, "11111", steps=3, stakes="open the door"))


def test_a_pronoun_is_not_used_where_it_could_mean_someone_else():
    it = Evening()
    it.do(cast.show_as, Pictured("steward", MAUD), pronouns="she")

    text = roll(it, "11111", "The door falls on Mrs Budge.", steps=3, stakes="open the door")

    assert "Maud" in text.partition("Budge.")[2]


def test_a_short_name_is_nobody_elses_and_can_be_chosen():
    it = Evening()
    for steward, name in ((MAUD, "Maud Vane"), (EZRA, "Ezra Pike")):
        it.do(setup.edit_steward, steward, name, None)
    it.do(arrivals.add_figures, "Ezra Toll", Role.DREAMER, abroad=True, revealed=True)
    it.do(arrivals.add_figures, "Maud Secret")
    for steward in (MAUD, EZRA) * 2:
        it.attempt("66", steward, stakes="open the door")
    assert [told(it.saga).count(name) for name in ("Maud Vane", "Maud", "Ezra Pike")] == [1, 2, 2]

    it.do(cast.show_as, Pictured("steward", EZRA), short_name="Pike")

    assert [told(it.saga).count(name) for name in ("Ezra Pike", "Pike")] == [1, 2]


def test_a_secret_figures_short_name_is_a_secret():
    it = Evening()
    it.do(arrivals.add_figures, "The Rat King", Role.DEMON, True)
    it.do(cast.show_as, Pictured("figure", 1), short_name=SECRET)
    it.attempt("666", steps=1, foe=1, stakes="bar the door")

    players = it.saga.for_players()

    assert SECRET not in repr((book(players), recap(players), [each for _, each in players.lines()], players.state))


@pytest.mark.parametrize("happened", ["", "Something howls behind the door."])
def test_a_fight_with_a_figure_that_is_revealed_later_is_told_by_name_where_it_was_fought(happened):
    it = Evening()
    it.do(arrivals.add_figures, "The Rat King", Role.DEMON, True)
    it.save(recounted(conflicts.attempt(it.state, Attempt(MAUD, 1, foe=1, challenge=3), dice("666")), happened))
    it.do(cast.set_presence, 1, Presence.GONE)
    it.do(chapters.close_chapter)
    it.do(chapters.open_chapter)
    assert "King" not in told(it.saga) + recap(it.saga).editable

    it.do(cast.reveal, 1)

    for saga in (it.saga, it.saga.through(1)):
        assert told(saga).count("King") == 1 and re.search("Maud.* the Rat King", told(saga))
        assert re.search("Maud.* the (Rat )?King", recap(saga).editable)


@pytest.mark.parametrize(("role", "count"), [(Role.DREAMER, 18), (Role.DEMON, 9), (Role.SHADOW, 0)])
def test_the_cameos_on_offer_all_differ(role, count):
    it = Evening()
    it.do(arrivals.add_figures, "Nan", role)

    assert len({draw(cameo, 60) for cameo in cameos_for(it.state, Pictured("figure", 1))}) == count
