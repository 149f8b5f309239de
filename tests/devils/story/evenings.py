"""Short campaigns whose every number can be checked by eye, and the sample."""

from functools import cache

from guardian.devils.rules import (
    by_hand,
    cast,
    chapters,
    conflicts,
    glass,
    mastery,
    owed,
    rolls,
    setup,
    shadow,
    showdown,
    storm,
    whispers,
    winds,
)  # fmt: skip
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.pieces import Figure
from guardian.devils.rules.terms import Emotion, Force, Form, Presence, Role, Temper, Word
from guardian.devils.story.ruleset import RULESET
from guardian.devils.story.sample import sample
from guardian.journal.campaign import Record
from guardian.journal.events import note, retitle
from guardian.journal.reading import Saga
from guardian.journal.session import Session
from tests.devils.seating import add_seat

ANGER, HOPE, PRIDE = Emotion.ANGER, Emotion.HOPE, Emotion.PRIDE
MAUD, EZRA, LUKASZ = 1, 2, 3
SECRET = "zqxsecret"


def dice(faces, source="typed"):
    return Thrown(tuple(map(int, faces)), source)


class Evening(Session):
    """Anger masters Maud and Hope masters Ezra, in the first scene."""

    def __init__(self):
        super().__init__(RULESET, Record(RULESET.id))
        self.save(retitle("The Salt Bell"))
        for player, emotion in (("Ida", ANGER), ("Noor", HOPE), ("Zoë", PRIDE)):
            self.do(add_seat, player, emotion)
        for name, word in (("Maud", Word.DAKU), ("Ezra", Word.KALU), ("Łukasz", Word.LEKU)):
            self.do(setup.add_steward, name, word)
        self.do(mastery.new_scene, "The quay")
        self.do(mastery.enter, MAUD, ANGER)
        self.do(mastery.enter, EZRA, HOPE)

    def do(self, rule, *details, minutes=0, **named):
        self.add_time(60 * minutes)
        self.save(rule(self.state, *details, **named))
        return self.line

    def attempt(self, faces, steward=MAUD, minutes=0, **plan):
        return self.do(conflicts.attempt, Attempt(steward, **plan), dice(faces), minutes=minutes)

    def set(self, number, value, **whose):
        return self.do(by_hand.set_number, by_hand.Dial(number, **whose), value)

    @property
    def moment(self):
        return self.history.moments[-1]

    @property
    def line(self):
        return RULESET.tell(self.moment, self.state, True)

    @property
    def saga(self):
        return Saga.of(self)


def first_chapter():
    """Every private field holds SECRET."""
    it = Evening()
    it.do(setup.describe, {"principal": "The Harbour Widow", "opinions": SECRET, "land": SECRET})
    it.do(setup.describe, {"land": "Mudflats"})
    it.do(setup.change_seat, ANGER, curse=MAUD, point=Force.FURY)
    it.do(whispers.bank_whispers, f"{SECRET}\nPride: {SECRET}")
    it.do(cast.add_figure, Figure(0, Role.DREAMER, "Tam", "a net-mender", "to hear the bell", notes=SECRET))
    it.do(cast.add_figure, Figure(0, Role.DEMON, SECRET, SECRET, parent=1, form=Form.MITU, presence=Presence.ABROAD))
    it.do(storm.roll_encounter, dice("5", "app"), minutes=5)
    it.do(cast.bring_in, 1)
    it.do(whispers.mark, HOPE, "Cut the mooring (all of it)", minutes=5)
    it.save(note(f"{SECRET} owes money"))
    it.save(note('The tide is 100% "wrong".', shared=True))
    it.attempt("12", challenge=3, foe=2, minutes=10)
    it.do(conflicts.rescue, MAUD)
    it.do(glass.roll_burst, glass.Burst(change="The harbour freezes"), dice("45611"), minutes=10)
    it.attempt("664411", steps=2, fury=True, challenge=2, stakes="the ledger", minutes=10)
    it.do(glass.roll_test, dice("6"), minutes=10)
    it.do(whispers.victory, PRIDE, minutes=10)
    it.do(chapters.close_chapter, SECRET)
    return it


def whole_saga():
    it = first_chapter()
    it.do(chapters.open_chapter)
    it.do(mastery.new_scene, "The belfry", minutes=5)
    it.do(mastery.enter, MAUD, ANGER)
    it.do(mastery.enter, EZRA, HOPE)
    it.do(mastery.end_grace, EZRA)
    it.do(mastery.contest, mastery.Contest(EZRA, PRIDE), dice("665"), dice("112"), minutes=10)
    it.do(whispers.refuse_whisper, ANGER, "Ring it")
    it.do(shadow.cast_shadow, MAUD, minutes=10)
    it.do(conflicts.clash, Attempt(MAUD), Attempt(EZRA), dice("65411"), dice("23"), minutes=10)
    it.do(owed.waive, it.state.owed[0])
    it.do(shadow.end_phase, MAUD)
    it.do(shadow.end_casting, MAUD)
    it.do(rolls.roll_plain, rolls.Plain(foe=2), dice("1234"))
    it.attempt("11112", EZRA, steps=2, form=Form.SISU, minutes=10)
    it.do(glass.roll_burst, glass.Burst(Force.WONDER, Temper.CLEVER), dice("1" * min(it.state.glass.wonder + 3, 6)))
    it.do(cast.add_figure, Figure(0, Role.DARK_HEART, "Lord Brine", notes=SECRET, presence=Presence.ABROAD))
    it.do(showdown.begin_showdown, minutes=30)
    it.do(mastery.enter, LUKASZ, HOPE)
    it.attempt("666666", LUKASZ, steps=4, showdown=True)
    it.do(showdown.principal_finishes, "The bell sinks", minutes=15)
    it.do(chapters.close_chapter, SECRET, [EZRA])
    it.do(chapters.open_chapter)
    for emotion, steward, face in ((ANGER, MAUD, "6"), (HOPE, EZRA, "1"), (PRIDE, LUKASZ, "3")):
        thrown = dice(face * it.state.tallies[emotion].strength)
        it.do(winds.roll_opening, winds.Opening(emotion, steward), thrown, minutes=10)
    thrown = dice("6" * it.state.tallies[ANGER].strength)
    it.do(winds.roll_battle, winds.Battle(ANGER), thrown, dice("123"), minutes=20)
    it.do(chapters.close_chapter, epilogue="Gulls nest in the belfry.", minutes=10)
    return it


@cache
def finished():
    return Saga.of(Session(RULESET, sample(finished=True)))
