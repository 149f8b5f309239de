"""At the end of chapter one, a player whispers to the whisperer."""

from guardian.devils.phones.word_panels import last_words
from guardian.devils.play.player import Player
from guardian.devils.play.requests import IdeaOffer
from guardian.devils.rules import storm
from guardian.phones.page import Element, folded, form, group, section, text_field, words

_ASKED = "A dark heart is coming, and its shadow falls first: a blight on the whole of society. What is it?"


def is_awaited(player: Player) -> bool:
    has_sent_one = any(isinstance(each.request, IdeaOffer) for each in player.waiting)
    return storm.is_gathering_ideas(player.state) and not (has_sent_one or player.seat in player.state.suggesters)


def shadow_panel(player: Player) -> Element | None:
    if not storm.is_gathering_ideas(player.state):
        return None
    last = last_words(player, IdeaOffer)
    idea = text_field("text", "Your idea, for the whole table to hear", lines=3, value=last.text if last else "")
    offering = form("suggest", "Whisper it", idea, top=True)
    if is_awaited(player):
        return section("Whisper to the whisperer", words(_ASKED), offering, look="asks-you calls")
    has_been_taken = player.seat in player.state.suggesters and last is None
    return group("panel", folded("Another idea for the shadow" if has_been_taken else "Change your idea", offering))
