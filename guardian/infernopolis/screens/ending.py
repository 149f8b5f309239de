"""Who won, and which Circles change hands. The same card mends an old result."""

import re
from functools import partial

from guardian.errors import Refusal
from guardian.infernopolis.rules import circles, results, seats
from guardian.infernopolis.rules.events import StoryEnded
from guardian.infernopolis.rules.state import State, Winner
from guardian.infernopolis.story import wording
from guardian.infernopolis.story.calls import legend
from guardian.infernopolis.story.wording import ink_of
from guardian.journal import mending
from guardian.journal.drafts import Blank
from guardian.journal.events import Move, words_in
from guardian.journal.history import Moment, fold
from guardian.journal.session import Action, Correction
from guardian.ui.actions.key_names import name_keys
from guardian.ui.campaign.card_draft import CardDraft
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.drafted_choice import choice
from guardian.ui.widgets.buttons import Check, Toggle
from guardian.ui.widgets.cards import FormCard
from guardian.ui.widgets.choices import Chips
from guardian.ui.widgets.fields import Prose
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import clear, column, holding, row

_WINNERS: tuple[tuple[Winner, str], ...] = (("soul", "The Soul"), ("demons", "The demons"), ("nobody", "Call it off"))


class EndingForm(FormCard):
    def __init__(
        self, desk: Desk[State], title: str = "Who won?", verb: str = "File the result", extra: int = 0
    ) -> None:
        self.desk = desk
        super().__init__(title, name_keys(f"{verb}  Ctrl+Enter"), self._file, width=780, height=self._tallest() + extra)
        self._shown: list[circles.Claim] = []
        self._choices: dict[int, list[int]] = {}
        self._toggles: dict[tuple[int, int], Toggle] = {}
        self.winner = self.add(Chips("Winner", _WINNERS, lambda _: self._show_claims()), "")
        self.ending = self.add(Prose("How it ended", hint="How it ended, if you care to write it down", lines=2), "")
        at_stake = self._at_stake()
        self._claims = column(*(Text(line, ink="muted", lines=3) for line in at_stake), gap=3)
        self.add(holding(self._claims), "")
        self._legend = Text(legend(*at_stake), "small", "muted")
        self.buttons.insertWidget(0, self._legend)
        self._offer = self.add(Check("Switch on free choice: take a missing Circle instead", toggled=self._switch), "")
        self._offer.hide()
        self.preview = self.add(Text(lines=0, ink="muted"), "")
        self.warning = self.add(Text(lines=0, ink="bad"), "")
        self.ending.setText(self.last_words())
        self._draft = CardDraft(desk, self)
        self._draft.words(self.ending, self.draft_name)
        self.ending.show_end()
        self.winner.select(self.first_winner())
        self._draft.choice(choice(self.winner), f"{self.draft_name}.winner")
        self._draft.restored.connect(self._show_claims)
        if self.winner.value:
            self._show_claims()
        desk.recorded.connect(self._heard)

    @property
    def draft_name(self) -> str:
        number = self.before.chapter
        return f"ending of story {self.desk.history.first_entry_when(lambda state: state.chapter >= number)}"

    def first_winner(self) -> Winner | None:
        return None

    @property
    def before(self) -> State:
        return self.desk.state

    def last_words(self) -> str:
        """Those of a result that has been undone."""
        return words_in(self.desk.history.last_undone(StoryEnded, self.before.chapter), StoryEnded)

    def _tallest(self) -> int:
        """A card keeps its size, so it asks at once for what the longest result needs."""
        on = self.before._replace(switches=self.before.switches | {"free_choice"})
        outcomes = (circles.claims(on, side) for side, _ in _WINNERS)
        return 280 + max(sum(30 + 36 * (each.picks < len(each.options)) for each in claims) for claims in outcomes)

    def _at_stake(self) -> list[str]:
        lines = ["The side that shed all its cards first wins."]
        for side, name in _WINNERS[:2]:
            claims = "; ".join(
                f"{each.seat.name} {wording.claim_line(each)}" for each in circles.claims(self.before, side)
            )
            lines.append(f"If it is {name[0].lower()}{name[1:]}: {claims or 'nobody claims†'}.")
        return lines

    def _heard(self) -> None:
        if self.before.story is None:
            self.closed.emit()
        elif self.winner.value and circles.claims(self.before, self.winner.value) != self._shown:
            self._show_claims()
        elif self.winner.value:
            self._foresee()

    def _switch(self, on: bool) -> None:
        self.desk.save(seats.set_switch(self.desk.state, "free_choice", on))

    def offers_free_choice(self, winner: Winner) -> bool:
        off = "free_choice" not in self.before.switches
        return (off or self._offer.isChecked()) and circles.free_choice_matters(self.before, winner)

    def _show_claims(self) -> None:
        winner = self.winner.value or "nobody"
        self._choices, self._toggles = {}, {}
        clear(self._claims)
        claims = self._shown = circles.claims(self.before, winner)
        for claim in claims:
            name = Text(claim.seat.name, "name", ink_of(claim.seat))
            self._claims.addLayout(row((name, 1), (Text(wording.claim_line(claim)), 2)))
            if claim.picks < len(claim.options):
                self._claims.addLayout(row(*((self._toggle(claim, circle), 1) for circle in claim.options), gap=4))
                self._restore_picks(claim)
        if not claims:
            self._claims.addWidget(Text("No Circle changes hands."))
        self._legend.say(legend(*map(wording.claim_line, claims)))
        self._offer.setChecked(self._offer.isChecked() and "free_choice" in self.before.switches)
        self._offer.setVisible(self.offers_free_choice(winner))
        self._foresee()

    def _toggle(self, claim: circles.Claim, circle: int) -> Toggle:
        name = f"{claim.seat.name} {'gives up' if claim.forfeits else 'takes'} Circle {circle}"
        toggle = self._toggles[claim.seat.id, circle] = Toggle(str(circle), partial(self._pick, claim, circle), name)
        return toggle

    def _pick(self, claim: circles.Claim, circle: int) -> None:
        """One pick too many lets go of the oldest."""
        picked = self._choices.get(claim.seat.id, [])
        picked = [each for each in picked if each != circle] if circle in picked else [*picked, circle][-claim.picks :]
        self.desk.drafts.put(self._picks_blank(claim), " ".join(map(str, picked)))
        self._restore_picks(claim)
        self._foresee()

    def _picks_blank(self, claim: circles.Claim) -> Blank:
        return Blank(f"{self.draft_name}.picks of {claim.seat.id} if {self.winner.value}", is_choice=True)

    def _restore_picks(self, claim: circles.Claim) -> None:
        kept = map(int, re.findall("[1-9]", self.desk.drafts.text(self._picks_blank(claim))))
        picked = self._choices[claim.seat.id] = [each for each in kept if each in claim.options][-claim.picks :]
        for each in claim.options:
            self._toggles[claim.seat.id, each].setChecked(each in picked)

    def _move(self) -> Move:
        if self.winner.value is None:
            raise Refusal("Say who won first.")
        return circles.end_story(self.before, self.winner.value, self._choices, self.ending.text())

    def _foresee(self) -> None:
        self.problem.offer("")
        self.warning.say("")
        try:
            move = self._move()
            self.preview.say("\n".join(self.consequences(move)))
            self.warning.say("\n".join(self.warnings(move)))
        except Refusal as unfinished:
            self.preview.say(str(unfinished))

    def consequences(self, move: Move) -> list[str]:
        return list(wording.promotions(self.before, fold(self.before, move.events)))

    def warnings(self, move: Move) -> list[str]:
        return []

    def _file(self) -> None:
        picks = [self.desk.drafts.spent(self._picks_blank(claim)) for claim in self._shown]
        self._draft.record(self.action(self._move()), *picks)
        self.filed()

    def action(self, move: Move) -> Action:
        return move

    def filed(self) -> None:
        if self.desk.state.is_soul_free:
            self.desk.sound("chime")


