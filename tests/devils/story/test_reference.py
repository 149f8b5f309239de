import pytest

from guardian.devils.rules.house import DEFAULT_RULES, SWITCHES
from guardian.devils.story.reference import Rule, Table, search, topics


def rules_in(found):
    return [part for topic in found for part in topic.parts if isinstance(part, Rule)]


def test_every_panel_has_its_topic():
    assert [topic.id for topic in topics()] == [
        *("setup", "dice", "strength", "mastery", "external", "fog", "whispers", "glass", "shadow", "cast"),
        *("chapter-1", "chapter-2", "chapter-3", "clock", "house-rules"),
    ]


def test_rulings_are_marked_and_the_books_own_rules_are_not():
    marks = {rule.term: rule.mark for rule in rules_in(topics())}

    assert (marks["Steward against steward"], marks["Winning"]) == ("ruling", "")
    assert "house rule" not in marks.values()


@pytest.mark.parametrize("switch", SWITCHES.values(), ids=SWITCHES)
def test_each_other_setting_of_a_switch_rewords_one_rule_and_marks_it(switch):
    for setting in set(switch.choices) - {switch.setting(DEFAULT_RULES)}:
        found = topics(switch.turned(DEFAULT_RULES, setting))

        [marked] = [rule for rule in rules_in(found) if rule.mark == "house rule"]
        assert marked.text not in [rule.text for rule in rules_in(topics())]
        assert all(len({rule.term for rule in rules_in([topic])}) == len(rules_in([topic])) for topic in found)


@pytest.mark.parametrize(
    ("minutes", "shadow", "showdown"), [(180, "2:50", "2:15, 2:30 and 2:45"), (120, "1:50", "1:15, 1:30 and 1:45")]
)
def test_cues_keep_their_distance_from_the_end(minutes, shadow, showdown):
    [cues] = [rule for rule in rules_in(topics(DEFAULT_RULES._replace(chapter_minutes=minutes))) if rule.term == "Cues"]

    assert shadow in cues.text and showdown in cues.text


def test_search_keeps_only_the_parts_with_every_word():
    assert [rule.term for rule in rules_in(search(topics(), " RÉMATCH pair "))] == ["No rematch"]
    assert [type(part) for topic in search(topics(), "gisban") for part in topic.parts] == [Table]
    assert search(topics(), '(%"') == ()
    assert search(topics(), "") == topics()
