"""The cameos that Guardian picks: each unlike the others in the cast, and a demon's in its form.

The devils choose first, then the figures whom the players know, and then the secret ones, so that a secret changes
nobody's face. Each starts from a place that its id gives it, so that a newcomer seldom does either.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from guardian.devils.rules import State
from guardian.devils.rules.pieces import Figure, Pictured, ShownAs
from guardian.devils.rules.terms import MOST_SEATS, Form, Role
from guardian.journal.register import Register
from guardian.journal.remembering import remembered
from guardian.pictures.cameo import FACES, HEADS_IN_A_ROW, Cameo, Outline, variety_of

_OUTLINES: dict[Role, Outline] = {
    Role.DREAMER: "dreamer",
    Role.DEMON: "demon",
    Role.DARK_HEART: "heart",
    Role.SHADOW: "shadow",
    Role.PERSON: "person",
}
_WITHOUT_CHOICE = ("heart", "shadow", "house")
_DEMON_HEADS = 3  # to a row
_SHE = frozenset("aunt auntie baroness countess dame duchess granny lady madam madame miss mistress mother mrs ms nanny princess queen sister widow".split())  # fmt: skip  # noqa: E501, SIM905
_HE = frozenset("baron brother count duke father king lord master mister mr prince sir squire uncle".split())  # noqa: SIM905


class _Head(NamedTuple):
    is_demonic: bool
    row: int
    number: int


def _human(*places: tuple[int, int]) -> tuple[_Head, ...]:
    return tuple(_Head(False, row, number) for row, number in places)


# Neighbours in each list look least alike.
_ANYONES = _human((1, 1), (0, 2), (0, 3), (0, 1), (1, 4), (1, 0), (0, 4), (0, 5), (1, 3), (0, 0), (1, 2), (1, 5))
_WOMENS = _human((2, 0), (2, 1), (2, 2))
_MENS = _human((2, 3), (2, 4), (2, 5))


class _Sitter(NamedTuple):
    of: Pictured
    outline: Outline
    place: int
    """Where among the heads it begins to look."""
    heads: tuple[tuple[_Head, ...], ...]
    """Those that suit it, the best first."""
    chosen: int | None


def _demon_heads(form: Form | None) -> tuple[_Head, ...]:
    row = list(Form).index(form) + 1 if form else 0
    return tuple(_Head(True, row, number) for number in range(_DEMON_HEADS))


def _heads_for(name: str, shown: ShownAs) -> tuple[tuple[_Head, ...], ...]:
    """Only pronouns or a title bring a bonnet or a beard."""
    pronoun, title = shown.pronouns.partition("/")[0], name.partition(" ")[0].lower().rstrip(".")
    if pronoun == "she" or (not pronoun and title in _SHE):
        return _WOMENS, _ANYONES
    if pronoun == "he" or (not pronoun and title in _HE):
        return _MENS, _ANYONES
    return (_ANYONES,)


def _figure(figure: Figure) -> _Sitter:
    of, outline, chosen = Pictured("figure", figure.id), _OUTLINES[figure.role], figure.shown_as.cameo
    if figure.role is Role.DEMON:
        return _Sitter(of, outline, figure.id - 1, (_demon_heads(figure.form),), chosen)
    return _Sitter(of, outline, MOST_SEATS + figure.id, _heads_for(figure.name, figure.shown_as), chosen)


def _head_of(cameo: Cameo) -> _Head:
    row, number, _, _ = cameo.features
    is_demonic = cameo.outline == "demon"
    return _Head(is_demonic, row, number % _DEMON_HEADS if is_demonic else number)


def _drawn(outline: Outline, head: _Head, times_used: int = 0) -> Cameo:
    """A head that must serve again gets another face and collar."""
    return Cameo(outline, variety_of(head.row, head.number, (head.row + head.number + times_used) % FACES))


def _in_turn(heads: Sequence[_Head], place: int) -> list[_Head]:
    first = place % len(heads)
    return [*heads[first:], *heads[:first]]


def _seat(sitters: Iterable[_Sitter], used: Counter[_Head]) -> dict[Pictured, Cameo]:
    """Those chosen by hand go first. `used` is brought up to date."""
    found = {}
    for sitter in sorted(sitters, key=lambda each: each.chosen is None):
        if sitter.outline in _WITHOUT_CHOICE:
            found[sitter.of] = Cameo(sitter.outline, 0)
            continue
        if sitter.chosen is None:
            suitable = [head for heads in sitter.heads for head in _in_turn(heads, sitter.place)]
            head = min(suitable, key=used.__getitem__)
            cameo = _drawn(sitter.outline, head, used[head])
        else:
            cameo = Cameo(sitter.outline, sitter.chosen)
        found[sitter.of] = cameo
        used[_head_of(cameo)] += 1
    return found


@lru_cache(maxsize=8)
def _seat_devils(devils: tuple[_Sitter, ...]) -> dict[Pictured, Cameo]:
    return _seat(devils, Counter())


def _devils(state: State) -> dict[Pictured, Cameo]:
    shown = state.principal_shown_as
    sitters = [_Sitter(Pictured("principal"), "person", 0, _heads_for(state.lore.principal, shown), shown.cameo)]
    for who in sorted(state.roster.values(), key=lambda each: each.removed):
        heads = _heads_for(who.name, who.shown_as)
        sitters.append(_Sitter(Pictured("steward", who.id), "steward", who.id, heads, who.shown_as.cameo))
    return _seat_devils(tuple(sitters))


@remembered
def _figures(figures: Register[Figure], devils: dict[Pictured, Cameo]) -> dict[Pictured, Cameo]:
    used = Counter(map(_head_of, devils.values()))
    known = [each for each in figures.values() if each.revealed and not each.removed]
    others = [each for each in figures.values() if each.removed or not each.revealed]
    others.sort(key=lambda each: not each.revealed)
    return _seat(map(_figure, known), used) | _seat(map(_figure, others), used)


def cameo_of(state: State, of: Pictured) -> Cameo | None:
    if of.what == "sanctuary":
        return Cameo("house", 0)
    if of.what == "figure":
        return _figures(state.figures, _devils(state)).get(of)
    return _devils(state).get(of)


def cameos_for(state: State, of: Pictured) -> list[Cameo]:
    """Those to choose among. A heart, a shadow or a house has only the one."""
    usual = cameo_of(state, of)
    if usual is None or usual.outline in _WITHOUT_CHOICE:
        return []
    if usual.outline != "demon":
        heads = _human(*((row, number) for row in range(3) for number in range(HEADS_IN_A_ROW)))
        return [_drawn(usual.outline, head) for head in heads]
    form = state.figures[of.number].form
    in_its_form = [_drawn("demon", head) for head in _demon_heads(form)] if form else []
    horned = [_drawn("demon", head, face) for face in range(FACES) for head in _demon_heads(None)]
    return [*in_its_form, *horned]
