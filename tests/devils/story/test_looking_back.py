"""The recap, the chronicle, the counts, the charts and `guardian show`."""

import json
from collections import Counter

import pytest

from guardian.devils.rules import conflicts, mastery, setup, whispers
from guardian.devils.story import report
from guardian.devils.story.book import book
from guardian.devils.story.charts import charts
from guardian.devils.story.chronicle import chronicle
from guardian.devils.story.loose_ends import embraced_whispers
from guardian.devils.story.recap import recap
from guardian.devils.story.ruleset import RULESET
from guardian.devils.story.statistics import statistics, verdict
from guardian.journal.events import note
from guardian.journal.mending import strike
from guardian.journal.reading import Saga
from guardian.journal.session import begin
from guardian.prose.document import as_markdown, as_plain_text
from tests.devils.story.evenings import ANGER, HOPE, MAUD, PRIDE, SECRET, Evening, first_chapter, whole_saga


@pytest.fixture(scope="module")
def saga():
    return whole_saga().saga


@pytest.mark.parametrize("telling", [book, chronicle])
@pytest.mark.parametrize("chapter", [1, 2, 3])
def test_secrets_reach_only_the_whisperers_copy(saga, telling, chapter):
    assert SECRET in repr(telling(saga.through(chapter)))
    assert SECRET not in repr(telling(saga.through(chapter).for_players()))


def test_a_heading_ends_before_its_effects_begin(saga):
    headings = [line for _, line in saga.lines() if line.heading and line.effects]

    assert headings and all(line.whole.startswith(line.text.rstrip(".") + ". ") for line in headings)


def test_the_recap_stays_short_and_the_chronicle_keeps_everything():
    it = Evening()
    for number in range(30):
        it.save(note(f"Note {number}. " + "word " * 500 + "end", shared=True))

    assert "Note 29." in recap(it.saga).editable and len(as_plain_text(recap(it.saga).blocks)) < 2000
    assert as_plain_text(chronicle(it.saga)).count("word end") == 30


def test_the_chronicle_runs_by_chapter_and_scene(saga):
    markdown = as_markdown(chronicle(saga.for_players()))
    wanted = [
        "# The Salt Bell",
        "## The cast",
        "## I. The Brewing Storm",
        "### Scene 1: The quay",
        "## II. The Hurricane",
    ]
    wanted += ["### Scene 1: The belfry", "## III. The Sweeping Winds", "## Epilogue", "Gulls nest in the belfry."]

    assert [line for line in markdown.split("\n") if line in wanted] == wanted


def test_a_campaign_with_only_a_title_can_be_looked_back_on():
    it = begin(RULESET, "Blank")
    saga = Saga.of(it)

    assert "Nothing has been played yet." in as_plain_text(recap(saga).blocks)
    assert chronicle(saga)[0].text == "Blank"
    assert [chart.title for chart in charts(saga)] == ["Wonder and Fury"]
    assert statistics(saga).totals == (0, 0, 0, 0, 0, 0)
    assert "Nobody is seated yet." in report.as_text(it)


def test_the_chapters_counts_add_up_to_the_log_sheet(saga):
    for emotion in (ANGER, HOPE, PRIDE):
        rows = [row for chapter in (1, 2, 3) for row in statistics(saga, chapter).emotions if row.emotion is emotion]
        assert (sum(row.whispers for row in rows), sum(row.victories for row in rows)) == saga.state.tallies[emotion][
            :2
        ]


def test_every_kind_of_conflict_counts_as_won_or_lost(saga):
    assert [(row.won, row.lost, row.fog) for row in statistics(saga).emotions] == [(3, 1, 0), (1, 1, 0), (2, 1, 1)]


def test_a_conflict_is_lost_once_however_many_tries_it_took():
    it = Evening()
    it.attempt("11", challenge=3)
    it.attempt("311", challenge=3, steps=1)
    assert statistics(it.saga).emotions[0].lost == 0

    it.do(conflicts.give_up, MAUD)
    it.do(conflicts.rescue, MAUD)
    assert statistics(it.saga).emotions[0].lost == 1


def test_time_with_a_steward_belongs_to_the_player():
    it = Evening()
    it.do(setup.change_seat, HOPE, player="Bea", minutes=10)
    it.do(mastery.release, MAUD, minutes=10)
    it.add_time(600)
    counts = statistics(it.saga)

    assert dict(counts.holds) == {"Anger (Ida)": 1200, "Hope (Bea)": 1200, "Pride (Zoë)": 0, "Hope (Noor)": 600}
    assert counts.left_out == ["Pride (Zoë)"]


