"""Lines of words after this game's own signs: a whisper, a scene, and one of the cast."""

import re
from dataclasses import replace

from guardian import limits
from guardian.devils.parsing.arrivals import add_figures
from guardian.devils.parsing.figures import read_arrival, without_role
from guardian.devils.parsing.outlines import named_in
from guardian.devils.play.acts import PhoneWhisper, TableAct, TableNow
from guardian.devils.play.hand import steward_in_play
from guardian.devils.rules import mastery, preparing, public, whispers
from guardian.devils.rules.moves import emotion_in_seat
from guardian.devils.rules.terms import Emotion, Role
from guardian.devils.story.wording import arrival_text
from guardian.errors import Refusal
from guardian.play.line import WITH_CTRL, WITH_SHIFT, Completions, Meaning, OtherWay, Sign
from guardian.text import capital, listed, matches, one_line, opening_line, searchable, shorten

WHISPER = Sign(">", "Whisper", "Whisper, with words")
SCENE = Sign("#", "Scene", "Begin a scene")
CAST = Sign("@", "Cast", "Add someone to the cast")
_ENOUGH_OF_A_TITLE = 6  # characters
_ADDRESS = re.compile(rf"(?P<seat>\d)(?!\d)[:,]?|\s*(?P<name>{'|'.join(Emotion)})\s*:", re.IGNORECASE)


def whisper_line(now: TableNow, typed: str) -> Meaning[TableAct]:
    """To the seat whose number or "Name:" comes first, or else to the master of the steward in play."""
    state = now.state
    if address := _ADDRESS.match(typed):
        seat = emotion_in_seat(state, int(address["seat"])) if address["seat"] else Emotion(address["name"].title())
        return whisper_to(now, seat, typed[address.end() :])
    steward = state.roster.get(steward_in_play(state, now.hand) or 0)
    return whisper_to(now, (steward and steward.holder) or emotion_in_seat(state, 1), typed)


def whisper_to(now: TableNow, seat: Emotion, typed: str) -> Meaning[TableAct]:
    """Words that are in the bank are taken out of it."""
    state, words, in_play = now.state, typed.strip(), steward_in_play(now.state, now.hand)
    bank = sorted(
        state.bank.values() if now.secrets else (), key=lambda each: (each.emotion is not seat, bool(each.emotion))
    )
    banked = next((each.id for each in bank if one_line(each.text) == words), None)
    embraced, refused = (rule(state, seat, words, banked, in_play) for rule in (whispers.mark, whispers.refuse_whisper))
    steward = whispers.hearer(state, seat, in_play)
    die = f", and a die for {steward.name if steward else 'their next roll'}"
    bound = f" {steward.name} is in demon form, and must embrace it." if steward and steward.demon_form else ""
    numbers = {each.emotion: number for number, each in enumerate(state.seats, 1)}
    return Meaning(
        f"Enter records, for all to read, that {seat} embraces it: a mark{die}.{bound}",
        embraced,
        public=True,
        others=(
            OtherWay("Refused", WITH_SHIFT, Meaning("", refused)),
            OtherWay("To their phone" if now.phones else "", WITH_CTRL, _to_a_phone(now, seat, words, banked)),
        ),
        completions=(
            Completions(
                "From the bank",
                [
                    (
                        f"For {each.emotion or 'anyone'}: {opening_line(each.text)}",
                        f">{numbers[seat]} {one_line(each.text)}",
                    )
                    for each in bank
                ],
            ),
            Completions("To someone else", [(each.label, f">{numbers[each.emotion]} {words}") for each in state.seats]),
        ),
    )


def _to_a_phone(now: TableNow, seat: Emotion, words: str, banked: int | None) -> Meaning[TableAct]:
    if seat not in now.phones:
        return Meaning(f"{seat} has no phone, so nothing was sent or recorded; whisper it aloud.")
    if not words:
        return Meaning("Type the whisper's words first.")
    if len(words) > limits.PHONE_TEXT:
        return Meaning(f"That has {len(words):,} characters, and a phone is whispered {limits.PHONE_TEXT:,} at most.")
    return Meaning("", PhoneWhisper(seat, words, banked))


def scene_line(now: TableNow, title: str) -> Meaning[TableAct]:
    """A prepared scene is begun by its title, or by the start of a title that no other shares."""
    state, wanted = now.state, searchable(one_line(title))
    prepared = {searchable(one_line(each.title)): each for each in reversed(state.prepared) if now.secrets}
    begun = [each for name, each in prepared.items() if len(wanted) >= _ENOUGH_OF_A_TITLE and name.startswith(wanted)]
    scene = prepared.get(wanted) or (begun[0] if len(begun) == 1 else None)
    titles = [each.title for each in state.prepared if now.secrets and (scene or matches(title, each.title))]
    as_typed = mastery.new_scene(state, title)
    is_partial = scene and wanted not in prepared
    return Meaning(
        _scene_sentence(now, scene.title if scene else title, bool(scene)),
        preparing.begin_prepared(state, scene.id) if scene else as_typed,
        public=True,
        choices=f"Prepared: {shorten(' · '.join(titles), 44)}" if titles and not scene else "",
        others=(OtherWay("As typed", WITH_SHIFT, Meaning("", as_typed)),) if is_partial else (),
        completions=(Completions("Prepared scenes", [(each, f"# {each}") for each in titles]),),
    )


def _scene_sentence(now: TableNow, title: str, is_prepared: bool) -> str:
    state = now.state
    titled = "with this title" if title.strip() else "with no title unless you type one"
    says = f"Enter begins scene {state.scene + 1}, {titled}. The players will see it."
    if is_prepared:
        says = f"Enter begins “{shorten(title, 40)}”, as you prepared it. The players will see only its title."
    named = (state.figures[each] for each in named_in(state, title)) if now.secrets and title.strip() else ()
    if secret := [each.name for each in named if not each.revealed]:
        says = f"The title names {listed(secret)}, still a secret. {says}"
    if sent := [seat for roll in now.hand.rolls if any(roll.dice) for seat in roll.from_phones]:
        says += f" Dice from {listed(dict.fromkeys(sent))} are not yet recorded, and will no longer count."
    return says


def cast_line(now: TableNow, typed: str) -> Meaning[TableAct]:
    state, rest = now.state, without_role(typed)[1]
    kinds = (Completions("Kind", [(capital(role), f"@{capital(role)}: {rest}") for role in Role]),)
    if not rest:
        return Meaning("Type a name, then details after commas. One from the bank is brought in.", completions=kinds)
    known = state if now.secrets else public(state)
    met, secret = _adding(now, typed, revealed=True), _adding(now, typed, revealed=False)
    says = f"Enter adds to the cast, for the players to see: {arrival_text(read_arrival(known, typed), known)}"
    others = (OtherWay("In secret", WITH_SHIFT, secret),) if now.secrets else ()
    return replace(met, says=met.says or says, public=True, others=others, completions=kinds)


def _adding(now: TableNow, typed: str, revealed: bool) -> Meaning[TableAct]:
    try:
        return Meaning("", add_figures(now.state, typed, abroad=True, revealed=revealed))
    except Refusal as refusal:
        return Meaning(str(refusal))
