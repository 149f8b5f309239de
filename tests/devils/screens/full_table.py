"""A table in the thick of a scene, with all that a whisperer might have to hand, and long names."""

from dataclasses import replace

from guardian.devils.parsing import arrivals
from guardian.devils.rules import chapters, mastery, preparing, setup
from guardian.devils.rules.pieces import PreparedScene, Seat
from guardian.devils.rules.terms import Emotion, Word
from guardian.devils.story.ruleset import RULESET
from guardian.journal.events import note
from guardian.journal.session import begin

STEWARDS = ("Lavinia Cholmondeley", "Barnaby Fitzwilliam", "Dr Theodosia Oake", "Jory Pennyweather")
STEWARDS += ("Mrs Honoria Thrale", "Wilhelmina Marlowe")
PLAYERS = ("Bartholomew", "Anastasia", "Maximilian", "Josephine", "Christopher", "Alexandra")
GOALS = ("Get the ledger back before dawn", "Be thanked, just once", "Tear up the paper she signed")
GOALS += ("Hear the drowned bell again", "Carry supper to the pier", "Find the crypt stair")
OPINIONS = ("Tea should be too hot to drink.", "Anyone who rounds a number would steal a spoon.")
DREAMS = ("dreams of sailing to the moon's harbour", "dreams of a bell that the drowned can hear")
NOTE = "The verger has the key, and wants to be asked nicely. The tide reaches the crypt at nine."
TO_COME = ("The lifeboat house", "Lot forty", "High water on the bar")
STORY = ("The lamps go out along the quay.", "A dog barks under the pier.", "Somebody is ringing the bell.")
_CAST = f"""
    Dreamer: Nan Sparrow; a net mender; {DREAMS[0]}
    Dreamer: Ephraim Toll; a deaf bell-founder; {DREAMS[1]}
    Demon: The Lurcher; Mitu; of Nan Sparrow; a grey dog
    Shadow: The Drowning Club; it bets on wrecks
"""


def full_table(seats, chapter):
    """Seat N has cursed steward N. Anger masters the second steward, and nobody the rest."""
    session = begin(RULESET, "The Gasworks")

    def do(rule, *more, **named):
        session.save(rule(session.state, *more, **named))

    for number, word in enumerate(list(Word)[:seats], 1):
        do(setup.add_steward, STEWARDS[number - 1], word)
        do(mastery.set_goal, number, GOALS[number - 1])
    do(setup.set_seats, tuple(Seat(emotion, PLAYERS[at], at + 1) for at, emotion in enumerate(list(Emotion)[:seats])))
    do(setup.describe, {"principal": "Honoria Vesk-Abernethy", "opinions": "\n".join(OPINIONS)})
    do(arrivals.add_figures, _CAST, abroad=True, revealed=True)
    for _ in range(chapter - 1):
        do(chapters.close_chapter)
        do(chapters.open_chapter)
    first = PreparedScene(1, "Evensong", NOTE)
    do(preparing.add_scenes, [first, *(replace(first, title=each, note="") for each in TO_COME)])
    do(preparing.begin_prepared, 1)
    do(mastery.enter, 2, Emotion.ANGER)
    for line in STORY:
        session.save(note(line, True))
    return session.record
