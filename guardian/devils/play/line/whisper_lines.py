"""A line that begins with >: a whisper, and who hears it."""

import re
from dataclasses import replace
from typing import NamedTuple

from guardian import limits
from guardian.devils.play import hand as hands
from guardian.devils.play.acts import PhoneWhisper, TableAct, TableNow
from guardian.devils.play.line import whose
from guardian.devils.play.line.holes import KINDS
from guardian.devils.play.line.patterns import Filling
from guardian.devils.play.line.people import Somebody, roll_call
from guardian.devils.play.line.phrases import Unclear
from guardian.devils.play.line.public_words import publishing
from guardian.devils.play.line.tokens import Token, tokens_of
from guardian.devils.play.line.whisper_suggestions import Suggestion, suggestions
from guardian.devils.rules import whispers
from guardian.devils.rules.moves import emotion_in_seat, seat_of
from guardian.devils.rules.terms import Emotion
from guardian.errors import Refusal
from guardian.play.line import (
    WITH_CTRL,
    WITH_SHIFT,
    Completion,
    LineMenu,
    Meaning,
    OtherWay,
    Sign,
    as_paragraphs,
    in_quotes,
)
from guardian.text import one_line, searchable

WHISPER = Sign(">", "Whisper", "Whisper, with words")
_LONGEST_ADDRESS = 120  # characters
_SEAT_NUMBER = re.compile(r"(\d)(?![,.]?\d)[:,：]?")
_AFTER_AN_ADDRESS = re.compile(r"\s*[:,;!：，、！–—]\s*|\s+-\s+|\s*$")
_BEFORE_AN_ADDRESS = (("to",), ("whisper", "to"))
_A_LABEL = re.compile(r"\s*[^\s:：]+\s*[:：](?!\d)|\s+[1-6]\b")
_A_WORD_AND_A_COMMA = re.compile(r"\s*([^\W\d]+)\s*[,，、]")
_INTERJECTIONS = frozenset(("ah", "oh", "well", "yes", "no", "now", "so", "please", "quick", "quickly", "hush", "good"))
_SPOKEN_TO = frozenset(
    """
    you your youre youll youve dont just why what go do be take let make give tell ask say show leave keep hide steal
    kill hit hurt strike push burn break lie run open lock read drink eat pocket grab drop throw cut look listen wait
    stay follow forget remember promise swear blame betray poison sell pay send put pull try use come bring get stop
    """.split()  # noqa: SIM905
)
"""After a name with no comma, these show that its bearer is being spoken to, and not spoken of."""


class Address(NamedTuple):
    named: Filling
    words: str
    is_certain: bool


def whisper_line(now: TableNow, typed: str) -> Meaning[TableAct]:
    """To whoever is addressed first, or else to the one player whom it can only be for."""
    if number := _SEAT_NUMBER.match(typed):
        return whisper_to(now, emotion_in_seat(now.state, int(number[1])), typed[number.end() :])
    address = _address(now, typed) or _misspelt_address(now, typed)
    if address and address.is_certain:
        try:
            return whisper_to(now, KINDS["player"].resolve(now, address.named), address.words)
        except Unclear as question:
            return Meaning(str(question), completions=question.answers_for(typed, before=WHISPER.sign))
        except Refusal as refusal:
            return Meaning(str(refusal), completions=_hearers(now, address.words))

    hearer = whose.plain_hearer(now)
    names_a_stranger = _may_address_a_stranger(typed) or _has_a_misspelt_name(now, typed)
    if address or names_a_stranger or _names_another(now, typed, hearer):
        hearer = None
    begun = [each for each in _hearers(now, "") if typed.strip() and _begins(each, typed)]
    if hearer is None:
        readings = _hearers(now, address.words, address.named.value) if address else []
        return Meaning("Who hears it?", completions=begun or [*readings, *_hearers(now, typed)])
    meaning = whisper_to(now, hearer, typed)
    if typed.strip():
        return replace(meaning, completions=[*begun, *meaning.completions])
    return replace(meaning, completions=[*meaning.completions, *_hearers(now, "")])


def _address(now: TableNow, typed: str) -> Address | None:
    """The longest name that it opens with, after any "to"."""
    everyone, tokens = roll_call(now.state, now.secrets), tokens_of(typed[:_LONGEST_ADDRESS])
    opening = tuple(token.text for token in tokens[:2])
    for at in (0, *(len(each) for each in _BEFORE_AN_ADDRESS if opening[: len(each)] == each)):
        for people, end in everyone.read(tokens, at):
            if listeners := tuple(each for each in people if each.sort in ("player", "steward")):
                named = Filling("player", listeners, tokens[at].start, tokens[end - 1].end)
                return _as_address(typed, named, tokens[end:], after_to=at > 0)
    return None


def _as_address(typed: str, named: Filling, following: tuple[Token, ...], after_to: bool) -> Address:
    if gap := _AFTER_AN_ADDRESS.match(typed, named.end):
        return Address(named, typed[gap.end() :], is_certain=True)
    following_word = following[0].text if following else ""
    is_a_wish = typed[named.start : named.end].capitalize() == Emotion.HOPE and following_word.startswith("you")
    is_spoken_to = following_word in _SPOKEN_TO and not is_a_wish
    return Address(named, typed[named.end :], is_certain=after_to or is_spoken_to)


def _may_address_a_stranger(typed: str) -> bool:
    """As in "Doc, run". "Look, he is asleep" addresses nobody."""
    if opening := _A_WORD_AND_A_COMMA.match(typed):
        word = searchable(opening[1])
        return word not in _SPOKEN_TO and word not in _INTERJECTIONS
    return bool(_A_LABEL.match(typed))


