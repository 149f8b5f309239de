"""The three things that can be done to a seat's player: correct the name, swap with another, or seat a newcomer."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from guardian.errors import Refusal
from guardian.journal.drafts import Blank
from guardian.journal.events import Move, S, required_name
from guardian.journal.waiting import INVITED, NewValue
from guardian.text import clean_name, searchable
from guardian.ui.campaign.binding import Binding
from guardian.ui.campaign.card_draft import CardDraft
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.cards import FormCard
from guardian.ui.widgets.choices import MenuItem
from guardian.ui.widgets.fields import Field
from guardian.ui.window.notices import Notice

K = TypeVar("K")


class SeatedPlayer(NamedTuple, Generic[K]):
    seat: K
    """As its game's rules name it."""
    id: str
    name: str
    role: str
    """What they play, to follow "as"."""

    @property
    def blank(self) -> Blank:
        """The field that holds their name."""
        return Blank(f"player {self.id}", self.name)

    @property
    def label(self) -> str:
        return f"{self.name} ({self.role})" if self.name else self.role


class SeatRules(NamedTuple, Generic[S, K]):
    players: Callable[[S], Sequence[SeatedPlayer[K]]]
    correct_name: Callable[[S, K, str], Move]
    swap_players: Callable[[S, K, K], Move]
    give_to_newcomer: Callable[[S, K, str], Move]


class PlayerName(Binding[S], Generic[S, K]):
    """Typing over a name corrects it. Where it could mean more than that, nothing is recorded until that is said."""

    def __init__(self, desk: Desk[S], editor: Field, rules: SeatRules[S, K]) -> None:
        super().__init__(desk, editor)
        self._rules = rules
        self._acts: _SeatActs[S, K] | None = None

    def show_player(self, seat: K) -> None:
        player = next(each for each in self._rules.players(self._desk.state) if each.seat == seat)
        self._acts = _SeatActs(self._desk, self._rules, player)
        self.show_text(player.blank.name, player.name, lambda state, name: self._rules.correct_name(state, seat, name))

    def menu(self) -> list[MenuItem]:
        return self._acts.menu() if self._acts else []

    def _ask_about_draft(self, blank: Blank) -> None:
        if not self._has_asked_who(blank):
            super()._ask_about_draft(blank)

    def _record(self, blank: Blank, change: Callable[[S, str], Move], text: str) -> None:
        if not self._has_asked_who(blank):
            super()._record(blank, change, text)

    def _has_asked_who(self, blank: Blank) -> bool:
        drafts, acts = self._desk.drafts, self._acts
        typed = drafts.text(blank)
        if not (acts and acts.is_unclear(typed)):
            return False
        acts.ask(typed, (drafts.spent(blank),), lambda: drafts.text(blank) != typed)
        return True


class _SeatActs(Generic[S, K]):
    """For one player, as they are now seated."""

    def __init__(self, desk: Desk[S], rules: SeatRules[S, K], player: SeatedPlayer[K]) -> None:
        self._desk, self._rules, self._player = desk, rules, player

    def menu(self) -> list[MenuItem]:
        swaps = [(f"Swap with {other.label}", partial(self._swap, other)) for other in self._others()]
        return [("Correct the name…", self._open_correction), ("Give it to a newcomer…", self._open_newcomer), *swaps]

    def _others(self) -> list[SeatedPlayer[K]]:
        return [each for each in self._rules.players(self._desk.state) if each.id != self._player.id]

    def _namesakes(self, typed: str) -> list[SeatedPlayer[K]]:
        name = searchable(typed.strip())
        return [each for each in self._others() if each.name and searchable(each.name) == name]

    def _has_had_phones(self) -> bool:
        from guardian.phones.pairings import pairings_file

        return self._desk.kept(INVITED) or pairings_file(self._desk.session.record.uid).exists()

    def is_unclear(self, typed: str) -> bool:
        """Whether it is another player's name, or would leave one person's phone under another's."""
        try:
            is_changed = clean_name(typed) != self._player.name
            self._rules.correct_name(self._desk.state, self._player.seat, typed)
        except Refusal:  # which recording it will say
            return False
        if not is_changed:
            return False
        return bool(self._namesakes(typed)) or (bool(self._player.name) and self._has_had_phones())

    def ask(self, typed: str, spent: Sequence[NewValue], is_retyped: Callable[[], bool] = lambda: False) -> None:
        """The question stays on every page, until it is answered or no longer fits."""
        desk, player, name = self._desk, self._player, clean_name(typed)
        namesakes = self._namesakes(typed)
        choices: list[tuple[str, Callback]] = []
        for other in namesakes:
            label = f"Swap with {other.label}" if namesakes[1:] else "Swap them"
            choices.append((label, partial(self._swap, other, *spent)))
        choices.append(("Correct the name", partial(self._correct, name, *spent)))
        if name:
            choices.append(("A newcomer", partial(self._give, name, *spent)))
        choices.append(("Change nothing", partial(self._leave, *spent)))

        if namesakes:
            text = f"{namesakes[0].name} is playing {namesakes[0].role}. Swap with {player.label}?"
        elif name:
            text = f"Is “{name}” a correction of {player.name}'s name, or a newcomer as {player.role}?"
        else:
            text = f"Rub out {player.name}'s name? Their phone would stay with {player.role}."

        def is_over() -> bool:
            seated = self._rules.players(desk.state)
            return is_retyped() or any(each not in seated for each in (player, *namesakes))

        desk.notify(Notice(f"who is {player.id}", text, choices, done=is_over))

    def _leave(self, *spent: NewValue) -> None:
        for waiting, value in spent:
            self._desk.keep(waiting, value)
        self._desk.drafts_changed.emit()

    def _correct(self, name: str, *spent: NewValue) -> None:
        self._desk.save(self._rules.correct_name(self._desk.state, self._player.seat, name), *spent)

    def _swap(self, other: SeatedPlayer[K], *spent: NewValue) -> None:
        """If each name has been typed over the other, both meant this one swap."""
        drafts = self._desk.drafts
        for one, another in ((self._player, other), (other, self._player)):
            if searchable(drafts.text(one.blank).strip()) == searchable(another.name):
                spent = (*spent, drafts.spent(one.blank))
        self._desk.save(self._rules.swap_players(self._desk.state, self._player.seat, other.seat), *spent)

    def _give(self, name: str, *spent: NewValue) -> None:
        self._desk.save(self._rules.give_to_newcomer(self._desk.state, self._player.seat, name), *spent)

    def _open_correction(self) -> None:
        intro = f"The same person goes on as {self._player.role}, with the same phone."
        self._open_card("Correct the name", intro, "corrected name", self._player.name, self._correct)

    def _open_newcomer(self) -> None:
        leaver = self._player.name or "The last player"
        intro = f"They take over {self._player.role} as things stand. {leaver}'s phone and private words do not stay."
        self._open_card("Give it to a newcomer", intro, "newcomer", "", self._give)

    def _open_card(self, title: str, intro: str, blank: str, name: str, act: Callable[..., None]) -> None:
        def submit() -> None:
            typed = required_name(field.text(), "A player")
            if self._player not in self._rules.players(self._desk.state):
                raise Refusal("That seat has changed since this card was opened; close it, and look again.")
            if typed != name and self._namesakes(typed):
                self.ask(typed, draft.spent)
            else:
                act(typed, *draft.spent)

        card = FormCard(title, "Record", submit, intro)
        card.first = field = card.add(Field("Their name", name))
        draft = CardDraft(self._desk, card)
        draft.words(field, f"{blank} {self._player.id}")
        self._desk.show_card(card)
        field.selectAll()
