"""The phrases that say which roll a line is for. To add one, write its wordings over the function that means it."""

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
from guardian.devils.play.plans.suggestions import owed_plan
from guardian.devils.rules import conflicts, glass, rolls, winds
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.owed import first_due
from guardian.devils.rules.terms import LAST_CHAPTER, Due, Emotion
from guardian.errors import Refusal

STARTS = PhraseList()
AFTERTHOUGHTS = PhraseList()
"""They come last, in a line that began with its details."""
ROLLS = "rolls|roll|rolled|rolling"
AGAINST = "vs|v|versus|against"


def _can_roll(now: TableNow, actor: Actor | None = None) -> bool:
    key = actor.person.key if actor else None
    if not isinstance(key, Emotion):
        return True
    has_a_side = hands.is_open(now.state, now.hand) and rolling.side_of(now.state, now.hand.roll, key) is not None
    return has_a_side or now.state.held_by(key) is not None


@STARTS.add(
    "External conflict: a steward rolls",
    "{actor} rolls",
    f"{{actor}} [is] [about|going to] {ROLLS} [again]",
    "{actor} 's rolling",
    "{actor} makes roll",
    "{actor} tries again",
    "{actor} retries",
    fits=_can_roll,
    is_in_menu=True,
    is_common=True,
)
def rolls_for(edit: RollEdit, actor: Actor) -> None:
    _join_or_begin(edit, actor, afresh="challenge" in edit.options or "foe" in edit.options)


@STARTS.add(
    "A player rolls for their steward",
    f"{{player:named_player}} {ROLLS} for {{steward:named_steward}}",
    is_taught=False,
)
def rolls_for_their_steward(edit: RollEdit, player: Emotion, steward: int) -> None:
    who, everyone = edit.state.roster[steward], roll_call(edit.state, edit.now.secrets)
    if who.holder is not player:
        master = everyone.find("player", who.holder).name if who.holder else "no player"
        raise Refusal(f"{everyone.find('player', player).name} does not master {who.name}; {master} does.")
    rolls_for(edit, Actor(everyone.find("steward", steward)))


@AFTERTHOUGHTS.add("Details, and then whose they are", "for {actor}", is_taught=False)
@STARTS.add("A name, and then details", "{actor}", is_taught=False)
def name_alone(edit: RollEdit, actor: Actor) -> None:
    _join_or_begin(edit, actor, afresh=False)


def _join_or_begin(edit: RollEdit, actor: Actor, afresh: bool) -> None:
    """Whoever has a side in the open roll speaks of that, unless they ask for what it does not have."""
    plan, key = edit.roll.plan, actor.person.key
    suits = bool(edit.options) and all(has_option(plan, name) for name in edit.options)
    is_open = hands.is_open(edit.state, edit.now.hand) and not plan.actor
    if is_open and suits and edit.side_of(actor) is not None:
        edit.turn_to(actor)
    elif "take" in edit.options:
        raise OutOfPlace(f"{actor.person.name} is in no challenge for a steward just now.")
    elif is_open and edit.options == {DICE} and len(rolling.throwers(edit.state, edit.roll)) > 1:
        raise Refusal(f"{actor.person.name} has no side in this roll ({edit.title}). For another, say against what.")
    elif isinstance(key, Emotion) and _can_ally(edit.now, key) and set(edit.options) <= {DICE}:
        edit.begin(OpeningPlan(key))
    else:
        edit.begin(ExternalPlan(Attempt(steward_for(edit.now, actor.person, actor.place))), afresh)


@STARTS.add("A steward fights a foe", "{actor} attacks|fights {foe}", is_taught=False, sets="foe")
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
    f"{{player}} [is] challenges|challenge|challenging|contests|fights|{AGAINST} {{rival:player}} "
    "for|over|re [control|mastery] [of|over] {steward:named_steward}",
    f"{{player:named_player}} {AGAINST} {{rival:named_player}}",
    "{player:named_player} tries|wants to take [control] [of] {steward:named_steward} "
    "[away] [from {rival:named_player}]",
    "{player:named_player} goes|bids for {steward:named_steward}",
    "{player:named_player} makes|issues challenge for {steward}",
    "{player:named_player} wants {steward:named_steward} [and] challenge|challenges "
    "[{rival:named_player}] [for him|her]",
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


@STARTS.add(
    "A challenge, told by its dice",
    f"{{first:named_player}} [{ROLLS}] {{mine:dice}} [{AGAINST}|and] {{second:named_player}} "
    f"[{ROLLS}] {{theirs:dice}} "
    "[and] [{winner:named_player}] takes {steward:named_steward}",
    is_taught=False,
)
def challenge_by_its_dice(
    edit: RollEdit,
    first: Emotion,
    mine: Thrown,
    second: Emotion,
    theirs: Thrown,
    steward: int,
    winner: Emotion | None = None,
) -> None:
    """The challenger is whichever of them does not master the steward."""
    if first is edit.state.roster[steward].holder:
        first, mine, second, theirs = second, theirs, first, mine
    challenge(edit, first, steward, rival=second)
    edit.side = 0
    edit.add_dice(mine)
    edit.side = 1
    edit.add_dice(theirs)
    edit.choose("take", True)
    edit.chooser = winner


def _can_clash(now: TableNow, first: int | None = None, second: int | None = None) -> bool:
    in_play = {each.id for each in now.state.stewards if each.holder or each.in_darkness}
    return first is None or (first in in_play and bool(in_play - {first}) and second in (None, *in_play - {first}))


