"""What a paper sheet records."""

from datetime import date

import pytest

from guardian.devils.parsing.paper_cells import conditions_text, read_conditions, read_day
from guardian.devils.parsing.paper_lines import read_evening
from guardian.devils.rules import chapters, events as ev, preparing, setup, whispers, winds
from guardian.devils.rules.by_hand import Dial
from guardian.devils.rules.paper.entering import TARGET, WOUNDS, from_paper
from guardian.devils.rules.paper.sheet import Conditions, Paper, Retry, ShowdownStage, stage_of
from guardian.devils.rules.pieces import Casting, PreparedScene
from guardian.devils.rules.terms import Ending, Form, Presence
from guardian.devils.story.book import story
from guardian.devils.story.paper_changes import paper_changes
from guardian.devils.story.recap import last_played
from guardian.devils.story.sittings import is_from_paper, is_play, sittings
from guardian.devils.story.statistics import statistics
from guardian.journal.events import Batch, note
from guardian.journal.reading import Saga
from tests.devils.rules.table import ADA, ANGER, BRAM, CORA, COURAGE, DECLAN, DESIRE, HOPE, refused


def enter(table, paper):
    batch = from_paper(table.state, paper, table.session.record.clocks)
    table.session.save(batch)
    return batch


def test_a_sheet_is_one_undoable_step_time_included(table):
    table.at("0:10")
    before = table.state

    enter(table, Paper(2, played=9000, numbers={Dial("whispers", HOPE): 4}, evening=read_evening("One.\nTwo.")))
    assert (table.state.chapter, table.tally(HOPE).whispers, table.session.played()) == (2, 4, 9000)

    table.session.undo()
    assert (table.state, table.session.played()) == (before, 600)


@pytest.mark.parametrize(("chapter", "glass", "held"), [(2, (4, 1, 0), 2), (3, (0, 0, 0), 0)])
def test_a_sheet_can_start_at_a_later_chapter(table, chapter, glass, held):
    table.set(BRAM, held=2)

    enter(table, Paper(chapter, numbers={Dial("wonder"): 4}))

    assert (table.state.chapter, table.glass, table.steward(BRAM).held) == (chapter, glass, held)


def test_an_untouched_sheet_records_nothing_and_the_past_is_refused(table):
    table.skip_to(2)

    assert not enter(table, Paper(2)).events
    with refused("in chapter two"):
        enter(table, Paper(1))


@pytest.mark.parametrize(
    ("total", "marks", "warning"), [(None, 4, ""), (7, 7, ""), (3, 3, "rise by 1"), (1, 1, "fall")]
)
def test_written_whispers_count_towards_the_total_and_the_total_stands(table, total, marks, warning):
    table.set(HOPE, whispers=2)
    numbers = {} if total is None else {Dial("whispers", HOPE): total}

    batch = enter(table, Paper(1, numbers=numbers, evening=read_evening(">Hope: a\n>3, b\n>hope refused: c")))

    assert table.tally(HOPE).whispers == marks and not table.state.keyed
    assert warning in " ".join(batch.warnings) and bool(batch.warnings) == bool(warning)


@pytest.mark.parametrize(
    ("line", "event"),
    [
        ("> Anger: Cut it, as he did: now", ev.Marked(ANGER, None, "Cut it, as he did: now")),
        (">anger as cora, go", ev.Marked(ANGER, CORA, "go")),
        ("> Zoë as Cora (refused): go", ev.Whispered(HOPE, CORA, "go", refused=True)),
        ("> Hope, refused: go", ev.Whispered(HOPE, None, "go", refused=True)),
        ("> Hope, refuse him nothing", ev.Marked(HOPE, None, "refuse him nothing")),
        ("> Hope said no: go", ev.Whispered(HOPE, None, "go", refused=True)),
        ("> Hope as Cora said yes: go", ev.Marked(HOPE, CORA, "go")),
        ("> Hope", ev.Marked(HOPE)),
    ],
)
def test_a_whisper_is_read_as_it_was_written(table, line, event):
    table.do(setup.change_seat, HOPE, player="Zoë Hart")

    assert enter(table, Paper(1, evening=read_evening(line))).events[1] == event


@pytest.mark.parametrize(
    "line", ["> Bram: go", "> go on, hit him", "> Anger as Nobody: go", "@Nell", ">", "> 9: go", "! boo"]
)
def test_a_line_that_would_need_a_guess_is_refused_by_its_number(table, line):
    with refused("Line 3 of the evening"):
        enter(table, Paper(1, evening=read_evening(f"Fine.\n\n{line}")))


