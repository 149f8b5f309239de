"""A roll's details, which may come in any order. To add one, write its wordings over the function that means it."""

from guardian.devils.play import roll as rolling
from guardian.devils.play.line.holes import Actor
from guardian.devils.play.line.phrases import OutOfPlace, PhraseList
from guardian.devils.play.line.roll_edit import DICE, RollEdit
from guardian.devils.play.line.roll_starts import AGAINST, ROLLS
from guardian.devils.rules import fog
from guardian.devils.rules.dice import Thrown
from guardian.devils.rules.fog import Attempt
from guardian.devils.rules.terms import Emotion, Force, Form
from guardian.errors import Refusal
from guardian.text import listed

DETAILS = PhraseList()
_FACES = "faces|face|facing|tackles"


def _attempt(edit: RollEdit) -> Attempt | None:
    """The pool that the line is speaking of."""
    attempts = edit.roll.plan.attempts
    return attempts[min(edit.side or 0, len(attempts) - 1)] if attempts else None


def _has_no_opposition(edit: RollEdit, **values: object) -> bool:
    return not {"challenge", "foe"} & set(edit.options)


@DETAILS.add(
    "the challenge, or a foe",
    "vs {challenge}",
    f"{AGAINST} {{challenge}}",
    f"[to] [{AGAINST}|{_FACES}|tries|attempts|at|on] challenge|chal|ch|c|difficulty|diff|dc "
    "[of|is|level|rating] {challenge}",
    f"[to] {_FACES} {{challenge}}",
    "needs|needing {challenge} [victories|victory]",
    sets="challenge",
    fits=_has_no_opposition,
)
def against(edit: RollEdit, challenge: int) -> None:
    edit.choose("challenge", challenge)


@DETAILS.add(
    "the challenge, or a foe",
    "vs {foe}",
    f"[to] {AGAINST}|{_FACES} {{foe}}",
    "takes|taking on {foe}",
    "no foe",
    sets="foe",
    fits=_has_no_opposition,
)
def against_a_foe(edit: RollEdit, foe: int | None = None) -> None:
    edit.choose("foe", foe)


@DETAILS.add(
    "steps into the fog",
    "fog {steps}",
    "[takes|taking|goes|going] {steps} [steps|step] [deep] [in|into|of] fog",
    "{steps} steps|step [in]",
    "{steps} fog steps|step",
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
    "a form, not yet named", "casts [into] [demon] [form]", "[in|into|as] [demon] form", sets="form", is_taught=False
)
def in_some_form(edit: RollEdit) -> None:
    raise OutOfPlace(f"Say which form, as in “as Mitu”: {listed(Form, 'or')}.")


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
    options = edit.roll.plan.options(edit.state, edit.now.secrets)
    return any(each.value for each in options if (each.name, each.side) == ("whisper", edit.side or 0))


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
    "[{player:named_player}] [wins] [and] takes|take|took|masters [control|over] [of] [him|her|them|it|steward]",
    "[{player:named_player}] [wins] [and] [chooses to] takes|take|took|gets|keeps|masters "
    "[control of] {steward:named_steward}",
    "[{player:named_player}] [wins] [and] keeps control|him|her",
    sets="take",
)
def take_the_steward(edit: RollEdit, player: Emotion | None = None, steward: int | None = None) -> None:
    _chooses(edit, True, player, steward)


@DETAILS.add(
    "the winner keeps the victories",
    "keep",
    "[{player:named_player}] [wins] [and] keeps|keep|kept",
    "[{player:named_player}] [wins] [and] keeps|keep|kept|takes|take victories",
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
    if not (switched := edit.roll.plan.switched(edit.side or 0)):
        raise OutOfPlace(f"“Switch” has no meaning in this roll ({edit.title}).")
    edit.choose(*switched)


@DETAILS.add(
    "the dice as they fell",
    "{dice}",
    "['s|his|her|their] [die|dice] [gets|got|getting|shows|show|showing|is|are|of|throws|threw] {dice}",
    "['s|his|her|their] [die|dice] comes|came|come up {dice}",
    sets=DICE,
    is_taught=False,
)
def dice_fell(edit: RollEdit, dice: Thrown) -> None:
    edit.add_dice(dice)


@DETAILS.add("the dice of the only side", "he|she rolls|rolled|gets|got {dice}", sets=DICE, is_taught=False)
def somebody_rolled(edit: RollEdit, dice: Thrown) -> None:
    if len(rolling.throwers(edit.state, edit.roll)) > 1:
        raise Refusal("This roll has two sides, so put a name in place of “he” or “she”.")
    edit.add_dice(dice)


@DETAILS.add("the dice of both sides", "they|both roll|rolled {dice}", sets=DICE, is_taught=False)
def both_rolled(edit: RollEdit, dice: Thrown) -> None:
    edit.add_dice(dice, for_all=True)


@DETAILS.add(
    "Guardian throws the dice",
    "r",
    "roll|throw [dice] [for] it|me|them|him|her [dice]",
    "roll|throw dice",
    "auto|autoroll|random",
    "[let|have] app|guardian|you|auto [to] roll|rolls|throw|throws [for] [it|them|him|her|his|their] [dice]",
    sets=DICE,
)
def throw(edit: RollEdit) -> None:
    edit.throws = True


@DETAILS.add("a word that adds nothing", f"[for|to|on] [his|her|their] {ROLLS}", is_taught=False)
def just_rolls(edit: RollEdit) -> None:
    """As in "Bram draws Fury and rolls 6 5"."""


@DETAILS.add("what follows is theirs", "{actor} ['s]", is_taught=False)
def their_side(edit: RollEdit, actor: Actor) -> None:
    edit.turn_to(actor)


@DETAILS.add("what follows is the other side's", f"{AGAINST}|to [his|her|their]", is_taught=False)
def other_side(edit: RollEdit) -> None:
    edit.turn_to_other_side()


@DETAILS.add("say what is at stake", "stakes", "stakes are", "at stake [is]", words="what is at stake", is_taught=False)
def stakes(edit: RollEdit) -> None:
    """They are the words after the colon, which any roll may have."""


ORDERS = PhraseList()
"""They may stand before the phrase that says which roll it is."""


@ORDERS.add("Guardian throws the dice", "[let|have] [app|guardian|auto|you] roll|rolls|autoroll [dice] [for]")
def order_to_throw(edit: RollEdit) -> None:
    edit.throws = not edit.dice


@ORDERS.add("the dice as they fell", "[i|we] rolled|threw {dice}", sets=DICE)
def rolled(edit: RollEdit, dice: Thrown) -> None:
    edit.add_dice(dice)
