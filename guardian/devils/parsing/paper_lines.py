"""The back of a log sheet, typed out a line at a time, and the dreamers named on its front."""

import re
from collections.abc import Iterator
from functools import partial

from guardian.devils.parsing import arrivals
from guardian.devils.parsing.figure_lines import split_line
from guardian.devils.parsing.figures import namesake_of, read_figure, role_in, without_role
from guardian.devils.rules import cast, preparing, showdown
from guardian.devils.rules.events import SceneBegan
from guardian.devils.rules.moves import emotion_in_seat
from guardian.devils.rules.paper import entering
from guardian.devils.rules.paper.sheet import Step, stage_of
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion, Presence, Role
from guardian.errors import Refusal
from guardian.journal.events import Move, note
from guardian.text import clean_name, clean_prose, listed, read_number, searchable, shorten

MOST_LINES = 300
_WHISPER = re.compile(
    r"(?P<who>[^,:]*?)(?:\s+as\s+(?P<steward>[^,:]+?))?(?P<refused>[\s,]+\(?refuse[ds]\)?)?\s*(?:[,:](?P<words>.*))?",
    re.IGNORECASE,
)
_LONGEST_HEAD = 300
_KINDS = "“Person:”, “Dreamer:”, “Demon:”, “Shadow:” or “Dark heart:”"
_GONE = re.compile(r"\(gone\)$", re.IGNORECASE)


def read_evening(text: str, dreamers: str = "") -> list[Step]:
    """Each line is read when its turn comes, so that it can name whoever the lines before it brought in.

    The front's dreamers are met before the first line, and those that are gone go after the last.
    """
    lines = [(number, line.strip()) for number, line in enumerate(clean_prose(text).split("\n"), 1) if line.strip()]
    if len(lines) > MOST_LINES:
        raise Refusal(f"The evening has {len(lines):,} lines; enter {MOST_LINES} or fewer at a time.")
    named, back = list(_dreamers(dreamers)), [line for _, line in lines]
    return [
        *(partial(_meet, name, is_gone, back) for name, is_gone in named),
        *(partial(_numbered, number, line) for number, line in lines),
        *(partial(_place, name, True) for name, is_gone in named if is_gone),
    ]


def _numbered(number: int, line: str, state: State) -> Move:
    try:
        return _line(state, line)
    except Refusal as refusal:
        raise Refusal(f"Line {number} of the evening, “{shorten(line, 24)}”: {refusal}") from None


def _line(state: State, line: str) -> Move:
    rest = line[1:].strip()
    match line[0]:
        case "#":
            return _scene(state, rest)
        case "!":
            return _turn(state, rest)
        case ">":
            return _whisper(state, rest)
        case "@":
            return _arrival(state, rest)
        case "/":
            return note(rest, shared=True)
    return note(line, shared=True)


def _scene(state: State, title: str) -> Move:
    """The title of one that was prepared means that it has now been played."""
    for scene in state.prepared:
        if searchable(scene.title) == searchable(title):
            return preparing.begin_prepared(state, scene.id)._replace(warnings=())
    return Move("new scene", (SceneBegan(clean_name(title)),))


def _turn(state: State, line: str) -> Move:
    """Where in the evening something on the front came."""
    word, _, who = line.partition(" ")
    if word.lower() == "showdown" and not who:
        if state.showdown:
            raise Refusal("The showdown has already begun.")
        return showdown.begin_showdown(state)
    if word.lower() == "showdown" and who.strip().lower() in ("ends", "ended", "over"):
        if stage_of(state).is_over:
            raise Refusal("The showdown has already ended.")
        return entering.SHOWDOWN_ENDS
    if word.lower() == "shadow" and who:
        return entering.shadow(state, _emotion(state, who))
    raise Refusal("After “!” comes “showdown”, “showdown ends”, or “shadow” and the emotion that cast it.")


def _whisper(state: State, line: str) -> Move:
    parts = _WHISPER.fullmatch(line[:_LONGEST_HEAD])
    assert parts, "every part of the pattern is optional"
    words = line[parts.start("words") :] if parts["words"] is not None else ""
    steward = _steward(state, parts["steward"]) if parts["steward"] else None
    return entering.whisper(state, _emotion(state, parts["who"]), steward, words, bool(parts["refused"]))


