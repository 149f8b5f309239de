"""Everything that can be done with one steward."""

from collections.abc import Callable, Iterator
from functools import partial

from guardian.devils.play import draft_names
from guardian.devils.play.acts import TableAct
from guardian.devils.play.line.people import roll_call
from guardian.devils.play.plans import InternalPlan
from guardian.devils.play.table import TablePlay
from guardian.devils.rules import by_hand, conflicts, glass, mastery, shadow
from guardian.devils.rules.by_hand import Dial
from guardian.devils.rules.pieces import Pictured, Steward
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import LAST_CHAPTER, Emotion, Form
from guardian.devils.screens.parts.by_hand import number_form
from guardian.devils.screens.pictures.entrances import picture_choices
from guardian.journal.events import Move
from guardian.text import one_line
from guardian.ui.campaign.card_draft import CardDraft
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.drafted_choice import choice
from guardian.ui.campaign.typing_line import TypingLine
from guardian.ui.widgets import cards
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.choices import Choice, MenuItem


def steward_menu(desk: Desk[State], line: TypingLine[TableAct], who: Steward) -> Iterator[MenuItem]:
    state = desk.state

    everyone = roll_call(state, desk.secrets)
    name = everyone.call(everyone.find("steward", who.id))

    def move(rule: Callable[..., Move], *more: object) -> Callback:
        return lambda: desk.save(rule(desk.state, who.id, *more))

    def challenge(emotion: Emotion) -> None:
        play = desk.owner(TablePlay)
        play.turn_to(InternalPlan(who.id, emotion))
        play.call()

    for seat in state.present:
        if not who.holder or who.lost:
            yield f"{seat.label} brings them in", move(mastery.enter, seat.emotion)
        elif seat.emotion is not who.holder:
            yield f"{seat.label} challenges", partial(challenge, seat.emotion)
    yield None
    yield "Set their goal…", partial(line.begin, f"{name} wants: {one_line(who.goal)}")
    if who.goal:
        yield "The goal is reached…", partial(line.begin, f"{name} reaches the goal: ")
        yield "The goal is abandoned…", partial(line.begin, f"{name} abandons the goal: ")
    yield from picture_choices(desk, Pictured("steward", who.id))
    offers = (
        (who.grace, "End entrance grace: they may be challenged", move(mastery.end_grace)),
        (who.master, "Leave the scene, with no master", move(mastery.release)),
        (who.conflict, "Give up the open conflict", move(conflicts.give_up)),
        (who.master and not who.casting, "Cast a shadow", move(shadow.cast_shadow)),
        (who.casting and not who.in_darkness, "Turn to darkness now", move(shadow.end_phase)),
        (who.casting, "End the shadow-casting", move(shadow.end_casting)),
        (not state.glass.empty, "Turns on the principal: a glass test is owed", move(glass.owe_test)),
        (not state.glass.empty, "Taps the glass: a glass test is owed", move(glass.owe_test, "tapping the glass")),
    )
    yield from ((title, action) for applies, title, action in offers if applies)
    yield None
    dials = {"Set held victories…": Dial("held", steward=who.id)}
    if who.casting:
        dials["Set the dice left…"] = Dial("shadow_dice", steward=who.id)
    if state.chapter == LAST_CHAPTER:
        dials["Set standing…"] = Dial("standing", steward=who.id)
    for title, dial in dials.items():
        yield title, partial(lambda dial: desk.show_card(number_form(desk, dial)), dial)
    yield "Set the master or demon form…", lambda: desk.show_card(_by_hand(desk, who))


def _by_hand(desk: Desk[State], who: Steward) -> cards.FormCard:
    def submit() -> None:
        if master.value is not desk.state.roster[who.id].master:
            state = desk.state
            desk.save(mastery.enter(state, who.id, master.value) if master.value else mastery.release(state, who.id))
        draft.record(by_hand.set_demon_form(desk.state, who.id, shape.value))

    form = cards.FormCard(who.name, "Set", submit)
    master = form.add(
        Choice[Emotion | None]("Master", [(None, "Nobody"), *((seat.emotion, seat.label) for seat in desk.state.seats)])
    )
    shape = form.add(Choice[Form | None]("Demon form", [(None, "None"), *((each, each.full_name) for each in Form)]))
    master.select(who.master)
    shape.select(who.demon_form)
    draft, name = CardDraft(desk, form), draft_names.steward(desk.history, who.id)
    draft.choice(choice(master), f"{name}.master")
    draft.choice(choice(shape), f"{name}.form")
    return form
