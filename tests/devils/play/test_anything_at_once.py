"""Seeded evenings that mix typing, clicks, taps, secret foes, seat changes, undo, restarts and a failing disk."""

import re
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import count

import pytest

from guardian.devils.parsing.arrivals import add_figures
from guardian.devils.play import hand, roll as rolling
from guardian.devils.play.acts import RollStep
from guardian.devils.play.line import codes
from guardian.devils.play.plans import BattlePlan, ClashPlan, ExternalPlan, InternalPlan, OpeningPlan, PlainPlan
from guardian.devils.play.requests import Proposal
from guardian.devils.rules import chapters, events as ev, mending, setup, showdown
from guardian.devils.rules.dice import dice_text
from guardian.devils.rules.terms import Emotion
from guardian.errors import Refusal
from tests.devils.play.evening import Evening

STEPS = 220
SECRET = "Xyzzy"


def whose(told):
    """For each side of a recorded roll: what it was rolled for, and the seat that had it."""
    match told:
        case ev.ConflictRolled(side=side):
            return [(("external", side.steward), side.emotion)]
        case ev.StewardsClashed(first=first, second=second):
            return [(("clash", first.steward, second.steward), each.emotion) for each in (first, second)]
        case ev.Contested():
            return [(("internal", told.steward, told.challenger), each) for each in (told.challenger, told.defender)]
        case ev.BattleRolled():
            return [(("battle", told.first, told.second), each) for each in (told.first, told.second)]
        case ev.OpeningRolled():
            return [(("opening", told.emotion), told.emotion)]
    return []


