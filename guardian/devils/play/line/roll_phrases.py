"""The sentences of a roll: one phrase that says which roll it is, and then its details in any order.

To add one, write its wordings over the function that means it.
"""

from guardian.devils.play import hand as hands, roll as rolling
from guardian.devils.play.acts import TableNow
from guardian.devils.play.line.holes import Actor, steward_for
from guardian.devils.play.line.people import roll_call
from guardian.devils.play.line.phrases import OutOfPlace, PhraseList
from guardian.devils.play.line.roll_edit import DICE, RollEdit, has_option
from guardian.devils.play.plans import (
    BattlePlan,
    BurstPlan,
    ClashPlan,
    EncounterPlan,
    ExternalPlan,
    GlassPlan,
    InternalPlan,
    OpeningPlan,
    PlainPlan,
)
from guardian.devils.rules import conflicts, fog, glass, rolls, winds
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.owed import first_due
from guardian.devils.rules.terms import LAST_CHAPTER, Due, Emotion, Force, Form
from guardian.errors import Refusal

STARTS, DETAILS = PhraseList(), PhraseList()
_ROLLS = "rolls|roll|rolled|rolling"
_AGAINST = "vs|v|versus|against"


# Which roll


def _can_roll(now: TableNow, actor: Actor | None = None) -> bool:
    key = actor.person.key if actor else None
    if not isinstance(key, Emotion):
        return True
    has_a_side = hands.is_open(now.state, now.hand) and rolling.side_of(now.state, now.hand.roll, key) is not None
    return has_a_side or now.state.held_by(key) is not None


@STARTS.add(
    "External conflict: a steward rolls",
    "{actor} rolls",
    f"{{actor}} ['s] [is] [about|going to] {_ROLLS} [again]",
    "{actor} makes roll",
    "{actor} tries again",
    "{actor} retries",
    fits=_can_roll,
    is_in_menu=True,
    is_common=True,
)
def rolls_for(edit: RollEdit, actor: Actor) -> None:
    _join_or_begin(edit, actor, afresh="challenge" in edit.options or "foe" in edit.options)


@STARTS.add("A name, and then details", "{actor}", is_taught=False)
def name_alone(edit: RollEdit, actor: Actor) -> None:
    _join_or_begin(edit, actor, afresh=False)


def _join_or_begin(edit: RollEdit, actor: Actor, afresh: bool) -> None:
    """Whoever has a side in the open roll speaks of that, unless they ask for what it does not have."""
    plan = edit.roll.plan
    suits = bool(edit.options) and all(has_option(plan, name) for name in edit.options)
    is_open = hands.is_open(edit.state, edit.now.hand) and not isinstance(plan, ExternalPlan)
    if is_open and suits and edit.side_of(actor) is not None:
        edit.turn_to(actor)
    elif "take" in edit.options:
        raise OutOfPlace(f"{actor.person.name} is in no challenge for a steward just now.")
    elif is_open and edit.options == {DICE} and len(rolling.throwers(edit.state, edit.roll)) > 1:
        raise Refusal(f"{actor.person.name} has no side in this roll ({edit.title}). For another, say against what.")
    else:
        edit.begin(ExternalPlan(Attempt(steward_for(edit.now, actor.person, actor.place))), afresh)


@STARTS.add("A steward fights a foe", "{actor} attacks|fights|faces {foe}", is_taught=False, sets="foe")
def attack_a_foe(edit: RollEdit, actor: Actor, foe: int) -> None:
    rolls_for(edit, actor)
    edit.choose("foe", foe)


def _can_challenge(now: TableNow, player: Emotion | None = None, steward: int | None = None, **rest: object) -> bool:
    contested = (each for each in now.state.stewards if each.master not in (None, player) and not each.casting)
    return now.state.chapter < LAST_CHAPTER and any(steward in (None, each.id) for each in contested)


