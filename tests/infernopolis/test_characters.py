from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, strategies as st

from guardian.errors import Refusal
from guardian.infernopolis.rules import characters, seats, subplots, ticks
from guardian.infernopolis.rules.questionnaires import DEMON_FORM, SOUL_FORM
from guardian.infernopolis.rules.state import Answer, Character, State, Trait
from guardian.infernopolis.story.casting import make_up, random_character
from guardian.journal.history import fold
from tests.infernopolis.table import BEN, CAT, SOUL, Table

DEMON = {"fish": 0, "purple": 0, "music": 1, "cinema": 1, "food": 2, "weather": 2, "animals": 3, "element": 3}
SOULS = dict(zip(SOUL_FORM.words, (0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 3, 3), strict=False))
LEGAL = ("animals", "animals", "food", "weather", "food", "music")
WORTHS = (3, 3, 2, 2, 2, 1, 1, 1, 1, 0)


def answers(levels):
    return tuple(Answer(*pair) for pair in levels.items())


def controller(words=LEGAL, levels=DEMON):
    buttons = zip(words, characters.BUTTON_WORTHS, strict=True)
    return Character("", answers(levels), tuple(Trait(word, "Something", worth) for word, worth in buttons))


def soul_file(soul="yellow", demons="home", worths=WORTHS):
    turns = [(soul, "soul"), (demons, "demons")] * 5
    marks = (Trait(word, "Something", worth, by) for (word, by), worth in zip(turns, worths, strict=True))
    return Character("", answers(SOULS), tuple(marks))


def filed(character, seat, *switches, paper=False):
    table = Table(4, *switches, sheets=False)
    table.do(characters.file_character, seat, character, paper)
    return table


def test_the_forms_have_19_and_23_key_words():
    assert (len(set(DEMON_FORM.words)), len(set(SOUL_FORM.words))) == (19, 23)


@pytest.mark.parametrize(("form", "levels"), [(DEMON_FORM, DEMON), (SOUL_FORM, SOULS)])
def test_each_answer_has_its_minimum_and_the_rest_may_stay_blank(form, levels):
    assert not form.problem(levels)
    for word, level in levels.items():
        fewer = {each: levels[each] for each in levels if each != word}
        assert form.problem(fewer).endswith(f"needs 1 more {form.answers[level]}.")


def test_buttons_may_repeat_a_key_word_and_tie():
    assert filed(controller(), BEN).state.seat(BEN).character == controller()


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ((*LEGAL[:5], "fish"), "a Never cannot"),
        ((*LEGAL[:5], "country"), "blank key word"),
        (("animals", "music", "food", "music", "music", "music"), "Seldom may not rank above Usually"),
        (("music",) * 5 + ("animals",), "Seldom may not rank above Always"),
        (("food",) * 5 + ("animals",), "Usually may not rank above Always"),
        ((*LEGAL[:5], ""), "Button 6 needs a key word"),
    ],
)
def test_an_illegal_controller_is_told_which_rule_it_breaks(words, why):
    with pytest.raises(Refusal, match=why):
        filed(controller(words), BEN)


def test_a_button_needs_a_description_even_from_paper():
    outer = (Trait("", "  ", 3), *controller().outer[1:])

    with pytest.raises(Refusal, match="Button 1 needs a description"):
        filed(Character(outer=outer), BEN, paper=True)


def test_finished_buttons_from_paper_need_no_form():
    table = filed(controller([""] * 6, {}), BEN, paper=True)

    assert [slot.worth for slot in ticks.slots(table.state, table.state.seat(BEN)) if slot.text] == [3, 3, 2, 2, 1, 1]


def test_the_soul_and_the_demons_take_turns_soul_first():
    marks = (Trait(),) * 10
    for at in (9, 2, 5):
        marks = characters.pair_mark(marks, at, "home")

    assert [marks[at].by for at in (9, 2, 5)] == ["soul", "demons", "soul"]
    assert characters.pair_mark(marks, 2, "sports")[2].by == "demons"
    assert characters.whose_turn(characters.pair_mark(marks, 5, "")) == "soul"
    assert characters.whose_turn(soul_file().outer) is None


