"""The sentences for moves that need no dice. To add one, write its wordings over the function that means it."""

from guardian.devils.play import hand as hands, roll as rolling
from guardian.devils.play.acts import RollStep, TableAct, TableNow
from guardian.devils.play.changes import changes
from guardian.devils.play.line import whose
from guardian.devils.play.line.holes import choices_among
from guardian.devils.play.line.phrases import OutOfPlace, PhraseList, Unclear
from guardian.devils.play.line.public_words import publishing, recording
from guardian.devils.play.pending_roll import WHISPERER, PendingRoll
from guardian.devils.rules import by_hand, conflicts, events as ev, glass, mastery, owed, shadow, whispers
from guardian.devils.rules.by_hand import Dial
from guardian.devils.rules.terms import LAST_CHAPTER, Emotion
from guardian.errors import Refusal
from guardian.play.line import Meaning, in_quotes

ACTS = PhraseList()
Meant = Meaning[TableAct]


def _can_be_taken(now: TableNow, player: Emotion | None = None, steward: int | None = None) -> bool:
    state = now.state
    free = [each.id for each in state.stewards if each.lost or not (each.holder or each.in_darkness)]
    held = state.held_by(player) if player else None
    if state.chapter == LAST_CHAPTER or (held and not held.lost):
        return False
    return steward in free if steward else bool(free)


@ACTS.add(
    "Bring in a steward",
    "{player:named_player} takes {steward:named_steward}",
    "{player:named_player} takes|take|took|gets|grabs|picks|claims|has|plays|play|masters|controls "
    "[over|up|on] [control|mastery] [of|over] {steward:named_steward}",
    "{player:named_player} is|will [playing|mastering|controlling|taking|play] {steward:named_steward}",
    "{player:named_player} is in control|charge of {steward:named_steward}",
    "{player:named_player} brings|bring|brought [in|on|back] {steward:named_steward} [in|into|back] [scene|play]",
    "{player:named_player} brings {steward:named_steward} in|into [scene] [and] takes|plays [control of] him|her|them",
    "{player:named_player} enters|introduces|introducing|adds [as] {steward:named_steward} [to|into scene]",
    "{player:named_player} comes|joins|enters|arrives|steps [in|into] [scene] as|playing|controlling "
    "{steward:named_steward}",
    "{player:named_player} gains|assumes|seizes|wins control|mastery [of|over] {steward:named_steward}",
    "{player:named_player} {steward:named_steward} in|enters",
    "{player:named_player} [-] >|=|→ {steward:named_steward}",
    "[give] {steward:named_steward} [goes|passes|belongs] to|into {player:named_player} ['s hands|control]",
    "{steward:named_steward} is {player:named_player} 's",
    "{steward:named_steward} enters|arrives|in [scene] [and] {player:named_player} takes|plays|controls|has|playing "
    "[control of] [him|her|them]",
    "{steward:named_steward} [enters|in|joins] [scene] [is] played|taken|mastered|controlled by {player:named_player}",
    "{steward:named_steward} enters|in|joins [scene] [for|under] {player:named_player}",
    fits=_can_be_taken,
    is_in_menu=True,
    is_common=True,
)
def bring_in(now: TableNow, player: Emotion, steward: int) -> Meant:
    roll = now.hand.roll
    is_contested = roll.plan.winner_chooses and roll.plan.steward_in_play(now.state) == steward
    if is_contested and hands.is_open(now.state, now.hand):
        raise OutOfPlace(f"{now.state.roster[steward].name} is being contested; finish that roll, or clear it.")
    return recording(now, mastery.enter(now.state, steward, player))


def _is_mastered(now: TableNow, steward: int | None = None, player: Emotion | None = None) -> bool:
    mastered = (each for each in now.state.stewards if each.master and player in (None, each.master))
    return any(steward in (None, each.id) for each in mastered)


@ACTS.add(
    "A steward leaves the scene",
    "{steward} leaves the scene",
    "nobody plays|masters {steward:named_steward}",
    "release {steward}",
    "{player:named_player} releases|drops {steward:named_steward}",
    "{player:named_player} lets go of {steward:named_steward}",
    fits=_is_mastered,
)
def release(now: TableNow, steward: int, player: Emotion | None = None) -> Meant:
    if player and not _is_mastered(now, steward, player):
        raise Refusal(f"{player} does not master {now.state.roster[steward].name}.")
    return recording(now, mastery.release(now.state, steward))


@ACTS.add(
    "Keep the last scene's masters",
    "keep the masters",
    "same masters|stewards",
    fits=lambda now: mastery.carried_over(now.state),
    is_in_menu=True,
)
def carry_over(now: TableNow) -> Meant:
    return recording(now, mastery.carry_over(now.state))


