"""A player's requests while they wait, and their words when those come back."""

from typing import TypeVar

from guardian.devils.play.player import Player
from guardian.devils.play.requests import PhoneRequest, StoryLine
from guardian.phones.page import Element, button, form, group, listing, section, text_field, words
from guardian.text import sentence

R = TypeVar("R", bound=PhoneRequest)


def last_words(player: Player, kind: type[R]) -> R | None:
    """The request of that kind that waits, or else came back, so that its form can start from it."""
    requests = (*player.returned.values(), *(each.request for each in player.waiting))
    return next((each for each in reversed(requests) if isinstance(each, kind)), None)


def waiting(player: Player, stories: bool) -> Element | None:
    in_view = player.roll.key if player.roll and not player.whisper else None
    rows = [
        group(
            "split",
            group("", words(sentence(each.title)), words(each.problem, "small", "bad")),
            group("end", button("Take back", "withdraw", item=each.key)) if each.can_take_back else None,
        )
        for each in player.waiting
        if isinstance(each.request, StoryLine) == stories and each.key != in_view
    ]
    return section("With the whisperer", listing(rows), look="notice")


def notices(player: Player) -> Element | None:
    if not player.notices:
        return None
    said = (words(each, "strong") for each in player.notices)
    title = "Something has changed" if player.notices_lead else "Before that"
    return section(title, *said, button("Got it", "noticed", "quiet"), look="notice", key="notices")


def scribe(player: Player) -> Element:
    line = text_field("text", "What happened, in your own words", lines=2)
    returned = [
        form(
            *("story", "Offer it again"),
            text_field("text", "Your line, which is not in the story", lines=3, value=each.text),
            also=button("Throw it away", "forget", item=number),
            key=f"again {number}",
            again=number,
        )
        for number, each in player.returned.items()
        if isinstance(each, StoryLine)
    ]
    return group(
        "",
        section("Be the scribe", form("story", "Offer this line", line)),
        waiting(player, stories=True),
        section("Back with you", *returned, look="notice"),
    )
