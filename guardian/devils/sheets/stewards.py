"""A card for each steward, held by whoever masters it."""

from itertools import zip_longest

from guardian.devils.rules import State
from guardian.devils.rules.pieces import Pictured, Steward
from guardian.devils.rules.terms import SHADOW_DICE
from guardian.devils.sheets.parts import held_boxes, page_of_cards, state_of
from guardian.devils.story.likenesses import portrait
from guardian.pictures.frame import PORTRAIT_SHAPE
from guardian.printing import illustrations
from guardian.printing.fonts import Style
from guardian.printing.furniture import LABEL, border, cut_line, field, flourish, ruled, tick_boxes
from guardian.printing.geometry import Box
from guardian.printing.pen import Pen
from guardian.printing.sheets import Job

_ACROSS, _DOWN = 2, 3


def draw(pen: Pen, job: Job) -> None:
    cards(pen, state_of(job), job)


def cards(pen: Pen, state: State, job: Job) -> None:
    """Players hold these, so no private picture is on them, whatever the job allows."""
    count, saga = _ACROSS * _DOWN, job.saga and job.saga.for_players()
    for first in range(0, len(state.stewards) or count, count):
        page = page_of_cards(pen, job, "cut out, and pass each card to its master")
        for steward, card in zip_longest(state.stewards[first : first + count], page.grid(_ACROSS, _DOWN)):
            if steward or not state.stewards:
                cut_line(pen, card)
                face = portrait(saga, Pictured("steward", steward.id), height=360) if saga and steward else None
                _card(pen, border(pen, card.inset(8)), steward or Steward(0, ""), state, face)


def _card(pen: Pen, box: Box, steward: Steward, state: State, face: bytes | None) -> None:
    kind, name, rule, about, word, want, curse, held, dice = box.rows((10, 26, 10, 72, 18, 18, 18, 20, 20))
    pen.text(kind, "Steward", LABEL, "centre")
    flourish(pen, rule, 130)
    if steward.name:
        pen.text(name, steward.name, Style(21), "centre", least=13)
    else:
        field(pen, name.inset(20, 2), "")
    if face:
        frame, about = about.cut_left(about.height * PORTRAIT_SHAPE, 6)
        illustrations.portrait(pen, frame, face)
    if steward.about:
        pen.paragraph(about.inset(2, 3), steward.about, Style(10.5, "italic"), "centre")
    else:
        ruled(pen, about, pitch=17)
    field(pen, word, "Word", f"{steward.word}, which is {steward.word.meaning}" if steward.word else "")
    field(pen, want, "Buried want", f"to {steward.word.want}" if steward.word else "")
    cursed, form = curse.columns(2, 8)
    field(pen, cursed, "Cursed by", state.cursed_by(steward.id) or "")
    field(pen, form, "Demon form", steward.demon_form or "")
    boxes = held.cut_top(5)[1]
    held_boxes(pen, boxes.cut_left(pen.text(boxes, "Held victories", LABEL), 6)[1].inset(0, 2), steward.held)
    for label, dark, cell in zip(("Shadow", "Darkness"), (False, True), dice.cut_top(6)[1].columns(2, 8), strict=True):
        casting = steward.casting
        spent = 0 if not casting or casting.dark < dark else SHADOW_DICE - casting.dice * (casting.dark == dark)
        tick_boxes(pen, cell.cut_left(pen.text(cell, f"{label} dice", LABEL), 6)[1], SHADOW_DICE, spent)