def test_faces_are_counted_by_who_rolled_them(saga):
    faces = statistics(saga, 1).faces

    assert faces.app == {5: 1}
    assert faces.typed == Counter(map(int, "12" + "45611" + "664411" + "6"))


def test_dice_are_doubted_only_with_cause():
    assert verdict(Counter({6: 29})) == "Too few to judge."
    assert verdict(Counter({1: 8, 2: 12, 3: 9, 4: 11, 5: 7, 6: 13})).startswith("Nothing unusual")
    assert verdict(Counter({1: 5, 2: 5, 3: 5, 4: 5, 5: 10, 6: 30})).startswith("Fair dice stray")


def test_the_glass_chart_marks_cracks_and_bursts_at_their_played_time(saga):
    chart = charts(saga, 1)[0]

    assert [(mark.kind, mark.time) for mark in chart.marks] == [("burst", 1800), ("crack", 3000)]
    assert [(point.time, point.value) for point in chart.series[1].points] == [(0, 1), (0, 2), (1800, 1)]
    assert chart.ticks(4) == [(0, "I"), (900, "0:15"), (1800, "0:30"), (2700, "0:45")]


def test_chapters_lie_end_to_end_and_only_the_third_has_standings(saga):
    glass, _, standings = charts(saga)

    assert [(span.chapter, span.start) for span in glass.spans] == [(1, 0), (2, 3600), (3, 9000)]
    assert {each.name: each.points[-1].value for each in standings.series} == {
        steward.name: steward.standing for steward in saga.state.stewards
    }
    assert len(charts(saga, 2)) == 2


def test_a_chapter_whose_clock_never_ran_is_spread_out_by_entry():
    it = Evening()
    it.do(whispers.victory, HOPE)
    chart = charts(it.saga)[1]

    assert 0 < chart.series[1].points[-1].time < chart.length
    assert chart.ticks() == [(0, "I"), (pytest.approx(3600 * 5 / 11), "#5")]


def test_charts_and_the_chronicle_show_a_correction():
    it = Evening()
    it.do(whispers.mark, HOPE, "Let go")
    it.save(strike(it.moment))

    assert [point.value for point in charts(it.saga)[1].series[1].points] == [2]
    assert "Let go" not in repr(chronicle(it.saga))


def test_a_chapters_whispers_are_listed_once_each():
    it = Evening()
    it.do(whispers.mark, HOPE, "Let go")
    it.do(whispers.mark, HOPE)
    it.do(whispers.refuse_whisper, PRIDE, "No")
    it.do(whispers.mark, ANGER)
    it.attempt("661", whisper=True, words="Strike first")

    assert [(each.emotion, each.words) for each in embraced_whispers(it.saga.moments)] == [
        (HOPE, "Let go"), (HOPE, ""), (ANGER, "Strike first")
    ]  # fmt: skip


def test_show_gives_the_log_sheet_and_no_secret():
    it = first_chapter()
    it.set("victories", 15, emotion=HOPE)
    shown = json.loads(json.dumps(report.as_json(it)))

    assert [shown[key] for key in ("game", "chapter", "wonder", "fury", "cracks")] == ["devils", 1, 1, 1, 1]
    assert shown["seats"][1] == {
        "player": "Noor", "emotion": "Hope", "present": True,
        "whispers": 1, "victories": 15, "fog_penalty": 0, "strength": 7,
    }  # fmt: skip
    assert "Hope 1 15 0 6 +1 5 more earn a die Noor" in " ".join(report.as_text(it).split())
    assert SECRET not in report.as_text(it) + repr(shown)


def test_a_clock_that_was_started_late_gives_way_to_the_entries_and_any_chart_can():
    late = Evening()
    for minutes in (0, 0, 0, 0, 0, 30, 30):
        late.do(whispers.victory, HOPE, minutes=minutes)

    assert charts(late.saga)[1].axis == "by entry"
    assert charts(first_chapter().saga)[1].axis == "by time"
    assert charts(first_chapter().saga, by_entry=True)[1].axis == "by entry"


def test_figures_and_charts_name_each_emotions_players_in_turn_and_give_totals():
    it = first_chapter()
    it.do(setup.give_to_newcomer, HOPE, "Bea")
    it.do(whispers.victory, HOPE)

    counts = statistics(it.saga)

    labels = ["Anger (Ida)", "Hope (Noor, then Bea)", "Pride (Zoë)"]
    assert [row.label for row in counts.emotions] == [each.name for each in charts(it.saga)[1].series] == labels
    assert counts.totals[2] == sum(tally.total for tally in it.state.tallies.values())
    assert counts.summary == "In all: 1 scene, 5 rolls, 0 internal conflicts, 1 glass test, 1 burst and 0 shadows."
