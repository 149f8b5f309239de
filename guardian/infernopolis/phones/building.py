"""Making a character on a phone: the form, then the buttons, or the Marks in turns."""

from guardian.infernopolis.play import writing
from guardian.infernopolis.play.player import LINE, LineKind, Player, Step
from guardian.infernopolis.play.sheet_draft import SheetDraft
from guardian.infernopolis.rules import characters
from guardian.infernopolis.rules.questionnaires import SOUL_FORM, form_of
from guardian.infernopolis.rules.state import Seat
from guardian.infernopolis.story.prompts import question
from guardian.phones.page import (
    Child,
    Element,
    barred,
    button,
    chips,
    drop_down,
    figure,
    form,
    group,
    listing,
    section,
    text_field,
    words,
)
from guardian.text import capital, shorten

_HINT = "Something specific, and strange"
OPEN_EDIT = "Keep or leave each line that you are changing first."
_STRONGEST_FIRST = "Start with your strongest answers, since no button may have a stronger one than those above it."


def current_step(player: Player) -> Step | None:
    draft, chosen = player.draft, player.browsing.step
    if chosen and (chosen != "marks" or player.soul_file):
        return chosen
    if player.has_changes or not player.seat.character.outer:
        return "sheet" if draft.from_paper or any(trait.word for trait in draft.outer) else "form"
    return "marks" if _is_wanted_at_the_soul_file(player) and not player.state.story else None


def _is_wanted_at_the_soul_file(player: Player) -> bool:
    """The Soul rewording a filed sheet is not the demons' business, unless it leaves them something to do."""
    draft, soul = player.soul_file, player.state.soul
    if not (draft and soul):
        return False
    broken = characters.broken_rule(player.state, soul, draft.character, draft.from_paper)
    return not soul.character.outer or writing.turn(draft) == "demons" or broken.startswith("The demons")


def panels(player: Player) -> list[Child]:
    if not (step := current_step(player)):
        return []
    if step == "form":
        return [_steps(player, step), *_form(player)]
    if step == "marks" and player.soul_file:
        return [_steps(player, step), _marks(player, player.soul_file)]
    sheet = _marks(player, player.draft) if player.seat.is_soul else _buttons(player)
    return [_steps(player, step), sheet, _filing(player)]


def _steps(player: Player, step: Step) -> Element:
    titles: dict[Step, str] = {"form": "Your form", "sheet": f"Your {form_of(player.seat).sheet}"}
    if player.soul_file and not player.seat.is_soul:
        titles["marks"] = "Soul File: your turn" if writing.turn(player.soul_file) == "demons" else "Soul File"
    steps = (button(title, "step", "", each == step, to=each) for each, title in titles.items())
    return group("panel", group("chips even", *steps), key="steps")


def _form(player: Player) -> list[Child]:
    asked, levels = form_of(player.seat), player.draft.levels
    counts = (
        figure(f"{each.given} of {each.least}" if each.short else "✓", each.answer, "bad" if each.short else "good")
        for each in asked.tallies(levels)
    )

    def line(word: str) -> Element:
        answers = (
            button(answer, "answer", "", given, word=word, level=None if given else level)
            for level, answer in enumerate(asked.answers)
            for given in [levels.get(word) == level]
        )
        return chips(question(asked, word), *answers, look="even")

    onward = button(f"On to your {asked.sheet}", "step", "primary", to="sheet", top=True)
    return [
        group("panel sticks", group("figures", *counts) if asked.problem(levels) else onward, key="counts"),
        section(
            "",
            words(
                "Give each answer as often as the counts ask. The rest may stay blank, by Guardian's ruling.", "small"
            ),
            None if player.draft.is_begun else button("Skip all this, and make one up", "make-up"),
            listing(map(line, asked.words), "asks"),
            words(asked.problem(levels), "small"),
            key="form",
        ),
    ]


def _written(label: str, text: str, kind: LineKind, at: int | None) -> Element:
    """With no place, it is not this player's to change."""
    told = group("", words(label, "small"), words(text, "name") or words("Still empty", "italic", "muted"))
    return group("split", told, None if at is None else group("end", button("Change", "change", of=kind, line=at)))


def _editor(kind: LineKind, seat: Seat, draft: SheetDraft, at: int, label: str) -> Element:
    trait = draft.outer[at]
    return form(
        *(kind, "Keep it"),
        drop_down("word", f"{label}: its key word", writing.key_words(draft, seat, at), trait.word),
        text_field(f"text{at}", "Describe it", _HINT, value=trait.text, most=LINE),
        also=button("Leave it", "leave", of=kind, line=at) if trait.text else None,
        key=f"{kind} {at}",
        at=at,
        field=at,
    )


