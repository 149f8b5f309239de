"""The sample's second evening: the Club, the ledger, and the man who bought it."""

from guardian.devils.parsing import arrivals
from guardian.devils.parsing.notation import read_dice
from guardian.devils.rules import cast, chapters, mastery, rolls, shadow, showdown, whispers
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.terms import Form, Presence, Role
from guardian.devils.story.sample.founding import (
    ANGER,
    AUCTIONEER,
    BARNABY,
    CHORISTER,
    COURAGE,
    CRAKE,
    DESIRE,
    EPHRAIM,
    HOPE,
    ISAUDE,
    JORY,
    LURCHER,
    MERCY,
    OAKE,
    PRIDE,
    SAMPHIRE,
    SHADOW,
    TAMSIN,
    THRALE,
)
from guardian.devils.story.script import Script


def _the_auction(play: Script) -> None:
    play.scene("0:03", "Lot forty, a ship's bell", (HOPE, TAMSIN), (DESIRE, THRALE))
    play.remark("The Marigold's bell has come up in a trawl. The Club wants it melted, and has filled the front row.")
    play.instantly(
        arrivals.add_figures, "Mr Lisle, an auctioneer who has never been surprised", Role.PERSON, True, True
    )
    play.do(cast.bring_in, EPHRAIM)
    with play.telling("They are guineas until Thursday. She keeps back the catalogue, for no reason at all."):
        play.attempt(THRALE, "6 5 4 1", "outbid the Club with buttons", challenge=2, steps=1, whisper=True, banked=2)
    with play.telling("Nobody has ever looked twice at a cockle basket."):
        play.attempt(TAMSIN, "=8", "slip out with the clapper", steps=1)
    play.contest(COURAGE, TAMSIN, "5 2 1", "4 4 2 1")
    play.do(cast.bring_in, LURCHER)
    with play.telling("She runs so far into the fog that the dog loses her. So does everyone else."):
        play.attempt(TAMSIN, "6 4 3 3 2 1", "shake off the dog", challenge=3, foe=LURCHER, steps=4)
    with play.telling("Four feet of sea comes down the stairs. Mr Lisle, afloat, knocks the bell down to Ephraim."):
        play.attempt(THRALE, "6 6 5 4 2 1", "empty the saleroom", challenge=3, steps=2, fury=True)
    play.instantly(cast.set_presence, AUCTIONEER, Presence.GONE)
    play.test_glass("5")


def _the_foundry(play: Script) -> None:
    play.scene("0:31", "The foundry floods", (MERCY, OAKE), (COURAGE, JORY))
    play.remark("Ephraim means to recast the bell tonight. Someone has opened the sluice behind his yard.")
    play.goal(JORY, "Hear the Marigold's bell again")
    play.do(whispers.mark, COURAGE, "Stand where the metal will fall. Let them see you do it.")
    with play.telling("The chain parts, and Jory takes half a ton of bronze on his back until the mould is full."):
        play.attempt(JORY, "6 5 4 3 2 2", "hold up the crucible", challenge=3, steps=2, fury=True, whisper=True)
    play.star()
    play.test_glass("6")
    play.burst("5 4 3 2 1 1", "Every bell in Saltry has cracked, and now rings only under water.")
    with play.telling("The old man coughs up a pint of harbour, and says that he heard that."):
        play.attempt(OAKE, "6 4 4", "bring Ephraim round", steps=1)
    with play.telling("Jory would like to find whoever opened the sluice. He stays to watch the bell cool."):
        play.contest(ANGER, JORY, "6 4 2 1", "5 3 3 1", take=False)


