"""The saga from first to last, as blocks for Markdown or the printed book. Nothing in it is shortened."""

from collections.abc import Iterator

from guardian.devils.rules import State
from guardian.devils.rules.dice import dice_text
from guardian.devils.rules.guidance import ending_text
from guardian.devils.rules.pieces import Figure, Seat
from guardian.devils.rules.terms import Presence
from guardian.devils.story.narration import tell_for_review
from guardian.devils.story.wording import (
    TOPICS,
    WITH_SECRETS,
    chapter_title,
    figure_text,
    glass_text,
    lasting_changes,
    standings_text,
    steward_text,
)
from guardian.journal.events import Prefaced
from guardian.journal.history import Moment
from guardian.journal.own_words import preface_of
from guardian.journal.reading import Saga
from guardian.journal.ruleset import Line
from guardian.journal.sieve import Sieve
from guardian.prose.document import Block, section
from guardian.text import hours_minutes, plural, sentence

CREDIT = "A saga of Our Guardian Devils, a game by Jason A. Petrasko. Kept with Guardian, an unofficial companion."
_SETTING = {
    "principal": ("past", "despair", "fall", "opinions"),
    "sanctuary": ("land", "barrier", "season"),
}


def chronicle(saga: Saga[State]) -> list[Block]:
    story = [block for number in chapters(saga) for block in chapter(saga, number)]
    return [*title_page(saga), *setting(saga), *story, *ending(saga)]


def title_page(saga: Saga[State]) -> list[Block]:
    warning = [Block("aside", sentence(WITH_SECRETS))] if saga.secrets else []
    return [Block("title", saga.state.title), Block("aside", CREDIT), *warning]


def setting(saga: Saga[State]) -> list[Block]:
    """The cast and the sanctuary, as they stand at the end."""
    state = saga.state
    whisperer = [f"{state.lore.whisperer} is the whisperer."] if state.lore.whisperer else []
    blocks = [
        *(Block("item", text) for text in (*whisperer, *(_seat(seat, state) for seat in state.seats))),
        *(block for topic in _SETTING for block in section(TOPICS[topic], _lore(state, topic), "body")),
        *section("The stewards", map(steward_text, state.stewards)),
        *section("Dreamers and demons", [_figure(figure, state) for figure in state.cast]),
    ]
    return _unstacked([Block("chapter", "The cast"), *blocks]) if blocks else []


def chapters(saga: Saga[State]) -> list[int]:
    return list(dict.fromkeys(moment.chapter for moment in saga.moments))


def chapter(saga: Saga[State], number: int) -> list[Block]:
    blocks = [Block("chapter", chapter_title(number))]
    sieve = Sieve(saga)
    for moment in (each for each in saga.moments if each.chapter == number):
        line = tell_for_review(moment, saga.state, saga.secrets)
        if line and line.kind != "description":  # the cast pages have the final wording
            blocks += _told(moment, line)
        if paragraph := preface_of(moment):
            if not saga.secrets:  # their line lacks it, since it must be sifted
                blocks += [Block("aside", text) for text in _sifted(saga, sieve, moment)]
            elif line and line.kind == "description":
                blocks.append(Block("aside", paragraph))
    last = next((moment.after for moment in reversed(saga.moments) if moment.chapter == number), saga.state)
    tallies = (_tally(seat, last) for seat in last.seats)
    blocks += section("The log sheet", [glass_text(last.glass), *tallies, standings_text(last)])
    return _unstacked(blocks)


def _told(moment: Moment[State], line: Line) -> list[Block]:
    if line.kind == "chapter" and line.heading:
        ends_saga = moment.after.ending is not moment.before.ending  # the epilogue tells that
        return [Block("aside", sentence(line.text if ends_saga else line.whole))]
    if line.heading:
        effects = [Block("aside", " ".join(line.effects))] if line.effects else []
        return [Block("heading", line.text), *effects]
    return [Block("body", ("Private: " if line.private else "") + line.whole, hours_minutes(moment.played))]


def _sifted(saga: Saga[State], sieve: Sieve, moment: Moment[State]) -> list[str]:
    kept, held = sieve.sift(Prefaced(preface_of(moment)), moment.seq)
    saga.note_held_back(held)
    return kept


def _unstacked(blocks: list[Block]) -> list[Block]:
    """A heading with nothing under it, or straight under a chapter's title, is only a line."""
    styles = ["", *(block.style for block in blocks), ""]
    return [
        block._replace(style="aside")
        if block.style == "heading" and (styles[at] == "chapter" or styles[at + 2] == "heading")
        else block
        for at, block in enumerate(blocks)
    ]


def ending(saga: Saga[State]) -> list[Block]:
    state = saga.state
    blocks = [
        *(Block("body", text) for text in (ending_text(state), state.lore.epilogue) if text),
        *section("How the world has changed", lasting_changes(saga.moments)),
        *section("For next time (private)", [] if state.ending else [state.lore.next_time], "body"),
    ]
    return _unstacked([Block("chapter", "Epilogue" if state.ending else "So far"), *blocks]) if blocks else []


def _seat(seat: Seat, state: State) -> str:
    curse = f", and cursed {state.roster[seat.curse].name}" if seat.curse else ""
    who = f"{seat.player} plays {seat.emotion}" if seat.player else f"{seat.emotion} has a seat"
    return sentence(who + curse)


def _lore(state: State, topic: str) -> Iterator[str]:
    yield getattr(state.lore, topic)
    for detail in _SETTING[topic]:
        if text := getattr(state.lore, detail):
            yield f"{TOPICS[detail]}: {text}"


def _figure(figure: Figure, state: State) -> str:
    gone = " Now gone." if figure.presence is Presence.GONE else ""
    notes = f" Private notes: {figure.notes}" if figure.notes else ""
    return ("" if figure.revealed else "Private: ") + figure_text(figure, state) + gone + notes


def _tally(seat: Seat, state: State) -> str:
    tally = state.tallies[seat.emotion]
    counts = [plural(tally.whispers, "whisper mark"), plural(tally.victories, "victory", "victories")]
    counts += [plural(tally.fog_penalty, "fog penalty", "fog penalties")] if tally.fog_penalty else []
    return f"{seat.label}: {', '.join(counts)}; strength {dice_text(tally.strength)}."
