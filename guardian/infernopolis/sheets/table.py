"""Paper for the middle of the table: pile labels, the rules card, and the whole pack."""

from guardian.infernopolis.rules.cards import PILES
from guardian.infernopolis.sheets import characters, forms
from guardian.infernopolis.sheets.stationery import letterhead, state_of
from guardian.infernopolis.story import reference
from guardian.printing import flow, furniture
from guardian.printing.fonts import Style
from guardian.printing.geometry import Box
from guardian.printing.pen import Pen
from guardian.printing.sheets import Job
from guardian.printing.typesetting import Span
from guardian.text import capital

_CARD = (162, 250)  # a little over a bridge-sized card


def piles(pen: Pen, job: Job) -> None:
    ordinary = "ordinary_packs" in state_of(job).switches
    if job.both_sides:
        furniture.begin_leaf(pen)
    pen.section("Pile labels")
    for pile, mat in zip(PILES, pen.page().grid(2, 2), strict=True):
        furniture.cut_line(pen, mat)
        name, rest = mat.inset(12).cut_top(40)
        about, rest = rest.cut_bottom(30)
        pen.text(name, pile.name, Style(34, "bold"), "centre")
        pen.text(about, capital(pile.pays_for), Style(14, "italic"), "centre", least=10)
        card = Box(rest.centre[0] - _CARD[0] / 2, rest.centre[1] - _CARD[1] / 2, *_CARD)
        pen.rectangle(card, 1.2, radius=10)
        pen.rectangle(card.inset(4), 0.4, radius=7)
        _, first, second, _ = card.rows((5, 2, 1, 5))
        pen.text(first, capital(pile.cards(ordinary)), Style(26, "caps"), "centre")
        pen.text(second, f"or {pile.cards(not ordinary)}", Style(13, "italic"), "centre")


def rules(pen: Pen, job: Job) -> None:
    foot, page = letterhead(pen, job, "Get Out of Infernopolis!", "Standing Orders", "R-9").cut_bottom(11, 2)
    pen.text(foot, reference.DAGGERS, furniture.NOTE, "centre")
    columns = page.inset(0, 3).columns(2, 16)
    topics, width = reference.topics(state_of(job)), columns[0].width

    def compose(size: float) -> list[flow.Strip]:
        return [strip for topic in topics for strip in _topic(topic, size, width)]

    for box, strips in zip(columns, flow.fit(compose, [box.height for box in columns], 11.5, 7), strict=True):
        flow.place(pen, box, strips)


def _topic(topic: reference.Topic, size: float, width: float) -> list[flow.Strip]:
    strips = [flow.ruled_heading(topic.title, size * 1.12, size * 0.7)]
    if topic.table:
        strips += flow.table(topic.table[0], topic.table[1:], size * 0.92, width)
    for term, meaning in topic.rules:
        words = [Span(f"{term}. ", Style(size, "bold")), Span(meaning, Style(size))]
        strips += flow.prose(words, Style(size), width, before=size * 0.2)
    return strips


def pack(pen: Pen, job: Job) -> None:
    """The forms go in only while somebody still has a character to make."""
    state = state_of(job)
    if not (state.soul and state.soul.character.outer):
        forms.soul_form(pen, job)
    if not (state.demons and all(demon.character.outer for demon in state.demons)):
        forms.demon_forms(pen, job)
    for draw in (characters.soul_file, characters.controllers, piles, rules):
        draw(pen, job)
