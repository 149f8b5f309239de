"""Who a typed line describes: someone new, or a figure that the cast already has."""

import re
from typing import NamedTuple

from guardian.devils.parsing.figure_lines import DREAM, Part, is_one_sentence, joined, split_line
from guardian.devils.rules.pieces import Figure
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Form, Presence, Role
from guardian.journal.events import required_name
from guardian.text import capital, clean_prose, one_line, searchable, sentence

_ROLE = re.compile(r"(dreamer|demon|dark ?heart|shadow|person)\s*[:：]\s*", re.IGNORECASE)
_KIND = re.compile(
    r"(?:an? |the )?(?:lesser |greater |ordinary )?(?P<role>dreamer|demon|dark heart|person)"
    r"(?:\.?| (?P<more>(?:of|born|from|in|as|who|with|disguised|dreaming)\b.*))",
    re.IGNORECASE,
)
_DESCENT = re.compile(r"^(?:born of|born from|of|from|once|was) |'s$")
_DREAMS = re.compile(r"(?:who )?(?:dreams|dreaming)\b", re.IGNORECASE)
_FORM_NAMES = {
    searchable(name).removeprefix("the ").replace("'", ""): form for form in Form for name in (form, form.epithet)
}


def parents_for(state: State, role: Role) -> tuple[Figure, ...]:
    wanted = {
        Role.DEMON: (Role.DREAMER, Role.DARK_HEART),
        Role.DARK_HEART: (Role.DREAMER,),
        Role.SHADOW: (Role.DARK_HEART,),
    }
    return tuple(figure for figure in state.cast if figure.role in wanted[role]) if role in wanted else ()


def read_figure(state: State, line: str, role: Role = Role.DREAMER) -> Figure:
    """A figure from one line: its name, then its details, parted by commas, semicolons or dashes.

    A demon's form, rank and dreamer are recognised wherever they stand. "Demon:" in front overrides the role,
    as does a detail such as "a lesser demon".
    A line that is one sentence is kept whole, as the name.
    """
    named, line = without_role(line)
    name, *rest = split_line(line)
    stated = None if named else _stated_kind(rest)
    role = named or _role_in_details(rest, role) or role
    figure, details = Figure(0, role, name.text), []
    for part in rest:
        if stated and part.text == stated[0]:
            kind = part.text.removesuffix(stated["more"] or "").lower()
            figure = figure._replace(greater=role is Role.DEMON and "greater" in kind)
            if not stated["more"]:
                continue
            part = part._replace(text=stated["more"])
        if recognised := _recognise(state, figure, part.text):
            figure = recognised
        else:
            details.append(part)
    listed = (
        stated or len(details) < len(rest) or (role is Role.DREAMER and any(DREAM.match(each.text) for each in rest))
    )
    if not listed and is_one_sentence(line, blight=role is Role.SHADOW):
        return Figure(0, role, required_name(line, f"A {role}"))
    return _with_details(figure._replace(name=required_name(name.text, f"A {role}")), details)


def _stated_kind(details: list[Part]) -> re.Match[str] | None:
    return next(filter(None, (_KIND.fullmatch(part.text) for part in details)), None)


def _role_in_details(details: list[Part], likeliest: Role) -> Role | None:
    """A demon's form shows a demon, and a dream a dreamer, unless another role has been picked."""
    if stated := _stated_kind(details):
        return Role(stated["role"].lower())
    if likeliest is not Role.DREAMER:
        return None
    if any(_names_a_form(part.text) for part in details):
        return Role.DEMON
    return Role.DREAMER if any(_DREAMS.match(part.text) for part in details) else None


def _names_a_form(detail: str) -> bool:
    """By its own name, or with a rank: "the King" alone may be anybody."""
    shaped = _shaped(Figure(0, Role.DEMON, ""), searchable(detail).rstrip("."))
    if shaped is None or shaped.form is None:
        return False
    words = searchable(detail).replace("'", "").split()
    return any(word in words for word in (searchable(shaped.form).replace("'", ""), "greater", "lesser"))