@ACTS.add(
    "A mark: a whisper with no words",
    "mark {player}",
    "[give|add|+] [1|one] [whisper] mark [goes] [for|to|on] {player}",
    "{player} [gets|takes|earns|gains] [+] [1|one] [whisper] mark [+ 1]",
    "give {player} [1|one] [whisper] mark",
    is_in_menu=True,
)
def mark(now: TableNow, player: Emotion) -> Meant:
    return recording(now, whispers.mark(now.state, player, in_play=hands.steward_in_play(now.state, now.hand)))


def _require_an_open_question(now: TableNow, player: Emotion) -> None:
    """A whisper with words is recorded with its answer, so an answer typed after it would count twice."""
    last = now.last.events[0] if now.last else None
    if isinstance(last, ev.Marked) and last.emotion is player and last.text:
        raise Refusal(f"{player} has embraced that whisper already. Type undo if they refuse it, or mark for another.")


@ACTS.add(
    "A whisper is embraced",
    "{player} embraces|accepts [whisper|it] [and] [gets|for|takes|earns] [mark]",
    "{player} takes whisper [and gets mark]",
    is_taught=False,
)
def embrace_whisper(now: TableNow, player: Emotion) -> Meant:
    _require_an_open_question(now, player)
    return mark(now, player)


@ACTS.add(
    "Take a mark away",
    "{player} loses|- [1|one] [whisper] mark",
    "take|remove [1|one] mark off|from {player}",
    is_taught=False,
)
def lose_a_mark(now: TableNow, player: Emotion) -> Meant:
    return _one_fewer(now, Dial("whispers", player))


@ACTS.add(
    "Take a victory away",
    "{player} loses|- [1|one] victory",
    "take|remove [1|one] victory off|from {player}",
    is_taught=False,
)
def lose_a_victory(now: TableNow, player: Emotion) -> Meant:
    return _one_fewer(now, Dial("victories", player))


def _one_fewer(now: TableNow, dial: Dial) -> Meant:
    if not dial.value(now.state):
        raise Refusal(f"{dial.emotion} has none to lose.")
    return recording(now, by_hand.set_number(now.state, dial, dial.value(now.state) - 1))


@ACTS.add("A whisper is refused", "{player} refuses the whisper", "{player} resists|rejects whisper", is_taught=False)
def refuse_whisper(now: TableNow, player: Emotion) -> Meant:
    _require_an_open_question(now, player)
    in_play = hands.steward_in_play(now.state, now.hand)
    return recording(now, whispers.refuse_whisper(now.state, player, in_play=in_play))


@ACTS.add(
    "A victory",
    "victory {player}",
    "[give|add|+] [1|one] victory|vic [goes] [for|to] {player}",
    "{player} [gets|takes|earns|gains|scores|wins] [+] [1|one] victory|vic [+ 1]",
    "give {player} [1|one] victory",
    is_in_menu=True,
)
def victory(now: TableNow, player: Emotion) -> Meant:
    return recording(now, whispers.victory(now.state, player))


@ACTS.add(
    "Several victories",
    "{player:named_player} gets|earns|gains [+] {count} victories",
    "give {player:named_player} {count} victories",
    is_taught=False,
)
def victories(now: TableNow, player: Emotion, count: int) -> Meant:
    """Not while their own roll is open, when the words may as well tell how it fell."""
    if hands.is_open(now.state, now.hand) and rolling.side_of(now.state, now.hand.roll, player) is not None:
        raise Refusal(f"{player} has a roll open; type its dice, and Guardian will count the victories.")
    return recording(now, whispers.victory(now.state, player, count))


@ACTS.add(
    "Set a steward's goal",
    "{steward} wants",
    "{steward} ['s|has|gets|sets] [new] goal [is]",
    "[set|new] goal [for] {steward}",
    words="the goal",
    is_in_menu=True,
)
def set_goal(now: TableNow, steward: int, words: str) -> Meant:
    name, move = now.state.roster[steward].name, mastery.set_goal(now.state, steward, words)
    if not words:
        return Meaning(f"Enter clears {name}'s goal, unless you type one.", move, public=True)
    return publishing(now, f"Enter makes {in_quotes(words)} {name}'s goal. The players will see it.", move, words)


def _can_cast(now: TableNow, steward: int | None = None) -> bool:
    state = now.state
    cursed = [each for each in state.stewards if each.master and state.cursed_by(each.id) is each.master]
    return any(steward in (None, each.id) and each.master not in state.casters for each in cursed)


@ACTS.add(
    "Cast a shadow",
    "{steward:caster} casts a shadow",
    "{steward:caster} [casts|cast] [his|her|their] shadow",
    "{steward:caster} [is|starts|begins] shadowcasting|shadowcasts [from on]",
    "{steward:caster} [is|starts|begins] shadow casting|casts [from on]",
    "{steward:caster} is|starts|begins [to] casting|cast [his|her|their] shadow",
    "[cast] shadow [for|on] {steward:caster}",
    fits=_can_cast,
    is_in_menu=True,
)
def cast_shadow(now: TableNow, steward: int) -> Meant:
    return recording(now, shadow.cast_shadow(now.state, steward))