@STARTS.add(
    "Internal conflict: a challenge for a steward",
    "{player} challenges for {steward}",
    "{player} [is] challenges|challenge|challenging|contests [for|over] [control|mastery] [of|over] {steward}",
    f"{{player}} [is] challenges|challenge|challenging|contests|fights|{_AGAINST} {{rival:player}} "
    "for|over|re [control|mastery] [of|over] {steward:named_steward}",
    f"{{player:named_player}} {_AGAINST} {{rival:named_player}}",
    "{player:named_player} tries|wants to take [control] [of] {steward:named_steward} [from {rival:named_player}]",
    "{player:named_player} goes|bids for {steward:named_steward}",
    fits=_can_challenge,
    is_in_menu=True,
)
def challenge(edit: RollEdit, player: Emotion, steward: int | None = None, rival: Emotion | None = None) -> None:
    if steward is None:
        assert rival is not None
        steward = steward_for(edit.now, roll_call(edit.state, edit.now.secrets).find("player", rival))
    who = edit.state.roster[steward]
    if rival and who.holder and rival is not who.holder:
        raise Refusal(f"It is {who.holder} who masters {who.name}, and not {rival}.")
    edit.begin(InternalPlan(steward, player))


def _can_clash(now: TableNow, first: int | None = None, second: int | None = None) -> bool:
    in_play = {each.id for each in now.state.stewards if each.holder or each.in_darkness}
    return first is None or (first in in_play and bool(in_play - {first}) and second in (None, *in_play - {first}))


@STARTS.add(
    "Two stewards fight",
    "{first:steward} attacks {second:steward}",
    f"{{first:steward}} attack|attacking|fights|hits|strikes|{_AGAINST} {{second:steward}}",
    f"{{first:steward}} {_ROLLS} {_AGAINST} {{second:steward}}",
    "{first:steward} turns on {second:steward}",
    "{first:steward} {second:steward} fight [each other]",
    fits=_can_clash,
    is_in_menu=True,
)
def clash(edit: RollEdit, first: int, second: int) -> None:
    edit.begin(ClashPlan((Attempt(first), Attempt(second))))


def _can_ally(now: TableNow, player: Emotion | None = None, steward: int | None = None) -> bool:
    waiting = winds.yet_to_open(now.state) if now.state.chapter == LAST_CHAPTER else ()
    is_free = steward is None or now.state.roster[steward].ally in (None, player)
    return bool(waiting) and player in (None, *waiting) and is_free


@STARTS.add(
    "Opening roll, with an ally",
    "{player} allies with {steward}",
    "{player:named_player} [is] allies|ally|allied|sides|backs|supports [himself|herself|themselves] [to] {steward}",
    "opening [roll] [for {player}] [ally {steward}]",
    "{player} ['s] opening [roll]",
    fits=_can_ally,
    is_in_menu=True,
    is_common=True,
)
def ally(edit: RollEdit, player: Emotion | None = None, steward: int | None = None) -> None:
    edit.begin(OpeningPlan(player) if player else hands.opening_plan(edit.state), afresh=steward is not None)
    if steward:
        edit.choose("ally", steward)


def _can_battle(now: TableNow, first: Emotion | None = None, second: Emotion | None = None) -> bool:
    allied = all(now.state.allied_with(each) for each in (first, second) if each)
    return now.state.chapter == LAST_CHAPTER and allied and (first is None or first is not second)


@STARTS.add(
    "Fight a battle",
    "{first:player} battles {second:player}",
    f"{{first:player}} battle|battling|fights|attacks|{_AGAINST} {{second:player}}",
    "{first:player} {second:player} battle|fight [each other]",
    "{first:player} battles dreamers",
    f"battle [between] {{first:player}} [{_AGAINST}] {{second:player}}",
    f"{{first:player}} {_AGAINST} {{second:player}} battle",
    fits=_can_battle,
    is_in_menu=True,
    is_common=True,
)
def battle(edit: RollEdit, first: Emotion, second: Emotion | None = None) -> None:
    edit.begin(BattlePlan(first, second))


def _has_a_glass(now: TableNow, **values: object) -> bool:
    return not now.state.glass.empty


