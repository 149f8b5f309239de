from itertools import pairwise

from benchmarks.saga import generate
from guardian.devils.rules import events as ev
from guardian.devils.story.ruleset import RULESET
from guardian.devils.story.sample import played
from guardian.journal.campaign import Campaign


def test_the_sample_breaks_no_rule_and_stops_midway_through_chapter_two():
    script = played()
    campaign = Campaign(RULESET, script.session.record)

    assert not script.warnings and not campaign.unreadable
    assert (len(campaign.state.seats), campaign.state.chapter, campaign.played() // 60) == (6, 2, 92)
    assert all(moment.played == moment.entry.played for moment in campaign.history.moments)


def test_the_sample_shows_every_kind_of_play():
    used = {type(event) for moment in played().session.history.moments for event in moment.events}

    assert used >= {ev.StewardsClashed, ev.Contested, ev.BurstRolled, ev.DarknessFell, ev.FormChanged, ev.GaveUp}


def test_the_finished_sample_carries_the_same_story_to_its_end_and_breaks_no_rule():
    script, midway = played(finished=True), played().session.history.moments
    campaign = Campaign(RULESET, script.session.record)
    moments = campaign.history.moments
    later = {type(event) for moment in moments[len(midway) :] for event in moment.events}

    assert not script.warnings and not campaign.unreadable
    assert [each.events for each in moments[: len(midway)]] == [each.events for each in midway]
    assert later >= {ev.DarknessFell, ev.Wounded, ev.ShowdownEnded, ev.BattleRolled, ev.SagaEnded}
    assert campaign.state.roster[campaign.state.victor].name == "Mrs Thrale" and campaign.state.lore.epilogue
    assert {each.chapter for each in moments if each.tags.starred} == {1, 2, 3}
    assert all(a.played <= b.played <= 3 * 3600 for a, b in pairwise(moments) if a.chapter == b.chapter)


def test_a_generated_saga_has_the_length_asked_for_and_depends_only_on_its_seed():
    record = generate(300, seed=4)

    assert (len(record.bodies), Campaign(RULESET, record).state.chapter) == (300, 3)
    assert record.bodies == generate(300, seed=4).bodies != generate(300, seed=5).bodies