def _buttons(player: Player) -> Element | None:
    draft, seat = player.draft, player.seat
    if not draft.from_paper and (problem := form_of(seat).problem(draft.levels)):
        return section("Your Controller", words(problem), button("Back to the form", "step", to="form"))
    empty = next((at for at, trait in enumerate(draft.outer) if not trait.text), None)
    opened = [at for at in range(len(draft.outer)) if at == empty or player.is_changing("button", at)]
    rows = (
        _editor("button", seat, draft, at, f"Button {at + 1}, worth {trait.worth}")
        if at in opened
        else _written(" · ".join(filter(None, (f"Worth {trait.worth}", trait.word))), trait.text, "button", at)
        for at, trait in enumerate(draft.outer)
        if trait.text or at in opened
    )
    return section("Your Controller", words(_STRONGEST_FIRST * (not draft.from_paper), "small"), listing(rows))


def _marks(player: Player, draft: SheetDraft) -> Element | None:
    if not (soul := player.state.soul):
        return None
    if not draft.from_paper and (problem := SOUL_FORM.problem(draft.levels)):
        waiting = problem if player.seat.is_soul else f"{soul.player} is still filling in the Soul's form."
        return section("The Soul File", words(waiting))
    turn = writing.turn(draft)
    mine = turn == player.side
    guidance = draft.guidance(player.state, soul)
    if turn and turn != player.side:
        guidance = f"Waiting for {'the Soul' if turn == 'soul' else 'a demon'} to write a Mark."
    rows = (_mark(player, soul, draft, at, turn is None) for at in range(len(draft.outer)) if draft.filled_by(at))
    broken = characters.broken_rule(player.state, soul, draft.character, draft.from_paper)
    return section(
        "The Soul File",
        group("sticks", words(broken, ink="bad"), words(guidance, "", "accent" if mine else "muted"), key="guide"),
        _new_mark(soul, draft) if mine else None,
        listing(rows),
        look="calls" if mine else "",
    )


def _new_mark(soul: Seat, draft: SheetDraft) -> Element:
    empty = [at for at in range(len(draft.outer)) if not draft.filled_by(at)]
    marks: dict[object, str] = {None: "Which Mark…"}
    for at in empty:
        typed = draft.outer[at].text
        marks[at] = capital(characters.MARKS[at]) + (f" (on the laptop: {shorten(typed, 30)})" if typed else "")
    return form(
        *("mark", "Write this Mark"),
        drop_down("at", "An empty Mark", marks),
        drop_down("word", "Its key word", writing.key_words(draft, soul, empty[0])),
        text_field("text", "Describe it", _HINT, most=LINE),
    )


def _mark(player: Player, soul: Seat, draft: SheetDraft, at: int, numbering: bool) -> Element:
    mark, name, side = draft.outer[at], capital(characters.MARKS[at]), draft.filled_by(at)
    if player.is_changing("mark", at):
        return _editor("mark", soul, draft, at, name)
    label = " · ".join(filter(None, (name, mark.word, "by the Soul" if side == "soul" else "by the demons")))
    written = _written(label, mark.text, "mark", at if side == player.side else None)
    if not (numbering and player.seat.is_soul):
        return written
    worths = (button(str(n), "worth", "", mark.worth == n, at=at, worth=n * (mark.worth != n)) for n in (3, 2, 1))
    return group("", written, chips(f"{name}: its worth", *worths, look="even"))


def _filing(player: Player) -> Element | None:
    draft, sheet = player.draft, (player.state, player.seat, player.draft.character, player.draft.from_paper)
    broken, filed = characters.broken_rule(*sheet), bool(player.seat.character.outer)
    leave = button("Leave it as it was filed", "discard", top=True) if filed else None
    if not all(trait.text for trait in draft.outer):
        return section("", words(broken, ink="bad"), leave, key="filing")
    if player.has_an_open_line:
        return section("", barred("File it", OPEN_EDIT), key="filing")
    name = text_field("name", "Your character's name", "If they have one", value=draft.name, most=LINE)
    status = words(broken, ink="bad") or words(characters.unfinished(*sheet))
    return section("", status, form("file", "File it", name, top=True), leave, key="filing")
