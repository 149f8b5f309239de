"""Any saga's printed sheet, typed into a campaign that missed that evening, gives the same table."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit

from benchmarks.saga import generate
from guardian.devils.rules import events as ev
from guardian.devils.rules.paper.sheet import COUNTED_DEBTS, conditions_of, count_owed, stage_of
from guardian.devils.rules.terms import LAST_CHAPTER, Role
from guardian.devils.story.ruleset import RULESET
from guardian.devils.story.sample import sample
from guardian.journal.campaign import Campaign
from guardian.journal.reading import Saga
from guardian.journal.session import Session
from tests.devils.sheets.reading import PrintedSheet
from tests.devils.sheets.sagas import BY_NAME
from tests.devils.story.evenings import whole_saga
from tests.pdf import printed

SAGAS = {
    "short": lambda: whole_saga().record,
    "sample": lambda: sample(finished=True),
    "random 1": lambda: generate(300, seed=1),
    "random 2": lambda: generate(300, seed=2),
}


@cache
def played(name):
    return Campaign(RULESET, SAGAS[name]())


def up_to(campaign, moment):
    """As the file was once that entry had been made."""
    clocks = {each.chapter: each.played for each in campaign.history.moments if each.seq <= moment.seq}
    return Session(RULESET, replace(campaign.record, bodies=campaign.record.bodies[: moment.seq], clocks=clocks))


def table_of(state):
    stewards = {}
    for who in state.stewards:
        row = (who.ally, who.standing, who.opened)
        if state.chapter != LAST_CHAPTER:
            row = (who.appeared, who.master, who.held)
        stewards[who.name] = (*row, conditions_of(state, who))
    fight = state.showdown
    return {
        "chapter": (state.chapter, state.open, state.ending),
        "tallies": state.tallies,
        "casters": state.casters,
        "stewards": stewards,
        "glass": state.glass,
        "owed": [count_owed(state, what) for what in COUNTED_DEBTS],
        "showdown": (stage_of(state), fight and (fight.wounds, fight.target)),
    }


def dreamers_of(state):
    return {each.name: each.presence for each in state.cast if each.role is Role.DREAMER and each.revealed}


def type_in(app, sheet, state):
    """`state` gives only the names by which the form's lines are found."""

    def put(name, text):
        app.find(name, QLineEdit).setText(text)

    def tick(name, is_ticked):
        app.find(name, QCheckBox).setChecked(bool(is_ticked))

    put("Principal", sheet.after("Principal", ".*?(?= Dreamers)"))
    if "more" not in (dreamers := sheet.after("Dreamers", ".*?(?= ?The Emotions)")):
        put("Dreamers", dreamers)
    for seat, row in zip(state.seats, sheet.ledger("Emotion, trigger", "10–14"), strict=False):
        for head, name in (("Whisper marks", "whisper marks"), ("Victories", "victories"), ("Fog penalty", "fog")):
            put(f"{seat.emotion}: {name}", (row[head][0].split("+")[-1] or "0").strip())
        tick(f"{seat.emotion}: shadow cast", row["Shadow cast"][1])
    for who, row in zip(state.stewards, sheet.ledger("Cursed by", "The Clock"), strict=False):
        put(f"{who.name}: condition", row["Condition"][0])
        if "Ally" in row:
            app.choose(f"{who.name}: ally", row["Ally"][0] or "Nobody")
            put(f"{who.name}: standing", row["Standing"][0])
        else:
            tick(f"{who.name}: seen", row["Seen"][1])
            app.choose(f"{who.name}: master", row["Master"][0].replace("Whisperer", "") or "Nobody")
            numeral, strokes = row["Held victories"]
            put(f"{who.name}: held", numeral.strip("+ ") or str(strokes))
    put("Cracks", str(sheet.cracks))
    if "Empty in chapter three" not in app.seen():
        for name in ("Wonder", "Fury"):
            put(name, sheet.after(name))
        put("Glass tests owed", sheet.after("Tests owed"))
        put("Bursts owed", sheet.after("Bursts owed"))
    put("Time played", sheet.after("Played", r"\d+:\d\d"))
    tick("The chapter is over", sheet.is_ticked("The chapter is over"))
    if sheet.stage:
        app.find("The showdown", QComboBox).select(sheet.stage)
        put("Wounds", sheet.after("Wounds,"))
        put("Wounds needed", sheet.after(r"Wounds, \d+ of"))


def evening_of(campaign, chapter, where):
    """The last moment before the evening, and the one at which its sheet is printed."""
    moments = campaign.history.moments
    own = [each for each in moments if each.chapter == chapter]
    if chapter == 1:
        setting_up = (ev.Seated, ev.StewardDescribed, ev.HouseRuleSet)
        first = [each for each in own if any(isinstance(event, setting_up) for event in each.events)][-1]
    else:
        first = moments[moments.index(own[0]) - 1]
    later = [each for each in own if each.seq > first.seq]
    if where == "end":
        return first, next((each for each in later if not each.after.open), later[-1])

    def conditions(moment):
        return sum(bool(each) for who in moment.after.stewards for each in conditions_of(moment.after, who))

    return first, max(Random(chapter).sample(later, len(later)), key=conditions)


@pytest.mark.parametrize("where", ["end", "thick of it"])
@pytest.mark.parametrize("chapter", [1, 2, 3])
@pytest.mark.parametrize("name", SAGAS)
def test_a_printed_sheet_entered_through_back_from_paper_gives_the_same_table(launch, name, chapter, where):
    first, last = evening_of(played(name), chapter, where)
    wanted = up_to(played(name), last)
    sheet = PrintedSheet(printed(BY_NAME["log"], Saga.of(wanted), paper="letter" if chapter == 2 else "a4"))
    app = launch(up_to(played(name), first).record)

    app.run("Back from paper")
    type_in(app, sheet, app.state)
    app.press("Ctrl+Return", "Ctrl+Return", "Return")
    if not wanted.state.open:
        assert app.window.card.title.text().startswith("Close chapter"), app.window.card.problem.text()
        for who in wanted.state.stewards:
            if who.demon_form:
                app.find(f"Restore {who.name}", QCheckBox).setChecked(False)
        app.press("Ctrl+Return")

    assert app.window.card is None, app.window.card.problem.text()
    assert table_of(app.state) == table_of(wanted.state)
    assert app.desk.clock.played // 60 == wanted.played() // 60
    assert "more The Emotions" in sheet.text or dreamers_of(app.state) == dreamers_of(wanted.state)
