"""A table that types a few words now and then, in haste."""

from functools import cache

from guardian.devils.parsing import arrivals
from guardian.devils.rules import cast, chapters, conflicts, showdown
from guardian.devils.rules.terms import Emotion, Form, Presence, Role, Word
from tests.devils.story.tables.table import FAIR, HIGH, LOW, Table

ANGER, DESIRE, HOPE, COURAGE, PRIDE, MERCY = Emotion
KIT, MO, VERA = 1, 2, 3
_PEOPLE = (
    (DESIRE, "al", "kit", Word.NASAQ, "ex boyfriend"),
    (COURAGE, "Jo", "Big Mo", Word.ADDAR, ""),
    (ANGER, "dev", "Vera Szabo-Price", Word.DAKU, "sister"),
)


@cache
def terse():
    t = Table("tuesday game")
    t.found({"principal": "the baker", "sanctuary": "old mill"}, _PEOPLE)
    t.begin("market", (DESIRE, KIT))
    t.line("needs yeast")
    t.tries(KIT, FAIR, "haggle")
    t.enter(COURAGE, MO)
    t.tries(MO, LOW, "the dog", "bitten lol", challenge=2)
    t.tries(MO, HIGH, "", "kicks it", challenge=2, steps=1)
    t.whisper(DESIRE, "take the purse")
    t.tries(KIT, HIGH, whisper=True)
    t.challenge(ANGER, KIT, (HIGH, LOW))
    t.begin("", (ANGER, VERA), (COURAGE, MO))
    t.meet("tilly; flower girl; wants to fly")
    crow = t.meet("crow thing", Role.DEMON)
    t.tries(VERA, LOW, "crow", challenge=3, foe=crow, steps=2, form=Form.ALANI)
    t.tries(MO, FAIR, "save tilly!!", "nope", challenge=3, foe=crow, steps=1)
    t.do(conflicts.give_up, MO)
    t.whisper(COURAGE)
    t.do(arrivals.reveal_shadow, "everyone is in debt")
    t.do(chapters.close_chapter, "bring snacks", [VERA])
    t.next_chapter()
    t.begin("bank", (DESIRE, KIT), (ANGER, VERA), (COURAGE, MO))
    t.tries(KIT, HIGH, "Sneak in", "ok", steps=1)
    t.tries(VERA, HIGH, "", "vera rips its wings off", challenge=3, foe=crow, steps=2, fury=True)
    t.test("6")
    t.do(cast.set_presence, crow, Presence.GONE)
    t.fight(KIT, MO, (LOW, HIGH), "the money")
    t.test("3")
    t.meet("Mr Cornelius Van Der Berg", Role.DARK_HEART)
    t.do(showdown.begin_showdown)
    blow = {"showdown": True, "challenge": 5, "steps": 4}
    t.tries(KIT, HIGH, **blow)
    t.tries(MO, "664411", "punch him", **blow)
    t.tries(VERA, HIGH, "", "burns the books", **blow)
    t.tries(MO, HIGH, **blow)
    t.do(showdown.principal_finishes, "money turns to bread")
    t.do(chapters.close_chapter)
    t.next_chapter()
    t.ally(DESIRE, KIT, FAIR)
    t.ally(COURAGE, MO, FAIR, "hides")
    t.ally(ANGER, VERA, HIGH)
    t.battle(DESIRE, ANGER, (HIGH, LOW), "stop vera")
    t.battle(COURAGE, DESIRE, (FAIR, FAIR))
    t.battle(ANGER, COURAGE, (LOW, HIGH), "", "mo sits on her")
    t.do(chapters.close_chapter, epilogue="she opens a cafe")
    return t