def test_the_soul_may_use_a_key_word_they_disagreed_with_and_the_demons_one_somewhat_agreed():
    assert filed(soul_file("yellow", "sports"), SOUL).state.soul.character.outer[0].word == "yellow"


@pytest.mark.parametrize(
    ("character", "why"),
    [
        (soul_file(demons="music"), "demons may use only .* got Somewhat Disagree"),
        (soul_file(soul="other"), "blank key word"),
        (soul_file(worths=(3, 3, 3, 2, 2, 1, 1, 1, 1, 0)), "Only two Marks may be worth 3"),
        (soul_file(worths=(*WORTHS[:9], 1)), "Only four Marks may be worth 1"),
        (soul_file(worths=(0, *WORTHS[1:])), "still to give out 3"),
        (replace(soul_file(), outer=tuple(replace(mark, by="soul") for mark in soul_file().outer)), "take turns"),
    ],
)
def test_an_illegal_soul_file_is_told_which_rule_it_breaks(character, why):
    with pytest.raises(Refusal, match=why):
        filed(character, SOUL)


def test_the_tenth_mark_is_colour_only_or_by_the_switch_a_fifth_one():
    table = filed(soul_file(worths=(*WORTHS[:9], 1)), SOUL, "fifth_one")

    for on in (True, False, True):
        table.do(seats.set_switch, "fifth_one", on)
        assert [mark.worth for mark in characters.outer_of(table.state, table.state.soul)] == [*WORTHS[:9], int(on)]


@given(st.integers(), st.booleans())
def test_random_characters_are_always_legal(seed, fifth):
    state = Table(2, *["fifth_one"] * fifth, sheets=False).state
    soul, demon = (random_character(state, seat, Random(seed)) for seat in state.seats)

    assert characters.file_character(state, SOUL, soul).events and characters.file_character(state, BEN, demon).events
    ranks = [demon.levels[button.word] for button in demon.outer]
    assert ranks == sorted(ranks, reverse=True) and 0 not in ranks
    assert Counter(mark.worth for mark in soul.outer) == Counter((*WORTHS[:9], int(fifth)))
    assert [soul.levels[mark.word] >= 2 for mark in soul.outer if mark.by == "demons"] == [True] * 5


def test_inner_places_wait_for_the_end_of_the_first_story_and_change_between_stories():
    table = Table()
    assert "until the first story is over" in table.do(subplots.choose_subplots, ["a"]).warnings[0]
    table.tell("soul")
    assert not table.do(subplots.write_inner_marks, ["", "b", ""]).warnings
    table.deal(2)

    assert "only between stories" in table.do(subplots.choose_subplots, ["c"]).warnings[0]
    assert [(slot.text, slot.worth) for slot in ticks.slots(table.state, table.state.soul)[10:]] == [
        ("", 3),
        ("b", 2),
        ("", 1),
    ]


def test_each_demon_ranks_the_shared_subplots_and_keeps_the_ranking_through_a_revision():
    table = Table()
    table.do(subplots.choose_subplots, ["a", "b", "c"])
    table.do(subplots.rank_subplot, CAT, "c", 0)
    table.do(subplots.choose_subplots, ["d", "b", "c"])

    assert (table.state.seat(BEN).inner, table.state.seat(CAT).inner) == (("d", "b", "c"), ("c", "b", "d"))


def test_there_may_be_fewer_than_three_subplots_and_a_newcomer_gets_them():
    table = Table()
    table.do(subplots.choose_subplots, ["", "a", " "])
    table.do(seats.seat_people, "Eve")

    assert [demon.inner for demon in table.state.demons] == [("a",)] * 4


@pytest.mark.parametrize(("texts", "why"), [(["a", "A"], "twice"), (list("abcd"), "three inner places")])
def test_subplots_are_three_different_things_at_most(texts, why):
    with pytest.raises(Refusal, match=why):
        subplots.choose_subplots(Table().state, texts)


@pytest.mark.parametrize("seed", range(25))
def test_made_up_demons_never_share_a_line(seed):
    state = fold(State(), seats.seat_people(State(), "A, B, C, D, E, F").events)

    state = fold(state, make_up(state, {seat.id: "" for seat in state.seats}, Random(seed)).events)

    lines = [button.text for demon in state.demons for button in demon.character.outer]
    assert len(set(lines)) == len(lines) == 30
