import random
import re

import pytest

from guardian.assets import table
from guardian.devils.parsing import arrivals
from guardian.devils.rules import cast, chapters, mastery, preparing, setup, showdown, whispers
from guardian.devils.rules.pieces import Figure, PreparedScene
from guardian.devils.rules.terms import Emotion, Presence, Role, Word
from guardian.devils.story.loose_ends import embraced_whispers
from guardian.devils.story.whisper_ideas import templates, whisper_ideas
from guardian.journal import mending
from guardian.journal.waiting import SECRETS_HIDDEN
from tests.devils.play.evening import ANGER, DESIRE, HOPE

DECKS = [(heading, name) for heading, decks in table("devils/whispers.toml").items() for name in decks]
TO_AGNES = ">Agnes, "


def offered(evening, line=TO_AGNES):
    return evening.read(line).completions


def labels(evening, line=TO_AGNES):
    return [each.label for each in offered(evening, line)]


def every_idea(evening, steward=1):
    who = evening.state.roster[steward]
    return list(whisper_ideas(evening.state, evening.session.history.moments, who.holder, who))


def meet(evening, name, role, revealed=True):
    evening.do(cast.add_figure, Figure(0, role, name, presence=Presence.ABROAD, revealed=revealed))


def test_there_are_over_a_hundred_for_every_want_emotion_and_chapter_and_none_is_there_twice():
    deeds = [each.deed for deck in DECKS for each in templates(*deck)]

    assert {name for _, name in DECKS} == {*Word, *Emotion, "1", "2", "3", "showdown"}
    assert len(set(deeds)) == len(deeds) > 100


@pytest.mark.parametrize("deck", DECKS, ids=lambda deck: deck[1])
def test_each_can_be_filled_in_and_a_steward_alone_has_enough(deck):
    always = {"steward", "principal"}

    assert all(each.blanks <= always | {"fellow", "dreamer", "demon", "person", "heart"} for each in templates(*deck))
    assert sum(each.blanks <= always for each in templates(*deck)) >= 4


def test_no_deed_points_at_somebody_whom_it_has_not_brought_in():
    pointing = re.compile(r"\b(that|this) (man|stranger|child|street)\b|^\w+ (him|his|them)\b|the enemy's")

    assert [each.deed for deck in DECKS for each in templates(*deck) if pointing.search(each.deed)] == []


def test_the_first_three_are_for_the_want_the_emotion_and_the_chapter(evening):
    evening.do(mastery.release, 2)
    decks = (("want", Word.NASAQ), ("emotion", ANGER), ("chapter", "1"))

    for label, deck in zip(labels(evening), decks, strict=True):
        assert label.lower() in [each.deed.format_map(_Principal()).lower() for each in templates(*deck)]


class _Principal(dict):
    def __missing__(self, blank):
        return "the principal" if blank == "principal" else "?"


def test_the_showdown_has_its_own(evening):
    evening.do(chapters.close_chapter)
    evening.do(chapters.open_chapter)
    evening.do(mastery.enter, 1, ANGER)
    evening.do(showdown.begin_showdown)

    assert "Promise the dark heart mercy. You need not mean it." in [each.deed for each in every_idea(evening)]


def test_the_bank_comes_first_then_ideas_then_what_has_yet_to_come_back_and_six_in_all(evening):
    evening.enter(">Agnes, Take the ring")
    evening.do(whispers.bank_whispers, "For anyone\nHope: For Hope\nAnger: For Anger\nA third\nFor the scene")
    evening.do(preparing.add_scenes, [PreparedScene(1, "The mill", whispers=(5,))])
    evening.do(preparing.begin_prepared, 1)
    evening.do(mastery.carry_over)

    found = offered(evening)

    assert [each.label for each in found[:3]] == ["For the scene", "For Anger", "For anyone"]
    assert [each.about[:5] for each in found[3:]] == ["Then:", "Then:", "embra"]
    assert (found[5].label, found[5].line) == ("Again: “Take the ring”", ">Priya, Take the ring")
    assert labels(evening, ">Agnes, for h") == ["For Hope"]
    assert "A third" in [each.label for each in evening.read(TO_AGNES).menus[0].lines]


