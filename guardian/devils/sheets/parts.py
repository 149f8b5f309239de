"""What several of the sheets have in common."""

from collections.abc import Mapping, Sequence

from guardian.devils.rules import INITIAL, State
from guardian.devils.rules.dice import pool_text, victories_for
from guardian.devils.rules.house import HouseRules
from guardian.devils.rules.pieces import Seat
from guardian.devils.rules.strength import STRENGTH_TABLE
from guardian.devils.rules.terms import CHAPTER_TITLES, Emotion
from guardian.errors import Refusal
from guardian.printing.fonts import Style
from guardian.printing.furniture import FAINT, NOTE, begin_leaf, heading
from guardian.printing.geometry import Box
from guardian.printing.pen import Pen
from guardian.printing.sheets import Job
from guardian.printing.typesetting import width_of

INSTRUCTION = Style(10)
GAME = "Our Guardian Devils"
IMPRINT = f"{GAME} is by Jason A. Petrasko. Printed with Guardian, an unofficial companion."
_HELD_BOX = 7.5


def state_of(job: Job) -> State:
    if job.saga:
        state: State = job.saga.state
        return state
    if job.chapter not in (None, *CHAPTER_TITLES):
        raise Refusal(f"There is no chapter {job.chapter} to print; the game has {len(CHAPTER_TITLES)}.")
    return INITIAL._replace(chapter=job.chapter or 1)


def seats_of(state: State) -> tuple[Seat, ...]:
    """With nobody seated, one for each emotion."""
    return state.seats or tuple(map(Seat, Emotion))


def page_of_cards(pen: Pen, job: Job, instructions: str) -> Box:
    if job.both_sides:
        begin_leaf(pen)
    foot, page = pen.page().inset(-6).cut_bottom(10, 3)
    pen.text(foot, f"{GAME}. For the players: {instructions}.", NOTE, "centre")
    return page


def instructed(pen: Pen, box: Box, title: str, how: str) -> Box:
    """A heading, with what to do in type that can be read at the table. Returns the room under it."""
    line, rest = box.cut_top(16)[0], heading(pen, box, title)
    pen.text(line.cut_left(width_of(title, Style(12, "caps")), 8)[1], how, INSTRUCTION, "right", least=8.5)
    return rest


def column_heads(pen: Pen, box: Box, heads: Sequence[str], shares: Sequence[float], left: int = 1) -> Box:
    """The first `left` are ranged left and the others centred. Returns the room under them."""
    line, rest = box.cut_top(12)
    for number, (head, cell) in enumerate(zip(heads, line.columns(shares), strict=True)):
        pen.text(cell.inset(3, 0), head, Style(8.5, "italic"), "left" if number < left else "centre", least=7)
    pen.rule(line, 0.35, FAINT)
    return rest


def ruled_row(pen: Pen, row: Box, shares: Sequence[float]) -> list[Box]:
    """One row of a ledger. Returns its cells."""
    cells = row.columns(shares)
    pen.rule(row, 0.35, FAINT)
    for cell in cells[1:]:
        pen.line((cell.x, cell.y), (cell.x, cell.bottom), weight=0.35, grey=FAINT)
    return cells


def strength_table(pen: Pen, box: Box, size: float = 10) -> None:
    entries = {band.sums: pool_text(band.pool) for band in STRENGTH_TABLE} | {"each 10": "+1"}
    two_rows(pen, box, ("Sum", "Dice"), entries, size)


def victories_table(pen: Pen, box: Box, rules: HouseRules, size: float = 10) -> None:
    values = {"1–2": 1, "3–4": 3, "5–6": 5, "7–8": 7, "9–10": 9, "11–12" if rules.no_victory_limit else "11+": 11}
    entries = {label: str(victories_for(value)) for label, value in values.items()}
    if rules.no_victory_limit:
        entries["each 2"] = "+1"
    two_rows(pen, box, ("Value", "Victories"), entries, size)


def two_rows(pen: Pen, box: Box, heads: tuple[str, str], entries: Mapping[str, str], size: float) -> None:
    """Each column is as wide as its words ask."""
    caps, plain, bold = Style(size, "caps"), Style(size), Style(size * 1.1, "bold")
    label, bands = box.cut_left(max(width_of(head, caps) for head in heads) + 7)
    for text, cell in zip(heads, label.rows(2), strict=True):
        pen.text(cell.inset(3, 0), text, caps)
    widths = [max(width_of(upper, plain), width_of(lower, bold)) + size for upper, lower in entries.items()]
    for (key, value), cell in zip(entries.items(), bands.columns(widths), strict=True):
        upper, lower = cell.rows(2)
        pen.text(upper, key, plain, "centre", least=size * 0.8)
        pen.text(lower, value, bold, "centre")
        pen.line((cell.x, cell.y), (cell.x, cell.bottom), weight=0.35, grey=FAINT)
    pen.rule(box.rows(2)[0], 0.35, FAINT)
    pen.rectangle(box)


def held_boxes(pen: Pen, box: Box, held: int) -> None:
    """One stroke in a box is a victory held, and a pencil's second crosses it off. Too many become a numeral."""
    pitch = _HELD_BOX + 1.2
    down = 2 if box.height >= 2 * _HELD_BOX + 1 else 1
    if held > down * int(box.width / pitch) / 2:
        box = box.cut_left(pen.text(box, f"{held} +", Style(10.5, "bold")), 3)[1]
        held = 0
    across = int((box.width + 1.2) / pitch)
    top = box.centre[1] - (down * pitch - 1.2) / 2
    for number in range(across * down):
        line, place = divmod(number, across)
        square = Box(box.x + place * pitch, top + line * pitch, _HELD_BOX, _HELD_BOX)
        pen.rectangle(square, 0.35, FAINT)
        if number < held:
            pen.line((square.x + 1, square.bottom - 1), (square.right - 1, square.y + 1), weight=1)
