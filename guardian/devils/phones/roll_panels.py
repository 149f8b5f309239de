"""The one roll in front of a player: its choices and its dice, or what it is waiting for."""

from guardian.devils.phones.drawings import dice_drawing, dice_pad
from guardian.devils.play.player import Player
from guardian.devils.play.results import ShownThrow
from guardian.devils.play.roll_choices import Alternative, RollChoice, needs
from guardian.devils.play.seat_roll import SeatRoll
from guardian.devils.rules.dice import dice_past_six, dice_thrown
from guardian.devils.rules.odds import percent
from guardian.phones.page import Child, Element, button, choice, element, figure, folded, group, section, words
from guardian.text import sentence, spelled

_SCORING = "Your best die counts, +1 for every other 4, 5 or 6. 3 makes a victory, 5 two, 7 three, and so on"
_STRIKING = "A form and Fury help most. A miss is not wasted: its victories are held for the next blow."


def throw(shown: ShownThrow) -> Element:
    working = f"{shown.who}: {shown.working}" if shown.who else shown.working
    return group("throw", dice_drawing(shown.faces), words(working, "small"))


def is_asked(roll: SeatRoll) -> bool:
    """Whether it waits for this player."""
    return bool(roll.lacking or roll.spoils)


def roll_panel(player: Player, roll: SeatRoll) -> Element | None:
    if roll.lacking:
        step, body = "dice", _throwing(player, roll)
    elif roll.spoils:
        step, body = (
            "spoils",
            [
                words("You win. Choose:", "name", "good"),
                choice(*roll.spoils.take, "choose", take=True, roll=roll.key),
                choice(*roll.spoils.leave, "choose", take=False, roll=roll.key),
            ],
        )
    else:
        verdict = ""
        if roll.winner:
            verdict = "You win. " if roll.winner is player.seat else f"{roll.winner} wins. "
        waits = f"Waiting for {roll.awaited}." if roll.awaited else f"{verdict}It is with the whisperer."
        step, body = "sent", [words(waits, "waits")]
    mine = next((each for each in player.waiting if each.key == roll.key), None)
    back = button("Take back", "withdraw", "quiet", item=roll.key) if mine else None
    look = "asks-you" if is_asked(roll) else ""
    look += " calls" if is_asked(roll) and roll.is_due else ""
    problem = words(mine.problem if mine else "", ink="bad")
    stakes, throws = words(roll.stakes and f"At stake: {roll.stakes}", "italic"), list(map(throw, roll.throws))
    parts = (*body, *throws) if roll.lacking else (*throws, *body)  # or another's dice would move the keys
    return section(roll.title, problem, stakes, *parts, back, look=look, key=f"{roll.key} {step}")


def _throwing(player: Player, roll: SeatRoll) -> list[Child]:
    prospect, attempt = roll.prospect, roll.attempt
    is_fixed = attempt and roll.is_own and all(each.name != "challenge" for each in player.choices)
    said = ", says the whisperer" if roll.challenge_set else ""
    pool = prospect.throwers[roll.side].pool
    more = "" if roll.lacking == dice_thrown(pool) else "more "
    most = "" if player.state.rules.no_victory_limit else ", up to five"
    dice = spelled(roll.lacking, f"{more}die", f"{more}dice")
    return [
        words(f"{needs(attempt)}{said}.", "strong") if attempt and is_fixed else None,
        words("The higher roll wins.") if len(prospect.throwers) > 1 else None,
        words(_STRIKING, "small") if attempt and attempt.showdown else None,
        *(_choice(each, roll.key) for each in player.choices),
        _odds(roll),
        words(roll.objection or " ".join(prospect.warnings), "small", "bad"),
        None
        if roll.objection
        else dice_pad(
            f"Throw {dice}, and tap {'it' if roll.lacking == 1 else 'them'} in",
            roll.lacking,
            pool,
            roll.key,
            roll.terms,
            player.last_roll,
        ),
        words(f"{sentence(prospect.working)} {_SCORING}{most}.".strip(), "small"),
        None if roll.is_due else button("Not now", "turn-away", "quiet", top=True),
    ]


def _odds(roll: SeatRoll) -> Element:
    prospect = roll.prospect
    pool, chances = prospect.throwers[roll.side].pool, prospect.chances
    if len(prospect.throwers) > 1:
        chances = chances[2 * roll.side]._replace(of="to win", ink="good"), chances[1]
    bonus = f", and +{dice_past_six(pool)}" if dice_past_six(pool) else ""
    figures = (
        figure(percent(each.chance), each.of, each.ink)
        for each in chances
        if each.chance or len(prospect.throwers) > 1 or each.ink == "good"
    )
    return element(
        "div", "figures", figure(dice_thrown(pool), f"dice{bonus}"), *figures, aria_live="polite", aria_atomic="true"
    )


def _choice(offered: RollChoice, key: str) -> Element:
    def pick(each: Alternative, look: str = "") -> Element:
        return choice(
            each.title, each.about, "plan", look, each.is_chosen, name=offered.name, value=each.value, roll=key
        )

    if not offered.picks:
        on = offered.is_on
        return choice(offered.title, offered.about, "plan", "switch", on, name=offered.name, value=not on, roll=key)
    if offered.name == "steps":
        steps = group("steps", *(pick(each, "step") for each in offered.picks))
        return element(
            "div",
            "stack tight",
            steps,
            words(offered.about, "small three-lines"),
            role="group",
            aria_label=offered.title,
            data_key="steps",
        )
    picks = group("stack tight", *map(pick, offered.picks))
    if offered.name == "ally":
        return group("stack tight", words(offered.about), picks, key="ally")
    return folded(offered.title, picks, about=offered.about, look="on" if offered.is_on else "")