def _in_conflict(now: TableNow, steward: int | None = None) -> list[int]:
    stewards = (each for each in now.state.stewards if steward in (None, each.id))
    return [each.id for each in stewards if each.conflict or conflicts.forced_on(now.state, each.id)]


def _who_yields(now: TableNow, verb: str) -> int:
    """The steward whose roll is open, or else the only one with a conflict to give up."""
    open_conflicts, plain = _in_conflict(now), whose.plain_steward(now)
    if len(open_conflicts) == 1 and plain not in open_conflicts and now.hand.is_idle:
        return open_conflicts[0]
    if plain:
        return plain
    answers = choices_among(now, whose.likely_stewards(now))
    raise Unclear("For whom?", [each._replace(line=verb.format(each.line)) for each in answers])


def _who_gives_up(now: TableNow) -> int:
    if not _in_conflict(now):
        raise Refusal("Nobody has an open conflict to give up.")
    return _who_yields(now, "{} gives up")


@ACTS.add(
    "Give up a conflict",
    "{steward} gives up",
    "{steward} [fails|failed] [and] gives|give|gave [conflict|it] up [on] [conflict|fight|roll]",
    "{steward} [fails|failed] [and] concedes|yields|forfeits [conflict]",
    "{steward} doesnt|wont|cant retry|try [again]",
    "{steward} does|will|decides|chooses not [to] retry|try|roll [again]",
    "{steward} stops trying",
    "{steward} abandons|drops conflict",
    "{steward} no retry",
    "give up [for {steward}]",
    fits=_in_conflict,
)
def give_up(now: TableNow, steward: int | None = None) -> Meant:
    return recording(now, conflicts.give_up(now.state, steward or _who_gives_up(now)))


@ACTS.add(
    "The principal comes to the rescue",
    "rescue for {steward}",
    "{principal} rescues {steward}",
    "[{principal} comes to] rescue",
    fits=_in_conflict,
)
def rescue(now: TableNow, steward: int | None = None, principal: object = None) -> Meant:
    last = now.last.events[0] if now.last else None
    if steward is None and isinstance(last, ev.GaveUp):
        steward = last.steward
    return recording(now, conflicts.rescue(now.state, steward or _who_yields(now, "rescue for {}")))


def _can_reach_the_glass(now: TableNow, steward: int | None = None) -> bool:
    return not now.state.glass.empty and _is_mastered(now, steward)


@ACTS.add("A glass test is owed", "{steward} taps the glass", fits=_can_reach_the_glass)
def tap_the_glass(now: TableNow, steward: int) -> Meant:
    return recording(now, glass.owe_test(now.state, steward, "tapping the glass"))


@ACTS.add("A steward turns on the principal", "{steward} turns on {principal}", is_taught=False)
def turn_on_the_principal(now: TableNow, steward: int, principal: object) -> Meant:
    return recording(now, glass.owe_test(now.state, steward))


@ACTS.add("Waive what is owed", "waive", "waive it", fits=lambda now: now.state.owed)
def waive(now: TableNow) -> Meant:
    return recording(now, owed.waive(now.state, owed.first_due(now.state)))


def _left_behind(now: TableNow) -> list[PendingRoll]:
    return [each for each in now.hand.rolls if rolling.misfit(now.state, each)]


def _can_drop(now: TableNow) -> bool:
    return bool(_left_behind(now)) or now.hand.roll.called_by == WHISPERER


def _call_off(now: TableNow) -> Meant:
    """The roll in hand, with any dice that the whisperer has put in."""
    roll = now.hand.roll
    if roll.sent:
        raise Refusal("This roll still fits and has a player's dice, so there is none to drop here; see Asked.")
    if roll.called_by != WHISPERER:
        raise Refusal("You have called no roll, and play has left none behind, so there is none to drop.")
    without_dice = hands.amend(now.state, now.hand, rolling.without_dice(roll, WHISPERER))
    says = f"Enter drops the roll that you called ({rolling.prospect(now.state, roll, now.secrets).title})."
    return Meaning(says, RollStep(hands.put_down(now.state, without_dice), "hold"))


@ACTS.add("Drop a roll", "drop", "drop it|roll|dice", fits=_can_drop)
def drop(now: TableNow) -> Meant:
    """Of those that no longer fit, the one in hand or the only one. With none, the one that the whisperer called."""
    if not (rolls := _left_behind(now)):
        return _call_off(now)
    if len(rolls) > 1 and now.hand.roll not in rolls:
        raise Refusal("Several rolls no longer fit; drop the one that you mean under Asked.")
    hand = hands.drop(now.state, now.hand, rolls[0])
    warning = " ".join(each.warning for each in changes(now.state, now.hand, hand))
    says = f"Enter drops the roll that no longer fits ({rolling.prospect(now.state, rolls[0], now.secrets).title})."
    return Meaning(says, RollStep(hand, "hold"), warnings=(warning,) if warning else ())
