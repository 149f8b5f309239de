"""Campaigns for the sheets to print, played through the rules."""

from itertools import cycle

from guardian.devils.rules import cast, chapters, glass, mastery, setup, whispers
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.pieces import Figure, Lore
from guardian.devils.rules.secrecy import PUBLIC_LORE
from guardian.devils.rules.terms import Emotion, Presence, Role, Word
from guardian.devils.sheets.catalogue import SHEETS
from guardian.devils.story.ruleset import RULESET
from guardian.journal.campaign import Record
from guardian.journal.events import note, retitle
from guardian.journal.reading import Saga
from guardian.journal.session import Session
from tests.devils.seating import add_seat
from tests.pdf import MARKER

BY_NAME = {sheet.name: sheet for sheet in SHEETS}
PRIVATE_LORE = [topic for topic in Lore._fields if topic not in PUBLIC_LORE]


class Table:
    def __init__(self, title="The Salt Lantern"):
        self.session = Session(RULESET, Record("devils"))
        self.session.save(retitle(title))

    def play(self, rule, *arguments, **options):
        self.session.save(rule(self.session.state, *arguments, **options))
        return self

    def note(self, text, shared):
        self.session.save(note(text, shared))
        return self

    def seat(self, *names, about=""):
        """Each name plays an emotion, and is also a steward, cursed by that emotion."""
        for name, emotion, word in zip(names, Emotion, Word, strict=False):
            self.play(add_seat, name, emotion).play(setup.add_steward, name, word, about)
            self.play(setup.change_seat, emotion, curse=self.session.state.stewards[-1].id)
        return self

    def next_chapter(self):
        return self.play(chapters.close_chapter).play(chapters.open_chapter)

    @property
    def saga(self):
        return Saga.of(self.session)


def named(names, prose):
    """Six seats with the names in every field that takes a name, and the prose in every other."""
    names = [name for name, _ in zip(cycle(names), range(6), strict=False)]
    table = Table(names[0]).seat(*names, about=prose)
    table.play(setup.describe, dict.fromkeys(Lore._fields, prose) | {"whisperer": names[1], "principal": names[2]})
    for name, emotion, steward in zip(names, Emotion, table.session.state.stewards, strict=True):
        table.play(mastery.new_scene, name).play(mastery.enter, steward.id, emotion).play(whispers.mark, emotion, name)
    table.play(cast.add_figure, Figure(0, Role.DREAMER, names[3], prose, presence=Presence.ABROAD, revealed=True))
    table.play(glass.roll_test, Thrown((6,))).play(whispers.bank_whispers, names[4])
    return table.note(prose, shared=True)


def secretive():
    """The marker in every private field."""
    table = Table().seat("Ada", "Ben", "Cleo")
    table.play(setup.describe, {topic: f"{MARKER}-{topic}" for topic in PRIVATE_LORE})
    table.play(mastery.new_scene, "The quay").play(whispers.mark, Emotion.ANGER).note(f"{MARKER}-note", shared=False)
    table.play(whispers.bank_whispers, f"{MARKER}-banked")
    for role in Role:
        words = (f"{MARKER}-{part}" for part in (role.name, "about", "dream"))
        presence = Presence.ABROAD if role is Role.DEMON else Presence.PREPARED
        table.play(cast.add_figure, Figure(0, role, *words, notes=f"{MARKER}-plans", presence=presence))
    known = Figure(0, Role.DREAMER, "Mrs Quill", notes=f"{MARKER}-aside", presence=Presence.ABROAD, revealed=True)
    table.play(cast.add_figure, known)
    return table.play(chapters.close_chapter, f"{MARKER}-next_time")
