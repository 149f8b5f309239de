"""What is typed into a field for one kind of thing, and is added with no list to look over."""

from guardian.devils.parsing import arrivals
from guardian.devils.parsing.notes.items import item_of
from guardian.devils.parsing.notes.kinds import Item, Kind
from guardian.devils.parsing.notes.layout import EVERY_LINE
from guardian.devils.parsing.notes.reading import Notes
from guardian.devils.play.bringing.plan import addition
from guardian.devils.rules import State, cast
from guardian.devils.rules.moves import MoveBuilder
from guardian.devils.rules.terms import Role
from guardian.journal.events import Move


def only_item(notes: Notes, kind: Kind) -> Item | None:
    """If it is one line, and all of that has a place in one thing of that kind."""
    items = notes.items(kind) if notes.is_one_line else []
    if len(items) != 1 or items[0].kind is Kind.NOTE:
        return None
    return items[0] if items[0].kind.has_a_note or not items[0].note else None


def add_figure(state: State, item: Item, abroad: bool = False, revealed: bool = False) -> Move:
    """As a typed line adds one, so a name from the cast that is brought into play is that figure."""
    move = arrivals.add_figures(state, item.line, Role(item.kind.value), abroad, revealed)
    builder = MoveBuilder(state, *move.warnings).add(*move.events)
    if item.note:
        figure = next(each for each in builder.state.cast if each != state.figures.get(each.id))
        cast.describe(builder, figure._replace(notes=f"{figure.notes}\n{item.note}"))
    return builder.move(move.label)


def add_item(state: State, item: Item) -> Move:
    return add_figure(state, item) if item.kind.role else addition(state, item)


def add_each_line(builder: MoveBuilder, text: str, kind: Kind) -> list[str]:
    """For a field of figures or of whispers on a card. Returns the private words that have no place in those."""
    loose = []
    for piece in Notes(text).pieces(kind, EVERY_LINE):
        item = item_of(piece)
        if not (item.kind is kind or (item.kind.role and kind.role)):
            item = item_of(piece, Kind.NOTE)
        if item.kind is not Kind.NOTE:
            builder.add(*add_item(builder.state, item).events)
        if item.note and not item.kind.has_a_note:
            loose.append(item.note)
    return loose