def role_in(state: State, line: str) -> Role | None:
    """The one that the line gives, or that its name has in the cast."""
    named, rest = without_role(line)
    name, *details = split_line(rest)
    known = namesake_of(state, rest, None) or namesake_of(state, name.text, None)
    if known and (known.presence is not Presence.ABROAD or not known.revealed or not details):
        return named or known.role
    return named or _role_in_details(details, Role.DREAMER)


def without_role(line: str) -> tuple[Role | None, str]:
    line = re.sub("[，、] ?", ", ", clean_prose(line))
    if named := _ROLE.match(line):
        return Role(named[1].lower().replace("darkheart", "dark heart")), line[named.end() :]
    return None, line


class Arrival(NamedTuple):
    """What a line comes to when it is added to play."""

    figure: Figure
    """With no id, someone new."""
    namesake: Figure | None = None
    """Whoever of that name is in the cast already, as they stand."""


def read_arrival(state: State, line: str, role: Role = Role.DREAMER) -> Arrival:
    """A name from the cast means that figure, plus any details typed. One in plain view needs details to be another."""
    named, rest = without_role(line)
    typed = read_figure(state, line, role)
    if known := namesake_of(state, rest, named):
        return Arrival(known, known)
    if not (known := namesake_of(state, typed.name, named)):
        return Arrival(typed)
    if known.presence is Presence.ABROAD and known.revealed:
        return Arrival(typed, known)
    more = read_figure(state, line, known.role)
    known_better = known._replace(
        about=_together(known.about, more.about),
        dream=_together(known.dream, more.dream),
        parent=more.parent or known.parent,
        form=more.form or known.form,
        greater=more.greater or known.greater,
    )
    return Arrival(known_better, known)


def namesake_of(state: State, name: str, role: Role | None) -> Figure | None:
    """One who is waiting comes before one who is in play or gone."""
    wanted = _plain_name(name)
    alike = (each for each in state.cast if role in (None, each.role) and _plain_name(each.name) == wanted)
    return min(alike, key=lambda each: (list(Presence).index(each.presence), each.revealed), default=None)


def _plain_name(name: str) -> str:
    return searchable(one_line(name)).removeprefix("the ").rstrip(".,; ")


def _together(known: str, more: str) -> str:
    if searchable(more) in searchable(known):
        return known
    return f"{sentence(known)} {capital(more)}" if known else more


def _recognise(state: State, figure: Figure, part: str) -> Figure | None:
    """The figure with the form, rank or parent that this part of its line names, if it names nothing else."""
    plain = searchable(part).rstrip(".")
    if figure.role is Role.DEMON and (shaped := _shaped(figure, plain)):
        return shaped
    wanted = f" {_DESCENT.sub('', plain)} "
    parents = [each for each in parents_for(state, figure.role) if wanted in f" {searchable(each.name)} "]
    return figure._replace(parent=parents[0].id) if len(parents) == 1 and not figure.parent else None


def _shaped(demon: Figure, part: str) -> Figure | None:
    """Words like "greater Sisu" and "the Horse" name a form, but "a horse" and "the dead king" are guises."""
    words = set(re.findall(r"\w+", part.replace("'", ""))) - {"the", "demon"}
    ranks = words & {"greater", "lesser"}
    names = words - ranks - ({"a"} if ranks else set())
    forms = {_FORM_NAMES.get(name) for name in names}
    if None in forms or len((forms | {demon.form}) - {None}) > 1 or not words:
        return None
    return demon._replace(form=next(iter(forms), demon.form), greater=demon.greater or "greater" in ranks)


def _with_details(figure: Figure, details: list[Part]) -> Figure:
    dream_from = len(details)
    if figure.role is Role.DREAMER:
        marked = (place for place, part in enumerate(details) if DREAM.match(part.text))
        dream_from = next(marked, max(len(details) - 1, 1))
    return figure._replace(about=joined(details[:dream_from]), dream=joined(details[dream_from:]))
