"""What every page from the infernal office has in common."""

from guardian.infernopolis.rules.state import Seat, State
from guardian.infernopolis.story.reference import CREDIT
from guardian.printing import furniture
from guardian.printing.fonts import Style
from guardian.printing.geometry import Box
from guardian.printing.pen import Pen
from guardian.printing.sheets import Job


def state_of(job: Job) -> State:
    state: State = job.saga.state if job.saga else State()
    return state


def seats_of(job: Job, souls: bool) -> list[Seat]:
    """Those who get a page; failing any, one empty seat, for a blank."""
    return [seat for seat in state_of(job).seats if seat.is_soul == souls] or [Seat(0, "", souls)]


def letterhead(pen: Pen, job: Job, title: str, office: str, number: str) -> Box:
    """A new page, headed like an official form. Returns the room under the heading."""
    if job.both_sides:
        furniture.begin_leaf(pen)
    pen.section(title)
    foot, page = pen.page().cut_bottom(10, 6)
    pen.text(foot, CREDIT, Style(7.5, "italic", 0.25), "centre")
    head, page = page.cut_top(62, 10)
    stamp, head = head.cut_right(104, 10)
    above, name, below = head.rows((3, 7, 3.5))
    pen.text(above, f"Infernopolis · {office}", Style(10, "caps"))
    pen.text(name, title, Style(29, "bold"), least=18)
    pen.text(below, state_of(job).title, Style(11, "italic"))
    rubber_stamp(pen, stamp.inset(4, 13), f"Form {number}", 14)
    pen.line((page.x, page.y - 6), (page.right, page.y - 6), weight=2)
    pen.line((page.x, page.y - 3), (page.right, page.y - 3), weight=0.4)
    return page


def rubber_stamp(pen: Pen, box: Box, text: str, size: float) -> None:
    with pen.turned(box, 4):
        pen.rectangle(box, 1.6, radius=3)
        pen.rectangle(box.inset(3), 0.4, radius=2)
        pen.text(box, text, Style(size, "caps"), "centre")


def names(pen: Pen, box: Box, seat: Seat) -> Box:
    """Lines for the character's and the player's names. Returns the room under them."""
    line, rest = box.cut_top(26, 12)
    character, player = line.columns((3, 2), 16)
    furniture.field(pen, character, "Soul" if seat.is_soul else "Demon", seat.character.name, Style(14))
    furniture.field(pen, player, "Played by", seat.player, Style(14))
    return rest
