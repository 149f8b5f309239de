"""Times bringing in notes of two sizes, from the text to the move. Run as `python -m benchmarks.notes`."""

import time
from random import Random
from statistics import median

from benchmarks.sifting import invented_word
from guardian import limits
from guardian.devils.parsing.notes.kinds import Kind
from guardian.devils.parsing.notes.reading import Notes
from guardian.devils.play.bringing.choices import Choices
from guardian.devils.play.bringing.earlier import Earlier
from guardian.devils.story.ruleset import RULESET
from guardian.journal.session import begin

SIZES = (limits.NOTES // 10, limits.NOTES)
CHARACTERS_FOR_EACH = 1000  # scene, with one person and one whisper
ROUNDS = 5


def document(size: int, random: Random) -> str:
    def words(count: int) -> str:
        return " ".join(invented_word(random) for _ in range(count))

    scenes, people, whispers = ["# Scenes"], ["# Cast"], ["# Whispers"]
    for _ in range(size // CHARACTERS_FOR_EACH):
        scenes += [f"## {words(2)} %%{words(4)}%%", f"{words(30)}.", f"- [[{words(2)}|{words(1)}]] {words(20)}"]
        people += [f"- **{words(2)}**: {words(6)}", f"  - {words(25)}"]
        whispers.append(f"- Hope: {words(8)}")
    return "\n".join((*scenes, *people, *whispers))


def measure(size: int, seed: int) -> tuple[float, float]:
    """Milliseconds of processor time to make the list, and then to make the move."""
    text, session = document(size, Random(seed)), begin(RULESET, "Notes")
    start = time.process_time()
    choices = Choices(Notes(text), text, Kind.SCENE, Earlier(session.history.moments), ())
    listed = time.process_time()
    move, _ = choices.plan.move(choices.ticked, 2)
    assert len(move.events) > 3 * (size // CHARACTERS_FOR_EACH), "not everything was found"
    return (listed - start) * 1000, (time.process_time() - listed) * 1000


if __name__ == "__main__":
    measure(SIZES[0], seed=0)  # loads markdown-it
    for size in SIZES:
        listing, adding = zip(*(measure(size, seed) for seed in range(1, ROUNDS + 1)), strict=True)
        print(f"About {size:,} characters: the list in {median(listing):.0f} ms, the move in {median(adding):.0f} ms")
