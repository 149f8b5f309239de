"""The back of a log sheet, typed out a line at a time, and the dreamers named on its front."""

import re
from collections.abc import Iterable, Iterator
from functools import partial

from guardian.devils.parsing import arrivals
from guardian.devils.parsing.figure_lines import split_line
from guardian.devils.parsing.figures import namesake_of, read_figure, role_in, without_role
from guardian.devils.parsing.paper_names import could_be, figure_called, figures_called, is_called, steward_called
from guardian.devils.parsing.paper_secrets import part_line
from guardian.devils.rules import cast, preparing, showdown
from guardian.devils.rules.events import SceneBegan
from guardian.devils.rules.moves import emotion_in_seat
from guardian.devils.rules.paper import entering
from guardian.devils.rules.paper.sheet import Step, has_showdown, stage_of
from guardian.devils.rules.pieces import Figure
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion, Presence, Role
from guardian.errors import Refusal
from guardian.journal.events import Move, note
from guardian.text import clean_name, clean_prose, listed, read_number, searchable, shorten

MOST_LINES = 300
_REFUSED = "refuse[ds]|sa(?:id|ys) no|decline[ds]|resist(?:ed|s)|reject(?:ed|s)|ignore[ds]"
_EMBRACED = "embrace[ds]|sa(?:id|ys) yes|accept(?:ed|s)"
_WHISPER = re.compile(
    r"(?P<who>[^,:]*?)(?:\s+as\s+(?P<steward>[^,:]+?))?"
    rf"(?:[\s,]+\(?(?:(?P<refused>{_REFUSED})|{_EMBRACED})\)?)?\s*(?:[,:](?P<words>.*))?",
    re.IGNORECASE,
)
_THROUGH = re.compile(r"\s(?:as|through|over)\s", re.IGNORECASE)
_LONGEST_HEAD = 300
_KINDS = "“Person:”, “Dreamer:”, “Demon:”, “Shadow:” or “Dark heart:”"
_GONE_WORDS = "gone|dead|died|dies|killed|slain|destroyed|left|leaves|fled"
_GONE = re.compile(rf"(?:\((?:{_GONE_WORDS})\)|,\s*(?:{_GONE_WORDS}))\.?$", re.IGNORECASE)
_REMARK = re.compile(r"\([^()]*\)$")


def read_evening(text: str, dreamers: str = "") -> list[Step]:
    """Each line is read when its turn comes, so that it can name whoever the lines before it brought in.

    The front's dreamers are met before the first line, and those that are gone go after the last.
    """
    lines = [(number, line.strip()) for number, line in enumerate(clean_prose(text).split("\n"), 1) if line.strip()]
    if len(lines) > MOST_LINES:
        raise Refusal(f"The evening has {len(lines):,} lines; enter {MOST_LINES} or fewer at a time.")
    dreamers, remark = part_line(dreamers)
    named, back = list(_dreamers(dreamers)), [part_line(line)[0] for _, line in lines]
    return [
        *(partial(_meet, name, is_gone, back) for name, is_gone in named),
        *private_notes([remark]),
        *(step for number, line in lines for step in _steps(number, line)),
        *(partial(_place, name, True) for name, is_gone in named if is_gone),
    ]


def private_notes(remarks: Iterable[str]) -> list[Step]:
    return [partial(_private_note, remark) for remark in remarks if remark]


def _private_note(remark: str, state: State) -> Move:
    return note(remark)


def _steps(number: int, line: str) -> Iterator[Step]:
    public, secret = part_line(line)
    if public:
        yield partial(_numbered, number, public)
    yield from private_notes([secret])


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
    if word.lower() == "showdown" and not state.showdown and not has_showdown(state):
        raise Refusal("Only chapter two's sheet has a showdown. Tell this fight in a plain line, with no “!”.")
    if word.lower() == "showdown" and not who:
        if state.showdown:
            raise Refusal("The showdown has already begun.")
        return showdown.begin_showdown(state)
    if word.lower() == "showdown" and who.strip().lower() in ("ends", "ended", "over"):
        if stage_of(state).is_over:
            raise Refusal("The showdown has already ended.")
        return entering.SHOWDOWN_ENDS
    if word.lower() == "shadow" and who:
        return _shadow(state, who)
    raise Refusal("After “!” comes “showdown”, “showdown ends”, or a shadow, as in “! shadow Anger as Maud”.")


def _shadow(state: State, line: str) -> Move:
    who, *through = _THROUGH.split(line, maxsplit=1)
    emotion = _emotion(state, who, "! shadow {} as Maud")
    if not through:
        cursed = (each.name for each in state.stewards if state.cursed_by(each.id) is emotion)
        raise Refusal(f"Say through which steward, as in “! shadow {emotion} as {next(cursed, 'Maud')}”.")
    return entering.shadow(state, emotion, steward_called(state, through[0]))


