"""What a player offers in set-up: a steward, and their emotion, curse and point."""

from dataclasses import replace

from guardian.devils.phones.word_panels import last_words
from guardian.devils.play.player import Player
from guardian.devils.play.requests import SeatOffer, StewardOffer
from guardian.devils.rules import State, setup
from guardian.devils.rules.moves import seat_of
from guardian.devils.rules.pieces import Seat
from guardian.devils.rules.terms import Force
from guardian.phones.page import Element, folded, form, options, section, text_field, words

_POINTS: dict[object, Element | str] = {
    Force.WONDER: "Wonder: while it leads, a burst of the glass is clever",
    Force.FURY: "Fury: while it leads, a burst is destructive",
}


def setup_panel(player: Player) -> Element | None:
    """A latecomer has it too, for as long as they lack a steward or a curse."""
    state, seat = player.state, seat_of(player.state, player.seat)
    early = not (setup.has_begun(state) or any(each.master for each in state.stewards))
    short, last = len(state.stewards) < len(state.seats), last_words(player, StewardOffer)
    if not (early or short or not seat.curse) or state.ending:
        return None
    about = "Your words are still here." if last else "Someone the principal once cared about. Everyone makes one."
    about = about if short or last else "Done: there is a steward for each player."
    offer = last_words(player, SeatOffer)
    choices = _choices_form(state, seat, _as_offered(state, seat, offer), early)
    return section(
        "Setting up",
        words("Offer your choices here. The whisperer writes them in.", "small"),
        folded("Make a steward", _steward_form(state, last), about=about) if early or short else None,
        folded(
            "Your emotion, curse and point" if early else "Your curse",
            choices,
            about=_progress(state, seat, offer, early),
        ),
    )


def _progress(state: State, seat: Seat, offer: SeatOffer | None, early: bool) -> str:
    if offer:
        return "Your offer is with the whisperer. You can add to it here."
    if not (cursed := state.roster.get(seat.curse or 0)):
        return "The steward you curse is the one whose shadow you can cast, for more dice."
    chosen = f"{seat.emotion}, and have cursed {cursed.name}."
    if early and not seat.point:
        return f"You are {chosen} Your point for the glass is still to give."
    return f"Done: you are {chosen}"


def _as_offered(state: State, seat: Seat, offer: SeatOffer | None) -> Seat:
    """A second offer takes the place of the first, so it starts from as much of that as can still be had."""
    if not offer:
        return seat
    if offer.emotion and not state.seat(offer.emotion):
        seat = replace(seat, emotion=offer.emotion)
    if offer.curse and not state.cursed_by(offer.curse):
        seat = replace(seat, curse=offer.curse)
    return replace(seat, point=offer.point or seat.point)


def _steward_form(state: State, last: StewardOffer | None) -> Element:
    feelings: dict[object, Element | str] = {
        word: f"{word}, {word.meaning}: to {word.want}" for word in setup.free_words(state)
    }
    return form(
        *("steward", "Offer this steward"),
        text_field("name", "Their name", value=last.name if last else ""),
        options("word", "Their word of feeling, and buried want", feelings, last and last.word) if feelings else None,
        text_field("about", "Who they are", lines=3, value=last.about if last else ""),
        top=True,
    )


def _choices_form(state: State, seat: Seat, offered: Seat, early: bool) -> Element:
    emotions: dict[object, Element | str] = {
        each: f"{each}, stirred by {each.trigger}" for each in (seat.emotion, *setup.free_emotions(state))
    }
    stewards: dict[object, Element | str] = {
        each.id: each.name for each in state.stewards if state.cursed_by(each.id) in (None, seat.emotion)
    }
    return form(
        *("choices", "Offer these choices"),
        options("emotion", "Your emotion", emotions, offered.emotion) if early else None,
        options("curse", "The steward you curse", stewards, offered.curse) if stewards else None,
        options("point", "Your point for the glass", _POINTS, offered.point) if early else None,
        top=True,
    )
