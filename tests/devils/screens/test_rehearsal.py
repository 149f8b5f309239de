"""“Learn the table”, followed to its end in each way that it offers."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from guardian.devils.screens.table.coach import Ring
from guardian.devils.story.rehearsal import LESSONS
from guardian.storage import library

MENDING = [("click", "Mend the last entry"), ("pick", "Change the dice")]
BY_KEYS = [
    *([("type", keys)] for keys in ("start\n", "#The bakery\n", "Ann takes Agnes\n", ">Agnes, take two loaves\n")),
    *([("type", keys)] for keys in ("Agnes rolls vs 2 fog 1\n", "5 4 2 1\n", "+He relents\n")),
    [("type", "Ben challenges for Agnes r\n\n")],
    [("type", "Agnes taps the glass\n")],
    [("type", "2\n")],
    [*MENDING, ("type", "3\n")],
    [("type", "undo\n")],
]
BY_MOUSE = [
    [("click", "Pause the clock")],
    [("click", "Begin a scene"), ("click", "Enter the line")],
    [("click", "Steward 1"), ("pick", "Anger")],
    [("click", "Whisper, with words"), ("click", "Enter the line")],
    [("click", "Choose a roll"), ("pick", "External"), ("click", "Against: 2"), ("click", "Fog: 1")],
    [*(("click", f"A die showing {face}") for face in "5421"), ("click", "Record")],
    [("click", "Add words"), ("type", "He relents"), ("click", "Enter the line")],
    [("click", "Steward 1"), ("pick", "Hope"), ("click", "Roll for me"), ("click", "Record")],
    [("click", "Steward 1"), ("pick", "Turns on the principal")],
    [("click", "A die showing 2"), ("click", "Record")],
    [*MENDING, ("click", "A die showing 3"), ("click", "Mend it")],
    [("click", "Undo")],
]


@pytest.mark.parametrize("way", [BY_KEYS, BY_MOUSE], ids=["keys", "mouse"])
def test_each_lesson_rings_the_thing_to_use_and_nothing_is_left_in_the_library(launch, way):
    app = launch()
    app.click("Learn the table")
    ring = app.window.findChild(Ring)

    for number, (steps, by_mouse) in enumerate(zip(way, BY_MOUSE, strict=True), 1):
        ring.follow()
        wanted = app.find(by_mouse[0][1], QAbstractButton)
        assert app.banner.startswith(f"{number} of {len(LESSONS)}.") and app.fits()
        assert ring.isVisible() and ring.geometry().contains(wanted.mapTo(app.window, wanted.rect().center()))
        for verb, what in steps:
            assert what != "Record" or ring.name == "Record"
            getattr(app, verb)(what)

    assert app.banner.startswith("That is the table") and library.shelf() == [] and not ring.isVisible()
