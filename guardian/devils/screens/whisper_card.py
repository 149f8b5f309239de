"""A whisper with its words: embraced or refused, typed or taken from the bank."""

from guardian.devils.rules import whispers
from guardian.devils.rules.moves import emotion_in_seat
from guardian.devils.rules.state import State
from guardian.devils.screens.dice.mode import seat_options
from guardian.ui.desk import Desk
from guardian.ui.forms import Form
from guardian.ui.widgets import Check, Choice, Field


def whisper_card(desk: Desk[State], seat: int = 1) -> Form:
    def submit() -> bool:
        rule = whispers.refuse_whisper if refused.isChecked() else whispers.mark
        return desk.play(rule(desk.state, emotion.value, words.text(), banked.value), ("whisper",))

    whom = emotion_in_seat(desk.state, seat)
    form = Form("A whisper", "Record", submit, width=600, private=desk.secrets)
    emotion = form.add(Choice("To", seat_options(desk.state)))
    emotion.select(whom)
    form.first = words = form.add(Field("Its words"))
    desk.keep_draft(words, "whisper")
    bank = [(each.id, each.text) for each in desk.visible.bank.values()]
    banked = form.add(Choice[int | None]("Or from the bank", [(None, "None"), *bank]))
    refused = form.add(Check("It was refused"), "")
    return form
