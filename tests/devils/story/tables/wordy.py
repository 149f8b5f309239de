"""A table that types a sentence for nearly everything. Played silently, it is a saga with no words."""

from functools import cache

from guardian.devils.parsing import arrivals
from guardian.devils.rules import cast, chapters, conflicts, shadow, showdown
from guardian.devils.rules.terms import Emotion, Form, Presence, Role, Word
from tests.devils.story.tables.table import FAIR, HIGH, LOW, Table

ANGER, DESIRE, HOPE, COURAGE, PRIDE, MERCY = Emotion
RUTH, COL, FINN, ODILE = 1, 2, 3, 4
_LORE = {
    "whisperer": "Sam",
    "principal": "Edith Marlowe",
    "past": "She was the signalwoman at Harrow Junction for thirty years.",
    "despair": "The company closed the line and nobody came to tell her.",
    "fall": "She kept setting the signals, and one night a train came.",
    "sanctuary": "A signal box on a moor",
    "season": "Late October",
}
_PEOPLE = (
    (ANGER, "Bea", "Ruth Calloway", Word.DAKU, "Her niece, who gave up a place at college to look after her."),
    (HOPE, "Jon", "Colonel Abel Strand", Word.GISBAN, "The director who voted to close the line."),
    (PRIDE, "Mei", "Finn Doyle", Word.LEKU, "A porter who always wanted her job."),
    (MERCY, "Tariq", "Odile Baptiste", Word.KALU, "The district nurse."),
)


def _first(t):
    t.begin("The lamp oil", (ANGER, RUTH))
    t.line("Edith is out of lamp oil and sends Ruth down to Harrow to get some before dark.")
    t.want(RUTH, "Get home before the last train")
    t.tries(RUTH, FAIR, "get credit at the shop", "Mr Budge grumbles but puts it on the slate.")
    t.enter(PRIDE, FINN)
    t.line("Finn is outside the shop, pretending he wasn't waiting for her.")
    t.whisper(PRIDE, "She thinks you're just a porter. Show her.")
    t.tries(FINN, LOW, "lift the whole barrel", "He drops it on his foot and the oil goes all over the street.",
            whisper=True, challenge=2)  # fmt: skip
    t.tries(FINN, HIGH, "", "Finn talks the oil back into the barrel. People cross themselves.", steps=2, challenge=2)
    t.challenge(MERCY, RUTH, (HIGH, LOW), "Ruth was going to laugh at him, but she binds up his foot instead.")
    t.begin("The waiting room", (HOPE, COL), (MERCY, ODILE))
    t.line("There is a boy asleep on the bench in the closed station, holding a ticket.")
    t.meet("Peter Lamb; a boy with a cardboard suitcase; dreams of meeting his father off the train")
    t.tries(ODILE, FAIR, "find out who he is waiting for", "His father went to the war. He has come here every day.")
    t.whisper(HOPE, "Tell him the train is only late.", refused=True)
    thing = t.meet("The Ticket Inspector; Sarrum; of Peter Lamb; a tall man with a punch", Role.DEMON, revealed=False)
    t.tries(COL, LOW, "hold the door shut", "Something on the other side is much stronger than he is.",
            challenge=3, foe=thing, steps=1)  # fmt: skip
    t.do(cast.reveal, thing)
    t.enter(HOPE, COL)
    t.tries(ODILE, HIGH, "get the boy out through the window", "She passes him out and climbs after him.",
            challenge=3, foe=thing, steps=2, fury=True)  # fmt: skip
    t.test("6", "Up in the box, Edith drops a cup.")
    t.begin("On the viaduct", (ANGER, RUTH), (PRIDE, FINN))
    t.line("They have to cross the viaduct in the dark, and the rails have started to hum.")
    t.tries(RUTH, LOW, "Can she get across before it comes?", "Her boot is stuck between two sleepers.", challenge=3)
    t.told("Edith throws every signal to red at once.", conflicts.rescue, RUTH)
    t.bursts("Every clock in the valley now stops for a minute at ten past nine.")
    t.fight(FINN, RUTH, (LOW, HIGH), "who carries the lamp in", "They scuffle on the steps and she bloodies his nose.")
    t.test("2")
    t.do(arrivals.reveal_shadow, "The Long Wait" + t.words("; nobody in Harrow will start anything new"))
    t.line("In the morning the whole town is standing on the platform with their bags packed.")
    t.told("Finn's boast comes back to him: the town now thinks he can bring the train.", chapters.close_chapter)
    return thing


