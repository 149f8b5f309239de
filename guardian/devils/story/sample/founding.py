"""The sample's people, and what its whisperer prepared between the first two evenings."""

from guardian.devils.parsing import arrivals
from guardian.devils.rules import cast, setup, whispers
from guardian.devils.rules.pieces import Figure, Pictured, Seat
from guardian.devils.rules.terms import Emotion, Force, Role, Word
from guardian.devils.story.script import Script
from guardian.journal.events import Move

ANGER, DESIRE, HOPE, COURAGE, PRIDE, MERCY = Emotion
BARNABY, THRALE, JORY, ISAUDE, OAKE, TAMSIN = range(1, 7)
NAN, BAILIFF, SHADOW, CRAKE, HEART, EPHRAIM, LURCHER, CHORISTER, SAMPHIRE, AUCTIONEER = range(1, 11)

_STEWARDS = (
    ("Barnaby Quill", Word.LEKU, "A copying clerk who checked her sums for nine years and was never thanked."),
    ("Mrs Thrale", Word.KALU, "Her landlady, who still leaves a covered plate on the stairs."),
    ("Jory Pike", Word.DAKU, "A stoker, and the only man to swim away from the Marigold."),
    ("Isaude Marl", Word.NASAQ, "A chart colourist with forty unsent letters in her paintbox."),
    ("Dr Oake", Word.GISBAN, "The physician who signed the paper that shut her away."),
    ("Tamsin Reed", Word.ADDAR, "A cockle girl who saw her walk out over the water."),
)
_PRONOUNS = {BARNABY: "he", THRALE: "she", JORY: "he", ISAUDE: "she", OAKE: "he", TAMSIN: "she"}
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


def set_up(play: Script) -> None:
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
    given = (cast.show_as(play.state, Pictured("steward", each), pronouns=_PRONOUNS[each]) for each in _PRONOUNS)
    play.instantly(lambda _: Move("pronouns", tuple(event for move in given for event in move.events)))


def prepare(play: Script) -> None:
    play.do(
        arrivals.add_figures,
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
    play.do(arrivals.add_figures, prepared)
    play.do(whispers.bank_whispers, _WHISPERS)
    play.next_chapter()