def test_scenes_on_the_back_leave_the_masters_as_the_front_has_them(table):
    enter(table, Paper(1, masters={ADA: HOPE}, evening=read_evening("# One\n# Two")))

    assert (table.steward(ADA).master, table.steward(BRAM).master, table.state.scene_title) == (HOPE, ANGER, "Two")


def test_dreamers_are_met_once_and_can_go(table):
    enter(table, Paper(1, evening=read_evening("", "Nan, Pip (gone)")))
    enter(table, Paper(1, evening=read_evening("", "nan")))

    assert [(each.name, each.presence) for each in table.state.cast] == [("Nan", Presence.ABROAD), ("Pip", "gone")]


@pytest.mark.parametrize(
    ("written", "stage", "wounds"),
    [
        ({"numbers": {WOUNDS: 3}}, ShowdownStage.BEGUN, 3),
        ({"numbers": {WOUNDS: 5, TARGET: 5}}, ShowdownStage.FELLED, 5),
        ({"stage": ShowdownStage.FELLED}, ShowdownStage.FELLED, 8),
        ({"stage": ShowdownStage.FINISHED, "numbers": {WOUNDS: 6}}, ShowdownStage.FINISHED, 6),
    ],
)
def test_the_showdown_ends_as_the_sheet_says(table, written, stage, wounds):
    enter(table, Paper(2, **written))

    assert (stage_of(table.state), table.state.showdown.wounds) == (stage, wounds)
    assert table.state.glass.empty == stage.is_over


def test_a_last_burst_with_no_ending_is_asked_about_and_never_dropped(table):
    with refused("say how it ended"):
        enter(table, Paper(2, last_burst="The sea boils"))


def test_allies_and_standings_decide_the_ending_and_no_opening_roll_is_asked_for_again(table):
    allies = {ADA: ANGER, BRAM: DESIRE, CORA: HOPE, DECLAN: COURAGE}
    standings = {Dial("standing", steward=each): 9 if each == CORA else 0 for each in allies}

    enter(table, Paper(3, allies=allies, numbers=standings))

    assert not winds.yet_to_open(table.state)
    with refused("ally of 2 stewards"):
        enter(table, Paper(3, allies={ADA: HOPE}))
    table.do(chapters.close_chapter)
    assert (table.state.ending, table.state.victor) == (Ending.DESTROYED, CORA)


def test_conditions_are_read_as_they_are_printed_and_as_the_table_words_them(table):
    every = Conditions(Casting(HOPE, 2, dark=True), Form.BUIDU, True, Retry(3, 4), 2, True, True)

    assert read_conditions(table.state, ADA, conditions_text(table.state, ADA, every)) == every
    assert read_conditions(table.state, ADA, "Shadow, 2 dice; the Horse, lost in the fog") == Conditions(
        Casting(ANGER, 2), Form.SISU, lost=True
    )
    for text in ("sulking", "dead", "horse", "demon dead", "demon", "shadow 4", "retry 3"):
        with refused("."):
            read_conditions(table.state, ADA, text)


def test_the_evening_is_dated_by_its_sheet_and_not_by_its_typing(table):
    first = len(table.session.history.moments)

    enter(table, Paper(2, "2020-01-23", evening=read_evening("# The quay\n> Anger: go")))

    assert sittings(filter(is_play, table.session.history.moments[first:])) == [date(2020, 1, 23)]


def test_a_date_needs_its_month_in_words():
    today = date(2026, 1, 30)

    for text in ("23 January 2026", "Jan 23rd", "Friday 23 jan", "2026-01-23"):
        assert read_day(text, today) == date(2026, 1, 23)
    assert read_day("30 Dec", today) == date(2025, 12, 30)
    for text in ("1/2/26", "31 Feb", "January", "1 March 2026", "9" * 30 + " May"):
        with refused("date|not come"):
            read_day(text, today)


def test_the_back_can_say_where_the_shadow_and_the_showdown_came(table):
    lines = read_evening("Before.\n! shadow Hope as Cora\n! Showdown\nAfter.")

    batch = enter(table, Paper(2, shadows={HOPE: True}, stage=ShowdownStage.FELLED, evening=lines))

    told = [each.kind for each in batch.events if each.kind.startswith(("noted", "shadow", "showdown"))]
    assert told == ["noted", "shadow_cast", "showdown_began", "noted", "showdown_ended"]
    assert table.state.casters == {HOPE} and not table.steward(CORA).casting


