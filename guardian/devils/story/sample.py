"""The sample campaign, The Tide Ledger: six seats, stopped halfway through chapter two."""

from datetime import UTC, datetime, timedelta

from guardian.devils.rules import cast, chapters, conflicts, mastery, rolls, setup, shadow, storm, whispers
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.notation import read_dice
from guardian.devils.rules.pieces import Figure, Seat
from guardian.devils.rules.terms import Emotion, Force, Form, Presence, Role, Word
from guardian.devils.story.script import BETWEEN_CHAPTERS, Script
from guardian.journal.campaign import Record

ANGER, DESIRE, HOPE, COURAGE, PRIDE, MERCY = Emotion
BARNABY, THRALE, JORY, ISAUDE, OAKE, TAMSIN = range(1, 7)
NAN, BAILIFF, SHADOW, CRAKE, HEART, EPHRAIM, LURCHER, CHORISTER = range(1, 9)

_STEWARDS = (
    ("Barnaby Quill", Word.LEKU, "A copying clerk who checked her sums for nine years and was never thanked."),
    ("Mrs Thrale", Word.KALU, "Her landlady, who still leaves a covered plate on the stairs."),
    ("Jory Pike", Word.DAKU, "A stoker, and the only man to swim away from the Marigold."),
    ("Isaude Marl", Word.NASAQ, "A chart colourist with forty unsent letters in her paintbox."),
    ("Dr Oake", Word.GISBAN, "The physician who signed the paper that shut her away."),
    ("Tamsin Reed", Word.ADDAR, "A cockle girl who saw her walk out over the water."),
)
_SEATS = (
    Seat(ANGER, "Priya", JORY, Force.FURY),
    Seat(DESIRE, "Tomasz", BARNABY, Force.WONDER),
    Seat(HOPE, "Wren", ISAUDE, Force.WONDER),
    Seat(COURAGE, "Kofi", TAMSIN, Force.WONDER),
    Seat(PRIDE, "Inés", OAKE, Force.FURY),
    Seat(MERCY, "Dai", THRALE, Force.WONDER),
)
_WHISPERS = """
    Anger: He laughed at the inquest. You heard him.
    Desire: One page would never be missed.
    Hope: Promise her the ship is coming. What harm is a day's happiness?
    Courage: Go in alone, and they will have to stop calling you a child.
    Pride: Let them drown a little before you tell them you were right.
    Mercy: It would be kinder if he never woke to hear it.
"""


def sample() -> Record:
    return played().session.record


def played() -> Script:
    last_night = datetime.now(UTC).replace(hour=19, minute=0, second=0) - timedelta(days=1)
    play = Script("The Tide Ledger", last_night - BETWEEN_CHAPTERS)
    play.pace = 147
    for part in (_set_up, _the_errand, _the_flats, _the_asylum, _the_sea_wall, _prepare, _the_auction, _the_chapel):
        part(play)
    return play


def _set_up(play: Script) -> None:
    play.do(
        setup.describe,
        {
            "whisperer": "Marguerite",
            "principal": "Honoria Vesk",
            "past": "She reckoned the tide tables for the port of Saltry, and had never been out by a minute.",
            "despair": "One miscopied seven put the packet Marigold on the bar, with her brother at the wheel.",
            "fall": "She walked into the ebb to join him. The sea stood back, and has obeyed her ever since.",
            "opinions": "Tea should be too hot to drink.\nAnyone who rounds a number would also steal a spoon.",
            "sanctuary": "The pavilion at the end of a burnt pier",
            "land": "Miles of ribbed sand, with a wreck for every year of her life.",
            "barrier": "A tide that comes in faster than a horse can run.",
            "season": "The last raw week of February",
        },
    )
    for name, word, about in _STEWARDS:
        play.do(setup.add_steward, name, word, about)
    play.do(setup.set_seats, _SEATS)


