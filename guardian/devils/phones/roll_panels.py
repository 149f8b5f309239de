"""Where a player rolls: their own pool, or their side of a roll against someone."""

from functools import lru_cache

from guardian.devils.phones.drawings import dice_drawing
from guardian.devils.play.player import Player, SeatRoll
from guardian.devils.play.prospect import Option
from guardian.devils.rules.dice import dice_text, dice_thrown, victories_text
from guardian.devils.rules.odds import percent
from guardian.devils.rules.terms import CHALLENGES
from guardian.phones.page import Child, Element, button, chips, figure, form, group, section, text_field, words
from guardian.text import spelled


@lru_cache(maxsize=32)
def _dice_form(key: str, pool: int, lacking: int) -> Element:
    more = "" if lacking == dice_thrown(pool) else "more "
    faces = text_field("dice", f"Your {spelled(lacking, f'{more}die', f'{more}dice')}, as thrown", digits=True)
    laptop = button("Roll for me", "roll", laptop=True, pool=pool, roll=key)
    return form("roll", "Send the dice", faces, also=laptop, pool=pool, roll=key)


def roll_panel(player: Player) -> Element | None:
    if not (roll := player.roll):
        return None
    alone, title = len(roll.prospect.throwers) == 1, roll.title
    throws = (
        group(
            "stack", dice_drawing(each.faces), words(each.working if alone else f"{each.who}: {each.working}", "small")
        )
        for each in roll.throws
    )
    if roll.is_own:
        others = (button(f"Roll for {name} instead", "turn", steward=each) for each, name in player.stewards.items())
        return section("Your roll", words(title, "name"), *others, *throws, *_next(player, roll))
    return section(title, *throws, *_next(player, roll), look="calls", key="asked" if roll.lacking else "rolled")


def _next(player: Player, roll: SeatRoll) -> list[Child]:
    if roll.lacking:
        return _pool(roll)
    if roll.contested and roll.winner is player.seat:
        name, won = roll.contested, victories_text(roll.throws[roll.side].victories)
        choices = group(
            "stack",
            words("You win. Choose:", "name"),
            button(f"Master {name}, who holds {won}", "choose", "primary", take=True, roll=roll.key),
            button(f"Leave {name}, and keep {won}", "choose", take=False, roll=roll.key),
        )
        return [choices]
    if roll.awaited:
        return [words(f"Waiting for {roll.awaited}.")]
    verdict = f"{roll.winner} wins. " if roll.winner else "A tie. " if roll.contested else ""
    return [words(f"{verdict}It is with the whisperer.")]


def _pool(roll: SeatRoll) -> list[Child]:
    prospect = roll.prospect
    pool, chances = prospect.throwers[roll.side].pool, prospect.chances
    if len(prospect.throwers) > 1:
        chances = chances[2 * roll.side]._replace(of="to win", ink="good"), chances[1]
    odds = group(
        "figures",
        figure(dice_text(pool), "to throw"),
        *(figure(percent(each.chance), each.of, each.ink) for each in chances),
    )
    against = CHALLENGES.get(roll.challenge_set or 0)
    return [
        words(f"The whisperer sets it at {against.numeral}: {against.opposition}.") if against else None,
        *_controls(roll),
        odds._replace(attributes=(*odds.attributes, ("aria-live", "polite"), ("aria-atomic", "true"))),
        *(words(note, "small") for note in (prospect.working, *prospect.notes) if note),
        words(" ".join(prospect.warnings), "small", "bad"),
        _dice_form(roll.key, pool, roll.lacking),
    ]


def _controls(roll: SeatRoll) -> list[Child]:
    def pick(option: Option, label: str, value: object, pressed: object) -> Element:
        return button(label, "plan", pressed=bool(pressed), name=option.name, value=value, roll=roll.key)

    rows: list[Child] = []
    switches = []
    for each in roll.options:
        if each.name == "form":
            forms = (
                pick(each, form or "", None if form is each.value else form, form is each.value)
                for form in each.choices
                if form
            )
            rows.append(
                chips("Cast into a form, +1", *forms, look="thirds")
                if len(each.choices) > 1
                else pick(each, "No form", None, False)
            )
        elif each.look == "switch":
            switches.append(pick(each, each.label, not each.value, each.value))
        else:
            label = "Steps into the fog" if each.name == "steps" else each.label
            rows.append(
                chips(label, *(pick(each, text, value, value == each.value) for value, text in each.choices.items()))
            )
    return [*rows, chips("Draw on", *switches) if switches else None]
