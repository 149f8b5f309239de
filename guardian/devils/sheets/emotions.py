"""A tent card for each player: their emotion toward the table, and what they need to know toward themselves."""

from guardian.devils.rules import State
from guardian.devils.rules.pieces import Seat
from guardian.devils.rules.terms import Emotion
from guardian.devils.sheets.parts import GAME, state_of, strength_table
from guardian.printing.fonts import Style
from guardian.printing.furniture import NOTE, border, cut_line, field, flourish
from guardian.printing.geometry import Box
from guardian.printing.pen import Pen
from guardian.printing.sheets import Job
from guardian.text import capital, sentence

_TO_A_PAGE = 2


def draw(pen: Pen, job: Job) -> None:
    state = state_of(job)
    seats = state.seats or tuple(Seat(emotion=emotion) for emotion in Emotion)
    for first in range(0, len(seats), _TO_A_PAGE):
        foot, page = pen.page().inset(-6).cut_bottom(10, 3)
        pen.text(foot, f"{GAME}. For the players: cut along the dashes and fold along the dots.", NOTE, "centre")
        for seat, card in zip(seats[first:], page.rows(_TO_A_PAGE), strict=False):
            cut_line(pen, card)
            outer, inner = card.rows(2)
            pen.rule(outer, 0.7, 0.45, (0.01, 4))
            with pen.turned(outer):
                _toward_the_table(pen, border(pen, outer.inset(10)), seat)
            _toward_the_player(pen, border(pen, inner.inset(10)), seat, state)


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
    head, box = box.inset(4, 0).cut_top(24, 3)
    name, player, curse = head.columns((3, 4, 5), 12)
    pen.text(name, emotion, Style(22, "caps"))
    field(pen, player.inset(0, 3), "Player", seat.player)
    field(pen, curse.inset(0, 3), "Cursed", state.roster[seat.curse].name if seat.curse else "")
    table, box = box.cut_bottom(28, 2)
    notes = (
        ("Trigger", capital(emotion.trigger), "When it enters a scene, you may challenge for mastery."),
        ("Demon form", emotion.form.full_name, sentence(capital(emotion.form.nature))),
        ("Strength", "Whisper marks plus victories", "Find their sum below, then take off a die for each fog penalty."),
    )
    for (label, value, note), cell in zip(notes, box.columns(3, 14), strict=True):
        top, middle, rest = cell.inset(0, 3).rows((13, 17, 36))
        pen.text(top, label, Style(9.5, "caps"))
        pen.text(middle, value, Style(12.5, "bold"), least=10)
        pen.paragraph(rest, note, Style(10.5, "italic"))
    strength_table(pen, table)