def _misspelt_address(now: TableNow, typed: str) -> Address | None:
    """As in "Silsa, run". It is never certain."""
    tokens = tokens_of(typed[:_LONGEST_ADDRESS])
    if not tokens or tokens[0].text in _SPOKEN_TO or tokens[0].text in _INTERJECTIONS:
        return None
    name = roll_call(now.state, now.secrets).nearest_to(tokens[0].text)
    respelt = _address(now, name + typed[tokens[0].end :]) if name else None
    if not (respelt and respelt.is_certain and respelt.words):
        return None
    return respelt._replace(is_certain=False)


def _has_a_misspelt_name(now: TableNow, typed: str) -> bool:
    """As in "Run, Silsa". The first word has a capital whatever it is."""
    everyone, tokens = roll_call(now.state, now.secrets), tokens_of(typed[:_LONGEST_ADDRESS])
    return any(typed[token.start].isupper() and everyone.nearest_to(token.text) for token in tokens[1:])


def _names_another(now: TableNow, typed: str, hearer: Emotion | None) -> bool:
    """As in "Let him die, Silas". Without a capital, hope and pride are only words."""
    everyone, tokens = roll_call(now.state, now.secrets), tokens_of(typed[: limits.PHONE_TEXT])
    for at, token in enumerate(tokens):
        word = typed[token.start : token.end]
        if word.islower() and word.capitalize() in tuple(Emotion):
            continue
        for people, _ in everyone.read(tokens, at):
            if any(_is_another(now, each, hearer) for each in people):
                return True
    return False


def _is_another(now: TableNow, person: Somebody, hearer: Emotion | None) -> bool:
    if person.sort == "steward":
        return now.state.roster[int(person.key)].holder is not hearer
    return person.sort == "player" and person.key is not hearer


def _hearers(now: TableNow, words: str, among: tuple[Somebody, ...] = ()) -> list[Completion]:
    """The stewards in play, and then the players."""
    everyone = roll_call(now.state, now.secrets)
    stewards = [each for each in whose.likely_stewards(now) if now.state.roster[int(each.key)].holder]
    people = [*stewards, *(each for each in everyone.people if each.sort == "player")]
    found = []
    for person in people:
        name = everyone.call(person)
        if not among:
            found.append(Completion(name, person.about, f">{name}, {words.strip()}"))
        elif person in among:
            found.append(Completion(name, f"hears {in_quotes(words)}", f">{name}, {words.strip()}"))
    return found


def _begins(hearer: Completion, typed: str) -> bool:
    return searchable(hearer.label).startswith(searchable(typed.strip()))


def addressed(now: TableNow, seat: Emotion) -> str:
    """The start of a line that whispers to that seat."""
    everyone = roll_call(now.state, now.secrets)
    return f">{everyone.call(everyone.find('player', seat))}, "


def whisper_to(now: TableNow, seat: Emotion, typed: str) -> Meaning[TableAct]:
    """Words that are in the bank are taken out of it."""
    state, words, in_play = now.state, as_paragraphs(typed), hands.steward_in_play(now.state, now.hand)
    bank = state.bank.values() if now.secrets else ()
    banked = next((each.id for each in bank if one_line(each.text) == words), None)
    embraced = whispers.mark(state, seat, words, banked, in_play)
    refused = whispers.refuse_whisper(state, seat, words, banked, in_play)

    steward = whispers.hearer(state, seat, in_play)
    whisper = in_quotes(words) if words else "a whisper"
    says = f"Enter records, for all to read, that {seat_of(state, seat).label} embraces {whisper}: "
    whose_die = steward.name if steward else "their next roll"
    if whispers.brings_a_die(state, seat, in_play):
        says += f"a mark, and a die for {whose_die}."
    else:
        says += "just a mark, as a die waits already."
    if steward and steward.demon_form:
        says += f" {steward.name} is in demon form, and must embrace it."
    if seat in now.phones:
        says += " To let them choose, ask their phone instead."
    offered = suggestions(now, seat, steward)
    return replace(
        publishing(now, says, embraced, words),
        others=(
            OtherWay("Refused", WITH_SHIFT, Meaning("", refused)),
            OtherWay(
                "Ask their phone" if now.phones and words else "", WITH_CTRL, _to_a_phone(now, seat, words, banked)
            ),
        ),
        completions=_as_lines(now, seat, offered.beginning_with(words) if words else offered.first),
        menus=(
            LineMenu("More", [] if words else _as_lines(now, seat, offered.more, in_brief=True)),
            LineMenu("To someone else", _hearers(now, words)),
        ),
    )


def _as_lines(now: TableNow, seat: Emotion, offered: list[Suggestion], in_brief: bool = False) -> list[Completion]:
    def about(each: Suggestion) -> str:
        return f"Then: {each.leads_to}" if each.leads_to and not in_brief else each.source

    def label(each: Suggestion) -> str:
        return f"Again: {in_quotes(each.words)}" if each.is_embraced else each.words

    return [Completion(label(each), about(each), addressed(now, seat) + each.words) for each in offered]


def _to_a_phone(now: TableNow, seat: Emotion, words: str, banked: int | None) -> Meaning[TableAct]:
    if seat not in now.phones:
        return Meaning(f"{seat} has no phone, so nothing was sent or recorded; whisper it aloud.")
    if not words:
        return Meaning("Type the whisper's words first.")
    if len(words) > limits.PHONE_TEXT:
        return Meaning(f"That has {len(words):,} characters, and a phone is whispered {limits.PHONE_TEXT:,} at most.")
    return Meaning("", PhoneWhisper(seat, words, banked))