class Chaos(Evening):
    """It keeps its own account of which faces were given, for what and by whom."""

    def __init__(self, seed):
        super().__init__(phones=Emotion, seed=seed)
        self.given, self.seen = defaultdict(list), Counter()
        self.pick = self.chance.choice
        self.whispered_to = []
        """For each private whisper, a name. No two players ever have the same."""
        self.newcomers = count(1)

    def _open(self):
        super()._open()
        self.session.on_entry.append(self._check_dice)

    def _check_dice(self, entry):
        if entry.act != "play":
            return
        for side, ((roll, seat), dice) in enumerate(
            zip(whose(entry.events[0]), mending.dice_in(self.last), strict=False)
        ):
            before = self.last.before
            givers = [
                (by, faces)
                for by, faces in self.given[(*roll, before.chapter, before.scene, side)]
                if by in (None, seat)
            ]
            assert not Counter(dice.thrown.faces) - Counter(face for _, faces in givers for face in faces)
            self.seen["phone's dice recorded" if any(by for by, _ in givers) else "dice recorded"] += 1

    def note_dice(self, roll, side, by, faces):
        self.given[(roll.plan.kind, *roll.plan.who, *roll.scene, side)].append((by, faces))

    def note_new_dice(self, before, by=None):
        """For those that Guardian threw."""
        for roll in self.play.hand.rolls:
            old = next((each.dice for each in before.rolls if each.key == roll.key), (None, None))
            for side, dice in enumerate(roll.dice):
                if dice and dice != old[side]:
                    self.note_dice(roll, side, by, dice.thrown.faces)

    def faces(self, dice):
        return tuple(self.chance.randint(1, 6) for _ in range(dice))

    def players_data(self):
        board = self.board()
        return board, [self.page(seat.emotion, board) for seat in self.state.seats], self.play.hand

    def type(self, text, chord=""):
        before = self.players_data()
        for end in range(len(text) + 1):
            meaning = self.read(text[:end])
        assert self.players_data() == before
        if isinstance(meaning.act, RollStep) and meaning.act.then != "throw":
            roll, typed = meaning.act.hand.roll, codes.parse(text.partition(":")[0], ":" in text)
            digits = "".join(each for each in (typed.parts if typed else ()) if isinstance(each, str))
            for side in (0, 1):
                self.note_dice(roll, side, None, tuple(int(each) for each in digits if each.isdigit()))
        self.enter(text, chord=chord)
        if isinstance(meaning.act, RollStep) and meaning.act.then == "throw":
            self.note_new_dice(before[2])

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
        self.whispered_to.append(self.state.seats[at].player)
        self.type(f">{at + 1} Psst{len(self.whispered_to) - 1}", chord="ctrl")

    def some_dice(self):
        short = [each for each in rolling.lacking(self.state, self.roll) if each] or [2]
        self.type("".join(map(str, self.faces(self.pick([sum(short), short[0]])))))

    def an_empty_line(self):
        self.type("")

    def a_click(self):
        play, before = self.play, self.play.hand
        options = self.roll.plan.options(self.state, secrets=True)
        if options and self.chance.random() < 0.4:
            option = self.pick(options)
            play.choose(option, self.pick(list(option.choices) or [option.value]))
            return
        kind = self.pick([ExternalPlan, InternalPlan, ClashPlan, PlainPlan, OpeningPlan, BattlePlan])
        turn, face = (lambda: play.turn_to(hand.plan_of_kind(self.state, before, kind))), lambda: play.add_face(6)
        self.pick([turn, face, play.throw, play.call, play.record, play.put_down])()
        self.note_new_dice(before)

    def a_tap(self):
        seat = self.pick(self.state.seats).emotion
        player, before = self.player(seat), self.play.hand
        roll, luck = player.roll, self.chance.random()
        if player.whisper and luck < 0.5:
            self.tap(seat, "answer", whisper=player.whisper[0], embrace=luck < 0.4)
        elif player.waiting and luck < 0.15:
            self.tap(seat, "withdraw", item=self.pick(player.waiting).key)
        elif (may := [each for each in player.may if each.is_open]) and luck < 0.3:
            chosen = self.pick(may)
            self.tap(seat, chosen.action, steward=chosen.subject, other=chosen.subject)
        elif roll and roll.options and luck < 0.45:
            option = self.pick(roll.options)
            self.tap(seat, "plan", name=option.name, value=self.pick(list(option.choices)))
        elif roll and roll.lacking and luck < 0.6:
            self.tap(seat, "roll", laptop=True)
            self.note_new_dice(before, seat)
        elif roll and roll.lacking:
            self.send_dice(seat, roll)
        elif roll:
            self.tap(seat, "choose", take=luck < 0.8)

    def send_dice(self, seat, roll):
        faces = self.faces(roll.lacking)
        self.send(seat, "".join(map(str, faces)))
        self.note_dice(next(each for each in self.play.hand.rolls if each.key == roll.key), roll.side, seat, faces)

    def a_roll_seen_through(self):
        seat = self.pick(self.state.seats).emotion
        if not self.player(seat).roll and (steward := self.state.held_by(seat)):
            self.tap(seat, "turn", steward=steward.id)
        if (roll := self.player(seat).roll) and roll.lacking:
            self.send_dice(seat, roll)
            self.play.turn_to(next(each.plan for each in self.play.hand.rolls if each.key == roll.key))
            self.an_empty_line()

    def an_answer(self):
        rolls = [each.request for each in self.phones.asked() if isinstance(each.request, rolling.PendingRoll)]
        if rolls and self.chance.random() < 0.7:
            self.play.turn_to(self.pick(rolls).plan)
        elif rolls:
            self.play.decline(self.pick(rolls))
        elif offers := [each for each in self.phones.asked() if isinstance(each.request, Proposal)]:
            self.phones.record(offers[0].number, offers[0].request)

    def a_secret_foe(self):
        self.do(add_figures, f"Demon: {SECRET} {len(self.state.figures)}, {self.pick(['axe', 'ghost'])}", abroad=True)

    def a_seat_change(self):
        self.do(setup.change_seat, self.pick(self.state.seats).emotion, emotion=self.pick(list(Emotion)))

    def a_newcomer(self):
        self.do(setup.give_to_newcomer, self.pick(self.state.seats).emotion, f"Newcomer {next(self.newcomers)}")

    def a_turning(self):
        if not self.state.open:
            self.do(chapters.open_chapter)
        elif self.state.chapter == 2 and not self.state.showdown:
            self.do(showdown.begin_showdown)
        elif self.state.chapter < 3:
            self.do(chapters.close_chapter)
            self.do(chapters.open_chapter)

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

    def check_the_screens(self):
        board, pages, _ = self.players_data()
        assert SECRET not in f"{board}{pages}" and "Psst" not in str(board)
        for seat, page in zip(self.state.seats, pages, strict=True):
            for number in re.findall(r"Psst(\d+)", page):
                assert self.whispered_to[int(number)] == seat.player
                self.seen["whispers read"] += 1
        sides = self.prospect.throwers
        if board.planned:
            assert all(dice_text(each.pool) in board.planned.pool for each in sides)
        for seat in self.state.seats:
            if (shown := self.player(seat.emotion).roll) and shown.key == self.roll.key:
                assert shown.prospect.throwers[shown.side].pool == sides[shown.side].pool
                self.seen["pools compared"] += 1


WEIGHTS = {
    **{"a_tap": 12, "a_plan": 4, "an_empty_line": 5, "some_dice": 3, "a_code": 4, "a_click": 4, "an_answer": 2},
    **{"an_entrance": 2, "some_words": 2, "an_undo": 1.5, "a_disk": 1.5, "a_private_whisper": 2, "a_restart": 0.7},
    **{"a_secret_foe": 0.5, "a_seat_change": 0.6, "a_newcomer": 0.5, "a_turning": 0.4, "a_roll_seen_through": 3},
}


@pytest.mark.parametrize("seed", range(6))
def test_whatever_happens_at_once_the_record_and_the_screens_stay_true(seed):
    table = Chaos(seed)

    for step in table.chance.choices(list(WEIGHTS), list(WEIGHTS.values()), k=STEPS):
        with suppress(Refusal):
            getattr(table, step)()
        table.check_the_screens()

    table.close()
    assert table.seen["phone's dice recorded"] and table.seen["pools compared"] > 20 and table.seen["whispers read"]