def test_one_that_has_come_back_or_is_struck_out_is_offered_no_more(evening):
    evening.enter(">Agnes, Take the ring", ">Agnes, Bar the door")
    assert labels(evening)[3:] == ["Again: “Take the ring”", "Again: “Bar the door”"]

    evening.session.save(mending.strike(evening.last))
    evening.session.save(preparing.tie_off(embraced_whispers(evening.session.history.moments)[0].key))

    assert len(labels(evening)) == 3


def test_they_keep_still_while_one_is_typed_and_across_a_note_and_a_restart(evening):
    first = offered(evening)
    evening.enter("a private note")
    evening.restart()

    assert offered(evening) == first
    for typed in range(1, len(first[1].label)):
        assert first[1] in offered(evening, TO_AGNES + first[1].label[:typed])


def test_an_idea_is_whispered_as_it_reads_and_is_never_offered_as_an_idea_again(evening):
    spoken = []
    while ideas := [each for each in offered(evening) if each.about.startswith("Then:")]:
        evening.enter(ideas[0].line)
        assert (evening.told_last.emotion, evening.told_last.text) == (ANGER, ideas[0].label)
        spoken.append(ideas[0].label)

    assert len(set(spoken)) == len(spoken) > 15


def test_this_scenes_people_are_named_and_a_name_that_begins_a_sentence_has_a_capital(evening):
    evening.do(setup.describe, {"principal": "Honoria Vesk"})
    meet(evening, "Ned Pike", Role.DREAMER)
    meet(evening, "Nell Tolliver", Role.DREAMER)
    meet(evening, "The Bailiff", Role.DEMON)
    evening.do(mastery.new_scene)
    evening.do(mastery.carry_over)
    evening.do(cast.play_dreamer, 1, HOPE)
    evening.do(setup.edit_steward, 1, "Agnes", Word.GISBAN, "")

    said = " ".join(each.deed for each in every_idea(evening))

    assert all(name in said for name in ("Honoria", "Bram", "Ned", "The Bailiff says", "finish the Bailiff"))
    assert not any(name in said for name in ("Nell", "Cora", "Agnes", "{"))


@pytest.mark.parametrize("seed", range(4))
def test_no_idea_names_a_secret_even_by_chance(evening, seed):
    dice = random.Random(seed)
    secrets = dict(zip(("Zadok", "Quill", "Xanthe", "Yorick"), Role, strict=False))
    for name, role in secrets.items():
        meet(evening, name, role)
        evening.do(cast.reveal, max(evening.state.figures), False)
    evening.do(arrivals.add_figures, "Bram's Double", Role.DEMON)
    evening.do(mastery.new_scene)
    evening.do(mastery.enter, steward := dice.choice([1, 3, 4]), dice.choice([ANGER, HOPE]))
    evening.do(mastery.enter, 2, DESIRE)

    ideas = every_idea(evening, steward)

    assert len(ideas) > 10 and not any(name in " ".join(each) for each in ideas for name in secrets)
    assert not any(evening.read(f">{evening.state.roster[steward].name}, {each.deed}").warnings for each in ideas)


def test_with_private_text_hidden_there_is_no_bank_no_sequel_and_no_private_whisper(evening):
    evening.do(whispers.bank_whispers, "For anyone")
    evening.enter(">Agnes, Take the ring")
    evening.session.save(mending.share(evening.last, False))
    assert "embraced in private" in offered(evening)[-1].about

    evening.session.keep(SECRETS_HIDDEN, True)

    assert [each.about for each in offered(evening)] == ["an idea"] * 3
    assert {each.about for each in evening.read(TO_AGNES).menus[0].lines} == {"an idea"}
