"""What running an evening takes, on one page in black type that can be read by a candle."""

from collections.abc import Callable

from guardian.devils.rules import INITIAL
from guardian.devils.rules.fog import CHARM, FURY_DICE, STEPS_FOR_POWERS, most_steps
from guardian.devils.rules.house import Banking, HouseRules
from guardian.devils.rules.terms import CHALLENGES, WINNING_LEAD
from guardian.devils.sheets.parts import IMPRINT, state_of, strength_table, two_rows, victories_table
from guardian.devils.story.reference import GLASS_TESTS
from guardian.printing import flow
from guardian.printing.fonts import Style
from guardian.printing.geometry import Box
from guardian.printing.pen import Pen
from guardian.printing.sheets import Job
from guardian.printing.typesetting import Span

LEAST_SIZE = 14.0
_LARGEST_SIZE = 17.0
_BANKED = {
    Banking.WINNER: "the higher value banks its victories",
    Banking.DIFFERENCE: "the higher value banks the difference in victories",
    Banking.BOTH: "each side banks its victories",
}


def draw(pen: Pen, job: Job) -> None:
    page(pen, state_of(job).rules, IMPRINT)


def page(pen: Pen, rules: HouseRules, footer: str) -> None:
    foot, room = pen.page().cut_bottom(10, 4)
    pen.text(foot, footer, Style(8.5, "italic"), "centre", least=7)
    (strips,) = flow.fit(lambda size: _compose(rules, room.width, size), [room.height], _LARGEST_SIZE, LEAST_SIZE)
    flow.place(pen, room, strips)


def _compose(rules: HouseRules, width: float, size: float) -> list[flow.Strip]:
    def heading(title: str) -> flow.Strip:
        return flow.ruled_heading(title, size * 1.15, before=size * 0.45)

    def rule(term: str, text: str) -> list[flow.Strip]:
        words = (Span(f"{term}  ", Style(size, "bold")), Span(text, Style(size)))
        return flow.prose(words, Style(size), width, before=size * 0.15)

    def rules_of(texts: dict[str, str]) -> list[flow.Strip]:
        return [strip for term, text in texts.items() for strip in rule(term, text)]

    def table(draw: Callable[[Pen, Box], None]) -> flow.Strip:
        return flow.Strip(size * 2.9, lambda pen, box: draw(pen, box.inset(0, size * 0.2)), size * 0.1)

    return [
        heading("A steward's roll"),
        *rules_of(_pool(rules)),
        table(lambda pen, box: victories_table(pen, box, rules, size)),
        *rules_of(_outcomes()),
        heading("An emotion's strength: marks plus victories"),
        table(lambda pen, box: strength_table(pen, box, LEAST_SIZE)),
        *rules_of(_contest(rules)),
        heading("The heart glass: a test is one die plus the cracks"),
        table(lambda pen, box: two_rows(pen, box, ("Total", "The glass"), GLASS_TESTS, LEAST_SIZE)),
        *rules_of(_glass()),
        heading("The shadow and the endings"),
        *rules_of(_endings(rules)),
    ]


def _pool(rules: HouseRules) -> dict[str, str]:
    steps = most_steps(INITIAL._replace(rules=rules))
    needs = ", ".join(f"{each.name} {each.victories}" for each in CHALLENGES.values())
    spends = ", spends 1 Fury" if rules.fury_spends_point else ""
    held = "Held victories add to the victories." if rules.held_add_victories else "Add held victories."
    return {
        "Victories needed": f"{needs}.",
        "Dice": f"Start with {CHARM}. Each fog step +1, up to {steps}. A whisper +1, and a mark. "
        f"From {STEPS_FOR_POWERS} steps, a form +1; Fury +{FURY_DICE}{spends} and tests the glass.",
        "Value": f"Best die, +1 for each other of 4 or more, +1 a die past six. {held}",
    }


def _outcomes() -> dict[str, str]:
    return {
        "Win": "Spare victories go to the emotion.",
        "Fail": "The steward holds the victories. Retry with more dice (3, then 5, at least), or give up. "
        "After a whisper, a new conflict is forced.",
        "Lost": "Fewer victories than steps, even on a win. Back to the sanctuary; Wonder +1, Fury +1, "
        "a fog penalty. If in a form, they stay a demon.",
    }


def _contest(rules: HouseRules) -> dict[str, str]:
    tie = "On a tie, roll again." if rules.reroll_ties else "A tie changes nothing."
    return {
        "Contest": "Both roll strength, less fog penalties. The higher takes the steward, who holds the victories, "
        f"or leaves them and keeps the victories. {tie}"
    }


def _glass() -> dict[str, str]:
    return {
        "Burst": "Roll the higher force + 3. Each die of 4 or more drains a point, to 1.",
        "Cracks": "They never heal, and the sixth shatters the glass.",
    }


def _endings(rules: HouseRules) -> dict[str, str]:
    counted = "players" if rules.whisperer_not_counted else "people"
    return {
        "Shadow": "+3 dice, and each win costs one. Then darkness, likewise.",
        "Showdown": f"Each victory past 4 is a wound. It takes the {counted} present + 3.",
        "Battles": battles_rule(rules),
    }


def battles_rule(rules: HouseRules) -> str:
    when = "at once" if rules.lead_wins_at_once else "at the close"
    return (
        f"Strength against strength; {_BANKED[rules.battle_banks]}. "
        f"A lead of {WINNING_LEAD} destroys the principal {when}."
    )
