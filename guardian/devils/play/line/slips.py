"""A line that is one slip from a sentence: a misspelt name, or a stray colon."""

from guardian.devils.play.acts import TableNow
from guardian.devils.play.line.deliberate import is_deliberate
from guardian.devils.play.line.parser import Parse, RollTerms, parsed, vocabulary
from guardian.devils.play.line.people import roll_call
from guardian.devils.play.line.sentences import Clause, names_in, words_wanted
from guardian.devils.play.line.tokens import Token, tokens_of
from guardian.devils.rules.terms import Form

_POWERS = frozenset(("fury", *(form.lower() for form in Form)))
_MOST_MISSPELT = 2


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
        name = roll_call(now.state, now.secrets).nearest_to(word.text)
        if not name:
            return None
        head = head[: word.start] + name + head[word.end :]
    respelt = clause._replace(head=head)
    return respelt if sentences_about_somebody(now, respelt) else None


def without_its_colon(clause: Clause) -> Clause:
    return Clause(f"{clause.head} {clause.words or ''}".strip())


def has_details_after_its_colon(now: TableNow, clause: Clause) -> bool:
    """As in "Bram vs 3: fog 1", where they would otherwise be shown to the players as the stakes."""
    if not any(token.text.isdecimal() or token.text in _POWERS for token in tokens_of(clause.words or "")):
        return False
    with_stakes = sentences_about_somebody(now, clause)
    if not any(isinstance(each, RollTerms) and not words_wanted(each) for each in with_stakes):
        return False
    return bool(sentences_about_somebody(now, without_its_colon(clause)))


def sentences_about_somebody(now: TableNow, clause: Clause) -> list[Parse]:
    parses = parsed(roll_call(now.state, now.secrets), tokens_of(clause.head)).parses
    return [each for each in parses if names_in(each) and is_deliberate(now, each, clause)]
