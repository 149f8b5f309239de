"""A player's page during a story: the referee, and their own sheet to tap."""

from guardian.infernopolis.phones import table_page
from guardian.infernopolis.play.player import Player
from guardian.infernopolis.rules import ticks
from guardian.infernopolis.rules.cards import FACES, PILES, PlayingCard, face_name
from guardian.infernopolis.rules.state import Story
from guardian.infernopolis.rules.ticks import Slot
from guardian.infernopolis.story import calls
from guardian.infernopolis.story.board import board_sheet
from guardian.infernopolis.story.referee import Play, Referee, Situation, last_card, situations
from guardian.phones.page import Child, Element, button, group, inked, section, wide_button, words


def panels(player: Player, story: Story) -> list[Child]:
    seat, state = player.seat, player.state
    if not (seat.is_soul or seat.id in story.demons):
        return [section("", words("You have no cards in this story, and join the next."), key="out")]
    partner = (
        section("You are the Soul's partner", words(f"A partner {calls.PARTNER}")) if seat.id == story.partner else None
    )
    if seat.is_soul or seat.id == story.dealer:
        return [_referee(player, story), _own_sheet(player), partner]
    dealer = state.seat(story.dealer)
    live = words(
        f"Only the Dealer's buttons are live. Work one into your sentence, and {dealer.player} taps it.", "small"
    )
    sheets = (table_page.sheet(board_sheet(state, each), False) for each in (dealer, seat))
    return [_referee(player, story), partner, group("panel", live), *sheets]


def asked(player: Player, story: Story) -> tuple[Situation, list[Play]]:
    """The referee's answer, once the player has named the last card."""
    browsing, possible = player.browsing, situations(story, player.seat)
    situation = browsing.situation if browsing.situation in possible else possible[0]
    last = last_card(browsing.pile, browsing.face, situation)
    return situation, Referee(player.state).plays(last, situation) if last else []


def _referee(player: Player, story: Story) -> Element | None:
    browsing, ordinary = player.browsing, "ordinary_packs" in player.state.switches
    situation, plays = asked(player, story)
    piles = (
        button(
            each.cards(ordinary).capitalize(),
            "last-pile",
            f"pile ink-{each.colour}",
            each == browsing.pile,
            pile=each.name,
        )
        for each in PILES
    )
    own = situations(story, player.seat)[-1]
    wilds = "a 10 or a joker" if ordinary else "a Wild"
    how = (
        f"Tap the last card's {'suit' if ordinary else 'colour'}, then its face. For {wilds}, tap the pile it lies on."
    )
    faces = (button(face_name(face, ordinary), "last-face", face=face) for face in FACES)
    return section(
        "May I interrupt?",
        words(how, "small"),
        group("chips even", *piles, button(own.as_asked, "teller", "", situation is own, who=own.id)),
        *(
            _answer(player, story, situation, plays)
            if plays
            else ([group("chips faces", *faces)] if browsing.pile else [])
        ),
        button("Never mind", "last-pile", pile=None, top=True) if browsing.pile or plays else None,
    )


def _answer(player: Player, story: Story, situation: Situation, plays: list[Play]) -> list[Child]:
    pile, face = player.browsing.pile, player.browsing.face
    others = situations(story, player.seat)[:-1] if situation.teller else []
    tellers = [button(each.as_asked, "teller", "", each is situation, who=each.id) for each in others]
    summary = Referee(player.state).summary(PlayingCard(pile, face)) if pile and situation.teller else ""

    def row(play: Play) -> Element:
        told = words(play.cards, "name", tag="span"), words(play.then, "small", tag="span")
        return wide_button("call", "play", *told, cards=play.cards, top=True)

    return [
        words(summary, "name"),
        group("chips even", *tellers, key="tellers") if tellers[1:] else None,
        words("Tap the one you play, to tell the table what follows.", "small"),
        group("slots", *map(row, plays), key="plays"),
        words(calls.legend(*(play.then for play in plays)), "small"),
    ]


def _own_sheet(player: Player) -> Element | None:
    shown, soul = board_sheet(player.state, player.seat), player.seat.is_soul
    how = "Tap a Mark when it colours your sentence." if soul else "Tap a button when any demon works it in."
    title = group("split", words("Your Marks" if soul else "Your buttons", tag="h2"), inked(shown.reuses, "end small"))
    rows = group("slots", *(_slot(player, slot) for slot in shown.slots))
    return section("", title, words(how, "small"), rows, key="own") if shown.slots else None


def _slot(player: Player, slot: Slot) -> Element:
    """Each tap says how often its sender had seen it used, so that one sent twice counts once."""
    face = table_page.slot_face(slot, player.seat.is_soul)
    if not slot.worth:
        return group("slot", *face)
    if not slot.uses:
        return wide_button("tick", "slot", *face, at=slot.at, uses=0)
    again = (
        button("Again", "tick", at=slot.at, uses=slot.uses) if ticks.reuses_left(player.state, player.seat) else None
    )
    untick = button("Untick", "untick", at=slot.at, uses=slot.uses)
    return group("slot used", *face, again, untick, key=f"used {slot.at} {slot.uses}")
