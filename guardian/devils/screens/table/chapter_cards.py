"""The turning points of a chapter that take a few words: its shadow, its finish, its close."""

from collections.abc import Callable

from guardian.devils.rules import chapters, events as ev, showdown
from guardian.devils.rules.state import State
from guardian.journal.events import Move, words_in
from guardian.ui.campaign.card_draft import CardDraft
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.cards import FormCard
from guardian.ui.widgets.fields import Field
from guardian.ui.window.notices import Notice


def _worded(
    desk: Desk[State], title: str, intro: str, label: str, rule: Callable[[State, str], Move], undone: str
) -> FormCard:
    form = FormCard(title, title, lambda: draft.record(rule(desk.state, words.text())), intro, width=600)
    draft = CardDraft(desk, form)
    words = draft.words(form.add(Field(label, undone if desk.secrets else "")), label)
    words.selectAll()
    return form


def shadow_card(desk: Desk[State]) -> FormCard:
    from guardian.devils.screens.table.shadow_card import ShadowCard

    return ShadowCard(desk)


def finish_card(desk: Desk[State]) -> FormCard:
    showdown.require_showdown(desk.state)
    intro = "The dark heart falls to one last burst, which needs no roll and empties the glass."
    said = words_in(desk.history.last_undone(ev.ShowdownEnded, desk.state.chapter), ev.ShowdownEnded)
    return _worded(desk, "The principal finishes it", intro, "How the world changes", showdown.principal_finishes, said)


def fate_card(desk: Desk[State]) -> FormCard:
    intro = "The glass has shattered, and the story ends here. To go on without it, close this and choose Play on."
    said = words_in(desk.history.last_undone(ev.SagaEnded, desk.state.chapter), ev.Described)
    return _worded(desk, "End the saga", intro, "Epilogue", chapters.end_saga, said)


def open_next(desk: Desk[State]) -> None:
    from guardian.devils.screens.chronicle.previously import open_with_recap

    desk.save(chapters.open_chapter(desk.state))
    open_with_recap(desk)


def begin_showdown(desk: Desk[State]) -> None:
    """It asks first, if that would reveal the dark heart."""
    events = showdown.begin_showdown(desk.state).events
    secret = next((desk.state.figures[each.figure] for each in events if isinstance(each, ev.FigureRevealed)), None)

    def begin() -> None:
        desk.save(showdown.begin_showdown(desk.state))

    if not secret:
        begin()
        return
    text = f"The players will meet {secret.name if desk.secrets else 'the dark heart'}, and see their description."
    choices = (("Begin the showdown", begin), ("Not yet", lambda: None))
    desk.notify(Notice("reveal", text, choices, done=lambda: desk.state.in_showdown))
