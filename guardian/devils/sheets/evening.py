"""The back of the log sheet: lines for the whispers' words and for what happened, in the order that they came."""

from guardian.devils.rules import State
from guardian.devils.rules.paper.sheet import stage_of
from guardian.devils.rules.terms import LAST_CHAPTER
from guardian.devils.sheets.parts import GAME, INSTRUCTION, column_heads, instructed, ruled_row
from guardian.printing.fonts import Style
from guardian.printing.furniture import field, framed_page, masthead, ruled, tick_boxes
from guardian.printing.geometry import Box
from guardian.printing.pen import Pen

_COLUMNS = {"Whisper to": 60, "As (steward)": 66, "Refused": 36, "The whisper's words, or what happened": 340}
_LINE = 21.0
_HOW = (
    "For what happened, use only the last column. Mark a scene with #, and someone met with @: “@ Rook, a pilot”.",
    "Put Dreamer:, Demon:, Shadow: or Dark heart: before the name of anyone who is not an ordinary person.",
    "The players will read all of this, except what follows Secret: on a line.",
)
_EPILOGUE_LINES = 5
_CONDITIONS = {
    "shadow 2": "casting a shadow; the dice left",
    "darkness 3": "in darkness; the dice left",
    "demon Sisu": "in that demon form",
    "lost": "lost in the fog, and not yet back",
    "retry VII with 4": "a conflict open; the fewest dice",
    "forced after V": "failed that on a whisper",
    "whisper": "a whisper's die is waiting",
    "grace": "just entered, and safe from challenge",
}


def evening_page(pen: Pen, state: State, footer: str, any_chapter: bool) -> None:
    page = masthead(pen, framed_page(pen, footer), "The Evening", GAME)
    has_showdown = any_chapter or (state.chapter == 2 and not stage_of(state).is_over) or state.in_showdown
    turns = ", “! showdown” and “! showdown ends”" if has_showdown else ""
    instructions = (*_HOW, f"Write “! shadow Anger as Maud”{turns} at the point reached.")
    how, page = page.cut_top(13 * len(instructions), 4)
    for text, line in zip(instructions, how.rows(len(instructions)), strict=True):
        pen.text(line, text, INSTRUCTION, "centre", least=8)
    key, page = page.cut_bottom(68, 8)
    _conditions(pen, instructed(pen, key, "Conditions", "For the stewards' last column, overleaf"))
    if state.chapter == LAST_CHAPTER:
        epilogue, page = page.cut_bottom(18 + _LINE * _EPILOGUE_LINES, 8)
        ruled(pen, instructed(pen, epilogue, "Epilogue", "The book's last words"), state.lore.epilogue, pitch=_LINE)
    if has_showdown:
        burst, page = page.cut_bottom(_LINE, 2)
        field(pen, burst, "How the showdown's last burst changed the world")
    widths = list(_COLUMNS.values())
    page = column_heads(pen, page, list(_COLUMNS), widths, left=len(widths))
    for row in page.rows(int(page.height / _LINE)):
        refused = ruled_row(pen, row, widths)[2]
        tick_boxes(pen, refused.inset(refused.width / 2 - 4.5, 0), 1)


def _conditions(pen: Pen, box: Box) -> None:
    for (term, meaning), cell in zip(_CONDITIONS.items(), box.grid(2, len(_CONDITIONS) // 2), strict=True):
        name, rest = cell.cut_left(76)
        pen.text(name, term, Style(9.5, "bold"))
        pen.text(rest, meaning, Style(9.5))