@STARTS.add(
    "Test the glass",
    "glass",
    "[test|testing|tested] [heart] glass [test|die|check] [is] [tested]",
    "test heart",
    fits=_has_a_glass,
    is_in_menu=True,
)
def test_the_glass(edit: RollEdit) -> None:
    edit.begin(GlassPlan(glass.first_owed(edit.state, Due.GLASS_TEST)))


@STARTS.add(
    "Roll a burst",
    "burst",
    "{principal} ['s] [has] burst|bursts",
    "glass bursts",
    "burst for {principal}",
    fits=_has_a_glass,
    is_in_menu=True,
)
def burst(edit: RollEdit, principal: object = None) -> None:
    edit.begin(BurstPlan(glass.first_owed(edit.state, Due.BURST)))


@STARTS.add(
    "Roll the encounter die", "encounter", "encounter|enc [die]", fits=lambda now: now.state.chapter == 1, is_in_menu=True
)
def encounter(edit: RollEdit) -> None:
    edit.begin(EncounterPlan())


@STARTS.add("Roll for one of the cast", "{foe} rolls", f"{{foe}} {_ROLLS}", is_in_menu=True)
def act(edit: RollEdit, foe: int) -> None:
    edit.begin(PlainPlan(rolls.acting(edit.state, foe)))


@STARTS.add("Roll any number of dice", "{pool} dice", "{pool} d 6", is_in_menu=True)
def plain_pool(edit: RollEdit, pool: int) -> None:
    edit.begin(PlainPlan(rolls.Plain(pool)))


@STARTS.add("Roll what is owed", "owed", "what is owed", fits=lambda now: now.state.owed)
def what_is_owed(edit: RollEdit) -> None:
    edit.begin(hands.owed_plan(first_due(edit.state)))


@STARTS.add("Repeat the last pool", "same again", fits=lambda now: now.state.last, is_in_menu=True)
def same_again(edit: RollEdit) -> None:
    last = edit.state.last
    if last is None:
        raise Refusal("Nothing has been rolled yet, so there is no pool to repeat.")
    if not last.side:
        edit.begin(PlainPlan(rolls.Plain(last.roll.pool)))
        return
    plan = conflicts.repeated(edit.state)
    edit.begin(ExternalPlan(plan), afresh=True)
    for name, value in {"foe": plan.foe, "challenge": plan.challenge, **plan.modifiers._asdict()}.items():
        if value or name == "steps":
            edit.choose(name, value)


# Its details


def _attempt(edit: RollEdit) -> Attempt | None:
    """The pool that the line is speaking of."""
    plan = edit.roll.plan
    if isinstance(plan, ClashPlan):
        return plan.sides[edit.side or 0]
    return plan.attempt if isinstance(plan, ExternalPlan) else None


def _has_no_opposition(edit: RollEdit, **values: object) -> bool:
    return not {"challenge", "foe"} & set(edit.options)


@DETAILS.add(
    "the challenge, or a foe",
    "vs {challenge}",
    f"{_AGAINST} {{challenge}}",
    f"[{_AGAINST}|at|on] challenge|chal|ch|c|difficulty|diff|dc [of|is|level] {{challenge}}",
    "needs|needing {challenge} [victories|victory]",
    sets="challenge",
    fits=_has_no_opposition,
)
def against(edit: RollEdit, challenge: int) -> None:
    edit.choose("challenge", challenge)


@DETAILS.add("the challenge, or a foe", "vs {foe}", f"{_AGAINST} {{foe}}", "no foe", sets="foe", fits=_has_no_opposition)
def against_a_foe(edit: RollEdit, foe: int | None = None) -> None:
    edit.choose("foe", foe)


@DETAILS.add(
    "steps into the fog",
    "fog {steps}",
    "[takes|taking|goes|going] {steps} [steps|step] [deep] [in|into|of] fog",
    "{steps} steps|step [in]",
    "[goes|going|steps] [in|into] fog [x] {steps} [steps|step]",
    "no fog",
    "charm [alone|only]",
    sets="steps",
)
def into_the_fog(edit: RollEdit, steps: int = 0) -> None:
    edit.choose("steps", steps)


