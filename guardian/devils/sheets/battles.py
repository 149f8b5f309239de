"""What the last chapter's log sheet has in place of the glass: its battles, and how they end the saga."""

from guardian.devils.rules import State
from guardian.devils.sheets.large_print import battles_rule
from guardian.devils.sheets.parts import INSTRUCTION, column_heads, instructed, ruled_row
from guardian.printing.geometry import Box
from guardian.printing.pen import Pen

_HEADS = ("Steward", "Victories", "Against", "Victories", "New lead")
_WIDTHS = (80, 42, 80, 42, 46)
_ROW = 19


def ledger(pen: Pen, box: Box) -> None:
    box = column_heads(pen, instructed(pen, box, "The Battles", "Tell each one overleaf"), _HEADS, _WIDTHS)
    for row in box.rows(int(box.height / _ROW)):
        ruled_row(pen, row, _WIDTHS)


def rules(pen: Pen, box: Box, state: State) -> None:
    pen.paragraph(box, f"Battles: {battles_rule(state.rules)} With less, the principal recovers.", INSTRUCTION)
