"""Words become public only on purpose, and the sentence above the line quotes them."""

from itertools import permutations
from pathlib import Path

import pytest

from guardian.devils.parsing.arrivals import add_figures
from guardian.devils.rules import public
from guardian.devils.rules.terms import Form, Role
from guardian.journal.events import note
from guardian.journal.history import fold
from guardian.play.line import WITH_CTRL
from tests.devils.play.line.reading import after, faces_of, is_a_note, read, roll_of

NARRATION = Path(__file__).with_name("narration.txt").read_text(encoding="utf-8").splitlines()
PAIRS = [*permutations(("Bram", "Cora")), ("Silas", "Bram"), ("Edith Marsh", "Mr Soot"), ("Mr Soot", "Cora")]


@pytest.mark.parametrize("in_hand", [(), ("Bram rolls vs 3",), ("Cy challenges for Bram",)])
def test_narration_full_of_the_casts_names_stays_a_note_whole(now, in_hand):
    then = after(now, *in_hand)
    lines = [each.format(a=a, b=b) for each in NARRATION for a, b in PAIRS]

    assert len(lines) > 300 and [line for line in lines if read(then, line).act != note(line)] == []


@pytest.mark.parametrize(
    "key", ["G4", "12", "C3", "E3", "L2", "W2", "E12", "I12", "L2 14", "Goal 2", "B", "451", "Act 1", "Foe 1", "G 4"]
)
def test_a_note_filed_under_a_key_is_no_roll(now, key):
    line = f"{key}: the sexton has the key"

    assert read(after(now, "Bram rolls"), line).act == note(line)


@pytest.mark.parametrize(
    "line",
    ["/{}", ">Bram, {}", "#{}", "Bram wants: {}", "Bram rolls vs 3: {}", "e130 11: {}", "e130 r: {}", "@Person: {}"],
)
def test_the_sentence_quotes_what_will_be_public_and_ctrl_enter_keeps_it_from_the_players(now, line):
    meaning = read(now, line.format("Xyzzy plugh"))
    (private,) = (each.meaning for each in meaning.others if each.keys == WITH_CTRL)

    assert meaning.public and "Xyzzy plugh" in meaning.says and "Xyzzy plugh" in meaning.words
    if private.act and not is_a_note(private):
        state = fold(now.state, private.act.events)
        assert "Xyzzy" in repr(state) and "Xyzzy" not in repr(public(state))


def test_words_that_may_name_a_secret_say_so_first(now):
    then = after(now, lambda state: add_figures(state, "Demon: Mother Agatha Vane", abroad=True))

    for line in ("/Agatha smiles", ">Bram, ask Agatha", "#Agatha's parlour", "Bram rolls: to find Vane"):
        assert read(then, line).whole.startswith("This may name Mother Agatha Vane, still a secret.")
    assert "secret" not in read(then._replace(secrets=False), "/Agatha smiles").whole


def test_a_second_line_never_joins_a_scenes_title(now):
    meaning = read(now, "#The dairy\nThe milkman is the demon")
    (prepared,) = fold(now.state, meaning.others[0].meaning.act.events).prepared

    assert meaning.act is None and meaning.words == "The dairy\nThe milkman is the demon"
    assert (prepared.title, prepared.note) == ("The dairy", "The milkman is the demon")


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("The sweep climbs\nthe last\r\nChimney.", "The sweep climbs the last Chimney."),
        ("One.\n\nTwo\nmore.", "One.\n\nTwo more."),
        ("Take:\n- rope\n- oil", "Take:\n- rope\n- oil"),
        ("雨が\n降る", "雨が降る"),
    ],
)
def test_hard_wrapped_text_is_one_paragraph(now, typed, kept):
    assert read(now, f"/{typed}").act == note(kept, shared=True)


