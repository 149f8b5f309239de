"""The sample's first evening: an errand, and what is found instead."""

from guardian.devils.parsing import arrivals
from guardian.devils.parsing.notation import read_dice
from guardian.devils.rules import aims, cast, chapters, conflicts, mastery, rolls, shadow, storm, whispers
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.terms import Form, Presence, Role
from guardian.devils.story.sample.founding import (
    ANGER,
    BAILIFF,
    BARNABY,
    COURAGE,
    DESIRE,
    HOPE,
    ISAUDE,
    JORY,
    MERCY,
    NAN,
    OAKE,
    PRIDE,
    TAMSIN,
    THRALE,
)
from guardian.devils.story.script import Script


def _the_errand(play: Script) -> None:
    play.scene("0:22", "A ledger overdue", (ANGER, BARNABY))
    play.note("Honoria wants her old tide ledger fetched from the Harbour Office before the spring tides.")
    play.remark("She does not say why. Barnaby has his hat on before she has finished asking.")
    play.goal(BARNABY, "Reach the ledger before anyone else can read it")
    play.do(storm.roll_encounter, read_dice("3"))
    play.enter(HOPE, JORY)
    play.remark("Jory is on the Harbour Office steps, where he has slept every night since the inquest.")
    with play.telling("The porter remembers Barnaby's face but not his funeral, and lends him a candle."):
        play.attempt(BARNABY, "5 4", "talk past the night porter")
    play.do(whispers.mark, HOPE, "Break the door. Whatever is behind it might clear your name.")
    with play.telling("The iron glows like a firebox under his hands, and the door sags off its hinges."):
        play.attempt(JORY, "6 4 5 2", "force the strongroom", challenge=2, steps=1, whisper=True)
    with play.telling("Barnaby forgets to be cross about the door. He wants that book more than he can explain."):
        play.contest(DESIRE, BARNABY, "6 5", "4 2 1")
    play.note("The ledger's shelf is bare. A pawn ticket lies where it should be.")
    play.star()


def _the_pawnshop(play: Script) -> None:
    play.scene("0:50", "Three brass balls in Limpet Lane")
    play.do(mastery.carry_over)
    play.remark("The shop is all sextants and Sunday boots. Every ticket has a widow's name on it.")
    play.do(storm.roll_encounter, read_dice("5"))
    nan = "Nan Sparrow; a pawnbroker's girl in a dead sailor's coat; dreams of walking to France along the sea bed"
    play.do(arrivals.add_figures, nan, abroad=True, revealed=True)
    play.instantly(cast.play_dreamer, NAN, COURAGE)
    with play.telling("“We don't tell,” says Nan. “It's the only thing we sell that's new.”"):
        play.attempt(BARNABY, "3 2", "learn who bought the ledger", challenge=2, foe=NAN, spend_held=False)
    with play.telling(
        "The tea drains away, and there is the road to Calais, with crabs on it. Nan looks for a long time. "
        "The buyer, she says, paid in wet sovereigns."
    ):
        play.attempt(BARNABY, "4 4 1", "show her the sea bed in a teacup", challenge=2, foe=NAN, steps=1)
    with play.telling("Jory finds his own jacket on the rail, at ninepence. He is too proud to ask for it."):
        play.contest(PRIDE, JORY, "5 5", "3 3 1", take=False)
    play.instantly(aims.end_goal, BARNABY, False, "Somebody has read it by now. Barnaby would only like to know who.")
    play.note("Nan has read the ledger. She knows the seven is in Barnaby's hand, not Honoria's.", shared=False)


def _the_flats(play: Script) -> None:
    play.scene("1:12", "Caught on the cockle flats", (COURAGE, THRALE))
    play.remark("Mrs Thrale is carrying a mutton pie out to the pier, as she does every night. It is never eaten.")
    play.goal(THRALE, "Get Miss Vesk to eat something")
    play.do(storm.roll_encounter, read_dice("2"))
    play.enter(MERCY, TAMSIN)
    play.remark("Tamsin hears the tide turn, a mile off, and sees who is still out on the sand.")
    play.do(whispers.refuse_whisper, MERCY, "Leave the old woman. She has had her years.")
    dare = "Only a coward would take the causeway."
    with play.telling("The water is at her waist. She holds the pie over her head."):
        play.attempt(THRALE, "5 3 2 2 1", "outwalk the flood", challenge=3, steps=2, whisper=True, words=dare)
    with play.telling("She speaks to the Channel as she would to a lodger with muddy boots, and it goes outside."):
        play.attempt(THRALE, "6 5 4 2 1 1", "order the water back", challenge=3, steps=2, fury=True)
    with play.telling("In the pavilion, Honoria hears a small sound, like a cup in a hot basin."):
        play.test_glass("6")
    play.attempt(TAMSIN, "2 1", "pull free of the quicksand", challenge=2)
    with play.telling("It has her to the collarbones. She would sooner sink than call the one name that would help."):
        play.attempt(TAMSIN, "3 3 1", challenge=2, steps=1)
    with play.telling("Honoria comes anyway, barefoot, with her pen still in her hand."):
        play.do(conflicts.rescue, TAMSIN)
    play.burst("6 4 3 2 2 1", "A road of dry white sand now crosses the bay, and no tide will cover it.")
    play.star()


