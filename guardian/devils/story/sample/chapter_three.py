"""The sample's last evening: the glass is empty, and each steward wants something of what is left."""

from guardian.devils.parsing.notation import read_dice
from guardian.devils.rules import cast, chapters, whispers, winds
from guardian.devils.rules.terms import Emotion, Presence
from guardian.devils.story.sample.founding import (
    ANGER,
    BARNABY,
    COURAGE,
    DESIRE,
    HOPE,
    ISAUDE,
    JORY,
    LURCHER,
    MERCY,
    NAN,
    OAKE,
    PRIDE,
    TAMSIN,
    THRALE,
)
from guardian.devils.story.script import Script

_EPILOGUE = """\
They woke in their own beds, a year older, with sand in the sheets. Dr Oake runs St Brannock's with the doors open. \
Tamsin pilots the herring fleet. Jory got his jacket out of pawn, and on the anniversary he and Barnaby row out to \
the bar together, not speaking, and ring the bell.

Barnaby reckons the tides now. He crosses his sevens. Isaude has begun a forty-first letter, and posts a page of it \
on every ebb. In June a card came to Limpet Lane from Calais, rather damp.

Mrs Thrale has let the room. She still has the plate."""


def _slack_water(play: Script) -> None:
    play.next_chapter()
    play.pace = 300
    play.scene("0:02", "Slack water")
    play.note(
        "It is March in the pavilion, for the first time. Honoria sits with a blanket on her knees and tells "
        "the sea to go out, and it takes no notice. All six of them have seen."
    )
    play.star()
    for emotion, steward, dice, goal, happened in (
        (
            ANGER,
            JORY,
            "6 5 4 4 2",
            "Make her pay for the eleven",
            "“She could have stopped the tide that night too.” Jory goes to find a boathook.",
        ),
        (
            DESIRE,
            BARNABY,
            "5 4 3 2 1",
            "Have the sea obey him",
            "Barnaby has confessed, and feels he is owed something for it. He tries on her chair.",
        ),
        (HOPE, ISAUDE, "6 4 2 1", "Deliver the letters", "Isaude ties up thirty-nine letters with a bit of net."),
        (
            COURAGE,
            TAMSIN,
            "4 3 2 1 1",
            "Hide her where nobody will look",
            "Tamsin knows a cave. She is not sure which of them it is for.",
        ),
        (
            PRIDE,
            OAKE,
            "5 4 2",
            "Be forgiven, in writing",
            "Dr Oake drafts his own pardon, and leaves a space for her name.",
        ),
        (MERCY, THRALE, "6 5 4", "Get Miss Vesk to eat something", "Mrs Thrale lights the stove."),
    ):
        with play.telling(happened):
            play.do(winds.roll_opening, winds.Opening(emotion, steward), read_dice(dice))
        play.goal(steward, goal)


def _the_pier(play: Script) -> None:
    play.scene("0:48", "The length of the pier")
    play.note("There is one way to the pavilion, six feet wide and mostly burnt.")
    play.do(whispers.mark, ANGER, "He only wrote it. She let you swim.")
    with play.telling("Jory holds him over the rail for a good while, and then, to his own disgust, puts him back."):
        _battle(play, ANGER, "6 6 4 3 2", DESIRE, "5 3 2 1 1", "settle with Barnaby first")
    play.star()
    with play.telling("The wind has the pardon out of his hand. He starts after it, stops, and lets it go."):
        _battle(play, PRIDE, "4 3 3", COURAGE, "6 4 2 1 1", "get past Tamsin with his paper")
    with play.telling("Neither will go second, so they stand in the door until they are both ashamed."):
        _battle(play, HOPE, "5 4 2 1", DESIRE, "6 3 2 2 1", "be the first to speak to her")
    with play.telling("She gives him the potatoes to peel. He has done four before he remembers to be a god."):
        _battle(play, MERCY, "6 5 4", DESIRE, "4 4 2 1 1", "get Barnaby out of that chair")


def _the_dreamers(play: Script) -> None:
    play.scene("1:32", "Callers")
    play.note("Nan and Ephraim come along the white road with the grey dog behind. They want their miracles finished.")
    with play.telling("Nan will not be frightened off. She has a right to say goodbye, and says it."):
        _battle(play, COURAGE, "3 3 2 1 1", None, "6 4 2", "turn the dreamers away")
    with play.telling(
        "Mrs Thrale tells Nan that the road goes all the way if nobody is watching, and gives the dog a bone so large "
        "that it has to stay. They watch her until she is a speck, and then politely stop."
    ):
        _battle(play, MERCY, "6 6 5", None, "4 2 1", "send Nan off without troubling Miss Vesk")
    play.star()
    play.do(cast.set_presence, LURCHER, Presence.GONE)
    play.instantly(cast.set_presence, NAN, Presence.GONE)
    with play.telling("Honoria reads all thirty-nine, corrects a date, and keeps hold of Isaude's hand."):
        _battle(play, HOPE, "6 5 4 1", PRIDE, "5 3 2", "have an hour alone with her")
    play.star()
    play.remark("Dai is two ahead and has noticed. Offer the pillow.", shared=False)


def _supper(play: Script) -> None:
    play.scene("2:15", "A covered plate")
    play.note("Jory comes in with the boathook at dusk. Honoria moves the blanket, to give him a clear aim.")
    play.do(whispers.refuse_whisper, MERCY, banked=6)
    with play.telling(
        "Mrs Thrale asks him when he last had anything hot. He tries to answer. She takes the boathook "
        "and stands it with the umbrellas, and he cries like a boiler letting down."
    ):
        _battle(play, MERCY, "6 6 4", ANGER, "5 4 3 2 2", "keep Jory from killing her")
    play.star()
    play.do(whispers.mark, MERCY, "You know what it will do to her. Take off the cover.")
    with play.telling("Isaude understands a moment too late what a living woman's supper would mean."):
        _battle(play, MERCY, "6 5 4", HOPE, "6 3 2 1", "put the plate in front of her")
    play.note(
        "It is mutton pie. Honoria says that she is not hungry, and then that she might manage a corner. "
        "She finishes it. She asks the time, and when they tell her it is about eight she says that will do."
    )
    play.star()
    play.note("The tide comes in through the pavilion floor, quite gently, and goes out with her.")
    play.do(chapters.close_chapter, epilogue=_EPILOGUE)


def _battle(play: Script, first: Emotion, dice: str, second: Emotion | None, against: str, stakes: str) -> None:
    play.do(winds.roll_battle, winds.Battle(first, second, stakes), read_dice(dice), read_dice(against))


SCENES = (_slack_water, _the_pier, _the_dreamers, _supper)
