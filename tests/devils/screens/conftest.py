import pytest

from guardian.devils.rules import setup
from guardian.devils.rules.terms import Emotion, Word
from guardian.devils.story.ruleset import RULESET
from guardian.journal.session import begin
from guardian.journal.stopwatch import Reading
from tests.devils.seating import add_seat

STEWARDS = ("Agnes", "Bram", "Cora", "Dunstan", "Effie", "Fenn")


@pytest.fixture
def seated(launch):
    """A window on a new campaign with so many seats. Seat N is the Nth emotion, and has cursed steward N."""

    def start(seats=3, names=STEWARDS):
        session = begin(RULESET, "The Gasworks")
        for number, (emotion, word) in enumerate(zip(list(Emotion)[:seats], Word, strict=False), 1):
            session.save(setup.add_steward(session.state, names[number - 1], word))
            session.save(add_seat(session.state, f"Player {number}", emotion))
            session.save(setup.change_seat(session.state, emotion, curse=number))
        return launch(session.record)

    return start


@pytest.fixture
def playing(seated):
    """Three seats with the clock running. Anger masters Agnes, and Desire Bram."""
    app = seated()
    app.type("p\nm22\nm11\n")
    return app


class Clocks:
    """Stands in for the system's two clocks."""

    steady, wall = 100.0, 1_800_000_000.0

    def jump(self, app, steady, wall):
        self.steady, self.wall = self.steady + steady, self.wall + wall
        app.desk.clock.tick()

    def run(self, app, seconds):
        for _ in range(seconds):
            self.jump(app, 1, 1)


@pytest.fixture
def clocks(monkeypatch):
    clocks = Clocks()
    monkeypatch.setattr("guardian.ui.campaign.clock.read_clocks", lambda: Reading(clocks.steady, clocks.wall))
    return clocks
