"""What a line means. The whisperer types while talking, and may not be looking."""

from random import Random

import pytest
from hypothesis import given, strategies as st

from guardian.devils.parsing.arrivals import add_figures
from guardian.devils.play import hand
from guardian.devils.play.acts import RollStep, TableNow
from guardian.devils.play.line import codes, reading
from guardian.devils.rules import events as ev, whispers
from guardian.devils.rules.terms import Form
from guardian.journal.events import Noted, note
from guardian.journal.waiting import SECRETS_HIDDEN
from guardian.play.line import as_paragraphs
from tests.devils.play.evening import ANGER, DESIRE, HOPE, gasworks
from tests.devils.rules.table import refused

SENTENCES = """NB the twin did it|Also Oake is the murderer|Nan is the murderer|bribe paid|she has 3 keys|s he lied
3 guards at the gate|12 hounds, 4 of them lame|2 ran|451 is the room|I 100% trust Dave|a 4 foot drop|dave owes 2 crowns
Where is the ledger?|WHERE IS IT|The tide turns at 6|keep the key|take 2 of them|yes|ok|up|bar|huh|her|has|Go|Dr|or|er
V2 of the map|v2 of the map|m25 is shut|W1 is her postcode|G4 was his cell|c4 is under the pier|“Run,” he said|(he lies)
Łucja knows|+1 for Bob|+1|#3 is the key|@3pm he leaves|Q: who is the twin?|A: Bram|1: ask about the twin|3:15 train
goal 2 is a lie|set the trap|meet at dawn|ally with Nan|Combination: 4 5 1 2|1888|:) he knows|rescue her|fog|s|n|j"""
WORDS = (
    "a an and ask at bad bell bribe but by crypt dead do Dr eats every fog for girl go had he her him hurt I if in is "
    "it Jory just keeps key lies Mrs my Nan never no Oake of on owes paid quay ran run says she six so Tamsin the to "
    "up us very was we who X yet you zinc 1 2 3 4 6 12 451 1888 2nd 3:15"
)


def made_up(seed, count):
    chance, words = Random(seed), WORDS.split()
    for _ in range(count):
        text = " ".join([*chance.choices(words, k=chance.randint(1, 5)), chance.choice(["today", "again.", "there!"])])
        yield text[0].upper() + text[1:] if chance.random() < 0.5 else text


@pytest.fixture(scope="module")
def now():
    session = gasworks()
    return TableNow(session.state, hand.fresh(session.state), last=session.history.moments[-1])


def digits_offered(meaning):
    answers = (f"{each.label} {each.about}" for each in meaning.completions if each.label[-1].isdigit())
    return f"{meaning.question} {', '.join(answers)}"


def read(now, text, layout=None):
    return reading.read(now, text, layout or {})


def test_a_sentence_is_a_private_note_and_is_kept_whole(now):
    for sentence in [*SENTENCES.replace("\n", "|").split("|"), *made_up(0, 400)]:
        meaning = read(now, sentence)

        assert meaning.act == note(sentence) and not meaning.public and "private note" in meaning.says, sentence


@given(st.text() | st.text("".join({*"".join(code.word for code in codes.CODES)}) + "0123456 =:,/>#@+", max_size=12))
def test_any_text_has_a_meaning_that_says_who_will_see_it(now, text):
    meaning = read(now, text)

    assert meaning.says and meaning == read(now, text)
    if "private note" in meaning.says and meaning.act:
        assert meaning.act.events == (Noted(as_paragraphs(text)),) and not meaning.public


@pytest.mark.parametrize(
    "text", ["E232F4H654411", "e 2 3 2 f 4 h 6 5 4 4 1 1", " e232, h, 654 f4 411 ", "ｅ２３２ｆ４ｈ６５４４１１"]
)
def test_case_and_spaces_make_no_difference_to_a_code(now, text):
    assert read(now, text).act == read(now, "e232 f4 h 654411").act and read(now, text).act.then == "record"