def _the_errand(play: Script) -> None:
    play.scene("0:22", "A ledger overdue", (ANGER, BARNABY))
    play.note("Honoria wants her old tide ledger fetched from the Harbour Office before the spring tides.")
    play.do(storm.roll_encounter, read_dice("3"))
    play.enter(HOPE, JORY)
    play.attempt(BARNABY, "5 4", "talk past the night porter")
    play.do(whispers.mark, HOPE, "Break the door. Whatever is behind it might clear your name.")
    play.attempt(JORY, "6 4 5 2", "force the strongroom", challenge=2, steps=1, whisper=True)
    play.contest(DESIRE, BARNABY, "6 5", "4 2 1")
    play.note("The ledger's shelf is bare. A pawn ticket lies where it should be.")

    play.scene("0:50", "Three brass balls in Limpet Lane")
    play.do(mastery.carry_over)
    play.do(storm.roll_encounter, read_dice("5"))
    nan = "Nan Sparrow; a pawnbroker's girl in a dead sailor's coat; dreams of walking to France along the sea bed"
    play.do(cast.add_figures, nan, abroad=True, revealed=True)
    play.attempt(BARNABY, "3 2", "learn who bought the ledger", challenge=2, foe=NAN, spend_held=False)
    play.attempt(BARNABY, "4 4 1", "show her the sea bed in a teacup", challenge=2, foe=NAN, steps=1)
    play.contest(PRIDE, JORY, "5 5", "3 3 1", take=False)
    play.note("Nan has read the ledger. She knows the seven is in Barnaby's hand, not Honoria's.", shared=False)


def _the_flats(play: Script) -> None:
    play.scene("1:12", "Caught on the cockle flats", (COURAGE, THRALE))
    play.do(storm.roll_encounter, read_dice("2"))
    play.enter(MERCY, TAMSIN)
    play.do(whispers.refuse_whisper, MERCY, "Leave the old woman. She has had her years.")
    dare = "Only a coward would take the causeway."
    play.attempt(THRALE, "5 3 2 2 1", "outwalk the flood", challenge=3, steps=2, whisper=True, words=dare)
    play.attempt(THRALE, "6 5 4 2 1 1", "order the water back", challenge=3, steps=2, fury=True)
    play.test_glass("6")
    play.attempt(TAMSIN, "2 1", "pull free of the quicksand", challenge=2)
    play.attempt(TAMSIN, "3 3 1", challenge=2, steps=1)
    play.do(conflicts.rescue, TAMSIN)
    play.burst("6 4 3 2 2 1", "A road of dry white sand now crosses the bay, and no tide will cover it.")


def _the_asylum(play: Script) -> None:
    play.scene("1:44", "Visiting hour at St Brannock's", (PRIDE, OAKE))
    play.do(storm.roll_encounter, read_dice("1"))
    play.enter(ANGER, ISAUDE)
    play.do(shadow.cast_shadow, OAKE)
    play.attempt(OAKE, "6 5 4 4 1", "overrule the governors", challenge=2)
    boast = "They should be on their knees to you."
    play.attempt(OAKE, "6 6 4 2 3 1", "open every cell", challenge=3, steps=1, whisper=True, words=boast)
    play.attempt(OAKE, "5 4 4", "burn the admissions book", challenge=2)
    fight = Attempt(OAKE, stakes="throw Isaude's letters on the same fire")
    play.clash(fight, "5 4 2 1 1", Attempt(ISAUDE, 2, whisper=True, words="Use the palette knife."), "6 5 5 2 1")
    play.test_glass("4")
    play.do(shadow.end_phase, OAKE)


def _the_sea_wall(play: Script) -> None:
    play.scene("2:18", "The sea wall by night", (MERCY, JORY), (ANGER, ISAUDE))
    bailiff = "The Bailiff; Sarrum; of Nan Sparrow; a dripping officer with a writ against anyone who leaves town"
    play.do(cast.add_figures, bailiff, Role.DEMON, abroad=True, revealed=True)
    play.do(rolls.roll_plain, rolls.Plain(foe=BAILIFF, text="It serves its writ on Nan."), read_dice("5 4 2 2"))
    play.do(whispers.mark, MERCY, "Put the poor thing out of its misery.")
    play.attempt(JORY, "4 3 3 2 1 1", "cut it down", challenge=3, foe=BAILIFF, steps=3, form=Form.ALANI, whisper=True)
    play.attempt(ISAUDE, "6 6 5 4 2", "paint out the writ", challenge=3, foe=BAILIFF, steps=2, form=Form.NOPANA)
    play.do(cast.set_presence, BAILIFF, Presence.GONE)
    play.at("2:48")
    play.do(cast.reveal_shadow, "The Drowning Club; half of Saltry holds a policy on a neighbour's life at sea")
    play.note("Every policy is dated from Honoria's ledger. Someone is using it to choose the wrecks.")
    play.do(chapters.close_chapter, "Open at the auction. Wren and Dai have had the least to do.", [JORY])


