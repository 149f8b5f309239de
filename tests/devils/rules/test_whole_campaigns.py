"""Hypothesis plays whole campaigns into a real file, mistakes and mending included."""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import ClassVar

from hypothesis import settings, strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from guardian.devils.parsing import arrivals
from guardian.devils.rules import (
    by_hand,
    cast,
    chapters,
    conflicts,
    events as ev,
    glass,
    mastery,
    owed,
    setup,
    shadow,
    showdown,
    storm,
    whispers,
    winds,
)
from guardian.devils.rules.by_hand import Dial
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.guidance import advice
from guardian.devils.rules.house import SWITCHES
from guardian.devils.rules.mending import credits_in, reassign
from guardian.devils.rules.paper.entering import from_paper
from guardian.devils.rules.paper.sheet import Paper
from guardian.devils.rules.terms import Due, Emotion, Force, Form, Presence, Role
from guardian.devils.story.ruleset import RULESET
from guardian.errors import Refusal
from guardian.journal import mending
from guardian.journal.campaign import Campaign
from guardian.journal.history import fold
from guardian.journal.reading import Saga
from guardian.journal.session import Session
from guardian.storage import snapshots
from guardian.storage.campaign_file import CampaignFile
from tests.devils.rules.table import Table
from tests.devils.seating import add_seat

emotions = st.sampled_from(list(Emotion)[:5])
stewards = st.integers(1, 4)
picks = st.integers(0, 200)
dice = st.tuples(*[st.integers(1, 6)] * 6)
attempts = st.builds(
    Attempt,
    steward=stewards,
    steps=st.integers(0, 5),
    form=st.none() | st.sampled_from(Form),
    fury=st.booleans(),
    whisper=st.booleans(),
    spend_held=st.booleans(),
    emotion=emotions,
    challenge=st.integers(1, 5),
)


def thrown(faces, pool):
    return Thrown(faces[:pool])


def pick(options, number):
    if not (options := list(options)):
        raise Refusal("There is nothing to pick.")
    return options[number % len(options)]


