"""Seeded sagas that mix typing, clicks, taps, challenges, the showdown, seat changes, undo and a failing disk."""

import re
from collections import Counter
from contextlib import contextmanager, suppress
from itertools import count

import pytest

from guardian.devils.parsing.arrivals import add_figures
from guardian.devils.play import hand, roll as rolling
from guardian.devils.play.acts import RollStep
from guardian.devils.play.line import codes
from guardian.devils.play.notices import NOTICES
from guardian.devils.play.pending_roll import PendingRoll
from guardian.devils.play.plans import BattlePlan, ClashPlan, ExternalPlan, InternalPlan, OpeningPlan, PlainPlan
from guardian.devils.play.requests import Proposal
from guardian.devils.play.seat_roll import offered
from guardian.devils.rules import chapters, setup, showdown
from guardian.devils.rules.dice import Thrown, dice_text, score
from guardian.devils.rules.terms import Emotion
from guardian.errors import Refusal
from tests.devils.play.evening import Evening
from tests.devils.play.throws import Throw, recorded_sides, shown_terms

STEPS = 220
SECRET = "Xyzzy"


class Chaos(Evening):
    """It keeps its own account of each throw, which it changes only as a person knowingly changes the roll."""

    def __init__(self, seed):
        super().__init__(phones=list(Emotion)[1:] if seed % 2 else Emotion, seed=seed)
        self.throws, self.seen = {}, Counter()
        """By the roll's key, and the side."""
        self.pick = self.chance.choice
        self.whispered_to = []
        """For each private whisper, the phones that it was sent to."""
        self.newcomers, self._recording = count(1), None

    def _open(self):
        super()._open()
        self.session.on_entry.append(self._check_the_record)

    def _check_the_record(self, entry):
        if entry.act != "play" or not (sides := recorded_sides(entry.events[0])):
            return
        for side, (key, terms, roll) in enumerate(sides):
            assert self._recording.key.startswith(key)
            throw = self.throws.pop((self._recording.key, side))
            assert (terms, roll.faces, roll.working) == throw[:3]
            self.seen["phone's dice recorded" if throw.sender else "typed dice recorded"] += 1
        self.seen["blow" if getattr(entry.events[0], "showdown", False) else entry.events[0].kind] += 1

    def _throws_in(self, hand):
        found = {}
        for roll in hand.rolls:
            sides = rolling.throwers(self.state, roll)
            for side, dice in enumerate(rolling.dice_of(self.state, roll)):
                if dice and (roll.plan.is_own or roll.plan.side_count > 1):
                    scored, sender = rolling.scored(self.state, roll, side), dice.player if dice in roll.sent else ""
                    terms = shown_terms(roll.plan, sides, side)
                    found[roll.key, side] = Throw(terms, dice.thrown.faces, scored.working if scored else "", sender)
        return found

    def _by_the_whisperer(self, hand):
        """The laptop shows this hand's roll. Returns the players whose throws that changes."""
        now, changed = self._throws_in(hand), set()
        for place in [(hand.roll.key, 0), (hand.roll.key, 1)]:
            old, new = self.throws.pop(place, None), now.get(place)
            if old and old.sender and not (new and new.goes_on_from(old)):
                changed.add(old.sender)
            if new:
                self.throws[place] = new
        return changed

    def _check_told(self, players):
        for player in players:
            assert self.session.kept(NOTICES.of(player))
            self.seen["changes told"] += 1

    @contextmanager
    def _unless_refused(self):
        throws = dict(self.throws)
        try:
            yield
        except Refusal:
            self.throws = throws
            raise

    def faces(self, dice):
        return tuple(self.chance.randint(1, 6) for _ in range(dice))

    def players_data(self):
        board = self.board()
        return board, [self.page(seat.emotion, board) for seat in self.state.seats], self.play.hand

    def type(self, text, chord=""):
        before = self.players_data()
        self.read(text[: self.chance.randint(0, len(text))])
        meaning = self.read(text)
        assert self.players_data() == before
        act = next((each.meaning.act for each in meaning.others if each.keys == chord), meaning.act)
        if not isinstance(act, RollStep):
            self.enter(text, chord=chord)
            return
        with self._unless_refused():
            self._recording = act.hand.roll
            changed = self._by_the_whisperer(act.hand) if text else set()
            assert "is told" in meaning.whole or not changed
            self.enter(text, chord=chord)
        if act.then == "throw":
            self._by_the_whisperer(self.play.hand)
        self._check_told(changed)

    def a_code(self):
        code = self.pick([each for each in codes.CODES if each.word not in ("p", "stakes", "goal")])
        self.type(code.word + "".join(str(self.chance.randint(0, 4)) for _ in code.questions))

    def a_plan(self):
        a, b, c = (self.chance.randint(1, 4) for _ in range(3))
        self.type(
            self.pick([f"e{a}{b}{c - 1}", f"e{a}", f"i{a}{b}", f"o{a}1{b}0", f"battle{a}{b}", f"e{a} foe1: a key"])
        )

    def an_entrance(self):
        self.type(f"m{self.chance.randint(1, 4)}{self.chance.randint(1, 4)}")

    def some_words(self):
        self.type(self.pick([f"{SECRET} did it", "/The lamps go out", ">Hit him", "+And so it went", "#The yard", "k"]))

    def a_private_whisper(self):
        at = self.chance.randrange(4)
        self.whispered_to.append({self.phone(self.state.seats[at].emotion)})
        self.type(f">{at + 1} Psst{len(self.whispered_to) - 1}", chord="ctrl")

    def a_mark(self):
        self.type(f"w{self.chance.randint(1, 4)}")

    def some_dice(self):
        short = [each for each in rolling.lacking(self.state, self.roll) if each] or [2]
        self.type("".join(map(str, self.faces(self.pick([sum(short), short[0]])))))

    def an_empty_line(self):
        self.type("")

    def a_click(self):
        play, before = self.play, self.play.hand
        options, self._recording = self.roll.plan.options(self.state, secrets=True), self.roll
        kind = self.pick([ExternalPlan, InternalPlan, ClashPlan, PlainPlan, OpeningPlan, BattlePlan])
        edits = [lambda: play.add_face(6), play.throw]
        if options:
            option = self.pick(options)
            edits += [lambda: play.choose(option, self.pick(list(option.choices) or [option.value]))] * 3
        others = [
            lambda: play.turn_to(hand.plan_of_kind(self.state, before, kind)),
            play.call,
            play.record,
            play.put_down,
        ]
        click = self.pick(edits + others)
        click()
        if click in edits and self.roll.key == before.roll.key:
            self._check_told(self._by_the_whisperer(play.hand))

    def _with_a_phone(self):
        return self.pick(self.phones.seats_with_phones())

    def a_tap(self):
        seat = self._with_a_phone()
        player = self.player(seat)
        roll, luck = player.roll, self.chance.random()
        if player.whisper and luck < 0.5:
            self.tap(seat, "answer", whisper=player.whisper[0], embrace=luck < 0.4)
        elif player.waiting and luck < 0.15:
            key = self.pick(player.waiting).key
            self.tap(seat, "withdraw", item=key)
            if withdrawn := self.throws.pop((key, 0), None):
                assert withdrawn.sender == self.id_of(seat)
        elif (may := [each for each in player.may if each.is_open]) and luck < 0.3:
            chosen = self.pick(may)
            self.tap(seat, chosen.action, steward=chosen.subject, other=chosen.subject)
        elif roll and roll.options and luck < 0.5:
            option = self.pick(roll.options)
            self.tap(seat, "plan", name=option.name, value=self.pick(list(option.choices)))
        elif roll and roll.lacking:
            self.send_dice(seat, roll, by_laptop=luck < 0.6)
        elif roll:
            self.tap(seat, "choose", take=luck < 0.8)

    def id_of(self, seat):
        return self.state.seat(seat).player_id

    def send_dice(self, seat, shown, by_laptop=False):
        """The terms are those on the phone as it was tapped."""
        plan = (
            self.play.hand.get(shown.key)
            or offered(self.state, self.play.hand, seat, shown.attempt and shown.attempt.steward)
        ).plan
        terms = shown_terms(plan, shown.prospect.throwers, shown.side)
        if by_laptop:
            self.tap(seat, "roll", laptop=True)
        else:
            self.send(seat, "".join(map(str, self.faces(shown.lacking))))
        faces = self.play.hand.get(shown.key).dice[shown.side].thrown.faces
        verdict = score(Thrown(faces), terms.pool, self.state.rules, terms.held).working
        self.throws[shown.key, shown.side] = Throw(terms, faces, verdict, self.id_of(seat))

    def a_throw(self):
        seat = self._with_a_phone()
        if not self.player(seat).roll and (steward := self.state.held_by(seat)):
            self.tap(seat, "turn", steward=steward.id)
        if (roll := self.player(seat).roll) and roll.lacking:
            self.send_dice(seat, roll)

    def a_quarrel(self):
        """A challenge or a battle, called on a phone."""
        seat = self._with_a_phone()
        if may := [each for each in self.player(seat).may if each.is_open and each.action in ("challenge", "battle")]:
            chosen = self.pick(may)
            self.tap(seat, chosen.action, steward=chosen.subject, other=chosen.subject)
            self.send_dice(seat, self.player(seat).roll)

    def a_roll_seen_through(self):
        if not (rolls := [each for each in self.play.hand.rolls if each.from_phones]):
            return
        self.play.turn_to_roll(self.pick(rolls))
        if short := sum(rolling.lacking(self.state, self.roll)):
            self.type(" ".join(map(str, self.faces(short))))
        if rolling.misfit(self.state, self.roll):
            assert not self.read("").act
            self.type("", chord="shift")
            self.seen["recorded as thrown"] += 1
        else:
            self.type("take" if rolling.chooser(self.state, self.roll, self.with_phones) else "")

    def an_answer(self):
        asked = self.phones.asked()
        rolls = [each.request for each in asked if isinstance(each.request, PendingRoll)]
        if again := [each for each in asked if each.can_be_sent_again]:
            self.phones.send_again(again[0].number)
            whisper = again[0].request
            self.whispered_to[int(whisper.text.removeprefix("Psst"))].add(self.phone(whisper.seat))
        elif rolls and self.chance.random() < 0.5:
            self.play.turn_to_roll(self.pick(rolls))
        elif rolls:
            self.play.decline(roll := self.pick(rolls))
            dropped = [
                self.throws.pop((roll.key, side), None) for side, dice in enumerate(roll.dice) if dice in roll.sent
            ]
            self._check_told(each.sender for each in dropped if each)
        elif offers := [each for each in asked if isinstance(each.request, Proposal)]:
            self.phones.record(offers[0].number, offers[0].request)

    def a_secret_foe(self):
        self.do(add_figures, f"Demon: {SECRET} {len(self.state.figures)}, {self.pick(['axe', 'ghost'])}", abroad=True)

    def a_seat_change(self):
        first, second = (each.emotion for each in self.chance.sample(self.state.seats, 2))
        name = f"Newcomer {next(self.newcomers)}"
        self.pick(
            [
                lambda: self.do(setup.change_seat, first, emotion=self.pick(list(Emotion))),
                lambda: self.do(setup.correct_name, first, name),
                lambda: self.do(setup.swap_players, first, second),
                lambda: self.do(setup.give_to_newcomer, first, name),
                lambda: self.replace_phone(first),
            ]
        )()

    def a_turning(self):
        """The showdown begins and ends, and each chapter gives way to the next."""
        if not self.state.open:
            self.do(chapters.open_chapter)
        elif self.state.chapter == 2 and not self.state.showdown:
            self.do(showdown.begin_showdown)
        elif self.state.in_showdown:
            self.do(showdown.principal_finishes)
        elif self.state.chapter < 3:
            self.do(chapters.close_chapter)
            self.do(chapters.open_chapter)
            if self.state.chapter == 2:
                self.enter("m11", "m22", "m33")

    def an_undo(self):
        session = self.session
        if len(session.history.done) > 19:
            self.pick([session.undo, session.undo, session.redo])()

    def a_restart(self):
        self.mend_disk()
        before = self.play.hand
        self.restart()
        assert before.roll == self.roll or before.is_idle

    def a_disk(self):
        if self.file.fails:
            self.mend_disk()
        else:
            self.file.fails = self.chance.random() < 0.4

    def check_the_dice(self):
        """No phone's dice go unless someone takes them away, and a roll left behind says why on both screens."""
        in_hand = self.play.hand
        for (key, side), throw in self.throws.items():
            if not throw.sender:
                continue
            roll = in_hand.get(key)
            assert roll.dice[side].thrown.faces == throw.faces
            if why := rolling.misfit(self.state, roll):
                assert any(each.startswith(why) for each in self.asked())
                for seat in self.state.seats:
                    if seat.player_id == throw.sender:
                        assert any(each.problem.startswith(why) for each in self.player(seat.emotion).waiting)
                self.seen["left behind"] += 1
        assert len({each.key for each in in_hand.rolls}) == len(in_hand.rolls)

    def check_the_screens(self):
        board, pages, _ = self.players_data()
        assert SECRET not in f"{board}{pages}" and "Psst" not in str(board)
        for seat, page in zip(self.state.seats, pages, strict=True):
            for number in re.findall(r"Psst(\d+)", page):
                assert self.phone(seat.emotion) in self.whispered_to[int(number)]
                self.seen["whispers read"] += 1
        sides = self.prospect.throwers
        if board.planned:
            assert all(dice_text(each.pool) in board.planned.pool for each in sides)
        for seat in self.state.seats:
            if (shown := self.player(seat.emotion).roll) and shown.key == self.roll.key:
                assert shown.prospect.throwers[shown.side].pool == sides[shown.side].pool
                self.seen["pools compared"] += 1


