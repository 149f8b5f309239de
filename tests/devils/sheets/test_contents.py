import re
from datetime import UTC, datetime
from functools import partial
from itertools import zip_longest

import pytest

from guardian.devils.parsing import arrivals
from guardian.devils.rules import cast, chapters, glass, mastery, setup, shadow, whispers
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.house import SWITCHES
from guardian.devils.rules.terms import Emotion, Role
from guardian.devils.story.reference import Rule, topics
from guardian.errors import Refusal
from guardian.journal import mending
from tests.devils.sheets.sagas import BY_NAME, Table
from tests.devils.story.evenings import first_chapter, whole_saga
from tests.pdf import printed


@pytest.fixture
def table():
    table = Table().seat("Ada", "Ben").play(mastery.new_scene, "The quay")
    for _ in range(3):
        table.play(whispers.mark, Emotion.ANGER, "Cut the rope")
    return table.play(whispers.victory, Emotion.ANGER).play(glass.roll_test, Thrown((4,)))


def sheet(name, table, **options):
    return printed(BY_NAME[name], table.saga, **options)


def test_the_log_sheet_shows_tallies_strength_and_the_glass(table):
    pdf = sheet("log", table)

    assert "1 Anger violence Ada 3 1 4 2 more earn a die" in pdf.text
    assert "Furious Wonder 1 Fury 2" in pdf.text
    assert "Ada Nasaq, love Anger" in pdf.text and "45–54 6 +5" in pdf.text


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_log_sheet_names_the_principal_the_dreamers_met_and_who_has_cast_a_shadow(table, paper):
    table.play(setup.describe, {"principal": "Mr Lark"}).play(arrivals.add_figures, "Unmet", abroad=True)
    table.play(arrivals.add_figures, "Nan\nPip", abroad=True, revealed=True)
    table.play(mastery.enter, 2, Emotion.DESIRE).play(shadow.cast_shadow, 2).next_chapter()

    past, now = sheet("log", table, chapter=1, paper=paper), sheet("log", table, paper=paper)

    assert "Principal Mr Lark Dreamers Nan, Pip The Emotions" in now.text
    assert "this chapter 2 Desire" in past.text and "this chapter" not in now.text
    assert all(words in printed(BY_NAME["log"], paper=paper) for words in ("Principal Dreamers", "Shadow cast"))


def test_dreamers_too_many_for_the_line_are_counted(table):
    table.play(arrivals.add_figures, "\n".join(f"Dreamer {n}" for n in range(30)), abroad=True, revealed=True)

    named, more = re.search(r"Dreamer (\d+) and (\d+) more", sheet("log", table).text).groups()

    assert int(named) + 1 + int(more) == 30


def test_the_log_sheet_is_dated_by_the_evening_played_however_late_it_ran():
    table = Table().seat("Ada", "Ben")
    for day, hour, rule, *arguments in (
        (6, 20, whispers.mark, Emotion.ANGER),
        (20, 22, whispers.mark, Emotion.ANGER),
        (21, 1, whispers.mark, Emotion.ANGER),
        (25, 9, whispers.bank_whispers, "Later"),
    ):
        when = datetime(2026, 3, day, hour).astimezone(UTC)
        table.session.now = partial(when.strftime, "%Y-%m-%dT%H:%M:%SZ")
        table.play(rule, *arguments)

    assert "Date 20 March 2026" in sheet("log", table)
    assert "Date Principal" in sheet("pack", table).text


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_tent_card_gives_each_choice_and_its_whole_risk_under_the_house_rules(table, paper):
    usual = sheet("emotions", table, paper=paper)
    turned = sheet(
        "emotions", table.play(setup.set_house_rule, "H3", 1).play(setup.set_house_rule, "H5", 1), paper=paper
    )

    assert all(words in usual for words in ("a step, up to 4", "Form +1 die", "Fury +2 dice", "+1 die, +1 mark"))
    assert "up to 5" in turned and "spends 1 Fury" in turned and "spends" not in usual
    assert "…" not in turned.text + printed(BY_NAME["emotions"], paper=paper).text


def test_the_blank_log_sheet_has_every_emotion_and_every_chapters_cues():
    pdf = printed(BY_NAME["log"])

    assert all(f"{emotion} {emotion.trigger}" in pdf for emotion in Emotion)
    assert all(time in pdf for time in ("2:50", "2:15", "2:30", "2:45"))


def test_the_log_sheets_cues_follow_the_chapters_length(table):
    assert "1:50 Shadow" in sheet("log", table.play(setup.set_house_rule, "H12", 120))


