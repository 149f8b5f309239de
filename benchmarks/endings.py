"""Plays seeded showdowns and third chapters through the real rules: `python -m benchmarks.endings`."""

from collections.abc import Callable
from random import Random
from statistics import fmean

from guardian.devils.rules import INITIAL, State, chapters, conflicts, fog, glass, setup, showdown, winds
from guardian.devils.rules.dice import throw
from guardian.devils.rules.forecast import PACES, Forecast, blow, forecast
from guardian.devils.rules.house import Banking
from guardian.devils.rules.pieces import Seat
from guardian.devils.rules.terms import Due, Emotion
from guardian.journal.events import Move
from guardian.journal.history import fold

SAGAS = 4000


def _after(state: State, *rules: Callable[[State], Move]) -> State:
    for rule in rules:
        state = fold(state, rule(state).events)
    return state


def table(seats: int, cracks: int = 0) -> State:
    """In chapter two."""
    state = INITIAL
    for number in range(seats):
        state = fold(state, setup.add_steward(state, f"Steward {number}").events)
    state = fold(state, setup.set_seats(state, map(Seat, list(Emotion)[:seats])).events)
    state = _after(state, chapters.close_chapter, chapters.open_chapter)
    return state._replace(glass=state.glass._replace(cracks=cracks))


def play_showdown(state: State, random: Random) -> Forecast:
    """The stewards take turns, passing on after a wound. Bursts are left owed, since they change nothing here."""
    state, rolls, tests, turn = _after(state, showdown.begin_showdown), 0, 0, 0
    while state.in_showdown:
        plan = blow(state, state.stewards[turn % len(state.stewards)].id)
        move = conflicts.attempt(state, plan, throw(fog.effort(state, plan).pool, random.randrange))
        before, state, rolls = state, fold(state, move.events), rolls + 1
        turn += before.showdown != state.showdown
        if glass.first_owed(state, Due.GLASS_TEST):
            state, tests = fold(state, glass.roll_test(state, throw(1, random.randrange)).events), tests + 1
    return Forecast(rolls, tests, state.glass.shattered)


def played(state: State, sagas: int, seed: int = 1) -> Forecast:
    random = Random(seed)
    return Forecast(*map(fmean, zip(*(play_showdown(state, random) for _ in range(sagas)), strict=True)))


def ends_in_a_lead(state: State, battles: int, random: Random) -> bool:
    """Each emotion has from 6 to 27 marks and victories, and any two fight each battle."""
    emotions = [seat.emotion for seat in state.seats]
    for emotion in emotions:
        state = state.with_tally(emotion, victories=random.randint(6, 27))
    state = _after(state, chapters.close_chapter, chapters.open_chapter)
    for emotion in emotions:
        dice = throw(state.tallies[emotion].strength, random.randrange)
        state = fold(state, winds.roll_opening(state, winds.Opening(emotion), dice).events)
    for _ in range(battles):
        first, second = random.sample(emotions, 2)
        mine, theirs = (throw(state.tallies[each].strength, random.randrange) for each in (first, second))
        state = fold(state, winds.roll_battle(state, winds.Battle(first, second), mine, theirs).events)
    return winds.standings(state).victor is not None


def main() -> None:
    for seats in (2, 4, 6):
        for pace in PACES:
            state = table(seats, cracks=2)
            state = state._replace(rules=pace.rules(state.rules))
            both = zip(forecast(state), played(state, SAGAS), strict=True)
            careful = forecast(state, fury=False).rolls
            print(seats, pace.name, *(f"{told:.2f} ({seen:.2f})" for told, seen in both), f"{careful:.1f}", sep=" | ")
    for seats in (2, 4, 6):
        for banking in Banking:
            state, random = table(seats), Random(1)
            state = state._replace(rules=state.rules._replace(battle_banks=banking))
            shares = (fmean(ends_in_a_lead(state, n, random) for _ in range(SAGAS // 4)) for n in (6, 12, 24))
            print(seats, banking.name, *(f"{each:.0%}" for each in shares), sep=" | ")


if __name__ == "__main__":
    main()