class MendEndingForm(EndingForm):
    """Settles an old story afresh, under the switches of its day. Later stories stand as played."""

    def __init__(self, desk: Desk[State], moment: Moment[State]) -> None:
        self._moment = moment
        super().__init__(desk, f"Change the result of story {moment.chapter}", "Mend it", extra=150)

    @property
    def draft_name(self) -> str:
        return f"ending-{self._moment.seq}"

    def first_winner(self) -> Winner | None:
        return self._moment.after.stories[-1].winner if results.misfits_of(self._moment) else None

    @property
    def before(self) -> State:
        return self._moment.before

    def last_words(self) -> str:
        return self._moment.after.stories[-1].ending

    def _heard(self) -> None:
        """Play from a phone leaves it open. Any correction, its own too, puts it out of date."""
        if self.desk.history.entries[-1].act == "play":
            super()._heard()
        else:
            self.closed.emit()

    def offers_free_choice(self, winner: Winner) -> bool:
        return False

    def _correction(self, move: Move) -> Correction:
        return mending.amend(self._moment, "change of result", move.events)

    def consequences(self, move: Move) -> list[str]:
        return mending.consequences(self.desk.session, self._correction(move))

    def warnings(self, move: Move) -> list[str]:
        found = mending.warnings(self.desk.session, self._correction(move))
        return found and [f"After this: {' '.join(found)} You will be asked to settle that."]

    def action(self, move: Move) -> Action:
        return self._correction(move)

    def filed(self) -> None:
        """A mend is no occasion for the chime."""
