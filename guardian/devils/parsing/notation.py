"""Dice and pools, read as people type them."""

import re
import unicodedata

from guardian import limits
from guardian.devils.parsing.dice_replies import faces_in
from guardian.devils.rules.dice import MOST_THROWN, Thrown, check_faces, check_pool
from guardian.errors import Refusal
from guardian.text import one_line, shorten

_LONGEST = 200
_LONGEST_REPLY = 2000  # a whole message on Discord
_NUMBERS = (
    "zero one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
)
_NUMBER_WORDS = {word: str(number) for number, word in enumerate(_NUMBERS.split())}
_DIE_FACES = {face: f" {number} " for number, face in enumerate("⚀⚁⚂⚃⚄⚅", 1)}
_BETWEEN_FACES = re.compile(r"\b(?:and|an?)\b|[\s,;.\-–—−‐‑/+&*|()\[\]、。،·・]")
_CALLED = re.compile(r"= ?([0-9]{1,4})\.?")
_POOL = re.compile(r"([0-9]{1,4}) ?(?:d6?|dice)?(?: ?\+ ?([0-9]{1,4}))?")


def plain_digits(text: str, longest: int = _LONGEST) -> str:
    """Lower-case text with every script's digits, and number words, as 0 to 9. Superscripts are not digits."""
    if len(text) > longest:
        raise Refusal(f"That is {len(text):,} characters, far more than a few numbers need.")
    line = "".join(map(_plain, one_line(text))).casefold().strip()
    return re.sub("[a-z]+", lambda word: _NUMBER_WORDS.get(word[0], word[0]), line)


def _plain(character: str) -> str:
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    if "！" <= character <= "～":
        return unicodedata.normalize("NFKC", character)
    return _DIE_FACES.get(character, character)


def read_dice(text: str, pool: int | None = None) -> Thrown:
    """Bare digits or a dice bot's reply are faces, and "=7" is a called-out value. A pool checks the count."""
    line = plain_digits(text, _LONGEST_REPLY)
    if line.startswith("="):
        if not (called := _CALLED.fullmatch(line)):
            raise Refusal("After = comes the value as one whole number, like =7.")
        return Thrown(source="called", called=int(called[1]))
    faces = _faces(text, _BETWEEN_FACES.sub("", line))
    if pool is None and len(faces) > MOST_THROWN:
        raise Refusal("Six dice at most are thrown; for a larger pool, give its size and type six faces.")
    check_faces(faces, len(faces) if pool is None else pool)
    return Thrown(faces)


def _faces(text: str, digits: str) -> tuple[int, ...]:
    if not digits:
        raise Refusal("Type the faces, like 4 5 1, or a called-out value, like =7.")
    if not (stray := re.search("[^0-9]+", digits)):
        return tuple(map(int, digits))
    if faces := faces_in("\n".join(plain_digits(line, _LONGEST_REPLY) for line in text.splitlines())):
        return faces
    raise Refusal(f"“{shorten(stray[0], 20)}” is not a die's face; type digits from 1 to 6, like 4 5 1.")


def read_pool(text: str) -> int:
    """A pool written "7" or "6+1", as its whole number of dice."""
    if not (found := _POOL.fullmatch(plain_digits(text))):
        shown = shorten(one_line(text), 20)
        raise Refusal(f"“{shown}” is not a pool; write 2 to {limits.POOL} dice, like 4, 7 or 6+1.")
    dice, extra = int(found[1]), int(found[2] or 0)
    if extra and dice != MOST_THROWN:
        raise Refusal(f"Only six dice take a bonus, as in 6+1; for {dice + extra} dice, write {dice + extra}.")
    return check_pool(dice + extra)
