"""Times one printing of a book, as the command line would make it. Prints JSON. Run by benchmarks/run.py."""

import json
import sys
import time
from io import BytesIO
from pathlib import Path

from benchmarks.photographs import photograph
from benchmarks.saga import generate
from guardian.cli.campaigns import load
from guardian.devils.rules import pictures
from guardian.devils.rules.pieces import Pictured
from guardian.devils.sheets.catalogue import SHEETS
from guardian.devils.story.ruleset import RULESET
from guardian.journal.campaign import Record
from guardian.journal.reading import Saga
from guardian.journal.session import Session
from guardian.printing.sheets import Job, render

PICTURES = 30


def illustrated(entries: int) -> Record:
    """With revealed photographs, as large as Guardian keeps them: the principal, the stewards, then scenes."""
    session = Session(RULESET, generate(entries, seed=1))
    people = [Pictured("principal"), *(Pictured("steward", each.id) for each in session.state.stewards)]
    scenes = [Pictured("scene", scene, chapter) for scene in range(1, PICTURES) for chapter in (1, 2, 3)]
    for seed, of in enumerate([*people, *scenes][:PICTURES]):
        photograph(seed, (1920, 1280)).save(jpeg := BytesIO(), "JPEG", quality=82)
        session.play(pictures.add_picture(session.state, jpeg.getvalue(), of, f"Picture {seed}"))
        session.play(pictures.reveal_picture(session.state, session.state.last_picture))
    return session.record


def main(campaign: Path, name: str) -> None:
    sheets = {sheet.name: sheet for sheet in SHEETS}
    render(sheets[name], Job())  # loads reportlab and the fonts, which both books need alike
    job = Job(Saga.of(load(campaign)))
    start = time.perf_counter()
    render(sheets[name], job)
    print(json.dumps({"time": (time.perf_counter() - start) * 1000}))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