def _prepare(play: Script) -> None:
    play.do(
        cast.add_figures,
        "Josiah Crake; a lifeboat coxswain with salt-white hands; dreams of a winter when nobody drowns",
    )
    secret = "He bought the ledger. He believes that a wreck foretold is a wreck nobody has to grieve."
    heart = Figure(0, Role.DARK_HEART, "The Underwriter", "A dry man in a wet room", parent=CRAKE, notes=secret)
    play.do(cast.add_figure, heart)
    prepared = """
        Ephraim Toll; a deaf bell-founder; dreams of casting a bell that the drowned can hear
        Demon: The Lurcher; Sisu; of Nan Sparrow; a grey dog that always leads her home again
        Demon: The Chorister; greater Bu'idu; of Ephraim Toll; a hymn that steals the singer's breath
        Demon: Widow Samphire; Mitu; of Ephraim Toll; a mourner who buys up bronze for coffin plates
    """
    play.do(cast.add_figures, prepared)
    play.do(whispers.bank_whispers, _WHISPERS)
    play.next_chapter()


def _the_auction(play: Script) -> None:
    play.scene("0:03", "Lot forty, a ship's bell", (HOPE, TAMSIN), (DESIRE, THRALE))
    play.do(cast.bring_in, EPHRAIM)
    play.attempt(THRALE, "6 5 4 1", "outbid the Club with buttons", challenge=2, steps=1, whisper=True, banked=2)
    play.attempt(TAMSIN, "=8", "slip out with the clapper", steps=1)
    play.contest(COURAGE, TAMSIN, "5 2 1", "4 4 2 1")
    play.do(cast.bring_in, LURCHER)
    play.attempt(TAMSIN, "6 4 3 3 2 1", "shake off the dog", challenge=3, foe=LURCHER, steps=4)
    play.attempt(THRALE, "6 6 5 4 2 1", "empty the saleroom", challenge=3, steps=2, fury=True)
    play.test_glass("5")

    play.scene("0:31", "The foundry floods", (MERCY, OAKE), (COURAGE, JORY))
    play.do(whispers.mark, COURAGE, "Stand where the metal will fall. Let them see you do it.")
    play.attempt(JORY, "6 5 4 3 2 2", "hold up the crucible", challenge=3, steps=2, fury=True, whisper=True)
    play.test_glass("6")
    play.burst("5 4 3 2 1 1", "Every bell in Saltry has cracked, and now rings only under water.")
    play.attempt(OAKE, "6 4 4", "bring Ephraim round", steps=1)
    play.contest(ANGER, JORY, "6 4 2 1", "5 3 3 1", take=False)


def _the_chapel(play: Script) -> None:
    play.scene("0:58", "Evensong in the Mariners' Chapel", (HOPE, ISAUDE), (DESIRE, BARNABY), (MERCY, TAMSIN))
    play.do(cast.bring_in, CHORISTER)
    play.do(shadow.cast_shadow, ISAUDE)
    play.attempt(ISAUDE, "6 5 4 4 2 1", "sing against the hymn", challenge=4, foe=CHORISTER, steps=1)
    play.enter(PRIDE, JORY)
    play.attempt(JORY, "5 3 3 2 1 1", "tear out the organ", challenge=2, steps=3, form=Form.MITU)
    play.note("The Club meets beneath the chapel. Its chairman's seat is always wet.")
    play.do(mastery.end_grace, BARNABY)
    play.contest(ANGER, BARNABY, "6 5 2 1 1", "5 4 3 2")
    play.attempt(TAMSIN, "4 2 1", "find the crypt stair", challenge=3, steps=1)
    play.attempt(ISAUDE, "6 6 5 4 3 1", "silence the Chorister", challenge=4, foe=CHORISTER, steps=2, fury=True)
    play.at("1:32:10")
