"""A player's own tab: what has just happened to them, the one thing asked of them, what they may do, who they are."""

from collections.abc import Mapping

from guardian.devils.phones import doing_panels, shadow_panel, word_panels
from guardian.devils.phones.roll_panels import is_asked, roll_panel, throw
from guardian.devils.phones.setup_panels import setup_panel
from guardian.devils.phones.stewards import steward_row
from guardian.devils.play.consequences import race
from guardian.devils.play.player import Player
from guardian.devils.play.possibilities import acts_as_whisperer
from guardian.devils.rules import State
from guardian.devils.rules.dice import dice_text
from guardian.devils.rules.moves import seat_of
from guardian.devils.rules.pieces import Figure, Pictured
from guardian.devils.rules.setup import has_begun
from guardian.devils.rules.terms import LAST_CHAPTER
from guardian.devils.rules.whispers import die_waits
from guardian.devils.story.board import Board, BoardSeat
from guardian.devils.story.likenesses import likeness
from guardian.devils.story.wording import dream_text, tally_counts
from guardian.phones import frame
from guardian.phones.page import (
    Child,
    Element,
    barred,
    button,
    choice,
    element,
    figure,
    group,
    inked,
    listing,
    portrayed,
    section,
    words,
)
from guardian.text import spelled


def seat_page(player: Player, board: Board, embraced: Mapping[int, str]) -> Element:
    """`embraced` is the words of the whispers whose die is still to be rolled, by entry."""
    shown = next(each for each in board.seats if each.emotion.text == player.seat)
    roll = roll_panel(player, player.roll) if player.roll else None
    setup = None if player.whisper or roll else setup_panel(player)
    is_new = player.state.chapter == 1 and not player.state.tallies[player.seat].total and not board.ending
    last_whisper = max(embraced, default=0)
    is_in_results = any(each.entry == last_whisper for each in player.results)
    notices = word_panels.notices(player)
    return group(
        "",
        notices if player.notices_lead else None,
        _results(player, embraced),
        None if player.notices_lead else notices,
        _ending(player, board),
        _whisper(player),
        None if player.whisper else roll,
        word_panels.waiting(player, stories=False),
        None if player.whisper else shadow_panel.shadow_panel(player),
        frame.for_a_newcomer("devils") if is_new and not (player.whisper or roll) else None,
        None if has_begun(player.state) else setup,
        *(() if player.whisper else doing_panels.panels(player)),
        setup if has_begun(player.state) else None,
        _who(player, shown, "" if is_in_results else embraced.get(last_whisper, "")),
    )


def alert(player: Player) -> Child:
    """What the other tabs say of it."""
    if player.whisper:
        return frame.pointer("A whisper, for you alone", "seat")
    if player.roll and player.roll.is_due and is_asked(player.roll):
        return frame.pointer(player.roll.title, "seat")
    if player.notices and player.notices_lead:
        return frame.pointer("Something has changed", "seat")
    if any(each.problem and not each.request for each in player.waiting):
        return frame.pointer("Your roll is held up", "seat")
    if shadow_panel.is_awaited(player):
        return frame.pointer("Your idea for the shadow is wanted", "seat")
    return frame.pointer(player.results[-1].title.text, "seat") if player.results else None


def _results(player: Player, embraced: Mapping[int, str]) -> Element | None:
    if not player.results:
        return None
    told = (
        group(
            "stack",
            inked(each.title, "verdict" if not at else "", "h2"),
            _embraced(embraced.get(each.entry, "")),
            *map(throw, each.throws),
            group("stack tight", *map(words, each.lines)),
            key=str(each.entry),
        )
        for at, each in enumerate(reversed(player.results))
    )
    last = player.results[-1].entry
    return element(
        *("section", "panel result"),
        listing(told),
        button("Got it", "seen", "quiet", entry=last),
        data_key="results",
        data_news=last,
        aria_live="polite",
    )


def _embraced(text: str) -> Child:
    return words(f"You embraced: {text}" if text else "", "italic", "accent")


def _ending(player: Player, board: Board) -> Element | None:
    if end := board.ending:
        victor = player.state.roster.get(player.state.victor or 0)
        yours = words("Your ally has won.", "name", "good") if victor and victor.ally is player.seat else None
        return section(end.title, yours, words(end.lead, "italic"), words(end.text, "prose"), look="notice")
    return (
        None
        if player.state.open
        else section("The chapter is closed", words("There is nothing to roll until the next one opens."))
    )


def _whisper(player: Player) -> Element | None:
    if not (found := player.whisper):
        return None
    (number, whisper), tally = found, player.state.tallies[player.seat]
    steward = player.state.roster.get(player.hearer or 0)
    then = tally._replace(whispers=tally.whispers + 1).strength
    mark = (
        f"A mark, raising your strength to {dice_text(then)}"
        if then > tally.strength
        else "A mark towards your strength"
    )
    is_harmless = player.state.in_showdown or player.state.chapter == LAST_CHAPTER
    risk = "" if is_harmless else " Fail with that die, and a new conflict is forced on you."
    gain = f"{mark}, and +1 die for {steward.name if steward else 'your next roll in this scene'}.{risk}"
    if die_waits(player.state, steward, player.seat):
        gain = f"{mark}. A whisper's die waits already, so this one adds none."
    refusal = (
        barred("Refuse", f"{steward.name} is a demon, and can refuse no whisper.")
        if steward and steward.demon_form
        else choice("Refuse", "It costs nothing.", "answer", whisper=number, embrace=False)
    )
    return section(
        "A whisper, for you alone",
        words(whisper.text, "prose big"),
        choice("Embrace", gain, "answer", "primary", whisper=number, embrace=True),
        refusal,
        look="asks-you calls",
        key=f"whisper {number}",
    )


def _who(player: Player, shown: BoardSeat, embraced: str) -> Element:
    state, seat = player.state, seat_of(player.state, player.seat)
    name = group("", words("You are", "small"), inked(shown.emotion, "large", "h2"), words(shown.trigger, "italic"))
    sums = " · ".join(filter(None, (shown.player, *tally_counts(state.tallies[seat.emotion]), shown.next_step)))
    return element(
        *("section", "panel"),
        group("split", name, group("end", figure(shown.strength, "strength"))),
        group("", words(sums, "small"), words(shown.curse, "small")),
        listing(_running(state, player)),
        words(race(state)) if state.chapter == LAST_CHAPTER and not state.ending else None,
        _embraced(embraced),
        data_key="emotion",
    )


def _figure_row(state: State, who: Figure) -> Element:
    if who.form:
        part = f"You play this {who.rank}. {who.form.full_name}: {who.form.nature}."
    else:
        part = "You play this dreamer, under your own emotion, until the scene ends."
    dream = "The dream is lost." if who.dream_lost else dream_text(who)
    told = words(who.name, "name"), words(who.about, "italic"), words(dream), words(part, "small")
    return portrayed(likeness(state, Pictured("figure", who.id)), *told)


def _running(state: State, player: Player) -> list[Child]:
    rows: list[Child] = [steward_row(state, each) for each in state.stewards if each.holder is player.seat]
    rows += [_figure_row(state, each) for each in state.abroad() if each.id in player.figures]
    if (dark := acts_as_whisperer(state, player.seat)) and dark.casting:
        wins = spelled(dark.casting.dice, "more conflict")
        until = f"Set the scenes and tempt the others, until {dark.name} has won {wins}."
        rows.append(group("", words("You are the whisperer for now", "name", "bad"), words(until)))
    return rows
