"""A jobbing printer's stock: borders, rules, headings, and places to write. All line work, to spare ink."""

from guardian.printing.fonts import Style
from guardian.printing.geometry import Box
from guardian.printing.pen import Pen, Point
from guardian.printing.typesetting import Words

LABEL = Style(9, "caps")
NOTE = Style(8.5, "italic")
ENTRY = Style(11)
FAINT = 0.6
PENCIL_LINE = 19.0
_GATE = 5


def lozenge(pen: Pen, centre: Point, size: float = 2.2, fill: float | None = 0) -> None:
    x, y = centre
    side = size * 1.2
    with pen.turned(box := Box(x - side / 2, y - side / 2, side, side), 45):
        pen.rectangle(box, 0.4, fill=fill)


def border(pen: Pen, box: Box, padding: float = 14) -> Box:
    """A thick and a thin rule with hollowed corners. Returns the room inside."""
    pen.rectangle(box, 1.1)
    inner, bite = box.inset(3.5), 9.0
    handle = bite * 0.55
    for x, across in ((inner.x, 1), (inner.right, -1)):
        pen.line((x, inner.y + bite), (x, inner.bottom - bite), weight=0.35)
        for y, down in ((inner.y, 1), (inner.bottom, -1)):
            far_x, far_y = x + across * bite, y + down * bite
            pen.curve((far_x, y), (far_x, y + down * handle), (x + across * handle, far_y), (x, far_y), weight=0.35)
            lozenge(pen, (x + across * 2.4, y + down * 2.4), 1.9)
    for y in (inner.y, inner.bottom):
        pen.line((inner.x + bite, y), (inner.right - bite, y), weight=0.35)
    return box.inset(padding)


def flourish(pen: Pen, box: Box, width: float = 150) -> None:
    """A swelled rule either side of a lozenge, across the middle of the box."""
    x, y = box.centre
    for side in (-1, 1):
        near, far, belly = x + side * 9, x + side * min(width, box.width) / 2, x + side * 16
        outward = ((belly, y - 1.3), (belly, y - 0.5), (far, y))
        pen.curve((near, y), *outward, (belly, y + 0.5), (belly, y + 1.3), (near, y), weight=0.15, fill=0)
    lozenge(pen, (x, y), 3.4, None)
    lozenge(pen, (x, y), 1)


def masthead(pen: Pen, box: Box, title: str, above: str = "", below: str = "") -> Box:
    """A sheet's title between its two lesser lines. Returns the room left under it."""
    if above:
        line, box = box.cut_top(13)
        pen.text(line, above, Style(10, "caps"), "centre")
    line, box = box.cut_top(29)
    width = pen.text(line.inset(34, 0), title, Style(25, "caps"), "centre", least=15)
    for side, leaf in ((-1, "☙"), (1, "❧")):
        x = line.centre[0] + side * (width / 2 + 18)
        pen.text(Box(x - 12, line.y + 1, 24, line.height), leaf, Style(14), "centre")
    if below:
        line, box = box.cut_top(16)
        pen.text(line, below, Style(12, "italic"), "centre")
    line, box = box.cut_top(10, 3)
    flourish(pen, line, 220)
    return box


def begin_leaf(pen: Pen) -> None:
    """Leave a back blank if need be, so that the next page is a front when both sides are printed."""
    if pen.pages % 2:
        pen.page()


def framed_page(pen: Pen, footer: str = "") -> Box:
    """A new page with a border and an imprint under it. Returns the room inside."""
    foot, page = pen.page().inset(-6).cut_bottom(10, 2)
    pen.text(foot, footer, Style(7.5, "italic", 0.25), "centre", least=6)
    return border(pen, page, 16)


def heading(pen: Pen, box: Box, title: str, aside: str = "") -> Box:
    """Small capitals over a rule, with a remark at the right. Returns the room left under it."""
    line, rest = box.cut_top(16, 2)
    used = pen.text(line, title, Style(12, "caps"))
    if aside and line.width - used > 30:
        pen.text(line.cut_left(used + 8)[1], aside, NOTE, "right", least=7)
    pen.rule(line, 0.7)
    return rest


def writing_line(pen: Pen, box: Box) -> None:
    pen.rule(box, 0.35, FAINT)


def field(pen: Pen, box: Box, label: str, value: str = "", style: Style = ENTRY) -> None:
    """A label, then a line to write on, with the value on it if there is one."""
    line = box.cut_bottom(min(box.height, style.size * 1.25))[0]
    if label:
        line = line.cut_left(pen.text(line.inset(0, 1)._replace(y=line.y + 2), label, LABEL), 4)[1]
    writing_line(pen, line)
    pen.text(line.inset(1, 0), value, style, least=style.size * 0.8)


def ruled(pen: Pen, box: Box, words: Words = "", style: Style = ENTRY, pitch: float = PENCIL_LINE) -> None:
    """Lines to write on, filling the box, with as much of the text on them as fits."""
    count = max(1, int(box.height / pitch + 0.01))
    for number in range(1, count + 1):
        writing_line(pen, box._replace(height=number * pitch))
    drop = max(0, pitch / 2 - style.size * 0.6)
    pen.paragraph(Box(box.x + 1, box.y + drop, box.width - 2, count * pitch), words, style, leading=pitch)


def tick_boxes(pen: Pen, box: Box, count: int, ticked: int = 0, size: float = 9) -> None:
    """A row of boxes from the left, the first few crossed through."""
    step = min(size * 1.45, (box.width - size) / max(1, count - 1))
    for number in range(count):
        square = Box(box.x + number * step, box.centre[1] - size / 2, size, size)
        pen.rectangle(square)
        if number < ticked:
            cross = square.inset(size * 0.2)
            pen.line((cross.x, cross.y), (cross.right, cross.bottom), weight=1)
            pen.line((cross.right, cross.y), (cross.x, cross.bottom), weight=1)


def tallies(pen: Pen, box: Box, count: int, height: float = 11) -> None:
    """Five-bar gates from the top left. A count that would leave no room for a pencil becomes a numeral."""
    bar, pitch = height * 0.28, height * 1.4
    gate = bar * 5.6
    across, down = int(box.width / gate), max(1, int(box.height / pitch))
    if count > across * down * _GATE * 0.75:
        pen.text(box.cut_top(min(pitch, box.height))[0], f"{count} +", Style(height * 1.15))
        return
    for number in range(count):
        gates, stroke = divmod(number, _GATE)
        x, y = box.x + bar + gates % across * gate, box.y + gates // across * pitch + height * 0.15
        if stroke < _GATE - 1:
            pen.line((x + stroke * bar, y), (x + stroke * bar, y + height), weight=0.8)
        else:
            pen.line((x - bar * 0.6, y + height * 0.8), (x + bar * 3.6, y + height * 0.2), weight=0.8)


def cut_line(pen: Pen, box: Box) -> None:
    """Where the scissors go."""
    pen.rectangle(box, 0.35, 0.45, (4, 4))
