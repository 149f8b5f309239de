from guardian.prose.grammar import cut_short, ended, sentences


def test_a_title_does_not_end_a_sentence():
    assert sentences("Dr. Oake knocks. “Go away!” He goes") == ["Dr. Oake knocks.", "“Go away!”", "He goes"]


def test_a_sentence_can_end_without_a_space():
    assert sentences("雨だ。「誰だ！？」彼は来た!朝だ") == ["雨だ。", "「誰だ！？」", "彼は来た!", "朝だ"]


def test_a_web_address_takes_no_full_stop_and_is_never_cut_in_two():
    text = "The map is at https://maps.example/old_town"

    assert ended(text) == text and ended("The map is old") == "The map is old."
    assert cut_short(text, 30) == "The map is at…" and cut_short(text, 8) == "The map…"