@pytest.mark.parametrize(
    "reply", ["@Ann 🎲\nResult: 4d6 (2, 6, 1, 3)\nTotal: 12", "> Ann rolled 4d6 [2, 6, 1, 3]", "🎲 [2, 6, 1, 3] = 12"]
)
def test_a_dice_bots_reply_with_a_die_too_many_is_refused_and_adds_nobody(now, reply):
    meaning = read(after(now, "Bram rolls fog 1"), reply)

    assert meaning.act is None and meaning.says.startswith("This roll takes three dice")


def test_dice_that_a_bot_dropped_still_count(now):
    reply = "🎲 Ann Request: 3d6 k1 Roll: [6, 3, 2] [3, 2] = 6"

    assert faces_of(roll_of(after(now, "Bram rolls fog 1"), reply)) == [(6, 3, 2), None]


def test_a_bots_reply_is_for_whoever_it_names(now):
    assert roll_of(after(now, "Bram rolls"), "@Ben rolled 2d6: (6, 3) = 9").plan.stewards == (2,)


def added(now, line):
    return fold(now.state, read(now, line).act.events).cast[-1]


def test_a_role_is_taken_from_the_words(now):
    then = after(now, "@Tilly, a seamstress, dreams of sewing the sea shut")
    demon = added(then, "@Mr Pin, a greater demon of Tilly's, Sisu")

    assert then.state.cast[-1].role is Role.DREAMER
    assert (demon.role, demon.greater, demon.form, demon.parent) == (
        Role.DEMON,
        True,
        Form.SISU,
        then.state.cast[-1].id,
    )
    assert added(now, "@The Gnawer, Alani, a butcher").role is Role.DEMON


@pytest.mark.parametrize("line", ["@Constable Reed, a policeman", "@Nell", "@Kit, a demon hunter", "@Leo, the King"])
def test_with_no_role_it_asks(now, line):
    meaning = read(now, line)
    answers = {each.label: each.line for each in meaning.completions}

    assert meaning.act is None and all(each.meaning.act is None for each in meaning.others)
    assert added(now, answers["Person"]).role is Role.PERSON


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("＞Hope：走れ", ">Hope: 走れ"),
        ("＠Demon：灰", "@Demon: 灰"),
        ("》Bram，快跑", ">Bram, 快跑"),
        ("、天黑了", "/天黑了"),
    ],
)
def test_an_input_methods_marks_count_as_the_signs(now, typed, plain):
    assert read(now, typed).act == read(now, plain).act and read(now, plain).public


@pytest.mark.parametrize("line", ["Cora, 16", "Cora: 16", "Charm", "Mitu", "The whisper"])
def test_a_stray_word_or_number_begins_no_roll(now, line):
    assert read(after(now, "Bram leaves the scene"), line).act == note(line)


@pytest.mark.parametrize("code", ["i12", "e12", "e120", "e232 f4 h"])
def test_stakes_still_follow_a_rolls_code(now, code):
    assert roll_of(now, f"{code}: the only key").stakes == "the only key"


def test_a_bots_reply_that_names_a_figure_is_that_figures_roll(now):
    assert roll_of(after(now, "Bram rolls"), "Mr Soot rolls 4d6 (5, 4, 1, 1)").plan.source.foe == 1


@pytest.mark.parametrize("reason", ["hit Cora", "last hope", "save Silas"])
def test_a_name_in_a_bots_reason_is_not_the_roller(now, reason):
    roll = roll_of(after(now, "Bram rolls vs 3"), f"zed Request: 2d6 Roll: [5, 4] Reason: {reason} Result: 9")

    assert roll.plan.stewards == (1,) and faces_of(roll)[0] == (5, 4)


@pytest.mark.parametrize(("called", "faces"), [("glass", "4"), ("encounter", "4"), ("3 dice", "4, 2, 1")])
def test_any_players_reply_counts_for_a_roll_that_is_nobodys(now, called, faces):
    then = after(now, called)

    assert read(then, f"Ann rolled: [{faces}]").act == read(then, f"roll {faces}").act is not None


