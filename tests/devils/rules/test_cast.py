"""The cast and the bank of whispers, and what the players know of them."""

import pytest

from guardian.devils.parsing import arrivals
from guardian.devils.parsing.figures import read_figure
from guardian.devils.rules import (
    INITIAL,
    cast,
    chapters,
    public,
    setup,
    showdown,
    whispers,
)
from guardian.devils.rules.pieces import Figure
from guardian.devils.rules.terms import Form, Presence, Role
from tests.devils.rules.table import ANGER, COURAGE, HOPE, MERCY


@pytest.mark.parametrize(
    ("line", "details"),
    [
        ("Pip", ("", "")),
        ("Pip, a sweep", ("a sweep", "")),
        ("Pip, a sweep, to fly", ("a sweep", "to fly")),
        ("Pip - thin, sooty - to fly, once", ("thin, sooty", "to fly, once")),
        ("Pip, thin, sooty, dreams of flying, far", ("thin, sooty", "dreams of flying, far")),
        ("Pip\twants to fly", ("", "wants to fly")),
    ],
)
def test_a_dreamer_is_added_in_one_line(line, details):
    assert read_figure(INITIAL, line) == Figure(0, Role.DREAMER, "Pip", *details)


@pytest.mark.parametrize("role", Role)
@pytest.mark.parametrize(
    "line",
    [
        "Every lighthouse is being sold, and the towns grow rich",
        "Children vanish, but nobody looks",
        "Nobody sings any more: the choirs have been bought",
        "The wells are dry — all but the squire's — and he sells by the cup",
        "A girl sells matches, the town lets her freeze",
        "At night, the children walk into the sea",
        "The bread is chalk; the milk is water.",
    ],
)
def test_a_sentence_stays_whole(role, line):
    assert read_figure(INITIAL, line, role) == Figure(0, role, line)


@pytest.mark.parametrize(
    ("line", "role", "parts"),
    [
        (
            "Nan Sparrow, a net-mender, dreams of France",
            Role.DREAMER,
            ("Nan Sparrow", "a net-mender", "dreams of France"),
        ),
        ("nan, a mender, wants one thing: France", Role.DREAMER, ("nan", "a mender", "wants one thing: France")),
        ("Pip, a sweep, and proud of it", Role.DREAMER, ("Pip", "a sweep, and proud of it", "")),
        ("Pip: a sweep, dreams of snow", Role.DREAMER, ("Pip", "a sweep", "dreams of snow")),
        ("Lark, Iris; a diver", Role.DREAMER, ("Lark, Iris", "a diver", "")),
        ("Person: The man who is never dry, a pilot", Role.DEMON, ("The man who is never dry", "a pilot", "")),
        ("Old Will, the sexton", Role.PERSON, ("Old Will", "the sexton", "")),
        (
            "The Club: half the town — the rich half — bets",
            Role.SHADOW,
            ("The Club", "half the town — the rich half — bets", ""),
        ),
        ("Gin, a thirst on every street", Role.SHADOW, ("Gin", "a thirst on every street", "")),
        ("Gin, debt and fever empty the streets", Role.SHADOW, ("Gin, debt and fever empty the streets", "", "")),
        ("The lamps go out, the streets empty", Role.SHADOW, ("The lamps go out, the streets empty", "", "")),
    ],
)
def test_a_line_parts_after_a_name_and_keeps_its_own_punctuation(line, role, parts):
    assert read_figure(INITIAL, line, role)[2:5] == parts


def test_the_shadow_is_revealed_as_a_sentence_or_by_its_prepared_name(table):
    table.do(arrivals.add_figures, "The Gin Craze; a thirst", Role.SHADOW)
    table.do(arrivals.reveal_shadow, "gin craze")
    table.do(arrivals.reveal_shadow, "Every well is sold, and the towns grow rich")

    assert [(each.name, each.about, each.revealed) for each in table.state.abroad()] == [
        ("The Gin Craze", "a thirst", True),
        ("Every well is sold, and the towns grow rich", "", True),
    ]


@pytest.mark.parametrize(
    "details", [", greater Bu’idu, of Pip, a dead king", "; a dead king; pip lane; the Ghost; Greater"]
)
def test_a_demons_form_rank_and_dreamer_are_recognised_in_any_order(table, details):
    table.do(arrivals.add_figures, f"1. Pip Lane\r\n\r\n2. demon: Soot{details}")

    assert table.state.cast[1] == Figure(2, Role.DEMON, "Soot", "a dead king", "", 1, Form.BUIDU, greater=True)


@pytest.mark.parametrize(("emotion", "runs"), [(HOPE, HOPE), (ANGER, None), (COURAGE, None), (MERCY, None)])
def test_a_demon_is_run_by_its_forms_owner_unless_busy_absent_or_unseated(table, emotion, runs):
    table.do(setup.change_seat, COURAGE, present=False)

    assert cast.runner(table.state, Figure(1, Role.DEMON, "Imp", form=emotion.form)).emotion is runs


@pytest.mark.parametrize("guise", ["a horse", "the dead king", "the Ghost", "a ghost of a chance"])
def test_a_guise_is_not_mistaken_for_a_form(guise):
    demon = read_figure(INITIAL, f"Soot, Alani the Axe, {guise}", Role.DEMON)

    assert (demon.form, demon.about) == (Form.ALANI, guise)


def test_a_pasted_list_is_one_whisper_to_a_line_and_using_one_spends_it(table):
    table.do(whispers.bank_whispers, "• Take it.\n\n- hope: Lie: gently.\n")
    assert list(table.state.bank.values()) == [(1, "Take it.", None), (2, "Lie: gently.", HOPE)]

    table.do(whispers.mark, HOPE, banked=2)

    assert (table.told.text, list(table.state.bank)) == ("Lie: gently.", [1])


def test_the_public_state_holds_no_secret(table):
    table.do(cast.add_figure, Figure(0, Role.DREAMER, "SECRET", "SECRET", presence=Presence.ABROAD))
    table.do(cast.add_figure, Figure(0, Role.DARK_HEART, "Judge", parent=1, notes="SECRET"))
    table.do(showdown.begin_showdown)
    table.do(whispers.bank_whispers, "SECRET")
    table.do(setup.describe, {"opinions": "SECRET", "principal": "Iris"})
    table.do(chapters.close_chapter, "SECRET")

    shown = public(table.state)

    assert "SECRET" not in repr(shown)
    assert (shown.lore.principal, [(each.name, each.parent) for each in shown.cast]) == ("Iris", [("Judge", None)])
