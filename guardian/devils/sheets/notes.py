"""The whisperer's pages of the pack. They hold secrets only if the saga they are given does."""

from guardian.devils.rules import State
from guardian.devils.rules.pieces import Figure
from guardian.devils.rules.setup import has_begun
from guardian.devils.rules.terms import Presence
from guardian.devils.sheets.parts import GAME
from guardian.devils.story import preparation
from guardian.devils.story.loose_ends import loose_ends
from guardian.devils.story.recap import last_played
from guardian.devils.story.reference import Rule, topics
from guardian.devils.story.spotlight import needing_the_spotlight, way_in
from guardian.devils.story.threads import open_threads
from guardian.devils.story.wording import TOPICS, chapter_title, figure_text
from guardian.journal.reading import Saga
from guardian.printing import flow
from guardian.printing.book import set_blocks
from guardian.printing.furniture import framed_page, heading, masthead, ruled
from guardian.printing.pen import Pen
from guardian.prose.document import Block, section
from guardian.text import sentence

_SIZES = (10.5, 10, 9.5)
_MOST_LINES = 20
_WORTH_RULING = 60


def notes(pen: Pen, state: State, saga: Saga[State] | None, footer: str) -> None:
    page = framed_page(pen, footer).inset(8, 2)
    first = masthead(pen, page, "The Whisperer's Notes", GAME, chapter_title(state.chapter))
    blocks = _blocks(state, saga)
    columns = (set_blocks(blocks, size, page.width, _MOST_LINES) for size in _SIZES)
    settings = [list(flow.pour(strips, first.height, page.height)) for strips in columns]
    fewest_pages = min(settings, key=len)
    for number, poured in enumerate(fewest_pages):
        if number:
            framed_page(pen, footer)
        rest = flow.place(pen, page if number else first, poured)
    if rest.height > _WORTH_RULING:
        ruled(pen, heading(pen, rest.cut_top(8)[1], "Notes"))


def _blocks(state: State, saga: Saga[State] | None) -> list[Block]:
    steps = [part for topic in topics(state.rules) if topic.id == f"chapter-{state.chapter}" for part in topic.parts]
    used = {whisper for scene in state.prepared for whisper in scene.whispers}
    bank = (each for each in state.bank.values() if each.id not in used)
    cast = [_figure(figure, state) for figure in state.cast if figure.presence is not Presence.GONE]
    forecast = preparation.forecast_text(state) if saga and preparation.is_showdown_ahead(state) else ""
    return [
        *([Block("aside", "Private notes and prepared material are left out.")] if saga and not saga.secrets else []),
        *section(TOPICS["next_time"], [state.lore.next_time], "body"),
        *_scenes(state),
        *section("As play resumes", open_threads(state)),
        *(_from_the_record(saga) if saga else []),
        *section("Whispers prepared", (f"{each.emotion}: {each.text}" if each.emotion else each.text for each in bank)),
        *section("Dreamers and demons", cast),
        *section(TOPICS["opinions"], state.lore.opinions.splitlines()),
        *section("The showdown, forecast", [forecast], "body"),
        *section("This chapter", [_step(step) for step in steps if isinstance(step, Rule)]),
    ]


def _step(rule: Rule) -> str:
    return f"{rule.term} ({rule.mark}): {rule.text}" if rule.mark else f"{rule.term}: {rule.text}"


def _scenes(state: State) -> list[Block]:
    told = (
        " ".join(filter(None, (sentence(each.title), sentence(each.note), *preparation.belongings(state, each))))
        for each in state.prepared
    )
    blocks = [Block("item", text, str(number)) for number, text in enumerate(told, 1)]
    return [Block("heading", "Scenes prepared"), *blocks] if blocks else []


def _from_the_record(saga: Saga[State]) -> list[Block]:
    """Figures abroad are listed with the cast."""
    quiet = needing_the_spotlight(saga, last_played(saga)) if has_begun(saga.state) else []
    return [
        *section("Loose ends", (each.text for each in loose_ends(saga) if not each.key.startswith("figure"))),
        *section(
            "Who needs the spotlight",
            (f"{each.seat.label} had {each.text}. {way_in(saga.state, each.seat)}" for each in quiet),
        ),
        *section("Private notes", preparation.private_notes(saga)),
    ]


def _figure(figure: Figure, state: State) -> str:
    unseen = "" if figure.revealed else "Not yet revealed: "
    return unseen + figure_text(figure, state) + (f" Notes: {figure.notes}" if figure.notes else "")