def _whisper(state: State, line: str) -> Move:
    parts = _WHISPER.fullmatch(line[:_LONGEST_HEAD])
    assert parts, "every part of the pattern is optional"
    words = line[parts.start("words") :] if parts["words"] is not None else ""
    steward = steward_called(state, parts["steward"]) if parts["steward"] else None
    emotion = _emotion(state, parts["who"], "> {0}: Cut the rope” or “> {0} as Maud refused: Ring it")
    return entering.whisper(state, emotion, steward, words, bool(parts["refused"]))


def _emotions_called(state: State, typed: str) -> list[Emotion]:
    named = [seat.emotion for seat in state.seats if is_called(typed, seat.emotion)]
    return named or [seat.emotion for seat in state.seats if is_called(typed, seat.player)]


def _emotion(state: State, typed: str, example: str) -> Emotion:
    """A steward will not do, since they change hands all evening. `example` has a gap for an emotion."""
    if typed.strip().isdecimal():
        return emotion_in_seat(state, read_number(typed))
    named = _emotions_called(state, typed)
    if named[1:]:
        raise Refusal(f"“{shorten(typed, 30)}” could be the player of {listed(named, 'or')}, so name the emotion.")
    if named:
        return named[0]
    first, _, more = typed.strip().partition(" ")
    if meant := _emotions_called(state, first):
        raise Refusal(f"“{shorten(more, 30)}” is not understood after {first}. Write “{example.format(meant[0])}”.")
    if first.capitalize() in list(Emotion):
        raise Refusal(f"Nobody at this table plays {first.capitalize()}.")
    emotion = state.seats[0].emotion if state.seats else Emotion.ANGER
    raise Refusal(f"Name the emotion, or its one player, as in “{example.format(emotion)}”.")


def _refuse_a_remark(state: State, text: str) -> None:
    """After a known name it would otherwise make a second figure, or be taken for a stranger's name."""
    remark = _REMARK.search(text)
    if remark and figures_called(state, text[: remark.start()], None):
        raise Refusal(f"“{shorten(remark[0], 30)}” is not understood after a name; only “(gone)” or “(dead)” is.")


def _arrival(state: State, line: str) -> Move:
    role, rest = without_role(line)
    is_gone = bool(_GONE.search(rest))
    if known := figure_called(state, _GONE.sub("", rest), role):
        return _moved(state, known.id, is_gone)
    if is_gone:
        raise Refusal("Nobody of that name has been met. Bring them in on an earlier line, and then say they are gone.")
    _refuse_a_remark(state, rest)
    if role is None:
        name, *details = split_line(rest)
        if not details:  # it may be a known name, misspelt
            raise Refusal(f"Nobody of that name has been met. Describe them after a comma, or begin with {_KINDS}.")
        known = namesake_of(state, name.text, None)
        if known and known.revealed:
            return _moved(state, known.id, is_gone=False)
        if not known and (alike := figures_called(state, name.text, None)):
            raise Refusal(f"{could_be(name.text, alike)} Give the name alone, or for someone new begin with {_KINDS}.")
        role = role_in(state, line) or Role.PERSON
    return arrivals.add_figures(state, line, role, abroad=True, revealed=True)


def _moved(state: State, figure: int, is_gone: bool) -> Move:
    presence = Presence.GONE if is_gone else Presence.ABROAD
    return cast.edit_figure(state, state.figures[figure]._replace(presence=presence, revealed=True))


def _dreamers(text: str) -> Iterator[tuple[str, bool]]:
    """Each name, and whether they are gone. Those that are not named stay as they are."""
    for part in filter(None, map(str.strip, re.split("[,;]", text))):
        name = _GONE.sub("", part).strip()
        if not name or re.fullmatch(_GONE_WORDS, name, re.IGNORECASE):
            raise Refusal("Dreamers: “(gone)” follows a name, with no comma before it.")
        yield name, name != part


def _introduces(line: str, name: str, state: State) -> bool:
    """Whether a line of the back brings in a dreamer of that name."""
    if not line.startswith("@") or without_role(line[1:].strip())[0] is not Role.DREAMER:
        return False
    try:
        return is_called(name, read_figure(state, line[1:].strip(), Role.DREAMER).name)
    except Refusal:  # which the line will raise by its number, when its turn comes
        return False


def _dreamer_called(state: State, name: str) -> Figure | None:
    try:
        known = figure_called(state, name, Role.DREAMER)
        if not known:
            _refuse_a_remark(state, name)
    except Refusal as refusal:
        raise Refusal(f"Dreamers: {refusal}") from None
    return known


def _meet(name: str, is_gone: bool, lines: list[str], state: State) -> Move:
    """Unless the back says where they came in."""
    if any(_introduces(line, name, state) for line in lines):
        return Move("", ())
    known = _dreamer_called(state, name)
    if known and known.revealed and known.presence is Presence.GONE and is_gone:
        return Move("", ())
    if figures_called(state, name, None):
        return _place(name, False, state)
    return arrivals.add_figures(state, name, Role.DREAMER, abroad=True, revealed=True)


def _place(name: str, is_gone: bool, state: State) -> Move:
    known = _dreamer_called(state, name)
    if known is None:
        raise Refusal(f"Dreamers: “{shorten(name, 30)}” names someone who is no dreamer; bring them in on the back.")
    return _moved(state, known.id, is_gone)