def _is_deep_enough(edit: RollEdit, **values: object) -> bool:
    attempt = _attempt(edit)
    return attempt is not None and attempt.steps >= fog.STEPS_FOR_POWERS


@DETAILS.add(
    "cast into a form, for one more die",
    "as {form:form_or_epithet}",
    "[casts|cast|casting|goes|going|turns|shifts|takes|uses|using] [into|in|as|to] [his|her|their] [demon] "
    "[form] [of] {form} [demon] [form]",
    "no form",
    sets="form",
    fits=_is_deep_enough,
)
def in_a_form(edit: RollEdit, form: Form | None = None) -> None:
    edit.choose("form", form)


@DETAILS.add(
    "two more dice, and a glass test",
    "with Fury",
    "[draws|draw|drawing|uses|use|using|calls|+] [on|upon] [his|her|their] fury",
    sets="fury",
    fits=lambda edit: _is_deep_enough(edit) and not edit.state.glass.empty,
)
def draw_fury(edit: RollEdit) -> None:
    edit.choose("fury", True)


@DETAILS.add("draw no Fury", "no|without Fury", sets="fury", is_taught=False)
def draw_no_fury(edit: RollEdit) -> None:
    edit.choose("fury", False)


def _is_whispered(edit: RollEdit) -> bool:
    attempt = _attempt(edit)
    return attempt is not None and attempt.whisper


@DETAILS.add(
    "embraces one: a mark and a die",
    "with a whisper",
    "[+] whisper [die]",
    sets="whisper",
    fits=lambda edit: not _is_whispered(edit),
)
def with_a_whisper(edit: RollEdit) -> None:
    edit.choose("whisper", True)


@DETAILS.add("declines the whisper's die", "no whisper", "no|without whisper [die]", sets="whisper", fits=_is_whispered)
def without_the_whisper(edit: RollEdit) -> None:
    edit.choose("whisper", False)


@DETAILS.add("a second mark", "new whisper", "another|second whisper", sets="whisper", fits=_is_whispered)
def with_a_new_whisper(edit: RollEdit) -> None:
    edit.choose("whisper", True)
    edit.choose("new_mark", True)


def _holds_victories(edit: RollEdit) -> bool:
    attempt = _attempt(edit)
    return attempt is not None and attempt.spend_held and edit.state.roster[attempt.steward].held > 0


@DETAILS.add(
    "does not spend them",
    "saving held victories",
    "saving|saves|save|no|without held [victories]",
    sets="spend_held",
    fits=_holds_victories,
)
def save_held(edit: RollEdit) -> None:
    edit.choose("spend_held", False)


@DETAILS.add("spends them", "spending|spends|spend held [victories]", sets="spend_held", is_taught=False)
def spend_held(edit: RollEdit) -> None:
    edit.choose("spend_held", True)


def _has_no_master(edit: RollEdit, **values: object) -> bool:
    attempt = _attempt(edit)
    return attempt is not None and not edit.state.roster[attempt.steward].holder


@DETAILS.add(
    "who brings them in with this roll",
    "played by {player:named_player}",
    "[brought in] by {player:named_player}",
    "[played] by nobody",
    sets="emotion",
    fits=_has_no_master,
)
def played_by(edit: RollEdit, player: Emotion | None = None) -> None:
    attempt = _attempt(edit)
    who = edit.state.roster[attempt.steward] if attempt else None
    if who and who.holder and who.holder is not player:
        raise Refusal(f"{who.holder} masters {who.name} already.")
    edit.choose("emotion", player)


def _chooses(edit: RollEdit, take: bool, player: Emotion | None, steward: int | None = None) -> None:
    edit.choose("take", take)
    if steward and steward != getattr(edit.roll.plan, "steward", None):
        raise OutOfPlace(f"This roll ({edit.title}) is not for {edit.state.roster[steward].name}.")
    edit.chooser = player


