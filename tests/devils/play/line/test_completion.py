"""What the list above the line offers."""

import pytest

from benchmarks.sentences import table
from guardian.devils.parsing.arrivals import add_figures
from tests.devils.play.line.reading import after, offered, read


@pytest.mark.parametrize(
    ("typed", "labels"),
    [
        ("B", ["Bram", "Ben", "burst"]),
        ("holl", ["Bram"]),
        ("Cy ", ["takes", "challenges for", "swaps seats with"]),
        ("Cy takes ", ["Silas", "Edith"]),
        ("Cy brings in ", ["Silas", "Edith"]),
        ("Ben challenges for ", ["Bram"]),
        ("Bram attacks ", ["Cora"]),
        ("Bram rolls ", ["vs", "fog", "whisper", "r"]),
        ("Bram rolls vs ", ["1", "2", "3", "4", "5", "Mr Soot"]),
        ("Bram rolls vs 3 fog 2 ", ["as", "Fury", "whisper", "r"]),
        ("Ben challenges for Bram 64 21 ", ["take", "keep"]),
        ("Bram as ", ["Alani", "Mitu", "Nopana", "Bu'idu", "Sisu", "Sarrum"]),
        ("mark ", ["Ann", "Ben", "Cy", "Dee"]),
        (">c", ["Cora", "Cy"]),
        ("Bram rolls his", []),
        ("The tide ", []),
    ],
)
def test_names_come_first_and_then_only_what_makes_sense_now(now, typed, labels):
    assert offered(now, typed) == labels


def test_verbs_follow_the_chapter_and_the_steward():
    assert "gives up" not in offered(table(1), "Bram ") and "gives up" in offered(table(18), "Bram ")
    assert "battles" not in offered(table(1), "Ann ") and "battles" in offered(table(16), "Ann ")
    assert offered(table(17), "Ann ")[0] == "allies with"


def test_a_secret_foe_is_neither_offered_nor_understood_while_private_text_is_hidden(now):
    then = after(now, lambda state: add_figures(state, "Demon: Xyzzy", abroad=True))
    hidden = then._replace(secrets=False)

    assert "Xyzzy" in offered(then, "Bram rolls vs ") and "Xyzzy" not in offered(hidden, "Bram rolls vs ")
    assert not read(hidden, "Bram rolls vs Xyzzy").public


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Bram rolls vs 3 to force the door", "Bram rolls vs 3: force the door"),
        ("Bram rolls to force the door vs 3", "Bram rolls vs 3: force the door"),
        ("Bram tries to force the door, challenge 3, fog 1", "Bram challenge 3, fog 1: force the door"),
        ("Bram's goal is now to get the ledger", "Bram's goal is: get the ledger"),
        ("new scene the quay", "new scene: the quay"),
    ],
)
def test_a_forgotten_colon_is_offered_but_never_assumed(now, typed, meant):
    meaning = read(now, typed)

    assert not meaning.public and [each.line for each in meaning.completions] == [meant] and read(now, meant).public


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ("cy\t\t\t", "m33"),
        ("b\t\t\t3f\t1 541", "e131 541"),
        ("cy\tc\t\tr", "i13 r"),
        ("ma\t\t", "w1"),
        ("g\t4", "g4"),
        (">\thit him", ">1 hit him"),
    ],
)
def test_a_practised_hand_needs_only_a_few_more_keys_than_with_the_codes(now, keys, code):
    line = ""
    for key in keys:
        line = read(now, line).completions[0].line if key == "\t" else line + key

    assert read(now, line).act == read(now, code).act and len(keys) <= len(code) + 4


def test_the_panel_keeps_showing_the_roll_while_its_next_detail_is_unfinished(now):
    assert read(now, "Cora rolls vs 3 fo").preview == read(now, "Cora rolls vs 3").act


def test_a_detail_begun_on_a_line_of_its_own_goes_on(now):
    assert offered(after(now, "Bram rolls"), "vs ") == ["1", "2", "3", "4", "5", "Mr Soot"]
