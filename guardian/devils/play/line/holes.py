"""The kinds of thing that can stand in a wording: how each is read, what it comes to, and what can be offered."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from guardian.devils.play.acts import READOUTS, TableNow
from guardian.devils.play.line.patterns import Filling
from guardian.devils.play.line.people import RollCall, Somebody, roll_call
from guardian.devils.play.line.phrases import Unclear
from guardian.devils.play.line.tokens import Token, words_of
from guardian.devils.rules import fog
from guardian.devils.rules.dice import Thrown, check_pool
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import CHALLENGES, Emotion, Form, Presence, Role
from guardian.errors import Refusal
from guardian.play.line import Completion
from guardian.text import listed

Readings = Iterator[tuple[Any, int]]
_LONGEST_NUMBER = 12  # digits
_PLURAL_FACES = ("ones", "twos", "threes", "fours", "fives", "sixes")


class Offer(NamedTuple):
    text: str
    about: str
    value: Any
    names: Sequence[str] = ()
    """Others that it may be looked for by."""


def _as_it_is(now: TableNow, filling: Filling) -> Any:
    return filling.value


def _nothing(now: TableNow) -> list[Offer]:
    return []


class HoleKind(NamedTuple):
    read: Callable[[RollCall, Sequence[Token], int], Readings]
    resolve: Callable[[TableNow, Filling], Any] = _as_it_is
    offers: Callable[[TableNow], list[Offer]] = _nothing
    sorts: tuple[str, ...] = ()
    """The people whom it wants. Anyone else only stands for one of those."""


# People


def _read_name(sorts: tuple[str, ...], everyone: RollCall, tokens: Sequence[Token], at: int) -> Readings:
    for people, end in everyone.read(tokens, at):
        if fitting := tuple(each for each in people if each.sort in sorts):
            yield fitting, end


def player_for(state: State, person: Somebody) -> Emotion:
    """A steward stands for their master."""
    if isinstance(person.key, Emotion):
        return person.key
    steward = state.roster[person.key]
    if steward.in_darkness:
        raise Refusal(f"You master {steward.name} until the darkness ends, so no player stands behind them.")
    if not steward.holder:
        raise Refusal(f"Nobody plays {steward.name} just now; name a player, or have one take them first.")
    return steward.holder


def steward_for(now: TableNow, person: Somebody, place: tuple[int, int] | None = None) -> int:
    """A player stands for their steward."""
    if not isinstance(person.key, Emotion):
        return person.key
    held = [each.id for each in now.state.stewards if each.holder is person.key]
    if not held:
        raise Refusal(f"{person.name} has no steward just now; name one, or have {person.name} take one first.")
    if len(held) > 1:
        everyone = roll_call(now.state, now.secrets)
        stewards = [everyone.find("steward", each) for each in held]
        raise Unclear(f"Which of {person.name}'s stewards?", choices_among(now, stewards), place)
    return held[0]


def choices_among(now: TableNow, people: Sequence[Somebody]) -> list[Completion]:
    everyone = roll_call(now.state, now.secrets)
    return [Completion(everyone.call(each), each.about, everyone.call(each)) for each in people]


def _one_of(now: TableNow, filling: Filling, meant: Callable[[Somebody], Any]) -> Any:
    """It asks, unless all who answer to the name and could be meant come to the same."""
    found: dict[Any, Somebody] = {}
    refusals = []
    for person in filling.value:
        try:
            found.setdefault(meant(person), person)
        except Unclear:
            raise
        except Refusal as refusal:
            refusals.append(refusal)
    if not found:
        raise refusals[0]
    if len(found) > 1:
        answers = choices_among(now, list(found.values()))
        question = f"Who is meant: {listed((each.label for each in answers), 'or')}?"
        raise Unclear(question, answers, (filling.start, filling.end))
    return next(iter(found))


def _player(now: TableNow, filling: Filling) -> Emotion:
    emotion: Emotion = _one_of(now, filling, partial(player_for, now.state))
    return emotion


def _steward(now: TableNow, filling: Filling) -> int:
    steward: int = _one_of(now, filling, lambda person: steward_for(now, person, (filling.start, filling.end)))
    return steward


def _caster(now: TableNow, filling: Filling) -> int:
    steward: int = _one_of(now, filling, lambda person: _caster_for(now, person, (filling.start, filling.end)))
    return steward


def _caster_for(now: TableNow, person: Somebody, place: tuple[int, int]) -> int:
    """A player stands only for the steward whom they cursed. It takes a steward's own name to overrule that."""
    steward = now.state.roster[steward_for(now, person, place)]
    if not isinstance(person.key, Emotion) or now.state.cursed_by(steward.id) is person.key:
        return steward.id
    cursed = next((each.name for each in now.state.stewards if now.state.cursed_by(each.id) is person.key), "nobody")
    everyone = roll_call(now.state, now.secrets)
    called = everyone.call(everyone.find("steward", steward.id))
    raise Refusal(
        f"{person.name} cursed {cursed}, so cannot cast a shadow through {steward.name}. "
        f"To overrule that, name the steward: “{called} casts a shadow”."
    )


