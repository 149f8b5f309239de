"""Times the sifting of a saga whose rewrites and secret figures grow with it. Prints JSON. Run by benchmarks/run.py."""

import json
import sys
import time
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median

from guardian.devils.rules import State, events
from guardian.devils.rules.terms import Role
from guardian.devils.story.ruleset import RULESET
from guardian.journal.events import Move, Rewritten, note
from guardian.journal.reading import Saga
from guardian.journal.session import Session
from guardian.journal.sieve import Sieve
from guardian.journal.wordings import Wordings
from guardian.storage import snapshots

ENTRIES_FOR_EACH = 50  # rewrite, and secret figure
ROUNDS = 9


def invented_word(random: Random) -> str:
    return "".join(random.choice("bdfgklmnprstv") + random.choice("aeiou") for _ in range(4)).title()


def add_secret_figures(session: Session[State], count: int, random: Random) -> list[str]:
    names = [f"{invented_word(random)} {invented_word(random)}" for _ in range(count)]
    for number, name in enumerate(names, max(session.state.figures, default=0) + 1):
        session.save(Move("figure", (events.FigureDescribed(number, Role.DREAMER, name),)))
    return names


def sifting_time(saga: Saga[State], wordings: Wordings, rewrites: list[Rewritten]) -> float:
    """Milliseconds, for rewrites of which every other one names a secret."""
    start = time.perf_counter()
    sieve = Sieve(saga, wordings)
    held = sum(len(sieve.sift(each).held) for each in rewrites)
    taken = (time.perf_counter() - start) * 1000
    assert held >= len(rewrites) // 2, "the names were not held back"
    return taken


def measure(campaign: Path) -> dict[str, float]:
    random, session = Random(1), Session(RULESET, snapshots.read(campaign))
    names = add_secret_figures(session, len(session.history.entries) // ENTRIES_FOR_EACH, random)
    guests = [name.split()[0] if number % 2 else invented_word(random) for number, name in enumerate(names)]
    rewrites = [Rewritten(f"The lamps of {invented_word(random)} gutter. {guest} is at the gate.") for guest in guests]
    wordings = Wordings()
    first = sifting_time(Saga.of(session), wordings, rewrites)
    again, one = [], []
    for number in range(ROUNDS):
        session.save(note(f"The bell strikes {number}, and nobody comes.", shared=True))
        again.append(sifting_time(Saga.of(session), wordings, rewrites))
    sieve = Sieve(Saga.of(session), wordings)
    for each in rewrites[:ROUNDS] * 2:
        start = time.perf_counter()
        sieve.sift(replace(each, passage=f"{each.passage} {invented_word(random)} waits."))
        one.append((time.perf_counter() - start) * 1000)
    return {"first": first, "again": median(again), "one": median(one)}


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1]))))
