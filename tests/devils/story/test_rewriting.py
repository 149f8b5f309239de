"""Passages rewritten or left out, and what later play and mends do to them."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from benchmarks.saga import generate
from guardian import games
from guardian.devils.parsing import arrivals
from guardian.devils.rules import cast, conflicts, glass, setup, whispers
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.mending import with_dice
from guardian.devils.rules.pieces import Pictured
from guardian.devils.rules.terms import Role
from guardian.devils.story.book import story
from guardian.devils.story.recap import recap
from guardian.devils.story.ruleset import RULESET
from guardian.devils.story.voice.scene_cache import SceneCache
from guardian.errors import Refusal
from guardian.infernopolis.story import case_file
from guardian.journal import erasing, mending, own_words, rewrites
from guardian.journal.events import Rewritten, note, recounted
from guardian.journal.reading import Saga
from guardian.journal.session import Session
from guardian.prose.document import as_plain_text
from guardian.prose.passages import as_blocks
from guardian.storage import exchange
from tests.devils.story.evenings import ANGER, HOPE, MAUD, SECRET, Evening, dice, whole_saga

REWRITTEN = Path(__file__).parents[2] / "fixtures" / "rewritten"


def passage(it, words):
    return next(each for each in story(Saga.of(it), left_out=True) if words in each.text)


def rewrite(it, words, text):
    it.save(rewrites.rewrite(Saga.of(it), passage(it, words), text))


def public(it):
    """The players' story and their recap."""
    saga = Saga.of(it).for_players()
    return as_plain_text(as_blocks(story(saga))), as_plain_text(recap(saga).blocks)


def everywhere(it, words):
    found = {words in text for text in public(it)}
    assert len(found) == 1, public(it)
    return found.pop()


@pytest.fixture
def it():
    """Its last passages tell a whisper, a roll and a crack."""
    it = Evening()
    it.do(whispers.mark, ANGER, "Break it down.")
    plan = Attempt(MAUD, whisper=True, steps=2, fury=True, stakes="get in")
    it.save(recounted(conflicts.attempt(it.state, plan, dice("666661")), "Maud kicks open the door."))
    it.roll = it.moment.seq
    it.do(glass.roll_test, dice("6"))
    return it


def test_a_rewrite_is_one_entry_that_is_read_everywhere_and_undone_in_one_step(it):
    before, entries = public(it), len(it.history.entries)

    rewrite(it, "open the door", "> Break it.\nThe door gives like wet bread.")

    assert everywhere(it, "wet bread") and not everywhere(it, "open the door")
    assert [block.style for block in passage(it, "wet bread").blocks] == ["note", "quote", "body"]
    assert passage(it, "wet bread").notes[0].text.startswith("Maud, under Anger (Ida)")
    assert len(it.history.entries) == entries + 1
    assert story(Saga.of(Session(RULESET, it.record))) == story(it.saga)
    it.undo()
    assert public(it) == before


def test_a_passage_is_left_out_with_its_note_and_put_back_in_one_step_each(it):
    before, entries = public(it), len(it.history.entries)

    it.save(rewrites.leave_out(it.saga, passage(it, "open the door")))
    assert not any(everywhere(it, words) for words in ("open the door", "get in"))
    it.save(rewrites.leave_out(it.saga, passage(it, "open the door"), False))

    assert public(it) == before and len(it.history.entries) == entries + 2


def rewrite_all_three(it, text):
    """As one passage, which is how a file can hold it."""
    written = Rewritten(text, (it.roll, it.roll - 1, it.roll + 1))
    it.save(own_words.annotate(it.history.moment(it.roll), "rewriting a passage", written))
    rewrite(it, text, text)


def test_a_rewrite_of_several_entries_keeps_them_and_their_notes_until_it_is_given_up(it):
    before = public(it)

    rewrite_all_three(it, "The door gives.")

    assert not any(everywhere(it, words) for words in ("Break it", "open the door"))
    assert re.search("embraces a whisper.*Succeeds.*The glass cracks.*The door gives", passage(it, "door gives").text)
    rewrite(it, "The door gives", "")
    assert public(it) == before