def test_the_log_sheet_as_a_chapter_closed_leaves_out_later_play(table):
    table.next_chapter().play(whispers.mark, Emotion.ANGER)

    past, now = sheet("log", table, chapter=1), sheet("log", table)

    assert "The Brewing Storm, closed" in past and "Ada 3 1 4" in past.text
    assert "The Hurricane" in now and "Ada 4 1 4" in now.text and "Wounds, 0 of 6" in now


def test_a_reprinted_log_sheet_shows_a_correction(table):
    history = table.next_chapter().session.history
    victory = next(each for each in history.moments if each.after.tallies[Emotion.ANGER].victories)

    table.session.save(mending.strike(victory))

    assert "Ada 3 4 3 more earn a die" in sheet("log", table, chapter=1).text


@pytest.mark.parametrize("chapter", [0, 2, 9])
def test_a_chapter_not_reached_is_refused(table, chapter):
    with pytest.raises(Refusal, match=f"no chapter {chapter}"):
        sheet("log", table, chapter=chapter)


def test_a_blank_log_sheet_for_one_chapter_names_it():
    assert "The Sweeping Winds" in printed(BY_NAME["log"], chapter=3)
    with pytest.raises(Refusal, match="no chapter 4"):
        printed(BY_NAME["log"], chapter=4)


def test_chapter_threes_log_sheet_has_the_standings(table):
    assert "Ally Standing" in sheet("log", table.next_chapter().next_chapter())


def test_each_player_has_a_tent_card(table):
    pdf = sheet("emotions", table)

    assert all(words in pdf for words in ("Player Ben", "Temptation", "Mitu, the Dead", "15–20 6 +1"))
    assert "Hope" not in pdf


def test_a_stewards_card_gives_its_word_want_and_curse(table):
    assert "Daku, which is hate Buried want to kill the principal Cursed by Desire" in sheet("stewards", table)


def test_the_worksheet_holds_the_set_up(table):
    table.play(setup.describe, {"barrier": "A salt marsh", "opinions": "Tea first\nNo dogs"})

    assert "Its natural barrier A salt marsh" in sheet("sanctuary", table)
    assert "Tea first. No dogs." in sheet("sanctuary", table, secrets=True)


def test_the_reference_holds_every_rule_on_two_sides_with_every_switch_turned(table):
    for code, switch in SWITCHES.items():
        table.play(setup.set_house_rule, code, max(switch.choices))

    pdf = sheet("reference", table, paper="letter")

    rules = [part for topic in topics(table.session.state.rules) for part in topic.parts if isinstance(part, Rule)]
    assert len(pdf.pages) == 2 and "5:50" in pdf
    # A rule that runs overleaf has the page's footer in its middle.
    assert len([rule for rule in rules if rule.text not in pdf]) <= 1 and rules[-1].text in pdf


def test_the_chronicle_has_its_cast_chapters_and_charts(table):
    pdf = sheet("chronicle", table.next_chapter().next_chapter())

    titles = [title for title, _ in pdf.bookmarks]
    assert {"The cast", "I. The Brewing Storm", "III. The Sweeping Winds", "The saga in figures"} <= set(titles)
    assert any("The quay" in title for title in titles)
    assert all(words in pdf for words in ("Cut the rope", "Wonder and Fury", "Strength, in dice"))
    assert not pdf.off_the_page() and not pdf.collisions()


def test_between_chapters_the_pack_is_for_the_next(table):
    pdf = sheet("pack", table.play(chapters.close_chapter))

    log = pdf.pages[dict(pdf.bookmarks)["Log sheet"] - 1]
    assert "Previously" in pdf.pages[0] and "The Brewing Storm" in pdf.pages[0]
    assert "The Hurricane" in log and "2:15" in log
    assert "Loose ends" in pdf and "Anger embraced “Cut the rope" in pdf


def test_before_play_the_pack_opens_with_the_worksheet():
    assert printed(BY_NAME["pack"]).bookmarks[:2] == [("For the players", 1), ("Sanctuary worksheet", 1)]


def test_the_chronicle_gives_the_last_standings_and_charts_them_once():
    pdf = printed(BY_NAME["chronicle"], whole_saga().saga)

    assert re.search(r"Standings: Maud \d+, ", pdf.text)
    assert len(re.findall("Standings(?!:)", pdf.text)) == 1


def test_the_log_sheet_has_what_a_pencil_needs():
    blank = printed(BY_NAME["log"])

    assert "Value Victories 1–2 0 3–4 1 5–6 2 7–8 3 9–10 4 11+ 5" in blank.pages[0]
    assert "Master Held victories Ally Standing Condition" in blank.pages[0]
    assert "Whisper to" in blank.pages[1] and "last burst" in blank.pages[1]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("turned", [False, True])
