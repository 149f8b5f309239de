"""Secrets are found in any script, spaced or not."""

import pytest

from guardian.prose.sifting import Finder, Known, without


def withheld(text, typed=(), names=(), public=()):
    known = Known(public)
    sentences = [each for line in Finder(typed, names).read(text) for each in line]
    return [each.text.rstrip() for each in sentences if not all(known.explains(one, each.text) for one in each.matches)]


def passed(text, typed=(), names=()):
    return without(text, lambda sentence: bool(sentence.matches), Finder(typed, names))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("黒崎", "黒崎が火をつけた。"),
        ("黒崎 一郎", "犯人は黒崎一郎だ。"),
        ("黒崎一郎", "犯人は黒崎　一郎だ。"),
        ("ガストン", "あのｶﾞｽﾄﾝが来た。"),
        ("王伟", "原来王伟放了火。"),
        ("Ed", "犯人はEdだった。"),
        ("สมชาย", "เมื่อคืนสมชายจุดไฟ"),
        ("민수", "민수가 불을 질렀다."),
        ("김 민수", "김민수에게 말했다."),
        ("진", "진이 왔다."),
        ("Ed", "Ed가 왔다."),
        ("أحمد", "جاء زيد ولأحمد سيف."),
        ("زيد", "رأيت زيدًا."),
        ("الطبيب", "قالت للطبيب."),
        ("דוד", "וכשדוד בא."),
        ("הרופא", "היא הלכה לרופא."),
        ("राम", "रामने आग लगाई।"),
        ("ராமன்", "ராமனுக்கு தெரியும்."),
        ("አበበ", "ለአበበ ነገረች።"),
        ("Анна Петрова", "Он видел Анну Петрову."),
        ("Νίκος", "Είδε τον Νίκο."),
        ("Zoë", "It was ZOE's fire."),
    ],
)
def test_a_hidden_name_is_found_whatever_is_attached_to_it(name, text):
    assert withheld(text, names=[name]) == [text]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Ed", "The red edge ended."),
        ("Ann", "Anna planned it."),
        ("Al Ma", "Alma sang."),
        ("Ed", "彼はEditorだ。"),
        ("Ян", "Был январь."),
        ("Вера", "Это верно."),
        ("علي", "سلم عليه."),
        ("דן", "גן עדן."),
        ("진", "진짜 사진이다."),
        ("राम", "रोम में आराम।"),
        ("ガス", "カスが残った。"),
        ("???", "Who?"),
    ],
)
def test_a_name_inside_another_word_is_no_alarm(name, text):
    assert withheld(text, names=[name]) == []


def test_a_name_with_a_full_stop_in_it_is_held_back_whole():
    assert passed("It rained. Then J. Crake came. We ran.", names=["J. Crake"]) == "It rained. We ran."


def test_a_name_is_public_once_it_has_been_said_but_not_as_part_of_another_word():
    assert not withheld("森が来た。", names=["森"], public=["あれは森だ。"])
    assert withheld("森が来た。", names=["森"], public=["森林を歩いた。"])


@pytest.mark.parametrize(
    ("note", "text", "kept"),
    [
        ("鍵は井戸の中にある。誰も知らない。", "雨だった。鍵は井戸の中にある。朝が来た。", "雨だった。朝が来た。"),
        ("まさか！犯人は医者だ", "「雨だ。」実は犯人は医者だった。", "「雨だ。」"),
        ("他是凶手。别告诉他们。", "下雨了！其实他是凶手吗？天亮了。", "下雨了！天亮了。"),
        ("กุญแจอยู่ในบ่อ ไม่มีใครรู้", "ฝนตก\nเขาบอกว่ากุญแจอยู่ในบ่อนั้น", "ฝนตก"),
        ("범인은 의사. 비밀이다.", "비가 왔다. 범인은 의사였다.", "비가 왔다."),
        ("من فعلها؟ المفتاح في البئر.", "نزل المطر. والمفتاح في البئر.", "نزل المطر."),
        ("चाबी कुएँ में है। कोई नहीं जानता।", "बारिश हुई। चाबी कुएँ में है।", "बारिश हुई।"),
    ],
)
def test_one_sentence_of_a_private_note_is_held_back_and_the_rest_reads_as_typed(note, text, kept):
    assert passed(text, [note]) == kept
    assert not withheld(text, [note], public=[note])


def test_a_few_private_syllables_stand_in_another_sentence_by_chance():
    assert not withheld("彼はいない。", ["はい。"])


def test_a_private_sentence_of_one_short_word_is_not_confused_with_a_longer_word():
    assert withheld("Яд. Он рядом.", ["Яд."], public=["Он рядом."]) == ["Яд."]