@STARTS.add(
    "Two stewards fight",
    "{first:steward} attacks {second:steward}",
    f"{{first:steward}} attack|attacking|fights|hits|strikes|{AGAINST} {{second:steward}}",
    f"{{first:steward}} {ROLLS} {AGAINST} {{second:steward}}",
    "{first:steward} turns|sets on|upon {second:steward}",
    "{first:steward} starts|picks|begins fight [against] {second:steward}",
    "{first:steward} is attacking|fighting {second:steward}",
    "{first:steward} and {second:steward} fight [each other]",
    fits=_can_clash,
    is_in_menu=True,
)
def clash(edit: RollEdit, first: int, second: int) -> None:
    under_way = edit.roll
    if isinstance(under_way.plan, ClashPlan) and under_way.plan.stewards == (second, first) and any(under_way.dice):
        edit.begin(under_way.plan)
        edit.side = 1
    else:
        edit.begin(ClashPlan((Attempt(first), Attempt(second))))


def _can_ally(now: TableNow, player: Emotion | None = None, steward: int | None = None) -> bool:
    waiting = winds.yet_to_open(now.state) if now.state.chapter == LAST_CHAPTER else ()
    is_free = steward is None or now.state.roster[steward].ally in (None, player)
    return bool(waiting) and player in (None, *waiting) and is_free


@STARTS.add(
    "Opening roll, with an ally",
    "{player} allies with {steward}",
    "{player:named_player} [is] allies|ally|allied|sides|backs|supports [himself|herself|themselves] [to] {steward}",
    "{player:named_player} is|becomes {steward:named_steward} 's ally",
    "{player:named_player} forms|makes alliance {steward}",
    "{player:named_player} teams up {steward}",
    "{player:named_player} and {steward:named_steward} [are] ally|allies|allied",
    "alliance|ally {player:named_player} [and] {steward:named_steward}",
    "opening [roll] [for {player}] [ally {steward}]",
    "{player} ['s] opening [roll]",
    fits=_can_ally,
    is_in_menu=True,
    is_common=True,
)
def ally(edit: RollEdit, player: Emotion | None = None, steward: int | None = None) -> None:
    is_for_anyone = player is None and len(winds.yet_to_open(edit.state)) > 1
    if is_for_anyone and (steward or edit.options):
        raise Refusal("Say whose opening roll it is: a player's name, and then “allies with” a steward.")
    edit.begin(OpeningPlan(player) if player else OpeningPlan.suggested(edit.state, None), afresh=steward is not None)
    if steward:
        edit.choose("ally", steward)


def _can_battle(now: TableNow, first: Emotion | None = None, second: Emotion | None = None) -> bool:
    allied = all(now.state.allied_with(each) for each in (first, second) if each)
    return now.state.chapter == LAST_CHAPTER and allied and (first is None or first is not second)


@STARTS.add(
    "Fight a battle",
    "{first:player} battles {second:player}",
    f"{{first:player}} battle|battling|fights|attacks|{AGAINST} {{second:player}}",
    "{first:player} and {second:player} [have|do] battle|fight [each other]",
    "{first:player} and {second:player} go|enter [into] battle [against each other]",
    "{first:player} and {second:player} are battling|fighting [each other]",
    "{first:player} goes [into|to] battle [against] {second:player}",
    "{first:player} battles dreamers",
    f"battle [between] {{first:player}} [{AGAINST}|and] {{second:player}}",
    f"{{first:player}} {AGAINST} {{second:player}} battle",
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
    "[test|testing|tested] [of] [heart] glass [test|die|check] [is] [tested]",
    "test heart",
    fits=_has_a_glass,
    is_in_menu=True,
)
def test_the_glass(edit: RollEdit) -> None:
    edit.begin(GlassPlan(glass.first_owed(edit.state, Due.GLASS_TEST)))


@STARTS.add(
    "Roll a burst",
    "burst",
    "{principal} ['s] [has] [is due] [for] burst|bursts [is] [due]",
    "{principal} unleashes|releases|uses|triggers|makes|rolls [its|his|her|their] burst",
    "trigger|start [{principal} 's] burst",
    "glass bursts",
    "burst [is] [due] [for|from {principal}]",
    fits=_has_a_glass,
    is_in_menu=True,
)
def burst(edit: RollEdit, principal: object = None) -> None:
    edit.begin(BurstPlan(glass.first_owed(edit.state, Due.BURST)))


@STARTS.add(
    "Roll the encounter die",
    "encounter",
    "encounter|enc [die]",
    fits=lambda now: now.state.chapter == 1,
    is_in_menu=True,
)
def encounter(edit: RollEdit) -> None:
    edit.begin(EncounterPlan())


@STARTS.add("Roll for one of the cast", "{foe} rolls", f"{{foe}} {ROLLS}", is_in_menu=True)
def act(edit: RollEdit, foe: int) -> None:
    edit.begin(PlainPlan(rolls.acting(edit.state, foe)))


@STARTS.add("Roll any number of dice", "{pool} dice", "{pool} d 6", is_in_menu=True)
def plain_pool(edit: RollEdit, pool: int) -> None:
    edit.begin(PlainPlan(rolls.Plain(pool)))


@STARTS.add("Roll what is owed", "owed", "what is owed", fits=lambda now: now.state.owed)
def what_is_owed(edit: RollEdit) -> None:
    edit.begin(owed_plan(first_due(edit.state)))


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
