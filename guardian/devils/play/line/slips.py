"""A line that is one slip from a sentence: a misspelt name, or a stray colon. The mended line is only offered."""

from difflib import get_close_matches

from guardian.devils.play.acts import TableNow
from guardian.devils.play.line.deliberate import is_deliberate
from guardian.devils.play.line.parser import Parse, parsed, vocabulary
from guardian.devils.play.line.people import roll_call
from guardian.devils.play.line.sentences import Clause, names_in
from guardian.devils.play.line.tokens import Token, tokens_of

_MOST_MISSPELT = 2
_SHORTEST_MISSPELT = 4  # letters
_ALIKE = 0.75


def unknown_words(now: TableNow, head: str) -> list[Token]:
    everyone = roll_call(now.state, now.secrets)
    return [
        each for each in tokens_of(head) if not (each.digits or each.text in vocabulary() or everyone.knows(each.text))
    ]


def with_names_respelt(now: TableNow, clause: Clause) -> Clause | None:
    """If each word that is not known is nearly a name, and those names make it a sentence."""
    head, unknown = clause.head, unknown_words(now, clause.head)
    if not 0 < len(unknown) <= _MOST_MISSPELT:
        return None
    for word in reversed(unknown):
        name = _nearest_name(now, word.text)
        if not name:
            return None
        head = head[: word.start] + name + head[word.end :]
    respelt = clause._replace(head=head)
    return respelt if sentences_about_somebody(now, respelt) else None


def without_its_colon(clause: Clause) -> Clause:
    return Clause(f"{clause.head} {clause.words or ''}".strip())


def sentences_about_somebody(now: TableNow, clause: Clause) -> list[Parse]:
    parses = parsed(roll_call(now.state, now.secrets), tokens_of(clause.head)).parses
    return [each for each in parses if names_in(each) and is_deliberate(now, each, clause)]


def _nearest_name(now: TableNow, word: str) -> str:
    """A word of somebody's name, as they spell it."""
    if len(word) < _SHORTEST_MISSPELT:
        return ""
    spellings: dict[str, str] = {}
    for person in roll_call(now.state, now.secrets).people:
        for name in person.names:
            spellings |= {token.text: name[token.start : token.end] for token in tokens_of(name)}
    nearest = get_close_matches(word, spellings, n=1, cutoff=_ALIKE)
    return spellings[nearest[0]] if nearest else ""
