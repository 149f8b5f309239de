"""Measures the memory that bank items or figures take when each is an entry. Prints JSON. Run by benchmarks/run.py."""

import json
import sys
from collections.abc import Callable

from benchmarks.instruments import resident_megabytes
from guardian.devils.rules import State, events
from guardian.devils.rules.terms import Role
from guardian.devils.story.script import Script
from guardian.journal.events import Event, Move

KINDS: dict[str, Callable[[int], Event[State]]] = {
    "bank items": lambda number: events.WhisperBanked(number, f"Whisper {number}", None),
    "figures": lambda number: events.FigureDescribed(number, Role.DREAMER, f"Figure {number}"),
}

if __name__ == "__main__":
    _, kind, count = sys.argv[1:]
    script = Script("Growth")
    script.note("The first entry loads what the rest need.")
    before = resident_megabytes()
    for number in range(1, int(count) + 1):
        script.play(Move("preparing", (KINDS[kind](number),)))
    print(json.dumps({"added": resident_megabytes() - before}))