def _is_called(typed: str, name: str) -> bool:
    """The whole name, or whole words of it."""
    words = searchable(typed).split()
    return bool(words) and set(words) <= set(searchable(name).split())


def _emotion(state: State, typed: str) -> Emotion:
    """A steward will not do, since they change hands all evening."""
    if typed.strip().isdecimal():
        return emotion_in_seat(state, read_number(typed))
    named = [seat.emotion for seat in state.seats if _is_called(typed, seat.emotion)]
    named = named or [seat.emotion for seat in state.seats if _is_called(typed, seat.player)]
    if len(named) != 1:
        example = state.seats[0].emotion if state.seats else Emotion.ANGER
        raise Refusal(f"Name the emotion, or its one player, as in “> {example}: Cut the rope”.")
    return named[0]


def _steward(state: State, typed: str) -> int:
    named = [each for each in state.stewards if searchable(each.name) == searchable(typed.strip())]
    named = named or [each for each in state.stewards if _is_called(typed, f"{each.name} {each.shown_as.short_name}")]
    if not named:
        raise Refusal(f"No steward is called “{shorten(typed, 30)}”.")
    if named[1:]:
        raise Refusal(f"“{shorten(typed, 30)}” could be {listed((each.name for each in named), 'or')}.")
    return named[0].id


def _arrival(state: State, line: str) -> Move:
    role, rest = without_role(line)
    is_gone = bool(_GONE.search(rest))
    if known := namesake_of(state, _GONE.sub("", rest), role):
        return _moved(state, known.id, is_gone)
    if is_gone:
        raise Refusal("Nobody of that name has been met. Bring them in on an earlier line, and then say they are gone.")
    if role is None:
        name, *details = split_line(rest)
        if not details:  # it may be a known name, misspelt
            raise Refusal(f"Nobody of that name has been met. Describe them after a comma, or begin with {_KINDS}.")
        known = namesake_of(state, name.text, None)
        if known and known.revealed:
            return _moved(state, known.id, is_gone=False)
        role = role_in(state, line) or Role.PERSON
    return arrivals.add_figures(state, line, role, abroad=True, revealed=True)


def _moved(state: State, figure: int, is_gone: bool) -> Move:
    presence = Presence.GONE if is_gone else Presence.ABROAD
    return cast.edit_figure(state, state.figures[figure]._replace(presence=presence, revealed=True))


def _dreamers(text: str) -> Iterator[tuple[str, bool]]:
    """Each name, and whether they are gone. Those that are not named stay as they are."""
    for part in filter(None, map(str.strip, re.split("[,;]", text))):
        name = _GONE.sub("", part).strip()
        if not name:
            raise Refusal("Dreamers: “(gone)” follows a name, with no comma before it.")
        yield name, name != part


def _introduces(line: str, name: str, state: State) -> bool:
    """Whether a line of the back brings in a dreamer of that name."""
    if not line.startswith("@") or without_role(line[1:].strip())[0] is not Role.DREAMER:
        return False
    try:
        return searchable(read_figure(state, line[1:].strip(), Role.DREAMER).name) == searchable(name)
    except Refusal:  # which the line will raise by its number, when its turn comes
        return False


def _meet(name: str, is_gone: bool, lines: list[str], state: State) -> Move:
    """Unless the back says where they came in."""
    if any(_introduces(line, name, state) for line in lines):
        return Move("", ())
    known = namesake_of(state, name, Role.DREAMER)
    if known and known.revealed and known.presence is Presence.GONE and is_gone:
        return Move("", ())
    if namesake_of(state, name, None):
        return _place(name, False, state)
    return arrivals.add_figures(state, name, Role.DREAMER, abroad=True, revealed=True)


def _place(name: str, is_gone: bool, state: State) -> Move:
    known = namesake_of(state, name, Role.DREAMER)
    if known is None:
        raise Refusal(f"Dreamers: “{shorten(name, 30)}” is not a dreamer's name; bring anyone else in on the back.")
    return _moved(state, known.id, is_gone)