class Evening(RuleBasedStateMachine):
    recorded: ClassVar = set()

    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.path = Path(self.folder.name) / "played.guardian"
        snapshots.create(self.path, Table().session.record)
        self.file = CampaignFile(self.path)
        self.session = Session(RULESET, self.file.record, self.file)
        self.start = self.session.history.moments[0].after

    @property
    def state(self):
        return self.session.state

    def play(self, make):
        """The rules may refuse a move, but the journal must take any they give, exactly as previewed."""
        try:
            move = make(self.state)
        except Refusal:
            return
        preview = fold(self.state, move.events)
        self.session.save(move)
        assert self.state == preview
        assert not move.events or self.session.history.moments[-1].events == move.events
        self.recorded.update(map(type, move.events))

    @initialize(chapter=st.integers(1, 3), cracks=st.integers(0, 5))
    def begin(self, chapter, cracks):
        self.session.save(from_paper(self.state, Paper(chapter, played=60, numbers={Dial("cracks"): cracks}), {}))

    @rule(plans=st.lists(st.tuples(attempts, dice), min_size=1, max_size=3))
    def external_conflicts(self, plans):
        for plan, faces in plans:

            def make(state, plan=plan, faces=faces):
                plan = plan._replace(showdown=state.in_showdown, fury=plan.fury and not state.glass.empty)
                return conflicts.attempt(state, plan, thrown(faces, conflicts.attempt_outlook(state, plan).effort.pool))

            self.play(make)

    @rule(first=attempts, second=attempts, mine=dice, theirs=dice)
    def clash(self, first, second, mine, theirs):
        def make(state):
            seen = conflicts.clash_outlook(state, first, second)
            return conflicts.clash(
                state, first, second, thrown(mine, seen.first.pool), thrown(theirs, seen.second.pool)
            )

        self.play(make)

    @rule(plan=st.builds(mastery.Contest, stewards, emotions), mine=dice, theirs=dice, take=st.booleans())
    def contest(self, plan, mine, theirs, take):
        def make(state):
            seen = mastery.contest_outlook(state, plan)
            return mastery.contest(
                state, plan, thrown(mine, seen.challenger_pool), thrown(theirs, seen.defender_pool), take
            )

        self.play(make)

    @rule(faces=dice, force=st.sampled_from(Force), waive=st.booleans())
    def the_glass(self, faces, force, waive):
        plan = glass.Burst(force)
        if waive:
            self.play(lambda s: owed.waive(s, pick(s.owed, 0)))
        self.play(lambda s: glass.roll_test(s, thrown(faces, 1)))
        if glass.first_owed(self.state, Due.BURST):
            self.play(lambda s: glass.roll_burst(s, plan, thrown(faces, glass.burst_outlook(s, plan).pool)))

    @rule(first=emotions, second=st.none() | emotions, mine=dice, theirs=dice)
    def battle(self, first, second, mine, theirs):
        def make(state):
            seen = winds.battle_outlook(state, plan := winds.Battle(first, second))
            return winds.roll_battle(
                state, plan, thrown(mine, seen.footings[0].pool), thrown(theirs, seen.footings[1].pool)
            )

        for emotion in winds.yet_to_open(self.state) if self.state.chapter == 3 else ():
            self.play(
                lambda s, who=emotion: winds.roll_opening(s, winds.Opening(who), thrown(mine, s.tallies[who].strength))
            )
        self.play(make)

    @rule(
        steward=stewards,
        move=st.sampled_from(
            [
                conflicts.give_up,
                conflicts.rescue,
                mastery.release,
                mastery.end_grace,
                shadow.cast_shadow,
                shadow.end_phase,
            ]
        ),
    )
    def steward(self, steward, move):
        self.play(lambda s: move(s, steward))

    @rule(emotion=emotions, move=st.sampled_from([whispers.mark, whispers.victory, whispers.refuse_whisper]))
    def tally(self, emotion, move):
        self.play(lambda s: move(s, emotion))

    @rule(steward=stewards, emotion=emotions, cast_shadow=st.booleans())
    def enter(self, steward, emotion, cast_shadow):
        self.play(lambda s: mastery.enter(s, steward, emotion))
        if cast_shadow:
            self.play(lambda s: shadow.cast_shadow(s, steward))

    @rule(
        move=st.sampled_from(
            [
                mastery.new_scene,
                mastery.carry_over,
                showdown.begin_showdown,
                showdown.principal_finishes,
                chapters.end_saga,
            ]
        )
    )
    def story(self, move):
        self.play(move)

    @rule()
    def next_chapter(self):
        self.play(chapters.close_chapter if self.state.open else chapters.open_chapter)

    @rule(
        number=picks, emotion=emotions, steward=stewards, role=st.sampled_from(Role), presence=st.sampled_from(Presence)
    )
    def rearrange(self, number, emotion, steward, role, presence):
        moves = [
            lambda s: add_seat(s, "", emotion),
            lambda s: setup.remove_seat(s, emotion),
            lambda s: setup.change_seat(s, emotion, present=steward > 2, point=Force.FURY),
            lambda s: setup.change_seat(s, emotion, emotion=pick(Emotion, steward)),
            lambda s: setup.remove_steward(s, steward),
            lambda s: arrivals.add_figures(s, "Pip, Sisu", role),
            lambda s: cast.set_presence(s, steward, presence),
            lambda s: cast.remove_figure(s, steward),
            lambda s: storm.roll_encounter(s, Thrown((steward + 2,))),
        ]
        self.play(pick(moves, number))

    @rule(number=picks, value=st.integers(0, 8), switch=st.sampled_from(list(SWITCHES.values())))
    def overrule(self, number, value, switch):
        self.play(lambda s: by_hand.set_number(s, pick(by_hand.dials(s), number), value))
        self.play(lambda s: setup.set_house_rule(s, switch.code, pick(switch.choices, number)))

    @rule(times=st.integers(1, 3), again=st.booleans())
    def undo(self, times, again):
        before, history = self.state, self.session.history
        times = min(times, len(history.done) - 1)
        for _ in range(times):
            self.session.undo()
        for _ in range(times if again else 0):
            self.session.redo()
        assert not again or self.state == before

    @rule(number=picks)
    def strike_or_restore(self, number):
        if moments := [each for each in self.session.history.moments if each.can_be_struck]:
            moment = pick(moments, number)
            self.mend(mending.restore(moment) if moment.struck else mending.strike(moment))

    @rule(number=picks, emotion=emotions)
    def reassign_and_reword(self, number, emotion):
        moments, correction = self.session.history.moments, None
        with suppress(Refusal):
            correction = reassign(pick(filter(credits_in, moments), number), emotion)
        moment = pick(filter(mending.words_of, moments), number)
        self.mend(correction or mending.reword(moment, [mending.words_of(moment)[0]._replace(text="Mended")]))

    def mend(self, correction):
        foreseen = self.session.foresee(correction).moments[-1].after
        self.session.save(correction)
        assert self.state == foreseen

    @invariant()
    def every_number_is_within_bounds(self):
        state, heart = self.state, self.state.glass
        assert min(heart.wonder, heart.fury) >= 0 and 0 <= heart.cracks <= 6
        assert heart.empty or not heart.shattered
        if heart.empty:
            assert heart.wonder == heart.fury == 0 and not {each.what for each in state.owed} & {
                Due.GLASS_TEST,
                Due.BURST,
            }
        assert all(tally.strength >= 2 and min(tally) >= 0 for tally in state.tallies.values())
        assert all(min(each.held, each.standing) >= 0 for each in state.stewards)
        assert all(0 <= each.casting.dice <= 3 for each in state.stewards if each.casting)

    @invariant()
    def the_table_can_always_be_advised(self):
        assert advice(self.state, 10_500)
        assert len(chapters.still_open(self.state)) >= len(self.state.owed)

    def teardown(self):
        with self.folder:
            self.file.close()
            reopened = Campaign(RULESET, snapshots.read(self.path))
        assert (reopened.unreadable, reopened.state) == ("", self.state)
        saga = Saga.of(reopened)
        assert len(list(saga.for_players().lines())) <= len(list(saga.lines())) == len(saga.moments)
        self.session.store = None
        while self.session.history.next_undo:
            self.session.undo()
        assert self.state == self.start


def test_any_campaign_stays_in_bounds_reopens_the_same_and_undoes_to_its_start():
    run_state_machine_as_test(Evening, settings=settings(max_examples=14, stateful_step_count=50))

    assert len(Evening.recorded) > len(ev.EVENTS) / 3, "The rules refused nearly every move."