def test_prepared_scenes_and_whispers_that_were_played_on_paper_are_used_up(table):
    table.do(preparing.add_scenes, [PreparedScene(0, "The mill", "a trap"), PreparedScene(0, "The weir")])
    table.do(whispers.bank_whispers, "Burn it\nKeep it")

    enter(table, Paper(1, evening=read_evening("# the mill\n> Hope: burn it")))

    assert [each.title for each in table.state.prepared] == ["The weir"]
    assert [each.text for each in table.state.bank.values()] == ["Keep it"]


def test_a_sheet_of_bare_totals_is_the_chapter_last_played(table):
    enter(table, Paper(2, numbers={Dial("victories", HOPE): 3}))

    assert last_played(Saga.of(table.session)) == 2


def test_a_dreamer_on_both_sides_is_one_figure_who_goes_after_the_last_line(table):
    lines = read_evening("First.\n@ Dreamer: Nan, a diver\nNan drowns.", "Nan (gone)")

    batch = enter(table, Paper(1, evening=lines))

    assert [(each.name, each.about, each.presence) for each in table.state.cast] == [("Nan", "a diver", "gone")]
    assert [move.events[0].kind for move in batch.moves[1:]] == ["noted", "figure_described", "noted", "figure_moved"]
    assert not enter(table, Paper(1, evening=read_evening("", "Nan (gone)"))).events


def test_a_second_shadow_on_the_back_is_warned_of(table):
    batch = enter(table, Paper(1, evening=read_evening("! shadow Hope as Cora\n! shadow Hope as Cora")))

    assert batch.warnings == ("Hope has already cast a shadow in this chapter.",)


def test_only_a_sheets_entries_count_as_from_paper(table):
    table.session.save(Batch("two notes", (note("One"), note("Two"))))
    enter(table, Paper(1, evening=read_evening("Three")))

    assert list(map(is_from_paper, table.session.history.moments[-4:])) == [False, False, True, True]


def told(table):
    return [each.text for each in story(Saga.of(table.session)) if each.entries]


def test_the_story_ends_on_the_backs_last_line_whatever_the_front_says(table):
    paper = Paper(2, shadows={HOPE: True}, conditions={ADA: Conditions(lost=True)})
    paper = paper._replace(evening=read_evening("First.\nLast."))
    changes = paper_changes(table.state, 2, from_paper(table.state, paper, {}), secrets=True, is_over=True)

    enter(table, paper)

    assert told(table)[-1] == "Last." and "casts a shadow" in told(table)[-2]
    assert not any(words in " ".join(told(table)) for words in ("fog", "lifts", "without a master"))
    assert "Last." in changes.story[-1] and changes.heading.endswith("closes chapter two.")
    assert table.steward(ADA).lost and table.state.casters == {HOPE}


def test_the_back_can_say_where_the_showdown_ended(table):
    lines = read_evening("They fight.\n! showdown ends\nThey go home.")
    with refused("say on the front how it ended"):
        enter(table, Paper(2, evening=lines))

    numbers = {Dial("wonder"): 4, Dial("cracks"): 2, WOUNDS: 8}
    enter(table, Paper(2, numbers=numbers, last_burst="The sea boils", evening=lines))

    assert "The sea boils" in told(table)[-2] and told(table)[-1] == "They go home."
    assert (stage_of(table.state), table.glass) == (ShowdownStage.FELLED, (0, 0, 2))


def test_a_newcomer_with_a_description_is_a_person_and_a_bare_name_is_told_the_kinds(table):
    enter(table, Paper(1, evening=read_evening("@ Captain Rook, a one-eyed pilot\n@ Captain Rook, again")))

    assert [(each.name, each.role) for each in table.state.cast] == [("Captain Rook", "person")]
    with refused("Person:.*Dreamer:.*Demon:.*Shadow:.*Dark heart:"):
        enter(table, Paper(1, evening=read_evening("@ Captain Rok")))