@DETAILS.add(
    "the winner masters the steward",
    "take",
    "[{player:named_player}] [wins] takes|take|took|masters [control|over] [of] [him|her|them|it]",
    "[{player:named_player}] [wins] takes|take|took|gets|keeps|masters [control of] {steward:named_steward}",
    "[{player:named_player}] [wins] keeps control|him|her",
    sets="take",
)
def take_the_steward(edit: RollEdit, player: Emotion | None = None, steward: int | None = None) -> None:
    _chooses(edit, True, player, steward)


@DETAILS.add(
    "the winner keeps the victories",
    "keep",
    "[{player:named_player}] [wins] keeps|keep|kept",
    "[{player:named_player}] [wins] keeps|keep|kept|takes|take victories",
    sets="take",
)
def keep_the_victories(edit: RollEdit, player: Emotion | None = None) -> None:
    _chooses(edit, False, player)


def _is_unstable(edit: RollEdit) -> bool:
    return edit.state.glass.wonder == edit.state.glass.fury


@DETAILS.add("the force that bursts", "of Wonder", "wonder", sets="force", fits=_is_unstable)
def of_wonder(edit: RollEdit) -> None:
    edit.choose("force", Force.WONDER)


@DETAILS.add("the force that bursts", "of Fury", "fury", sets="force", fits=_is_unstable)
def of_fury(edit: RollEdit) -> None:
    edit.choose("force", Force.FURY)


@DETAILS.add("the roll's one either-or", "switch", is_taught=False)
def switch(edit: RollEdit) -> None:
    plan, attempt = edit.roll.plan, _attempt(edit)
    if isinstance(plan, InternalPlan):
        edit.choose("take", plan.take is False)
    elif isinstance(plan, BurstPlan):
        edit.choose("force", Force.FURY if plan.force is Force.WONDER else Force.WONDER)
    else:
        edit.choose("spend_held", attempt is not None and not attempt.spend_held)


@DETAILS.add(
    "the dice as they fell",
    "{dice}",
    "[die|dice] [gets|got|getting|shows|showing|is|are|of|throws|threw] {dice}",
    "[die|dice] comes|came|come up {dice}",
    sets=DICE,
    is_taught=False,
)
def dice_fell(edit: RollEdit, dice: Thrown) -> None:
    edit.add_dice(dice)


@DETAILS.add("the dice of both sides", "they|both roll|rolled {dice}", sets=DICE, is_taught=False)
def both_rolled(edit: RollEdit, dice: Thrown) -> None:
    edit.add_dice(dice, for_all=True)


@DETAILS.add(
    "Guardian throws the dice",
    "r",
    "roll [for] it|me|them|him|her",
    "auto|autoroll|random",
    "[let|have] app|guardian|you|auto roll|rolls [for] [it|them]",
    sets=DICE,
)
def throw(edit: RollEdit) -> None:
    edit.throws = True


@DETAILS.add("a word that adds nothing", f"[for|to] {_ROLLS}", is_taught=False)
def just_rolls(edit: RollEdit) -> None:
    """As in "Bram draws Fury and rolls 6 5"."""


@DETAILS.add("what follows is theirs", "{actor} ['s]", is_taught=False)
def their_side(edit: RollEdit, actor: Actor) -> None:
    edit.turn_to(actor)


@DETAILS.add("what follows is the other side's", _AGAINST, is_taught=False)
def other_side(edit: RollEdit) -> None:
    edit.turn_to_other_side()


@DETAILS.add("say what is at stake", "stakes", "at stake", words="what is at stake", is_taught=False)
def stakes(edit: RollEdit) -> None:
    """They are the words after the colon, which any roll may have."""


ORDERS = PhraseList()
"""They may stand before the phrase that says which roll it is."""


@ORDERS.add("Guardian throws the dice", "[let|have] [app|guardian|auto|you] roll|rolls|autoroll [dice] [for]")
def order_to_throw(edit: RollEdit) -> None:
    edit.throws = not edit.dice