def test_the_large_print_is_whole_large_and_black_under_any_house_rules(table, paper, turned):
    for code, switch in SWITCHES.items() if turned else ():
        table.play(setup.set_house_rule, code, 1 if 1 in switch.choices else 360)

    pdf = sheet("large-print", table, paper=paper)

    (page,) = pdf.laid_out
    letters = [each for each in page.chars if each["bottom"] < page.height - 48 and each["text"].strip()]
    assert "destroys the principal" in pdf and "…" not in pdf and ("spends 1 Fury" in pdf) == turned
    assert min(each["size"] for each in letters) >= 13.99
    assert {max(each["non_stroking_color"]) for each in letters} == {0}


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_the_pack_prints_on_both_sides_with_nothing_behind_a_card_or_a_players_page(seats):
    table = Table().seat(*"ABCDEF"[:seats]).play(whispers.mark, Emotion.ANGER).play(chapters.close_chapter)

    pdf = sheet("pack", table, secrets=True)

    leaves = list(zip_longest(pdf.pages[::2], pdf.pages[1::2], fillvalue=""))
    assert all(page % 2 for _, page in pdf.bookmarks)
    assert [back for front, back in leaves if "For the players: cut" in front] == [""] * ((seats + 1) // 2 + 1)
    assert all(("For the whisperer" in front) == ("For the whisperer" in back) for front, back in leaves if back)


@pytest.mark.parametrize("name", ["pack", "log", "recap", "chronicle", "saga"])
@pytest.mark.parametrize("secrets", [False, True])
def test_a_reprint_is_what_was_printed_as_the_chapter_closed(name, secrets):
    it = first_chapter()
    it.do(cast.reveal, 2)  # as the page between chapters offers
    then = printed(BY_NAME[name], it.saga, secrets=secrets)
    it.do(arrivals.add_figures, "Lord Brine", Role.DARK_HEART)
    it.do(whispers.bank_whispers, "Sink the bell")
    it.do(cast.reveal, 3)
    it.do(chapters.open_chapter)
    it.do(cast.edit_figure, it.state.figures[1]._replace(role=Role.DARK_HEART), minutes=170)
    it.do(mastery.set_goal, 1, "Drown Lord Brine")

    assert printed(BY_NAME[name], it.saga, chapter=1, secrets=secrets).pages == then.pages


def test_an_ended_saga_has_no_next_evening_to_pack_for():
    saga = whole_saga().saga

    with pytest.raises(Refusal, match="no next evening"):
        printed(BY_NAME["pack"], saga)
    assert "The Sweeping Winds" in printed(BY_NAME["pack"], saga, chapter=2)


@pytest.mark.parametrize("name", ["pack", "recap", "chronicle", "saga"])
@pytest.mark.parametrize(
    ("about", "shown"), [("a divver, drowned later", "a divver"), ("drowned later", ""), ("a diver", "a diver")]
)
def test_a_reprint_has_a_mended_spelling_but_no_later_description_or_revealing(table, name, about, shown):
    table.play(arrivals.add_figures, "Nan, a divver", Role.DREAMER, abroad=True, revealed=True)
    table.play(arrivals.add_figures, "Brine, drowned king", Role.DARK_HEART)
    table.note("Nan warns Brine and Toll.", shared=True)
    table.next_chapter().play(cast.reveal, 2)
    table.play(arrivals.add_figures, "Toll, drowned clerk", Role.DEMON, abroad=True, revealed=True)
    table.play(cast.edit_figure, table.saga.state.figures[1]._replace(about=about))

    text = sheet(name, table, chapter=1).text.lower()

    assert "drowned" not in text and shown in text
    assert ("divver" in text) == (shown == "a divver")


@pytest.mark.parametrize("name", ["recap", "chronicle"])
def test_the_recap_and_the_chronicle_are_typeset(table, name):
    table.note('She said "it\'s mine" -- and left.', shared=True)

    text = sheet(name, table).text

    assert "“it’s mine” — and left" in text and not {"'", '"'} & set(text)


def test_the_chronicle_names_the_player_beside_the_emotion(table):
    assert "Anger (Ada) embraces a whisper" in sheet("chronicle", table)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_last_chapters_sheet_is_for_battles_and_the_epilogue(table, paper):
    table.next_chapter()
    table.next_chapter()

    front, back = sheet("log", table, paper=paper).pages

    assert "The Battles" in front and "recovers" in front and "Epilogue" in back
    assert not any(words in front + back for words in ("Wonder", "burst", "showdown", "3:00 End"))
