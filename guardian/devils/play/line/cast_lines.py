"""A line that begins with @: someone joins the cast."""

from dataclasses import replace

from guardian.devils.parsing.arrivals import add_figures
from guardian.devils.parsing.figures import read_arrival, role_in, without_role
from guardian.devils.play.acts import TableAct, TableNow
from guardian.devils.play.line.public_words import warning_of_secrets
from guardian.devils.rules import public
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Presence, Role
from guardian.devils.rules.whispers import pasted_lines
from guardian.devils.story.wording import arrival_text
from guardian.errors import Refusal
from guardian.journal.events import Move
from guardian.journal.history import fold
from guardian.play.line import WITH_CTRL, WITH_SHIFT, Completion, LineMenu, Meaning, OtherWay, Sign, in_quotes
from guardian.text import capital, one_line, searchable

CAST = Sign("@", "Cast", "Add someone to the cast")
_ROLES = {
    Role.DREAMER: "has an impossible dream",
    Role.DEMON: "born of a dreamer",
    Role.PERSON: "anyone else",
    Role.DARK_HEART: "a fallen dreamer",
    Role.SHADOW: "the dark heart's blight",
}


def cast_line(now: TableNow, typed: str) -> Meaning[TableAct]:
    known = now.state if now.secrets else public(now.state)
    rest = without_role(typed)[1]
    if not rest:
        return Meaning("Type a name, then details after commas.", completions=_waiting(known, ""))
    lines = pasted_lines(typed, "a name")
    unknown = next((each for each in lines if role_in(known, each) is None), None)
    if unknown is not None:
        question = f"Who is {in_quotes(unknown)}: a dreamer, a demon or a person?"
        roles = [_as_a(role, typed, unknown) for role in _ROLES]
        in_private = OtherWay[TableAct]("", WITH_CTRL, Meaning(question))
        return Meaning(
            question, completions=[*_waiting(known, rest), *roles], others=(in_private,), words=typed.strip()
        )

    met, secret = _adding(now, typed, revealed=True), _adding(now, typed, revealed=False)
    told = [arrival_text(read_arrival(known, each), known) for each in lines]
    others = (OtherWay("In secret", WITH_CTRL, secret), OtherWay("", WITH_SHIFT, secret))
    meaning = replace(
        met,
        says=met.says or f"Enter adds to the cast, for the players to see: {' '.join(told)}",
        public=True,
        words="\n".join(told),
        others=others if now.secrets else (),
        menus=(LineMenu("Kind", [_as_a(role, rest, rest) for role in _ROLES]),),
    )
    if not isinstance(met.act, Move):
        return meaning
    once_they_have_come = now._replace(state=fold(now.state, met.act.events))
    return warning_of_secrets(once_they_have_come, meaning)


def _as_a(role: Role, typed: str, line: str) -> Completion:
    return Completion(capital(role), _ROLES[role], "@" + typed.strip().replace(line, f"{capital(role)}: {line}", 1))


def _waiting(state: State, begun: str) -> list[Completion]:
    """Those in the bank whose names begin so."""
    banked = (each for each in state.cast if each.presence is Presence.PREPARED)
    names = {one_line(each.name): each.rank for each in banked}
    wanted = f" {searchable(begun)}"
    return [
        Completion(name, f"a {rank}, from the bank", f"@{name}")
        for name, rank in names.items()
        if wanted in f" {searchable(name)}"
    ]


def _adding(now: TableNow, typed: str, revealed: bool) -> Meaning[TableAct]:
    try:
        return Meaning("", add_figures(now.state, typed, abroad=True, revealed=revealed))
    except Refusal as refusal:
        return Meaning(str(refusal))
