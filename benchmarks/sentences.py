"""How many lines, written with no sight of the grammar, the line understands the first time.

python -m benchmarks.sentences

Each file in typed_lines/ holds a situation's number and what was typed for it. The lines are model-written.
"""

from collections import Counter
from pathlib import Path

from guardian.devils.parsing.arrivals import add_figures
from guardian.devils.play import hand
from guardian.devils.play.acts import RollStep, TableAct, TableNow
from guardian.devils.play.line.reading import read
from guardian.devils.rules import chapters, conflicts, mastery, setup, winds
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.pieces import Seat
from guardian.devils.rules.terms import Emotion, Word
from guardian.devils.story.script import Script
from guardian.journal.events import Move, Noted

LINES = Path(__file__).with_name("typed_lines")
MEANT = {
    1: "m33",
    2: "m44",
    3: "e13",
    4: "Bram rolls vs 2 5 4",
    5: "e2 foe1 62",
    6: "e142 6531",
    7: "e23 f2",
    8: "e15 u",
    9: "e22 r",
    10: "Bram rolls vs 3: force the door",
    11: "Bram rolls vs 1 3 3",
    12: "i12",
    13: "i12 64 21 take",
    14: "i23",
    15: "Bram attacks Cora",
    16: "battle12",
    17: "ally11",
    18: "y",
    19: "z1",
    20: "goal1: get the ledger",
    21: "w1",
    22: "v2",
    23: "g4",
    24: "meet3",
    25: "b",
    26: "undo",
    27: "p",
    28: "p",
    29: ">1 take the ring",
    30: ">2 let him die",
}
_IN_CHAPTER_THREE, _WITH_A_CONFLICT_OPEN, _WITH_THE_CLOCK_STOPPED = (16, 17), 18, 28


def table(situation: int) -> TableNow:
    """Ann plays Bram and Ben plays Cora; Cy and Dee have no steward; Mr Soot is abroad."""
    script = Script("Thirty situations")
    for name, word in zip(("Bram Holloway", "Cora Finch", "Silas Crane", "Edith Marsh"), Word, strict=False):
        script.do(setup.add_steward, name, word)
    players = {Emotion.ANGER: "Ann", Emotion.HOPE: "Ben", Emotion.DESIRE: "Cy", Emotion.COURAGE: "Dee"}
    script.do(setup.set_seats, [Seat(*each, curse) for curse, each in enumerate(players.items(), 1)])
    script.do(add_figures, "Demon: Mr Soot", abroad=True, revealed=True)
    if situation in _IN_CHAPTER_THREE:
        for rule in (chapters.close_chapter, chapters.open_chapter) * 2:
            script.do(rule)
        if situation == _IN_CHAPTER_THREE[0]:
            script.do(winds.ally, Emotion.ANGER, 1)
            script.do(winds.ally, Emotion.HOPE, 2)
    else:
        script.do(mastery.enter, 1, Emotion.ANGER)
        script.do(mastery.enter, 2, Emotion.HOPE)
    if situation == _WITH_A_CONFLICT_OPEN:
        script.do(conflicts.attempt, Attempt(1, challenge=3), Thrown((1, 2)))
    session = script.session
    clock_runs = situation != _WITH_THE_CLOCK_STOPPED
    return TableNow(session.state, hand.fresh(session.state), clock_runs=clock_runs, to_undo="entrance")


def _effect(act: TableAct | None) -> object:
    """Without what makes no difference to the table, such as a capital letter or who set a default."""
    if isinstance(act, RollStep):
        roll = act.hand.roll
        plan = repr(roll.plan).replace("take=None", "take=True")
        return (
            plan,
            [each and each.thrown for each in roll.dice],
            "force the door" in roll.stakes.lower(),
            act.then == "record",
        )
    return repr(act).lower().replace(".'", "'")


def verdict(situation: int, line: str) -> str:
    now = table(situation)
    act = read(now, line, {}).act
    if _effect(act) == _effect(read(now, MEANT[situation], {}).act):
        return "understood"
    if act is None:
        return "asked or refused"
    if isinstance(act, Move) and isinstance(act.events[0], Noted):
        return "kept as a note"
    return "misunderstood"


def verdicts(name: str) -> dict[str, str]:
    rows = (row.split("\t") for row in (LINES / name).read_text(encoding="utf-8").splitlines())
    return {f"{number} {line}": verdict(int(number), line) for number, line in rows}


if __name__ == "__main__":
    for path in sorted(LINES.glob("*.tsv")):
        found = verdicts(path.name)
        print(path.name, dict(Counter(found.values())))
        for line, result in found.items():
            if result != "understood":
                print(f"  {result}: {line}")