def _the_asylum(play: Script) -> None:
    play.scene("1:44", "Visiting hour at St Brannock's", (PRIDE, OAKE))
    play.remark("Honoria spent a winter here after the wreck. Dr Oake has come to take his signature back.")
    play.goal(OAKE, "Undo what he signed")
    play.do(storm.roll_encounter, read_dice("1"))
    play.enter(ANGER, ISAUDE)
    play.do(shadow.cast_shadow, OAKE)
    with play.telling("He diagnoses all five governors, correctly, and they go home to bed."):
        play.attempt(OAKE, "6 5 4 4 1", "overrule the governors", challenge=2)
    boast = "They should be on their knees to you."
    with play.telling("Sixty doors swing open. Nobody thanks him, and he notices."):
        play.attempt(OAKE, "6 6 4 2 3 1", "open every cell", challenge=3, steps=1, whisper=True, words=boast)
    with play.telling("It burns beautifully. He looks about for anything else with her name in it."):
        play.attempt(OAKE, "5 4 4", "burn the admissions book", challenge=2)
    play.instantly(aims.end_goal, OAKE, True)
    fight = Attempt(OAKE, stakes="throw Isaude's letters on the same fire")
    with play.telling("Isaude pins his sleeve to the mantelpiece, and some of his wrist. She saves thirty-nine."):
        play.clash(fight, "5 4 2 1 1", Attempt(ISAUDE, 2, whisper=True, words="Use the palette knife."), "6 5 5 2 1")
    play.star()
    play.test_glass("4")
    with play.telling("He stitches the wrist himself, and asks if the fortieth was important. It was the first."):
        play.do(shadow.end_phase, OAKE)


def _the_sea_wall(play: Script) -> None:
    play.scene("2:18", "The sea wall by night", (MERCY, JORY), (ANGER, ISAUDE))
    play.remark("Nan has seen the white road, and has come down with a bundle and her best boots.")
    play.instantly(aims.further_dream, NAN, "It is the first mile of the way to France, and she has paced it twice.")
    bailiff = "The Bailiff; Sarrum; of Nan Sparrow; a dripping officer with a writ against anyone who leaves town"
    play.do(arrivals.add_figures, bailiff, Role.DEMON, abroad=True, revealed=True)
    with play.telling("Her boots fill with lead."):
        play.do(rolls.roll_plain, rolls.Plain(foe=BAILIFF, text="serve its writ on Nan"), read_dice("5 4 2 2"))
    play.do(whispers.mark, MERCY, "Put the poor thing out of its misery.")
    with play.telling("His arm comes down as a shovel with an edge on it, and hits only fog. He does not come out."):
        play.attempt(
            JORY, "4 3 3 2 1 1", "cut it down", challenge=3, foe=BAILIFF, steps=3, form=Form.ALANI, whisper=True
        )
    with play.telling("One wash of Prussian blue, and the writ is a chart of open water. The Bailiff drowns in it."):
        play.attempt(ISAUDE, "6 6 5 4 2", "paint out the writ", challenge=3, foe=BAILIFF, steps=2, form=Form.NOPANA)
    play.do(cast.set_presence, BAILIFF, Presence.GONE)
    play.remark("All that is left of it is a pocketful of printed forms, each with a sailor's name and a date to come.")
    play.at("2:48")
    play.instantly(storm.ask_for_the_shadow)
    play.instantly(storm.suggest_shadow, DESIRE, "People have started to do well out of the wrecks.")
    play.instantly(storm.suggest_shadow, MERCY, "It should look like a charity for widows.")
    play.instantly(storm.suggest_shadow, HOPE, "Nobody mends the lifeboat any more.")
    play.do(arrivals.reveal_shadow, "The Drowning Club; half of Saltry holds a policy on a neighbour's life at sea")
    play.note("Every policy is dated from Honoria's ledger. Someone is using it to choose the wrecks.")
    play.star()
    play.do(chapters.close_chapter, "Open at the auction. Wren and Dai have had the least to do.", [JORY])


SCENES = (_the_errand, _the_pawnshop, _the_flats, _the_asylum, _the_sea_wall)
