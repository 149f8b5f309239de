"""Times an entry while the Chronicle's story is in front. Prints JSON. Run by benchmarks/run.py."""

from functools import partial

from benchmarks.instruments import Figures, measure_window, timed, wait
from benchmarks.playing import p95
from guardian import app
from guardian.devils.rules import mastery, whispers
from guardian.devils.rules.terms import Emotion
from guardian.devils.screens.pages import CHRONICLE
from guardian.journal import rewrites
from guardian.journal.events import note

ROUNDS = 20
REWRITES = 20


def measure(guardian: app.Guardian) -> Figures:
    assert guardian.opener.campaign
    desk = guardian.opener.campaign.desk
    desk.go("chronicle")
    page = desk.page(CHRONICLE)
    opening = timed(partial(page.show_telling, "story"))
    assert page.prose
    text = page.prose.text

    def entries(name: str) -> float:
        """With the end of the story in view, where each is told."""
        desk.save(mastery.new_scene(desk.state))  # which then grows to twice the usual length
        text.pick(len(text.passages))
        wait(5)  # for the search index, which is built in the background
        samples = []
        for number in range(ROUNDS):
            words = f"The {name} bell strikes {number}, and nobody comes."
            samples.append(timed(partial(desk.save, note(words, shared=True))))
            samples.append(timed(partial(desk.save, whispers.mark(desk.state, Emotion.HOPE, f"Ring it {number}."))))
            assert words in text.toPlainText(), "the story did not follow"
            wait(0.05)
        return p95(samples)

    figures = {"opening": opening, "entry": entries("first")}
    told = [each for each in text.passages if each.entries and not (each.part or each.private)]
    chosen = told[:: len(told) // REWRITES][:REWRITES]
    mends = (rewrites.rewrite(desk.saga(), each, f"{each.editable} So it was told.") for each in chosen)
    figures["rewrite"] = max(timed(partial(desk.save, mend)) for mend in mends)
    return figures | {"entry after rewrites": entries("second")}


if __name__ == "__main__":
    measure_window(measure)
