"""Giving a mark or a victory to the seat that should have had it."""

from dataclasses import replace

from guardian.devils.rules import State
from guardian.devils.rules import events as ev
from guardian.devils.rules.terms import Emotion
from guardian.journal.history import Moment
from guardian.journal.session import Correction


def reassignments(state: State, moment: Moment[State]) -> list[tuple[str, Correction]]:
    """Each with its title. The entry's dice and other outcomes stay as they were."""
    gains = [(at, each) for at, each in enumerate(moment.events) if isinstance(each, ev.Marked | ev.VictoriesGained)]
    offers = []
    for at, gain in gains:
        what = "mark" if isinstance(gain, ev.Marked) else "victory" if gain.count == 1 else "victories"
        whose = f"{gain.emotion}'s" if len(gains) > 1 else "the"
        for seat in state.seats:
            if seat.emotion is not gain.emotion:
                events = (*moment.events[:at], _given_to(seat.emotion, gain, moment.before), *moment.events[at + 1 :])
                correction = Correction("amend", moment.seq, f"giving the {what} to {seat.emotion}", events)
                offers.append((f"Give {whose} {what} to {seat.label}", correction))
    return offers


def _given_to(emotion: Emotion, gain: ev.Marked | ev.VictoriesGained, then: State) -> ev.Marked | ev.VictoriesGained:
    if isinstance(gain, ev.Marked) and gain.keyed:
        steward = then.mastered_by(emotion)
        return replace(gain, emotion=emotion, steward=steward.id if steward else None)
    return replace(gain, emotion=emotion)
