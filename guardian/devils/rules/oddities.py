"""States that no play can reach, but that striking out or mending an old entry can."""

from guardian.devils.rules.state import State
from guardian.devils.rules.terms import LAST_CHAPTER, SHATTERING_CRACK, Due, Ending
from guardian.devils.rules.winds import standings


def oddities(state: State) -> list[str]:
    glass, showdown = state.glass, state.showdown
    fate = any(owed.what is Due.FATE for owed in state.owed)
    victor = standings(state).victor
    judged = state.ending in (Ending.DESTROYED, Ending.RECOVERED) and not state.rules.lead_wins_at_once
    checks: list[tuple[object, str]] = [
        (
            state.ending is Ending.SHATTERED and not glass.shattered,
            "The saga ends in shattering, but the glass is whole.",
        ),
        (fate and not glass.shattered, "The shattered glass's fate is owed, but the glass is whole."),
        (glass.shattered and glass.cracks < SHATTERING_CRACK, "The glass is shattered with fewer than six cracks."),
        (not glass.shattered and glass.cracks >= SHATTERING_CRACK, "The glass has six cracks and has not shattered."),
        (state.chapter == LAST_CHAPTER and not glass.empty, "The glass is not empty in chapter three."),
        (showdown and not showdown.over and not showdown.to_go, "The dark heart has all its wounds and still stands."),
        (
            showdown and showdown.over and not showdown.by_principal and showdown.to_go,
            "The dark heart has fallen with too few wounds.",
        ),
        (judged and state.victor != (victor and victor.id), "The ending no longer follows from the standings."),
    ]
    for who in state.roster.values():
        holders = {"masters": who.master, "is allied with": who.ally, "casts": who.casting and who.casting.caster}
        for verb, emotion in holders.items():
            through = "a shadow through " if verb == "casts" else ""
            checks.append(
                (emotion and not state.seat(emotion), f"{emotion} has no seat, yet {verb} {through}{who.name}.")
            )
        twice = who.master and state.mastered_by(who.master) is not who and not who.removed
        checks.append((twice, f"{who.master} masters two stewards at once."))
    return [text for odd, text in checks if odd]