@pytest.mark.parametrize(("game", "tell", "count"), [("devils", story, 63), ("infernopolis", case_file.passages, 46)])
def test_every_rewrite_made_by_the_last_release_stays_with_its_passage(game, tell, count):
    """That release rewrote each passage of these files as “Rewrite” and its number, in order."""
    record = exchange.read_export(REWRITTEN / f"format-3-{game}.json", games.ruleset)

    told = [each for each in tell(Saga.of(Session(games.ruleset(game), record))) if each.words]

    assert [each.editable for each in told] == [f"Rewrite {at}." for at in range(count)]
    assert not any(each.rewrite.outdated for each in told)


def test_what_was_left_out_from_the_record_is_put_back_from_the_story(it):
    it.save(mending.tag(it.history.moment(it.roll), "leaving out", left_out=True))

    it.save(rewrites.leave_out(it.saga, passage(it, "open the door"), False))

    assert everywhere(it, "open the door")


def test_every_passage_of_a_whole_saga_can_be_rewritten_and_is_then_our_words():
    it = whole_saga()
    count = len(story(it.saga))

    for at in range(count):
        it.save(rewrites.rewrite(it.saga, story(it.saga)[at], f"Passage {at} is ours."))

    told = story(it.saga)
    assert [each.words[0].text.removeprefix("[Private] ") for each in told] == [
        f"Passage {at} is ours." for at in range(count)
    ]
    assert not any(each.rewrite.outdated for each in told)
    assert [each.words for each in story(replace(it.saga, only_our_words=True))] == [each.words for each in told]


def test_a_retry_after_the_rewrite_is_told_after_it():
    it = Evening()
    it.attempt("11", challenge=3, stakes="open the door")
    rewrite(it, "open the door", "The door holds.")

    it.attempt("666", challenge=3, steps=1, stakes="kick it in")

    assert "The door holds.\n\nMaud" in public(it)[0] and not passage(it, "The door holds").rewrite.outdated


MENDS = {
    "other dice": lambda it: it.save(with_dice(it.history.moment(it.roll), [dice("331111")])),
    "a part struck out": lambda it: it.save(mending.strike(it.history.moment(it.roll + 1))),
    "a part left out": lambda it: it.save(mending.tag(it.history.moment(it.roll + 1), "out", left_out=True)),
    "other words": lambda it: it.save(
        mending.reword(roll := it.history.moment(it.roll), [mending.main_words(roll)._replace(text="It sticks.")])
    ),
    "another name": lambda it: it.do(setup.edit_steward, MAUD, "Mabel", None),
}


@pytest.mark.parametrize("mend", MENDS)
def test_a_rewrite_says_when_what_it_tells_has_changed_until_it_is_kept_again(it, mend):
    rewrite_all_three(it, "The door gives.")

    MENDS[mend](it)
    assert passage(it, "The door gives").rewrite.outdated
    it.undo()
    assert not passage(it, "The door gives").rewrite.outdated
    it.redo()
    rewrite(it, "The door gives", "The door gives.")

    assert not passage(it, "The door gives").rewrite.outdated


def test_a_star_or_later_play_changes_nothing_that_it_tells(it):
    rewrite(it, "open the door", "The door gives.")

    it.save(mending.star(it.history.moment(it.roll)))
    it.do(whispers.mark, HOPE, "Again.")

    assert not passage(it, "The door gives").rewrite.outdated


def test_the_preview_of_a_mend_says_what_becomes_of_a_rewrite(it):
    rewrite_all_three(it, "The door gives.")

    struck = [mending.consequences(it, mending.strike(it.history.moment(it.roll + at)))[-1] for at in (0, 1)]

    assert "goes with it" in struck[0] and "another look" in struck[1]


