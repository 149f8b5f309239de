"""An evening typed in a hurry, in every shape that words come in."""

from guardian.devils.parsing import arrivals
from guardian.devils.rules import glass, mastery, rolls, setup, whispers
from guardian.devils.rules.conflicts import attempt
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.terms import Role
from guardian.journal.events import note, recounted
from tests.devils.story.evenings import ANGER, EZRA, HOPE, MAUD, Evening, dice

STAKES = (
    "open the door",
    "to get past the dog",
    "Steal the key.",
    "can she reach the boat??",
    "whether the rope holds",
    "the ledger",
    "The ship sinks.",
    "getting out alive",
    "maud's good name",
    "BRIBE THE GUARD!!",
    "{who} & <b>{0}</b>",
    "鍵を盗む",
)
TOLD = ("lol", "the dog bites her, obviously", "ok so he falls in 😂")


def sloppy():
    it = Evening()
    it.do(setup.describe, {"principal": "old mother grey, a widow", "sanctuary": "lighthouse", "season": "winter"})
    for stakes in STAKES:
        it.attempt("65", stakes=stakes)
    for told in TOLD:
        it.save(recounted(attempt(it.state, Attempt(EZRA, stakes=f"swim lap {len(told)}"), dice("66")), told))
    it.save(note("its raining frogs", shared=True))
    it.save(note("first line\n\nsecond line,", shared=True))
    it.do(mastery.new_scene, "nothing happened here")
    it.do(mastery.new_scene, "the  pub")
    it.do(mastery.enter, MAUD, ANGER)
    it.do(whispers.mark, ANGER, '"hit him"')
    it.attempt("112", whisper=True, challenge=3, stakes="win the brawl")
    it.attempt("6612", steps=2, challenge=3, stakes="win the brawl")
    it.do(whispers.mark, HOPE, "nobody would know")
    it.do(mastery.set_goal, MAUD, "find her son")
    it.do(arrivals.add_figures, "bill; a drunk", Role.PERSON, abroad=True, revealed=True)
    it.do(arrivals.reveal_shadow, "Every lighthouse is being sold, and the towns grow rich")
    it.do(rolls.roll_plain, rolls.Plain(text="weather"), dice("34"))
    it.do(glass.roll_test, dice("6"))
    return it