def test_a_reply_from_an_unknown_handle_asks_which_side_it_is_for(now):
    then = after(now, "Bram attacks Cora")
    meaning = read(then, "zed rolled 2d6: [5, 4]")
    answers = {each.label: each.line for each in meaning.completions}

    assert meaning.act is None and list(answers) == ["Ann", "Ben"]
    assert faces_of(roll_of(then, answers["Ben"])) == [None, (5, 4)]


@pytest.mark.parametrize("line", ["Bram rolls vs guard 2 3 4", "Bram rolls against the verger 5 4 1"])
def test_an_unknown_foe_is_never_offered_as_the_stakes(now, line):
    assert not read(now, line).completions and not read(now, line).public


def test_a_newcomers_description_warns_of_another_secret_but_not_of_their_own(now):
    then = after(now, lambda state: add_figures(state, "Demon: Agatha Vane", abroad=True))

    assert read(then, "@Demon: Imp, servant of Agatha").whole.startswith("This may name Agatha Vane, still a secret.")
    assert read(then, "@Agatha Vane").act and "still a secret" not in read(then, "@Agatha Vane").whole


@pytest.mark.parametrize("heading", ["Ann v Ben", "Bram v Cora", "Bram vs Soot", "Bram against Mr Soot"])
def test_a_note_headed_by_two_names_calls_no_roll(now, heading):
    line = f"{heading}: an old feud"

    assert read(now, line).act == note(line)
    assert roll_of(now, heading)
    assert [roll_of(now, each.line).stakes for each in read(now, line).completions] == ["an old feud"]


@pytest.mark.parametrize(
    "words",
    [
        "Croa, run",
        "croa run",
        "Silsa Crain, run",
        "Soot, go",
        "Doc, run",
        "to Corra, run",
        "Well, Corra, run",
        "Run, Corra",
    ],
)
def test_a_whisper_that_may_address_somebody_unknown_asks_who_hears_it(now, words):
    assert read(after(now, "Bram rolls"), f">{words}").says == "Who hears it?"


@pytest.mark.parametrize(
    "words",
    [
        "Look, he sleeps",
        "Well, hit him",
        "Quick, Bram!",
        "2,000 pounds is yours",
        "Deep down you want it",
        "Bend him",
        "Shoot him",
    ],
)
def test_a_whisper_that_addresses_nobody_is_for_the_open_roll(now, words):
    then = after(now, "Bram rolls")

    assert read(then, f">{words}").act == read(then, f">Ann: {words}").act is not None


@pytest.mark.parametrize(
    "reply",
    [
        "Ann Roll: [5, 4] Reason: attack",
        "Ann Reason: door Roll: [5, 4] Result: 9",
        "@Ann 🎲\nTreason: 2d6 (5, 4)\nTotal: 9",
    ],
)
def test_a_reply_is_dice_wherever_its_reason_stands(now, reply):
    roll = roll_of(after(now, "Bram rolls vs 3"), reply)

    assert faces_of(roll)[0] == (5, 4) and not roll.stakes


def test_one_reply_may_hold_the_dice_of_both_sides(now):
    assert faces_of(roll_of(after(now, "Bram attacks Cora"), "zed rolled 4d6: [5, 4, 3, 2]")) == [(5, 4), (3, 2)]


def test_each_answer_to_a_shared_name_settles_it(now):
    then = after(now, "@Person: Tom Finch")
    answers = [each.line for each in read(then, "Finch rolls").completions]

    assert {roll_of(then, each).plan.stewards for each in answers} == {(2,), ()}


@pytest.mark.parametrize("line", ["Cora, she got 16", "She got 25", "She gets 3", "Dee slips into the marsh"])
def test_narration_that_is_nearly_a_sentence_stays_a_note(now, line):
    assert read(after(now, "Bram rolls"), line).act == note(line)
