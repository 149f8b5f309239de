"""`guardian roll` and `guardian odds`."""

import secrets
from argparse import Namespace
from fractions import Fraction

from guardian.cli.console import print_json
from guardian.devils.parsing.dice_replies import NotYetRolled
from guardian.devils.parsing.notation import read_dice, read_pool
from guardian.devils.rules.dice import Thrown, dice_text, score, throw
from guardian.devils.rules.odds import odds, percent
from guardian.errors import Refusal

_BAR = 40


def roll(options: Namespace) -> None:
    pool = read_pool(" ".join(options.pool))
    thrown = throw(pool, secrets.randbelow) if options.faces is None else _given(options.faces, pool)
    scored = score(thrown, pool)
    if options.json:
        print_json({name: getattr(scored, name) for name in ("faces", "bonus", "value", "victories")})
    else:
        print(" ".join([f"{dice_text(pool)}:", *map(str, scored.faces)]) if scored.faces else dice_text(pool))
        print(scored.working)


def _given(faces: str, pool: int) -> Thrown:
    try:
        return read_dice(faces, pool)
    except NotYetRolled as asked:
        raise Refusal(
            f"“{asked.formula}” has no faces yet; give them, like 4 5 1, or leave out --faces to have Guardian roll."
        ) from None


def show_odds(options: Namespace) -> None:
    pool = read_pool(" ".join(options.pool))
    chances = odds(pool)
    if options.json:
        print_json({"values": _fractions(chances.values), "victories": _fractions(chances.victories)})
    else:
        print(dice_text(pool))
        _print_table("Value", chances.values)
        _print_table("Victories", chances.victories)


def _fractions(chances: dict[int, Fraction]) -> dict[int, str]:
    return {number: f"{chance.numerator}/{chance.denominator}" for number, chance in chances.items()}


def _print_table(title: str, chances: dict[int, Fraction]) -> None:
    print(f"\n{title:>9}  {'Exactly':>11}        At least")
    at_least = Fraction(1)
    for number, chance in chances.items():
        bar = "#" * round(chance * _BAR)
        print(f"{number:>9}  {chance!s:>11}  {percent(chance):>4}  {percent(at_least):>8}  {bar}".rstrip())
        at_least -= chance
