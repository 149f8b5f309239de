"""Sentences do what they say, for whoever they name."""

from dataclasses import replace

import pytest
from hypothesis import given, strategies as st

from benchmarks import sentences as typed_lines
from guardian.devils.play.acts import Showing
from guardian.devils.play.line import examples
from guardian.devils.rules import events as ev, mastery, setup
from guardian.devils.rules.terms import Emotion, Form
from tests.devils.play.line.reading import after, faces_of, is_a_note, offered, read, roll_of

ANGER, HOPE, DESIRE, COURAGE = Emotion.ANGER, Emotion.HOPE, Emotion.DESIRE, Emotion.COURAGE
PLAYERS = {1: ("Ann", "Anger"), 2: ("Ben", "Hope"), 3: ("Cy", "Desire"), 4: ("Dee", "Courage")}
STEWARDS = {1: "Bram Holloway", 2: "Cora Finch", 3: "Silas Crane", 4: "Edith Marsh"}
FORMS = list(Form)


def spellings(*names):
    return st.tuples(st.sampled_from(names), st.sampled_from((str, str.lower, str.upper))).map(lambda it: it[1](it[0]))


def a_player(seat):
    return spellings(*PLAYERS[seat])


def a_steward(number):
    return spellings(STEWARDS[number], *STEWARDS[number].split())


def either(number):
    """Seats 1 and 2 master stewards 1 and 2."""
    return a_player(number) | a_steward(number)


def said(*parts):
    pieces = [st.just(each) if isinstance(each, str) else each for each in parts]
    joints = st.sampled_from((" ", ", ", "  "))
    return st.tuples(st.tuples(*pieces), joints, st.sampled_from(("", "."))).map(lambda it: it[1].join(it[0]) + it[2])


@st.composite
def external_rolls(draw):
    who, challenge, steps = draw(st.integers(1, 2)), draw(st.integers(1, 5)), draw(st.integers(0, 4))
    form, fury = draw(st.integers(0, 6)), draw(st.booleans())
    faces = "".join(draw(st.sampled_from("123456")) for _ in range(min(2 + steps + bool(form) + 2 * fury, 6)))
    dice = draw(st.sampled_from(("", "r", faces)))
    details = [
        draw(st.sampled_from((f"vs {challenge}", f"against challenge {challenge}"))),
        draw(st.sampled_from((f"fog {steps}", f"{steps} steps"))),
        *([f"as {FORMS[form - 1]}"] if form else []),
        *(["with Fury"] if fury else []),
        *([" ".join(dice)] if dice else []),
    ]
    sentence = draw(said(either(who), "rolls", *draw(st.permutations(details))))
    return sentence, f"e{who}{challenge}{steps} {f'f{form}' if form else ''} {'u' * fury} {dice}"


def pair(code, *parts):
    return said(*parts).map(lambda sentence: (sentence, code))


TABLE_ACTS = st.one_of(
    *(
        pair(f"m{steward}{seat}", a_player(seat), st.sampled_from(("takes", "brings in", "plays")), a_steward(steward))
        for seat in (3, 4)
        for steward in (3, 4)
    ),
    *(pair(f"w{seat}", "mark", either(seat)) for seat in (1, 2)),
    *(pair(f"v{seat}", "victory", a_player(seat)) for seat in PLAYERS),
    *(pair(f"i1{seat}", a_player(seat), "challenges", a_player(1), "for", a_steward(1)) for seat in (2, 3, 4)),
    pair("i12 64 21 keep", either(2), "challenges for", a_steward(1), "6 4 2 1 keep"),
    pair("o1221", either(1), "attacks", either(2), a_steward(1), "fog 2", a_steward(2), "fog 1"),
    pair("z1", either(1), "casts a shadow"),
    pair("m10", either(1), "leaves the scene"),
    pair("g4", "glass", "4"),
    pair("meet3", "encounter", "3"),
    pair("b", "burst"),
    pair("p", "pause"),
    pair("act1", "Mr Soot", "rolls"),
    pair("e1 foe1", either(1), "rolls against", spellings("Soot", "Mr Soot")),
)


