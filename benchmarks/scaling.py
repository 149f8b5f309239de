"""Times one action where something has grown: a wait with the clock stopped, or a run of one character in a note.

Prints JSON. Run by benchmarks/run.py; `python -m benchmarks.run scaling` runs these alone.
"""

import sys
from functools import partial
from statistics import median

from PySide6.QtWidgets import QLineEdit

from benchmarks.instruments import Figures, measure_window, timed, wait
from benchmarks.playing import Bench
from guardian import app
from guardian.devils.rules import setup, whispers
from guardian.devils.rules.pieces import Seat
from guardian.devils.rules.terms import Emotion, Word
from guardian.devils.story.script import Script
from guardian.journal.campaign import Record

ROUNDS = 15
RUNS = {"spaces": " ", "tabs": "\t", "line breaks": "\n", "letters": "x"}


def stopped_clock(marks: int) -> Record:
    """Half an hour in, with a seat that has never had a steward; then so many marks while no time passes."""
    script = Script("The Stopped Clock")
    for name, word in zip(("Ada", "Bram"), Word, strict=False):
        script.do(setup.add_steward, name, word)
    script.do(setup.set_seats, [Seat(Emotion.ANGER, curse=1), Seat(Emotion.DESIRE, curse=2)])
    script.enter(Emotion.ANGER, 2)
    script.at("30m")
    for _ in range(marks):
        script.do(whispers.mark, Emotion.ANGER)
    return script.session.record


def mark(bench: Bench) -> float:
    timed(partial(bench.type, "w1"))
    return timed(partial(bench.type, "\n"))


def note(bench: Bench, words: str) -> float:
    line = bench.window.focusWidget()
    assert isinstance(line, QLineEdit)
    timed(partial(line.insert, words))
    return timed(partial(bench.type, "\n"))


def measure(run: str, guardian: app.Guardian) -> Figures:
    """With a run, each mark follows a note that holds it."""
    bench = Bench(guardian)
    entries = bench.desk.history.entries
    samples: dict[str, list[float]] = {}
    before = len(entries)
    for number in range(ROUNDS):
        if run:
            samples.setdefault("note", []).append(note(bench, f"The bell{run}strikes {number}."))
        samples.setdefault("mark", []).append(mark(bench))
        wait(0.05)
    assert len(entries) == before + len(samples) * ROUNDS, "some keys recorded nothing"
    return {action: median(taken) for action, taken in samples.items()}


if __name__ == "__main__":
    run = ""
    if sys.argv[2:]:
        kind, length = sys.argv[2:]
        run = RUNS[kind] * int(length)
        del sys.argv[2:]  # the rest is Guardian's own command line
    measure_window(partial(measure, run))