class Actor(NamedTuple):
    """A player or a steward, until the roll says which is wanted."""

    person: Somebody
    place: tuple[int, int] | None = None


def _actor(now: TableNow, filling: Filling) -> Actor:
    masters = {now.state.roster[each.key].holder for each in filling.value if each.sort == "steward"}
    people = tuple(each for each in filling.value if each.key not in masters)  # a steward will do for their namesake
    person = _one_of(now, filling._replace(value=people), lambda person: person)
    return Actor(person, (filling.start, filling.end))


def _figure_in_play(state: State, person: Somebody) -> int:
    figure = state.figures[int(person.key)]
    if figure.presence is not Presence.ABROAD:
        raise Refusal(f"{figure.name} is not in play; type @ and their name to bring them in.")
    return figure.id


def _foe(now: TableNow, filling: Filling) -> int:
    figure: int = _one_of(now, filling, partial(_figure_in_play, now.state))
    return figure


def _read_dreamer(everyone: RollCall, tokens: Sequence[Token], at: int) -> Readings:
    """Words that could name a steward are left to the steward."""
    for people, end in everyone.read(tokens, at):
        figures = tuple(each for each in people if each.sort == "figure")
        if figures and not any(each.sort == "steward" for each in people):
            yield figures, end


def _dreamer(now: TableNow, filling: Filling) -> int:
    """With no dreamer of that name it is any other figure, for the rules to refuse."""
    dreamers = tuple(each for each in filling.value if now.state.figures[each.key].role is Role.DREAMER)
    return int(_one_of(now, filling._replace(value=dreamers or filling.value[:1]), lambda person: person.key))


def _offer_dreamers(now: TableNow) -> list[Offer]:
    figures = _offer_people(("figure",), lambda person: person.key, now)
    return [each for each in figures if now.state.figures[each.value].role is Role.DREAMER]


def _offer_people(sorts: tuple[str, ...], value: Callable[[Somebody], Any], now: TableNow) -> list[Offer]:
    everyone = roll_call(now.state, now.secrets)
    people = [each for sort in sorts for each in everyone.people if each.sort == sort and each.number]
    return [Offer(everyone.call(each), each.about, value(each), each.names) for each in people]


def _person_kind(wanted: str, resolve: Callable[[TableNow, Filling], Any], *stand_ins: str) -> HoleKind:
    offers = partial(_offer_people, (wanted,), lambda person: person.key)
    return HoleKind(partial(_read_name, (wanted, *stand_ins)), resolve, offers, (wanted,))


# Numbers and terms


def _read_number(everyone: RollCall, tokens: Sequence[Token], at: int) -> Readings:
    if 0 < len(tokens[at].digits) <= 2:
        yield int(tokens[at].digits), at + 1


def _read_count(everyone: RollCall, tokens: Sequence[Token], at: int) -> Readings:
    yield from ((number, end) for number, end in _read_number(everyone, tokens, at) if 0 < number < 10)


def _read_term(terms: Mapping[str, Any], everyone: RollCall, tokens: Sequence[Token], at: int) -> Readings:
    for text, value in terms.items():
        words = words_of(text)
        if tuple(token.text for token in tokens[at : at + len(words)]) == words:
            yield value, at + len(words)


_SOME_DEMON = 0
_CHALLENGE_NAMES = {
    **{each.numeral: number for number, each in CHALLENGES.items()},
    **{each.name + ending: number for number, each in CHALLENGES.items() for ending in ("", "s")},
    **{"moderate clay": 1, "strong clay": 1, "impressive clay": 2, "awesome clay": 3, "god": 5},
    **{"lesser": 3, "greater": 4, "demon": _SOME_DEMON},
}


def _read_challenge(everyone: RollCall, tokens: Sequence[Token], at: int) -> Readings:
    yield from _read_count(everyone, tokens, at)
    yield from _read_term(_CHALLENGE_NAMES, everyone, tokens, at)


def _challenge(now: TableNow, filling: Filling) -> int:
    if filling.value == _SOME_DEMON:
        answers = [Completion(CHALLENGES[each].name, f"challenge {each}", CHALLENGES[each].name) for each in (3, 4)]
        raise Unclear("A lesser demon, or a greater?", answers, (filling.start, filling.end))
    if filling.value not in CHALLENGES:
        raise Refusal(f"A challenge is the victories needed, from 1 to 5, not {filling.value}.")
    return int(filling.value)


def _offer_challenges(now: TableNow) -> list[Offer]:
    return [Offer(str(number), each.opposition, number, (each.name,)) for number, each in CHALLENGES.items()]