@given(external_rolls() | TABLE_ACTS)
def test_a_sentence_and_its_code_mean_the_same(now, both):
    sentence, code = both

    assert read(now, code).act is not None and not is_a_note(read(now, code))
    assert read(now, sentence).act == read(now, code).act


@pytest.mark.parametrize(
    ("situation", "sentence", "code"),
    [
        (16, "Ann battles Ben", "battle12"),
        (16, "Bram battles the dreamers", "battle10"),
        (17, "Ben allies with Silas 5 4", "ally23 54"),
        (18, "Bram gives up", "y"),
        (1, "Bram wants: the ledger", "goal1: the ledger"),
        (1, "Bram rolls against a lesser demon, 2 steps: force the door", "e132: force the door"),
        (1, ">Bram, take the ring", ">1 take the ring"),
        (1, ">Ann: take it", ">1 take it"),
    ],
)
def test_so_do_those_that_need_their_own_moment(situation, sentence, code):
    now = typed_lines.table(situation)

    assert read(now, sentence).act == read(now, code).act is not None and not is_a_note(read(now, code))


@given(st.data())
def test_whoever_is_named_is_who_acts_whatever_is_in_hand(now, data):
    in_hand = data.draw(
        st.sampled_from(("Bram rolls vs 3", "Cora rolls", "Edith rolls", "glass", "victory Ann", "3 dice"))
    )
    number = data.draw(st.integers(1, 4))
    name = data.draw(either(number) if number < 3 else a_steward(number))
    then = after(now, in_hand)

    assert roll_of(then, f"{name} rolls 5 4").plan.stewards == (number,)
    for line in (f">{name}, let him die", f">{name} let him die", f"mark {name}"):
        act = read(then, line).act
        assert act.events[0].emotion == PLAYERS[number][1] if number < 3 else act is None


@pytest.mark.parametrize(
    "line", ["5 4", "54", "r", "vs 3", "fog 2", "c3", ">Hit him", ">", "[5, 4]", "stakes: the door"]
)
def test_a_line_that_names_nobody_asks_while_several_are_in_play_and_each_answer_acts(now, line):
    meaning = read(now, line)

    assert meaning.act is None and offered(now, line)[:2] == ["Bram", "Cora"]
    assert all(read(now, each.line).public for each in meaning.completions)


def test_it_is_plain_who_is_meant_when_a_roll_is_called_or_only_one_is_in_play(now):
    for then in (after(now, "Cora rolls vs 2"), after(now, "Bram leaves the scene")):
        assert roll_of(then, "5 4").plan.stewards == (2,)
        assert read(then, ">Hit him").act.events[0] == ev.Marked(HOPE, 2, "Hit him", keyed=True)


def test_a_whisper_never_defaults_to_a_player_with_no_steward(now):
    then = after(now, lambda state: mastery.new_scene(state, "The quay"))

    assert read(then, ">Hit him").act is None and offered(then, ">Hit him") == ["Ann", "Ben", "Cy", "Dee"]


@pytest.mark.parametrize(
    "line",
    [
        *(">Silas knows too much", ">Cora lied", ">Let him die Cora", ">Crao: take it", ">Hey Cora, take it"),
        *(">@Ben take it", "> 2 take it", ">Hope you die", ">Cora-Lee is lying", ">取れ、Cora"),
    ],
)
def test_a_whisper_that_may_be_for_someone_else_asks(now, line):
    assert read(after(now, "Bram rolls"), line).says == "Who hears it?"


def renamed(now, **players):
    for emotion, name in players.items():
        seats = [replace(each, player=name) if each.emotion == emotion else each for each in now.state.seats]
        now = after(now, lambda state, seats=seats: setup.set_seats(state, seats))
    return now