@pytest.mark.parametrize(
    "dice", ["451", "4 5 1", "4,5,1", "4-5-1", "4, 5, and 1", "４５１", "four five one", "=6", "d451", "⚃⚄⚀"]
)
def test_dice_are_read_as_people_type_them(evening, dice):
    evening.enter("l3", dice)

    assert (evening.told_last.roll.value, evening.told_last.roll.victories) == (6, 2)


@pytest.mark.parametrize(
    "reply",
    ["@Ann rolled 3d6: (4, 5, 1) = 10", "> 3d6 [4, 5, 1]", "[4, 5, 1]", "@Ann 🎲\nResult: 3d6 (4, 5, 1)\nTotal: 10"],
)
def test_a_dice_bots_reply_is_dice_whatever_sign_it_opens_with(evening, reply):
    evening.enter("l3", reply)

    assert evening.told_last.roll.faces == (4, 5, 1)


@pytest.mark.parametrize(
    ("text", "why"),
    [("w33", "“3” has no place"), ("e232 j 654", "“j 654” has no place"), ("l3 457", "not 7"), ("m1 h", "“h” has no")],
)
def test_a_note_that_is_nearly_a_code_says_so(now, text, why):
    meaning = read(now, text)

    assert meaning.act == note(text) and why in meaning.says and "not understood" in meaning.afterwards


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("w", "Who embraces it? w1 Anger (Priya), w2 Desire (Tomasz), w3 Hope (Wren), w4 Courage (Kofi)"),
        ("m3", "Mastered by? m31 Anger (Priya), m32 Desire (Tomasz), m33 Hope (Wren), m34 Courage (Kofi), m30 nobody"),
        ("e", "Who acts? e1 Agnes, e2 Bram, e3 Cora, e4 Dunstan"),
        ("e2", "Against? e21 clay, e22 dreamer, e23 lesser demon, e24 greater demon, e25 dark heart"),
        ("e232 f", "Which form? e232 f1 Alani, e232 f2 Mitu"),
    ],
)
def test_an_unfinished_code_shows_its_choices(now, text, choices):
    assert digits_offered(read(now, text)).startswith(choices)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("w5", "There is no seat 5; the last is seat 4."),
        ("e7", "There is no steward 7; the last is steward 4."),
        (
            "Agnes rolls 451",
            "This roll takes two dice, and that is three faces. For more dice, add the fog, as in “fog 1”.",
        ),
        ("i12 456", "This roll takes 2 for Desire and 2 for Anger, and that is three faces."),
        ("g h", "A whisper has no meaning in this roll (Test the glass)."),
        ("i11", "Anger already masters Agnes; choose another challenger."),
        ("q", "Nothing is owed."),
        ("act1", "There is no foe 1."),
    ],
)
def test_a_code_that_cannot_be_done_says_why_and_does_nothing(now, text, why):
    assert (read(now, text).act, read(now, text).says) == (None, why)


@pytest.mark.parametrize(
    ("text", "then"), [("e232", "hold"), ("e2", "hold"), ("e232 r", "throw"), ("e110 66", "record")]
)
def test_a_roll_is_called_without_its_dice_and_recorded_with_them(now, text, then):
    act = read(now, text).act

    assert isinstance(act, RollStep) and act.then == then and act.hand.roll.called_by


def test_guardians_dice_are_shown_and_an_empty_line_records_those_very_dice(evening):
    evening.enter("l6 r")
    shown, entries = evening.roll.dice[0].thrown.faces, evening.last.seq

    evening.enter("")

    assert (evening.told_last.roll.faces, evening.told_last.roll.source, evening.last.seq) == (
        shown,
        "app",
        entries + 1,
    )
    assert evening.read("").act is None


def test_stakes_follow_a_colon_and_stay_for_a_retry(evening):
    evening.enter("e130: Force the door: 2 bolts", "11")
    assert (evening.told_last.stakes, evening.roll.stakes) == ("Force the door: 2 bolts",) * 2

    evening.enter("666")

    assert evening.told_last.stakes == "Force the door: 2 bolts" and not evening.roll.stakes