def _the_chapel(play: Script) -> None:
    play.scene("0:58", "Evensong in the Mariners' Chapel", (HOPE, ISAUDE), (DESIRE, BARNABY), (MERCY, TAMSIN))
    play.remark("The hymn has been going for three days, and the congregation is blue about the lips.")
    play.goal(ISAUDE, "Bring Honoria one piece of good news")
    play.do(cast.bring_in, CHORISTER)
    play.do(shadow.cast_shadow, ISAUDE)
    with play.telling("She knows no other words, so she sings her second letter. The back pews begin to breathe."):
        play.attempt(ISAUDE, "6 5 4 4 2 1", "sing against the hymn", challenge=4, foe=CHORISTER, steps=1)
    play.enter(PRIDE, JORY)
    with play.telling("The pipes rot at his touch. What walks off into the fog looks a year drowned."):
        play.attempt(JORY, "5 3 3 2 1 1", "tear out the organ", challenge=2, steps=3, form=Form.MITU)
    play.note("The Club meets beneath the chapel. Its chairman's seat is always wet.")
    play.do(mastery.end_grace, BARNABY)
    with play.telling("Barnaby sees his own name on the members' board, misspelt."):
        play.contest(ANGER, BARNABY, "6 5 2 1 1", "5 4 3 2")
    play.attempt(TAMSIN, "4 2 1", "find the crypt stair", challenge=3, steps=1)
    with play.telling("She borrows Honoria's voice for one word, and the word is “Enough.”"):
        play.attempt(ISAUDE, "6 6 5 4 3 1", "silence the Chorister", challenge=4, foe=CHORISTER, steps=2, fury=True)
    play.at("1:32:10")


def _the_crypt(play: Script) -> None:
    play.pace = 70
    with play.telling("Honoria looks up from her sums. She had not known that anyone could do her voice."):
        play.test_glass("4")
    play.do(cast.set_presence, CHORISTER, Presence.GONE)
    with play.telling("In the hush she hears dripping, and follows it down behind the font."):
        play.attempt(TAMSIN, "5 4 4 1", challenge=3, steps=2)

    play.scene("1:38", "The seven")
    play.do(mastery.carry_over)
    play.note("The ledger lies open on the Club's table, at the night of the Marigold.")
    play.do(whispers.refuse_whisper, ANGER, "Eat the page. You have swallowed worse for her.")
    with play.telling(
        "Isaude has coloured ten thousand of Honoria's figures, and Honoria crosses her sevens. "
        "This one is not crossed. She turns round and looks at Barnaby."
    ):
        play.attempt(ISAUDE, "6 5 2", "read the fatal page", challenge=2)
    play.star()
    accusing = Attempt(ISAUDE, 1, stakes="make Barnaby say it aloud")
    with play.telling(
        "She paints his mouth on the wall and it talks. He had found her one mistake in nine years, "
        "he thought, and corrected it without telling her. She had been right."
    ):
        play.clash(accusing, "6 6 5 4 2 1", Attempt(BARNABY, spend_held=False), "3 2")
    play.star()
    play.test_glass("2")
    play.goal(BARNABY, "Tell her himself, before someone else does")
    hunting = Attempt(ISAUDE, stakes="shut him in the crypt with the tide coming")
    with play.telling("Tamsin, who is afraid of everything, stands in the doorway and will not be moved."):
        play.clash(hunting, "4 3 2 1", Attempt(TAMSIN, 2), "6 5 4 1")
    play.test_glass("1")
    with play.telling("Isaude sits down on the stairs and cleans her brushes until she can see again."):
        play.do(shadow.end_phase, ISAUDE)
    play.remark("Jory was not there and does not know. Keep it from him until the showdown.", shared=False)