@pytest.mark.parametrize("name", ["Mark", "Victory", "Fury", "An", "Six", "Pride", "O'Neil", "Mary-Ann", "美咲", "Zoë"])
def test_any_name_will_do_for_a_player(now, name):
    then = renamed(now, Desire=name)

    assert read(then, f"{name} takes Silas").act == read(then, "m33").act
    assert read(then, f"mark {name}").act == read(then, "w3").act
    assert read(then, f">{name}, run").act == read(then, ">3 run").act


@pytest.mark.parametrize(
    ("name", "typed"), [("Łucja", "lucja"), ("Zoë", "ZOE"), ("Ирина", "ирина"), ("Ann-Li", "ann li")]
)
def test_case_and_accents_make_no_difference_to_a_name(now, name, typed):
    then = renamed(now, Desire=name)

    assert read(then, f"victory {typed}").act == read(then, "v3").act


@pytest.mark.parametrize(
    ("players", "line", "codes"),
    [
        ({"Desire": "Hope"}, "mark Hope", ["w2", "w3"]),
        ({"Desire": "Sam", "Courage": "Sam"}, "Sam takes Silas", ["m33", "m34"]),
        ({"Desire": "Cora"}, "victory Cora", ["v3", "v2"]),
    ],
)
def test_if_two_people_fit_it_asks_and_each_answer_means_one(now, players, line, codes):
    then = renamed(now, **players)
    meaning = read(then, line)

    assert meaning.act is None and meaning.says.startswith("Who is meant")
    assert [read(then, each.line).act for each in meaning.completions] == [read(then, code).act for code in codes]


def test_a_player_with_two_stewards_is_asked_which(now):
    then = after(now, "Ann takes Silas")

    assert read(then, "Ann rolls 5 4").act is None and offered(then, "Ann rolls 5 4") == ["Bram", "Silas"]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("Cy rolls 5 4", "Cy has no steward"),
        ("Bram rolls vs 7", "from 1 to 5, not 7"),
        ("Bram rolls 5 7", "not 7"),
        ("Cy challenges Ben for Bram", "It is Anger who masters Bram Holloway"),
        ("Ben challenges for Bram 2 1 6 4, Ben takes him", "It is Anger who wins"),
        ("Ben challenges for Bram, Ann 6 6, Ben 1 1, Ben keeps", "It is Anger who wins"),
        ("Ben challenges for Bram, Ben keeps", "Hope has not won"),
        ("Bram rolls against a demon", "A lesser demon, or a greater?"),
    ],
)
def test_a_sentence_that_cannot_be_done_says_why(now, line, why):
    assert read(now, line).act is None and why in read(now, line).says


def test_a_name_gives_dice_to_its_own_side_of_the_open_roll(now):
    then = after(now, "Cy challenges for Bram")

    assert faces_of(roll_of(then, "Ann rolls 2 1")) == faces_of(roll_of(then, "Bram 2 1")) == [None, (2, 1)]
    assert "no side in this roll" in read(then, "Ben rolls 2 1").says
    assert roll_of(then, "Ben rolls vs 2, 2 1").plan.stewards == (2,)


def test_typed_dice_go_first_to_the_side_that_has_no_phone(now):
    then = after(now._replace(phones=[DESIRE]), "Cy challenges for Bram")

    assert faces_of(roll_of(then, "2 1")) == [None, (2, 1)] and "Anger's dice" in read(then, "2 1").says
    assert faces_of(roll_of(then, "6 5 2 1")) == [(6, 5), (2, 1)]


def test_taking_a_steward_that_is_being_contested_is_the_winners_choice(now):
    then = after(now._replace(phones=[DESIRE]), "Cy challenges for Bram 6 5 2 1")

    assert read(then, "Cy takes Bram").act == read(then, "take").act and read(then, "take").act.then == "record"


def test_undo_says_what_it_will_take_back(now):
    assert read(now, "undo").act == Showing("undo") and "entrance" in read(now, "undo").says


