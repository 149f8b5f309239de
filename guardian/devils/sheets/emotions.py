"""A tent card for each player: their emotion toward the table, and what they need to know toward themselves."""

from guardian.devils.rules import State
from guardian.devils.rules.fog import CHARM, FURY_DICE, STEPS_FOR_POWERS, most_steps
from guardian.devils.rules.pieces import Seat
from guardian.devils.sheets.parts import page_of_cards, seats_of, state_of, strength_table
from guardian.printing.fonts import Style
from guardian.printing.furniture import FAINT, border, cut_line, field, flourish
from guardian.printing.geometry import Box
from guardian.printing.pen import Pen
from guardian.printing.sheets import Job
from guardian.text import capital, sentence

_TO_A_PAGE = 2
_OWN_HEIGHT, _CHOICES_HEIGHT = 26, 58


def draw(pen: Pen, job: Job) -> None:
    state = state_of(job)
    seats = seats_of(state)
    for first in range(0, len(seats), _TO_A_PAGE):
        page = page_of_cards(pen, job, "cut along the dashes and fold along the dots")
        for seat, card in zip(seats[first:], page.rows(_TO_A_PAGE), strict=False):
            cut_line(pen, card)
            outer, inner = card.rows(2)
            pen.rule(outer, 0.7, 0.45, (0.01, 4))
            with pen.turned(outer):
                _toward_the_table(pen, border(pen, outer.inset(6), 18), seat)
            _toward_the_player(pen, border(pen, inner.inset(6), 10), seat, state)


def _toward_the_table(pen: Pen, box: Box, seat: Seat) -> None:
    player, name, rule, trigger = box.rows((26, 70, 12, 28))
    if seat.player:
        pen.text(player.inset(30, 0), seat.player, Style(22), "centre", least=14)
    else:
        field(pen, player.inset(150, 0), "")
    pen.text(name, seat.emotion, Style(68, "caps"), "centre")
    flourish(pen, rule, 260)
    pen.text(trigger, f"stirred by {seat.emotion.trigger}", Style(19, "italic"), "centre")


def _toward_the_player(pen: Pen, box: Box, seat: Seat, state: State) -> None:
    emotion = seat.emotion
    head, box = box.inset(6, 0).cut_top(19, 2)
    name, player, curse = head.columns((3, 4, 5), 12)
    pen.text(name, emotion, Style(19, "caps"))
    field(pen, player.inset(0, 1), "Player", seat.player)
    field(pen, curse.inset(0, 1), "Cursed", state.roster[seat.curse].name if seat.curse else "")
    table, box = box.cut_bottom(23, 3)
    spare = box.height - _OWN_HEIGHT - _CHOICES_HEIGHT
    own, choices = box.inset(0, spare / 4).cut_top(_OWN_HEIGHT, spare / 2)
    notes = (
        ("Trigger", capital(emotion.trigger), "When it appears, challenge for a steward."),
        ("Demon form", emotion.form.full_name, sentence(capital(emotion.form.nature))),
        ("Strength", "Marks plus victories", "See below. Each fog penalty takes off a die."),
    )
    for (label, value, note), cell in zip(notes, own.columns(3, 10), strict=True):
        top, rest = cell.rows((14, 12))
        _labelled(pen, top, label, value)
        pen.text(rest, note, Style(9.5, "italic"), least=7.5)
    _choices(pen, choices, state)
    strength_table(pen, table, 9)


def _labelled(pen: Pen, box: Box, label: str, value: str) -> None:
    pen.text(box.cut_left(pen.text(box, label, Style(9.5, "caps")), 5)[1], value, Style(10.5, "bold"), least=8)


def _choices(pen: Pen, box: Box, state: State) -> None:
    """What may be added to a steward's roll, and what each risks, under this table's house rules."""
    steps = f"Needs {STEPS_FOR_POWERS} steps of fog."
    test = "tests the heart glass"
    price = f"spends 1 Fury and {test}" if state.rules.fury_spends_point else f"{test}, which may crack or burst"
    choices = (
        (
            "Fog",
            f"+1 die a step, up to {most_steps(state)}",
            "With fewer victories than steps the steward is lost, even on a win, and you take a fog penalty.",
        ),
        ("Form", "+1 die", f"{steps} If lost, the steward stays a demon and obeys every whisper."),
        (
            "Fury",
            f"+{FURY_DICE} dice",
            f"{steps} Win or lose, it {price}.",
        ),
        (
            "Whisper",
            "+1 die, +1 mark",
            "If the roll fails, you lose the conflict and are forced into another, as hard or harder.",
        ),
    )
    line, box = box.cut_top(12, 1)
    used = pen.text(
        line, f"On every roll: {CHARM} dice for charm, and as many of these as you dare", Style(9.5, "caps")
    )
    pen.line((line.x + used + 5, line.centre[1]), (line.right, line.centre[1]), weight=0.35, grey=FAINT)
    for (label, gain, risk), cell in zip(choices, box.columns(len(choices), 10), strict=True):
        top, rest = cell.cut_top(13)
        _labelled(pen, top, label, gain)
        pen.paragraph(rest, risk, Style(9.5, "italic"), leading=10.5)