def _the_lifeboat_house(play: Script) -> None:
    play.scene("1:58", "The lifeboat house", (DESIRE, THRALE), (PRIDE, OAKE))
    play.note("The wet footprints lead from the chairman's seat to a boat that has not been launched in a year.")
    play.do(arrivals.add_figures, "Letty Crake, the coxswain's wife, who mops up after him", Role.PERSON, True, True)
    with play.telling("Mrs Thrale takes the other end of the wringer. It all comes out with the sheets."):
        play.attempt(THRALE, "6 3", "get Letty talking")
    play.do(cast.bring_in, CRAKE)
    play.note(
        "Crake rowed out to the Marigold four times and brought back nobody. He bought the ledger to warn the ships. "
        "When they sailed anyway, he thought the widows might at least be paid."
    )
    play.star()
    play.do(cast.bring_in, SAMPHIRE)
    with play.telling("She has Ephraim's new bell on a hearse, and a receipt."):
        taking = rolls.acting(play.state, SAMPHIRE)._replace(text="carry off the bell")
        play.do(rolls.roll_plain, taking, read_dice("6 4 2 1"))
    with play.telling(
        "He takes her pulse, finds none, and writes the certificate. It is the best thing he ever signed."
    ):
        play.attempt(OAKE, "6 5 4 2 1", "stop the hearse", challenge=3, foe=SAMPHIRE, steps=2, whisper=True, banked=5)
    play.do(cast.set_presence, SAMPHIRE, Presence.GONE)
    play.note("Letty has one policy in her apron. It is for tonight, for the whole herring fleet.")


def _the_bar(play: Script) -> None:
    entrances = (ANGER, BARNABY), (DESIRE, THRALE), (HOPE, ISAUDE), (COURAGE, JORY), (PRIDE, OAKE), (MERCY, TAMSIN)
    play.scene("2:16", "High water on the bar", *entrances)
    play.pace = 180
    play.note("Honoria leaves the pavilion and walks out along the white road. Forty sail are coming home in the dark.")
    with play.telling("He has set up his desk on the wreck of the Marigold. “It is all paid for,” he says."):
        play.do(showdown.begin_showdown)
    play.star()
    with play.telling("It makes no sound in the air. Under the water, eleven drowned men turn out for their watch."):
        _blow(play, JORY, "6 6 5 5 4 2", "ring the bell on the bar", whisper=True, words="Wake them. They owe you.")
    with play.telling("She names every child in Saltry who was told that Father was worth more wet."):
        _blow(play, THRALE, "6 5 5 4 4 4", "shame him")
    with play.telling("The Underwriter asks what the doctor's own word is worth, and Oake cannot think."):
        _blow(play, OAKE, "5 4 3 2 2 1", "declare him unfit")
    with play.telling("She carries a lantern down the one safe channel, and the first boats follow her in."):
        _blow(play, TAMSIN, "6 6 5 4 4 1", "light the fleet home", form=Form.SISU)
    with play.telling("The ink runs off a year of policies, and the sea goes black to the horizon."):
        _blow(play, ISAUDE, "6 5 4 4 2 1", "wash out his books", whisper=True, banked=3)
    with play.telling(
        "“The seven was mine, Miss Vesk. Yours was a one.” He says it in front of everybody. "
        "The Underwriter, who has built everything on her being fallible, drops his pen."
    ):
        _blow(play, BARNABY, "6 5 4 3 2 1", "tell the truth", whisper=True, banked=1)
    play.star()
    play.at("2:52")
    play.note("Thirty boats are still outside, and the ledger says the bar will be bare in four minutes. It is right.")
    play.do(
        showdown.principal_finishes,
        "Honoria, who has just learned that she was never wrong, makes the tide an hour late. "
        "The fleet comes in over the bar, and no table in Saltry has been trusted since.",
    )
    play.star()
    play.pace = 0
    with play.telling("Not one policy falls due. The Club is wound up, owing the chapel for candles."):
        play.do(cast.set_presence, SHADOW, Presence.GONE)
    play.note("Josiah Crake is found at dawn in his own lifeboat, rowing. Letty wades out and takes the other oar.")
    play.do(chapters.close_chapter, "Jory has hated the wrong person for a year. Start with him.", [JORY])


def _blow(play: Script, steward: int, dice: str, stakes: str, **plan: object) -> None:
    play.attempt(steward, dice, stakes, showdown=True, challenge=5, steps=4, **plan)


FIRST_HALF = (_the_auction, _the_foundry, _the_chapel)
SECOND_HALF = (_the_crypt, _the_lifeboat_house, _the_bar)