def _steps(now: TableNow, filling: Filling) -> int:
    if filling.value > fog.DEEPEST_STEP:
        raise Refusal(f"A steward takes from 0 to {fog.most_steps(now.state)} steps into the fog.")
    return int(filling.value)


def _offer_steps(now: TableNow) -> list[Offer]:
    depths = range(1, fog.most_steps(now.state) + 1)
    return [Offer(str(steps), f"{fog.CHARM + steps} dice", steps) for steps in depths]


def _offer_forms(now: TableNow) -> list[Offer]:
    return [Offer(str(form), form.epithet, form, (form.epithet,)) for form in Form]


def _offer_readouts(now: TableNow) -> list[Offer]:
    return [Offer(part, "", number) for number, part in enumerate(READOUTS, 1)]


_FORMS: dict[str, Form] = {form: form for form in Form}
_EPITHETS = {form.epithet.removeprefix("the "): form for form in Form}
_READOUTS = {part.removeprefix("the "): number for number, part in enumerate(READOUTS, 1)}
_TERMS = (*_CHALLENGE_NAMES, *_FORMS, *_EPITHETS, *_PLURAL_FACES)
WORDS_OF_TERMS = frozenset(word for term in _TERMS for word in words_of(term))


# Dice


def _read_dice(everyone: RollCall, tokens: Sequence[Token], at: int) -> Readings:
    """After each number, since the next might begin another phrase: "5 4 1 2 steps"."""
    if tokens[at].text == "=":
        for value, end in _read_number(everyone, tokens, at + 1) if at + 1 < len(tokens) else ():
            yield Thrown(source="called", called=value), end
        return
    faces: tuple[int, ...] = ()
    while at < len(tokens) and len(faces) < _LONGEST_NUMBER:
        if faces and tokens[at].text in ("and", "a", "an", "+"):
            at += 1
            continue
        more, at = _faces_at(tokens, at)
        if not more:
            return
        faces += more
        yield Thrown(faces), at


def _faces_at(tokens: Sequence[Token], at: int) -> tuple[tuple[int, ...], int]:
    """Those of "541", "two 3s", "two threes" or "double 6", and the token after them."""
    first, following = tokens[at], tokens[at + 1 : at + 3]
    count = 2 if first.text == "double" else int(first.digits[:2] or 0)
    if 1 < count < 10 and following:
        if following[0].text in _PLURAL_FACES:
            return (_PLURAL_FACES.index(following[0].text) + 1,) * count, at + 2
        if len(following[0].digits) == 1 and following[-1].text == "s":
            return (int(following[0].digits),) * count, at + 3
        if len(following[0].digits) == 1 and first.text == "double":
            return (int(following[0].digits),) * count, at + 2
    return tuple(map(int, first.digits[:_LONGEST_NUMBER])), at + 1


_PEOPLE = ("steward", "player")
KINDS = {
    "player": _person_kind("player", _player, "steward"),
    "steward": _person_kind("steward", _steward, "player"),
    "caster": _person_kind("steward", _caster, "player"),
    "named_player": _person_kind("player", _player),
    "named_steward": _person_kind("steward", _steward),
    "foe": _person_kind("figure", _foe),
    "dreamer": HoleKind(_read_dreamer, _dreamer, _offer_dreamers, ("figure",)),
    "actor": HoleKind(partial(_read_name, _PEOPLE), _actor, partial(_offer_people, _PEOPLE, Actor), _PEOPLE),
    "principal": HoleKind(partial(_read_name, ("principal",)), offers=lambda now: [Offer("the principal", "", 0)]),
    "challenge": HoleKind(_read_challenge, _challenge, _offer_challenges),
    "steps": HoleKind(_read_number, _steps, _offer_steps),
    "count": HoleKind(_read_count),
    "pool": HoleKind(
        _read_number,
        lambda now, filling: check_pool(filling.value),
        lambda now: [Offer(str(pool), "", pool) for pool in range(3, 7)],
    ),
    "form": HoleKind(partial(_read_term, _FORMS), offers=_offer_forms),
    "form_or_epithet": HoleKind(partial(_read_term, _FORMS | _EPITHETS), offers=_offer_forms),
    "readout": HoleKind(partial(_read_term, _READOUTS), offers=_offer_readouts),
    "dice": HoleKind(_read_dice),
}


def values_of(now: TableNow, fillings: Mapping[str, Filling]) -> dict[str, Any]:
    return {name: KINDS[each.kind].resolve(now, each) for name, each in fillings.items()}


def is_a_stand_in(filling: Filling) -> bool:
    wanted = KINDS[filling.kind].sorts
    return bool(wanted) and not any(person.sort in wanted for person in filling.value)


def is_a_name(filling: Filling) -> bool:
    return bool(KINDS[filling.kind].sorts)
