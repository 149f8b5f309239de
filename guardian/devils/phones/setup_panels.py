"""What a player offers in set-up: a steward, and their emotion, curse and point."""

from guardian.devils.rules import State, setup
from guardian.devils.rules.pieces import Seat
from guardian.devils.rules.terms import Force
from guardian.phones.page import Element, folded, form, options, section, text_field, words


def setup_panel(state: State, seat: Seat) -> Element | None:
    """A latecomer has it too, for as long as they lack a steward or a curse."""
    early, short = not setup.has_begun(state), len(state.stewards) < len(state.seats)
    if not (early or short or not seat.curse) or state.ending:
        return None
    return section(
        "Setting up",
        words("Offer your choices here. The whisperer writes them in.", "small"),
        folded("Make a steward", _steward_form(state)) if early or short else None,
        folded("Your emotion, curse and point" if early else "Your curse", _choices_form(state, seat, early)),
    )


def _steward_form(state: State) -> Element:
    feelings: dict[object, str] = {word: f"{word}, {word.meaning}: to {word.want}" for word in setup.free_words(state)}
    return form(
        *("steward", "Offer this steward"),
        text_field("name", "Their name"),
        options("word", "Their word of feeling, and buried want", feelings) if feelings else None,
        text_field("about", "Who they are", lines=3),
    )


def _choices_form(state: State, seat: Seat, early: bool) -> Element:
    emotions: dict[object, str] = {
        each: f"{each}, stirred by {each.trigger}" for each in (seat.emotion, *setup.free_emotions(state))
    }
    stewards: dict[object, str] = {
        each.id: each.name for each in state.stewards if state.cursed_by(each.id) in (None, seat.emotion)
    }
    return form(
        *("choices", "Offer these choices"),
        options("emotion", "Your emotion", emotions, seat.emotion) if early else None,
        options("curse", "The steward you curse", stewards, seat.curse) if stewards else None,
        options("point", "Your point for the glass", {each: each for each in Force}, seat.point) if early else None,
    )
