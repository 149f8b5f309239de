"""Short ways to read a line, and to say what it came to."""

from guardian.devils.play import hand
from guardian.devils.play.acts import RollStep, TableNow
from guardian.devils.play.line import reading
from guardian.journal.events import Move, Noted
from guardian.journal.history import fold


def read(now, text):
    return reading.read(now, text, {})


def is_a_note(meaning):
    return isinstance(meaning.act, Move) and isinstance(meaning.act.events[0], Noted) and not meaning.public


def offered(now, text):
    return [each.label for each in read(now, text).completions]


def after(now, *steps):
    """The table once these moves are made, or these lines entered. A roll is held, not recorded."""
    for step in steps:
        act = read(now, step).act if isinstance(step, str) else step(now.state)
        assert act is not None, read(now, step).says
        if isinstance(act, RollStep):
            now = now._replace(hand=act.hand)
        else:
            state = fold(now.state, act.events)
            now = TableNow(state, hand.fresh(state), now.secrets, now.phones)
    return now


def roll_of(now, text):
    meaning = read(now, text)
    assert isinstance(meaning.act, RollStep), meaning.says
    return meaning.act.hand.roll


def faces_of(roll):
    return [each and each.thrown.faces for each in roll.dice]