WEIGHTS = {
    **{"a_tap": 9, "a_throw": 5, "a_quarrel": 3, "a_roll_seen_through": 5, "an_answer": 1.5, "a_private_whisper": 2},
    **{"a_plan": 3, "an_empty_line": 3, "some_dice": 3, "a_code": 3, "a_click": 4, "a_mark": 1, "some_words": 1.5},
    **{"an_entrance": 3, "an_undo": 3, "a_seat_change": 1.5, "a_secret_foe": 0.5, "a_disk": 1, "a_restart": 0.7},
}
TURNINGS = 4


def play_an_evening(seed):
    table = Chaos(seed)
    steps = table.chance.choices(list(WEIGHTS), list(WEIGHTS.values()), k=STEPS)
    for number, step in enumerate(steps, 1):
        is_a_turning = number % (STEPS // (TURNINGS + 2)) == 0
        if is_a_turning:
            table.mend_disk()
        with suppress(Refusal):
            getattr(table, "a_turning" if is_a_turning else step)()
        table.check_the_dice()
        table.check_the_screens()
    table.close()
    return table.seen


@pytest.mark.parametrize("seed", range(4))
def test_whatever_happens_at_once_the_record_and_the_screens_stay_true(seed):
    seen = play_an_evening(seed)

    assert seen["phone's dice recorded"] and seen["left behind"] and seen["pools compared"] and seen["whispers read"]