def test_each_side_of_a_fight_has_its_own_changes_and_dice(evening):
    evening.enter("o1222 f1 vs u", "vs 11111")
    assert [each.pool for each in evening.prospect.throwers] == [6, 5]

    evening.enter("666666")

    first, second = evening.told_last.first, evening.told_last.second
    assert (first.fury, first.roll.faces, second.form, second.roll.faces) == (True, (6,) * 6, Form.ALANI, (1,) * 5)


@pytest.mark.parametrize(
    ("text", "to"),
    [
        (">3 Hit him", HOPE),
        (">hope: Hit him", HOPE),
        (">Bram, Hit him", DESIRE),
        ("＞1 Hit him", ANGER),
    ],
)
def test_a_whisper_goes_to_the_seat_named(evening, text, to):
    evening.enter(text)

    assert (evening.told_last.emotion, evening.told_last.text) == (to, "Hit him")


def test_a_whisper_from_the_bank_leaves_it_and_can_be_refused(evening):
    evening.do(whispers.bank_whispers, "Hope: Give up\nAnger: Hit him")
    meaning = evening.read(">Agnes, ")
    offered, more = meaning.completions, next(each.lines for each in meaning.menus if each.title == "More")
    assert [each[:2] for each in offered if each.about.startswith("banked")] == [("Hit him", "banked for Anger")]
    assert ("Give up", "banked for Hope") in [each[:2] for each in more]

    evening.enter(offered[0].line, chord="shift")

    assert evening.told_last == ev.Whispered(ANGER, 1, "Hit him", refused=True)
    assert [each.text for each in evening.state.bank.values()] == ["Give up"]


def test_a_whisper_meant_for_a_phone_is_never_recorded_aloud_instead(evening):
    evening.with_phones.clear()
    before = evening.last

    with refused("Anger has no phone, so nothing was sent or recorded"):
        evening.enter(">Agnes, only for you", chord="ctrl")

    assert evening.last is before


@pytest.mark.parametrize("embrace", [True, False])
@pytest.mark.parametrize("line", ["+", "+She weeps"])
def test_words_for_a_private_whisper_are_said_to_be_private(evening, embrace, line):
    evening.enter(">1 Hit him", chord="ctrl")
    evening.tap(ANGER, "answer", whisper=1, embrace=embrace)

    meaning = evening.read(line)

    assert meaning.says.endswith("Only you will see them.") and not meaning.public


def test_words_for_the_last_entry_follow_any_that_it_has_and_keep_its_privacy(evening):
    evening.enter("Bram lied")
    assert not evening.read("+twice").public and "Only you" in evening.read("+twice").says

    evening.enter("+Twice")

    assert evening.last.events == (Noted("Bram lied. Twice"),)
    evening.enter("w1")
    assert evening.read("+Hit him").public


def test_one_of_the_cast_can_be_added_in_secret_and_has_no_number_while_secrets_are_hidden(evening):
    evening.enter("@Demon: Xyzzy, greater horse", chord="shift")
    evening.do(add_figures, "Nell", abroad=True, revealed=True)
    assert "foe1 Xyzzy, foe2 Nell" in digits_offered(evening.read("foe"))

    evening.session.keep(SECRETS_HIDDEN, True)

    assert digits_offered(evening.read("foe")) == "Against whom? foe1 Nell, foe0 nobody"


def test_characters_count_by_their_keys_places_only_where_they_make_a_code(now):
    russian, french = {ord("ц"): "w", ord("е"): "t", ord("у"): "e"}, {ord("é"): "2", ord("-"): "6"}

    assert read(now, "ц2", russian).act == read(now, "wé", french).act == read(now, "w2").act
    assert read(now, "vérité", french).act == note("vérité") and read(now, "цех", russian).act == note("цех")
    assert read(now, "у110: цех", russian).act.hand.roll.stakes == "цех"
    assert read(now, "e110 4-5", french).act == read(now, "e110 45").act