def test_what_will_change_is_in_plain_words(table):
    enter(table, Paper(1, evening=read_evening("@ Demon: Toll")))
    paper = Paper(3, numbers={Dial("standing", steward=ADA): 0}, evening=read_evening("@ Toll (gone)"))

    lines = paper_changes(table.state, 3, from_paper(table.state, paper, {}), secrets=True).table

    assert {line.partition(": ")[2] for line in lines} == {"made", "gone (was abroad)"}


def previewed(table, paper, secrets=True):
    return paper_changes(table.state, paper.chapter, from_paper(table.state, paper, {}), secrets)


@pytest.mark.parametrize("line", ["! showdown", "! showdown ends"])
@pytest.mark.parametrize("chapter", [1, 3])
def test_a_sheet_with_no_showdown_says_so(table, chapter, line):
    with refused("Only chapter two's sheet has a showdown"):
        enter(table, Paper(chapter, evening=read_evening(line)))


def test_a_telling_word_finds_a_figure_and_the_preview_says_who_is_new(table):
    enter(table, Paper(1, evening=read_evening("@ Demon: The Pale Chorister", "Odile Marsh")))
    paper = Paper(1, evening=read_evening("@ The Chorister (dead)", "Odile, old Tom"))

    assert [line for line in previewed(table, paper).table if "New" in line] == ["New to the cast: old Tom (dreamer)"]
    enter(table, paper)

    cast = {each.name: each.presence for each in table.state.cast}
    assert cast == {"Odile Marsh": "abroad", "The Pale Chorister": "gone", "old Tom": "abroad"}


@pytest.mark.parametrize(
    ("line", "dreamers", "cause"),
    [
        ("", "Marsh", "could be Odile Marsh or Ned Marsh"),
        ("", "Odile (asleep)", "asleep.*not understood"),
        ("@ Marsh (gone)", "", "could be Odile Marsh or Ned Marsh"),
        ("@ Odile, a pilot", "", "could be Odile Marsh"),
        ("@ Odile (asleep)", "", "asleep.*not understood"),
        ("> Hope wavered: go", "", "wavered.*not understood after Hope"),
        ("! shadow Hope", "", "Say through which steward.*Hope as Cora"),
    ],
)
def test_a_refusal_names_its_true_cause(table, line, dreamers, cause):
    enter(table, Paper(1, evening=read_evening("", "Odile Marsh, Ned Marsh")))

    with refused(cause):
        enter(table, Paper(1, evening=read_evening(line, dreamers)))


def test_a_shadow_is_told_only_through_a_steward_who_was_named(table):
    batch = enter(table, Paper(1, shadows={ANGER: True}, evening=read_evening("! shadow Hope through Bram")))

    assert batch.events[1:3] == (ev.ShadowCast(BRAM, HOPE), ev.ShadowTicked(ANGER, True))
    assert "casts a shadow" in told(table)[-1] and "Ada" not in told(table)[-1]
    assert statistics(Saga.of(table.session)).counted["shadow"] == 2


@pytest.mark.parametrize(
    "line",
    [
        "(secret: XYZZY is the father)",
        "Anselm leaves. Secret: XYZZY",
        "# The quay [GM: XYZZY]",
        "> Hope: go (secret: XYZZY)",
        "@ Rook, a pilot, secretly XYZZY",
    ],
)
def test_a_secret_remark_is_a_private_note(table, line):
    paper = Paper(1, evening=read_evening(line))
    shown = previewed(table, paper)
    assert "XYZZY" in shown.private[0] and "XYZZY" not in str((shown.story, shown.table))
    assert "XYZZY" not in str(previewed(table, paper, secrets=False))

    batch = enter(table, paper)

    assert [(each.kind, each.shared) for each in batch.events if "XYZZY" in repr(each)] == [("noted", False)]
    assert "XYZZY" not in str(list(story(Saga.of(table.session).for_players())))


@pytest.mark.parametrize("line", ["She secretly weeps.", "She tells him a secret: it is over.", "He finds a note: run"])
def test_story_that_speaks_of_secrets_stays_story(table, line):
    assert enter(table, Paper(1, evening=read_evening(line))).events[1:] == note(line, shared=True).events


def test_the_preview_says_what_blank_standings_decide(table):
    standings = {Dial("standing", steward=each): 0 for each in (ADA, BRAM, CORA, DECLAN)}

    (warning,) = previewed(table, Paper(3)).warnings

    assert warning.startswith("Every standing is blank") and warning.endswith("no steward wins.")
    assert not previewed(table, Paper(3, numbers=standings)).warnings
