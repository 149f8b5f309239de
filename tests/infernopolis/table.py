"""A campaign in memory, played through the rules."""

from random import Random

from guardian.infernopolis.rules import characters, circles, dealing, seats, ticks
from guardian.infernopolis.story.casting import random_character
from guardian.infernopolis.story.ruleset import RULESET
from guardian.journal.session import begin

SOUL, BEN, CAT, DEV = 1, 2, 3, 4
NAMES = ("Ana", "Ben", "Cat", "Dev", "Eve", "Fay")


class Table:
    def __init__(self, players=4, *switches, sheets=True):
        self.session = begin(RULESET, "Case 666")
        self.do(seats.seat_people, ", ".join(NAMES[:players]))
        for switch in switches:
            self.do(seats.set_switch, switch, True)
        for seat in self.state.seats if sheets else ():
            made = random_character(self.state, seat, Random(seat.id))
            self.do(characters.file_character, seat.id, type(made)("", made.answers, made.outer))

    @property
    def state(self):
        return self.session.state

    @property
    def record(self):
        return self.session.record

    @property
    def line(self):
        return RULESET.tell(self.session.history.moments[-1], self.state, True).whole

    def do(self, rule, *arguments):
        move = rule(self.state, *arguments)
        self.session.save(move)
        return move

    def deal(self, circle=1, dealer=None, **plan):
        due = dealing.next_dealer(self.state)
        return self.do(dealing.begin_story, dealing.Plan(dealer or (due.id if due else BEN), circle, **plan))

    def end(self, winner, choices=None):
        return self.do(circles.end_story, winner, choices)

    def tell(self, winner, circle=1, choices=None, **plan):
        self.deal(circle, **plan)
        return self.end(winner, choices)

    def give(self, seat, *held):
        for circle in held:
            self.do(circles.set_circle, seat, circle, True)

    def held(self, seat):
        return sorted(self.state.seat(seat).circles)

    def mark_worth(self, worth):
        return next(slot.at for slot in ticks.slots(self.state, self.state.soul) if slot.worth == worth)