def _second(t, inspector):
    t.next_chapter()
    t.begin("The platform", (PRIDE, FINN), (MERCY, ODILE), (HOPE, COL))
    t.line("It has been nine days. People have started to put up tents.")
    t.tries(ODILE, FAIR, "persuade the mothers to take the children home", "About half of them go.", challenge=2)
    t.do(shadow.cast_shadow, FINN)
    t.whisper(PRIDE, "Put on the stationmaster's hat.")
    t.tries(FINN, HIGH, "take charge of the crowd", "They do whatever he says. He likes it a lot.", whisper=True)
    t.tries(COL, LOW, "stand up to the Inspector", "He tries to give an order and no sound comes out.",
            challenge=3, foe=inspector, steps=3, form=Form.NOPANA)  # fmt: skip
    t.tries(FINN, HIGH, "", "Finn takes the punch off him and clips a hole right through his chest.",
            challenge=3, foe=inspector, steps=2)  # fmt: skip
    t.told("There is nothing left but a uniform.", cast.set_presence, inspector, Presence.GONE)
    t.tries(FINN, HIGH, "make them kneel", "The whole platform goes down on its knees.")
    t.fight(FINN, ODILE, (LOW, HIGH), "throw the nurse off the platform", "Odile slaps him, and he wakes up.")
    t.test("4")
    t.do(shadow.end_casting, FINN)
    t.begin("The end of the line", (ANGER, RUTH), (MERCY, ODILE), (PRIDE, FINN))
    t.line("They follow the rails into the tunnel and find a buffet car with all its lights on.")
    t.meet("Lady Agatha Penhallow; a bride who has waited forty years at the same table", Role.DARK_HEART)
    t.told("She asks them to sit down. She says it won't be long now.", showdown.begin_showdown)
    blow = {"showdown": True, "challenge": 5, "steps": 4}
    t.tries(RUTH, HIGH, "tell her he isn't coming", "Ruth says it three times, louder each time.", fury=True, **blow)
    t.test("1")
    t.tries(ODILE, "664411", "take away her teacup", "She won't let go of it.", **blow)
    t.tries(ODILE, HIGH, "", "Odile pulls the veil off. Underneath she is very old.", **blow)
    t.whisper(ANGER, "You waited too. Make her pay for it.")
    t.tries(RUTH, HIGH, "smash the clock", "She puts the lamp through the clock face.", whisper=True, **blow)
    t.tries(FINN, HIGH, "uncouple the car", "It rolls off backwards into the dark.", **blow)
    t.told(
        "", showdown.principal_finishes, t.words("Edith lets the train through, and everyone who was owed comes home.")
    )
    t.do(chapters.close_chapter, "", [COL])


def _third(t):
    t.next_chapter()
    t.begin("The signal box")
    t.line("Edith is sitting on the floor by the levers. She can't move any of them.")
    t.ally(ANGER, RUTH, HIGH, "Ruth wants her ten years back.")
    t.ally(HOPE, COL, FAIR, "The Colonel has written an apology and keeps folding it.")
    t.ally(PRIDE, FINN, FAIR, "Finn is already looking at the levers.")
    t.ally(MERCY, ODILE, FAIR)
    t.battle(ANGER, MERCY, (HIGH, LOW), "get up the stairs first", "Ruth shoves past her and bolts the door.")
    t.battle(PRIDE, ANGER, (LOW, HIGH), "break in", "He gets an arm through the window and she shuts it on him.")
    t.battle(HOPE, None, (LOW, HIGH), "keep the townspeople back", "They walk straight over him.")
    t.battle(ANGER, HOPE, (HIGH, FAIR), "", "She burns his letter in the stove without reading it.")
    epilogue = "Ruth sits with her a long time. Then she turns down the lamp, and Edith goes out with it.\n\n"
    t.do(chapters.close_chapter, epilogue=t.words(epilogue + "In the spring, Ruth takes the bus to college."))


@cache
def wordy(silent=False):
    table = Table("Harrow Junction", silent)
    table.found(_LORE, _PEOPLE)
    _second(table, _first(table))
    _third(table)
    return table