@pytest.mark.parametrize("situation", [1, 16, 17, 18])
def test_every_example_that_is_taught_is_understood(situation):
    now = typed_lines.table(situation)
    taught = [examples.example_of(now, phrase) for phrase in examples.phrases_to_teach()]

    for line in (*taught, *(line for line, _ in examples.first_keys(now))):
        assert not is_a_note(read(now, line)), line


@pytest.mark.parametrize("name", [path.name for path in sorted(typed_lines.LINES.glob("*.tsv"))])
def test_of_the_lines_written_with_no_sight_of_the_grammar_nine_in_ten_are_understood_and_none_mistaken(name):
    verdicts = list(typed_lines.verdicts(name).values())

    assert verdicts.count("understood") >= 0.9 * len(verdicts) and "misunderstood" not in verdicts


def test_in_chapter_three_dice_that_name_nobody_ask_whose_opening_roll_they_are():
    now = typed_lines.table(17)

    assert read(now, "opening 5 4").act is None and offered(now, "5 4") == ["Ann", "Ben", "Cy", "Dee"]
    assert roll_of(now, "Ben 5 4").plan.emotion is HOPE


def test_a_fight_named_the_other_way_round_is_the_same_fight(now):
    then = after(now, "Bram attacks Cora, Bram 6 6")

    assert faces_of(roll_of(then, "Cora attacks Bram 1 1")) == [(6, 6), (1, 1)]


@pytest.mark.parametrize(
    ("sentence", "signed"),
    [("new scene", "#"), ("New scene: the quay", "#the quay"), ("whisper to Ben: jump", ">Ben, jump")],
)
def test_a_scene_and_a_whisper_have_sentences_too(now, sentence, signed):
    assert read(now, sentence).act == read(now, signed).act and read(now, sentence).public


def test_accepting_a_whisper_that_is_recorded_already_gives_no_second_mark(evening):
    evening.enter(">Priya, hit him")

    assert evening.read("Priya accepts").act is None
    evening.enter("Priya loses a mark")
    assert evening.state.tallies[ANGER].whispers == 0


def test_a_name_that_ends_in_a_number_is_not_read_as_a_shorter_name_and_a_die(now):
    then = renamed(now, Desire="Player 3", Courage="Player 4")

    assert read(then, "Player 3 takes Silas").act == read(then, "m33").act


def test_only_a_stewards_master_lets_them_go(now):
    assert read(now, "Ann lets go of Bram").act == read(now, "Bram leaves the scene").act is not None
    assert read(now, "Ben releases Bram").says == "Hope does not master Bram Holloway."


@pytest.mark.parametrize(
    ("typed", "taught"),
    [
        ("take a mark off Ann", "Ann loses a mark"),
        ("remove one victory from Ann", "Ann loses a victory"),
        ("he got 5 and 4", "5 4"),
        ("rolled 5, 4", "5 4"),
        ("Bram two steps into the fog, needs 3: lift it", "Bram rolls fog 2 vs 3 no whisper: lift it"),
    ],
)
def test_another_wording_means_the_same(now, typed, taught):
    then = after(now, "mark Ann", "victory Ann", "Bram rolls no whisper")

    assert read(then, typed).act == read(then, taught).act and read(then, typed).public


def test_several_victories_go_to_a_player_unless_they_could_be_a_rolls_result(now):
    assert after(now, "Ann gets two victories").state.tallies[Emotion.ANGER].victories == 2
    assert read(after(now, "Bram rolls"), "Ann gets two victories").says.startswith("Anger has a roll open")


@pytest.mark.parametrize("called", ["glass", "Bram rolls fog 2", "Bram rolls fog 3", "Bram attacks Cora"])
def test_dice_after_rolled_are_one_throw(now, called):
    then = after(now, called)

    assert read(then, "rolled 6 5 4 2").says == read(then, "6 5 4 2").says
    assert offered(then, "rolled 6 5 4 2") == offered(then, "6 5 4 2")