def test_a_sentence_that_repeats_a_secret_is_held_back_and_the_whisperer_is_told(it):
    it.save(note("Ezra has hidden the oars."))
    it.do(arrivals.add_figures, "Lady Agatha Penhallow", Role.DARK_HEART)
    it.do(cast.show_as, Pictured("figure", 1), short_name="Aggie")

    rewrite(it, "open the door", "It opens. Ezra has hidden the oars. Aggie smiles.")

    assert everywhere(it, "It opens.") and not everywhere(it, "oars") and not everywhere(it, "Aggie")
    held = passage(it, "It opens").held_back
    assert [each.sentence for each in held] == [
        "Ezra has hidden the oars.",
        "Aggie smiles.",
    ]
    it.do(cast.reveal, 1)
    assert everywhere(it, "Aggie smiles.")


@pytest.mark.parametrize("part", [-1, 0])
def test_making_any_of_its_entries_private_takes_back_the_rewrite_and_the_recaps_copy_of_it(it, part):
    rewrite_all_three(it, f"All in other words, {SECRET}.")
    it.save(own_words.rewrite_recap(it.history, 1, recap(it.saga).editable))

    it.save(mending.share(it.history.moment(it.roll + part), False))

    assert not everywhere(it, SECRET) and passage(it, SECRET).private


def test_the_rewrite_of_a_private_note_or_of_a_figure_since_hidden_is_private(it):
    it.save(note("Hush."))
    rewrite(it, "Hush", f"{SECRET} one")
    it.do(arrivals.add_figures, "Nan", Role.DREAMER, True, True)
    rewrite(it, "Nan", f"{SECRET} two")

    it.do(cast.reveal, 1, False)

    assert SECRET not in repr(
        (story(it.saga.for_players()), recap(it.saga), [line for _, line in it.saga.for_players().lines()])
    )
    assert passage(it, "one").private and passage(it, "two").private


def test_erasing_an_entrys_words_takes_what_a_rewrite_kept_of_them():
    it = Evening()
    it.save(note("Oake did it. He hid the oars.", shared=True))
    rewrite(it, "Oake", "It rains. Oake did it.")

    it.erase([found for found in erasing.erasable(it.history, it.moment) if found.field == "text"])

    assert "Oake" not in "".join(it.record.bodies) and everywhere(it, "It rains.")


def test_erasing_a_rewrite_takes_every_wording_of_it(it):
    rewrite(it, "open the door", "XYZZY one")
    rewrite(it, "XYZZY", "XYZZY two")

    it.erase([found for found in erasing.erasable(it.history, it.history.moment(it.roll)) if found.field == "passage"])

    assert "XYZZY" not in "".join(it.record.bodies) and everywhere(it, "open the door")


@pytest.mark.parametrize("seed", range(4))
def test_a_story_told_scene_by_scene_from_memory_is_the_story_told_afresh(seed):
    random, it = Random(seed), Session(RULESET, generate(120, seed))
    caches = {True: SceneCache(), False: SceneCache()}

    def any_moment():
        return random.choice(it.history.moments)

    def any_passage():
        return random.choice([each for each in story(Saga.of(it), True) if each.key[0]])

    def any_figure():
        return random.choice(list(it.state.figures))

    changes = (
        lambda: it.save(note(f"Line {random.random()} is here.", random.random() < 0.5)),
        lambda: it.save(rewrites.rewrite(Saga.of(it), any_passage(), f"Ours. {any_passage().text}")),
        lambda: it.save(rewrites.leave_out(Saga.of(it), any_passage())),
        lambda: it.save(mending.strike(any_moment())),
        lambda: it.save(mending.star(any_moment())),
        lambda: it.save(mending.tag(any_moment(), "hiding", private=True)),
        lambda: it.save(cast.reveal(it.state, any_figure(), random.random() < 0.5)),
        lambda: it.save(cast.show_as(it.state, Pictured("steward", 2), short_name=random.choice("ABC"))),
        lambda: it.erase(erasing.erasable(it.history, any_moment())),
        it.undo,
    )
    for _ in range(30):
        with suppress(Refusal):
            random.choice(changes)()
        for secrets, cache in caches.items():
            saga = Saga.of(it) if secrets else Saga.of(it).for_players()
            assert story(saga, secrets, cache=cache) == story(saga, secrets)
