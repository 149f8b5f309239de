"""A whisper with its words: embraced or refused, typed or taken from the bank."""

from guardian.devils.rules import whispers
from guardian.devils.rules.moves import emotion_in_seat
from guardian.devils.rules.state import State
from guardian.devils.screens.dice.mode import seat_options
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.buttons import Check
from guardian.ui.widgets.cards import FormCard
from guardian.ui.widgets.choices import Choice
from guardian.ui.widgets.fields import Field


def whisper_card(desk: Desk[State], seat: int = 1) -> FormCard:
    def submit() -> bool:
        rule = whispers.refuse_whisper if refused.isChecked() else whispers.mark
        return desk.play(rule(desk.state, emotion.value, words.text(), banked.value), ("whisper",))

    whom = emotion_in_seat(desk.state, seat)
    form = FormCard("A whisper", "Record", submit, width=600)
    emotion = form.add(Choice("To", seat_options(desk.state)))
    emotion.select(whom)
    form.first = words = form.add(Field("Its words"))
    desk.keep_draft(words, "whisper", form)
    bank = [(each.id, each.text) for each in desk.visible.bank.values()]
    banked = form.add(Choice[int | None]("Or from the bank", [(None, "None"), *bank]))
    refused = form.add(Check("It was refused"), "")
    return form
