"""A player's offer whose words are too long to read where it waits. They can be mended before they are recorded."""

from dataclasses import replace
from typing import TypeGuard

from guardian.devils.play.phones import PhonePlay
from guardian.devils.play.requests import Entrance, IdeaOffer, PhoneRequest, Proposal, StewardOffer, StoryLine
from guardian.devils.rules import State
from guardian.ui.actions.key_names import name_keys
from guardian.ui.campaign.card_draft import CardDraft
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.cards import FormCard
from guardian.ui.widgets.fields import Prose

_READ_AT_A_GLANCE = 40  # characters
WordedOffer = StoryLine | IdeaOffer | Entrance | StewardOffer


def _words(offer: WordedOffer) -> str:
    return offer.about if isinstance(offer, StewardOffer) else offer.text


def needs_reading(request: PhoneRequest) -> TypeGuard[WordedOffer]:
    return isinstance(request, WordedOffer) and len(_words(request)) > _READ_AT_A_GLANCE


class OfferCard(FormCard):
    def __init__(self, desk: Desk[State], number: int, offer: WordedOffer, phones: PhonePlay) -> None:
        def reworded(text: str) -> Proposal:
            return replace(offer, about=text) if isinstance(offer, StewardOffer) else replace(offer, text=text)

        def record() -> None:
            phones.record(number, reworded(words.text()), *draft.spent)

        intro = reworded("").title(desk.state)
        super().__init__("From a phone", name_keys("Record  Ctrl+Enter"), record, intro, 640)
        self.close_button.say("Later  Esc")
        self.first = words = self.add(Prose("Their words", _words(offer), lines=8), "")
        draft = CardDraft(desk, self)
        draft.words(words, f"request {number}")
        words.show_end()
