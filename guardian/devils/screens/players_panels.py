"""The four panels of the players' screen. Each is shown a public state."""

from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from guardian.devils.rules import State
from guardian.devils.rules.dice import dice_text
from guardian.devils.rules.pieces import Figure, Glass, Seat, Steward
from guardian.devils.rules.terms import LAST_CHAPTER, MOST_SEATS, SHATTERING_CRACK, WINNING_LEAD, Presence, Role
from guardian.devils.rules.winds import Standings, standings
from guardian.devils.screens.glass_view import GlassView
from guardian.devils.screens.players_parts import Meter, Phrase, Placard, fill, pliant, unit
from guardian.journal.ruleset import Line
from guardian.text import capital, listed, one_line, plural
from guardian.ui.look import theme
from guardian.ui.widgets.dice import DiceRow
from guardian.ui.widgets.labels import CENTRE
from guardian.ui.widgets.layout import Item, Panel, column, holding, row

CAST_IN_VIEW = 4


class _Panel(Panel):
    def __init__(self, name: str, *items: Item) -> None:
        super().__init__("", *items, gap=0)
        self.setAccessibleName(name)
        pliant(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        margin = round(9 * unit(self))
        self.body.setContentsMargins(2 * margin, margin, 2 * margin, margin)


class GlassDisplay(_Panel):
    def __init__(self) -> None:
        self.view, self.meter = GlassView(), Meter("Cracks")
        self.wonder, self.fury, self.mood = (Placard(name, CENTRE) for name in ("Wonder", "Fury", "The principal"))
        forces = row((self.wonder, 1), (self.fury, 1), gap=0)
        super().__init__("The heart glass", (pliant(self.view), 52), (forces, 23), (self.mood, 19), (self.meter, 6))

    def show_glass(self, glass: Glass) -> None:
        self.view.show_glass(glass)
        for placard, level, name in ((self.wonder, glass.wonder, "Wonder"), (self.fury, glass.fury, "Fury")):
            placard.say(Phrase(str(level), 58, "display", name.lower()), Phrase(name, 24, ink=name.lower()))
        cracks = f"Cracks {glass.cracks} of {SHATTERING_CRACK}"
        self.mood.say(Phrase(glass.condition, 42, "title"), Phrase(cracks, 24, ink="muted"))
        self.meter.show_count(glass.cracks, SHATTERING_CRACK, "text")


class SeatsDisplay(_Panel):
    def __init__(self) -> None:
        self.emotions, self.strengths, self.stewards = (
            [Placard(f"Seat {number}: {name}") for number in range(1, MOST_SEATS + 1)]
            for name in ("emotion", "strength", "steward")
        )
        self._rows = [
            pliant(holding(row((emotion, 28), (strength, 31), (steward, 41))))
            for emotion, strength, steward in zip(self.emotions, self.strengths, self.stewards, strict=True)
        ]
        self.foot = Placard("Stewards without a master")
        super().__init__("The emotions", *((each, 2) for each in self._rows), (self.foot, 1))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        painter = QPainter(self)
        for each in (*self._rows[1:], self.foot):
            if each.isVisible() and self._rows[0].isVisible():
                painter.fillRect(each.x(), each.y(), each.width(), max(round(unit(self)), 1), theme.colour("line"))

    def show_state(self, state: State) -> None:
        for at, each in enumerate(self._rows):
            each.setVisible(at < len(state.seats))
        fill(self.emotions, [_emotion(seat) for seat in state.seats])
        fill(self.strengths, [_strength(state, seat) for seat in state.seats])
        fill(self.stewards, [_mastery(state, seat) for seat in state.seats])
        foot = (
            Phrase(_unmastered(state), 22, ink="muted")
            if state.seats
            else Phrase("The table is being laid.", 40, "italic")
        )
        fill([self.foot], [[foot]] if foot.text else [])


def _emotion(seat: Seat) -> list[Phrase]:
    player = seat.player if seat.present else f"Away: {seat.player}" if seat.player else "Away"
    ink = seat.emotion.lower() if seat.present else "muted"
    return [Phrase(seat.emotion, 30, "strong", ink), Phrase(player, 21)]


def _strength(state: State, seat: Seat) -> list[Phrase]:
    tally = state.tallies[seat.emotion]
    return [Phrase(dice_text(tally.strength), 30, "strong"), Phrase(tally.next_step, 21, ink="muted")]


def _mastery(state: State, seat: Seat) -> list[Phrase]:
    for steward in state.stewards:
        if steward.in_darkness and steward.casting and steward.casting.caster is seat.emotion:
            dice = plural(steward.casting.dice, "die", "dice")
            return [Phrase("Acts as whisperer", 34, "italic", "bad"), Phrase(f"{steward.name}: {dice}", 22, ink="bad")]
    mastered = [each for each in state.stewards if each.master is seat.emotion]
    if mastered:
        return [Phrase(listed(each.name for each in mastered), 33, "name"), _condition(mastered[0])]
    ally = state.allied_with(seat.emotion)
    return [Phrase(ally.name, 33, "name"), Phrase("ally", 22, ink="muted")] if ally else [Phrase("—", 32, ink="muted")]


def _condition(steward: Steward) -> Phrase:
    notes = (
        steward.casting and plural(steward.casting.dice, "shadow die", "shadow dice"),
        steward.demon_form and f"as {steward.demon_form}",
        steward.held and f"holds {steward.held}",
        steward.grace and "grace",
    )
    return Phrase(" · ".join(note for note in notes if isinstance(note, str)), 22, ink="accent")


def _unmastered(state: State) -> str:
    free = [each for each in state.stewards if not (each.master or each.in_darkness or each.ally)]
    return f"No master: {', '.join(each.name + ' (lost)' * each.lost for each in free)}" if free else ""


class StageDisplay(_Panel):
    """The showdown or the standings when there are any, and the revealed cast in the room that is left."""

    def __init__(self) -> None:
        self.showdown, self.wounds, self.caption = Placard("Showdown"), Meter("Wounds"), Placard("Caption")
        self.standings = [Placard(f"Standing {number}") for number in range(1, MOST_SEATS + 1)]
        self.lead, self.cast_caption = Placard("The lead"), Placard("Cast")
        self.cast = [Placard(f"Figure {number}") for number in range(1, CAST_IN_VIEW + 1)]
        self._state, self._turn = State(), 0
        super().__init__(
            "The stage",
            *((self.caption, 10), (self.showdown, 28), (self.wounds, 7)),
            *((each, 9) for each in (*self.standings, self.lead)),
            (self.cast_caption, 10),
            *((each, 23) for each in self.cast),
        )

    def turn(self) -> None:
        """Bring on the next part of a cast too long to show at once."""
        self._turn += 1
        if self.isVisible():
            self.show_state(self._state)

    def show_state(self, state: State) -> None:
        self._state = state
        racing = state.chapter == LAST_CHAPTER and bool(state.stewards)
        caption = "Standings" if racing else "The showdown" if state.in_showdown else ""
        fill([self.caption], [[Phrase(caption, 34, "heading", "accent")]] if caption else [])
        self._show_showdown(state, state.in_showdown and not racing)
        race = standings(state)
        fill(self.standings, [[_standing(each)] for each in race.ranked if racing])
        fill([self.lead], [[Phrase(_lead(race), 24, ink="muted")]] if racing else [])
        self._show_cast(state, 1 if racing else 2 if state.in_showdown else CAST_IN_VIEW)

    def _show_showdown(self, state: State, shown: bool) -> None:
        self.wounds.setVisible(shown)
        entries = []
        if shown and (showdown := state.showdown):
            heart = state.figures.get(showdown.heart or 0)
            wounds = Phrase(f"{showdown.wounds} of {plural(showdown.target, 'wound')}", 40, "display", "bad")
            entries.append([Phrase(heart.name if heart else "The dark heart", 34, "name"), wounds])
            self.wounds.show_count(showdown.wounds, showdown.target, "bad")
        fill([self.showdown], entries)

    def _show_cast(self, state: State, room: int) -> None:
        cast = [each for each in state.cast if each.presence is not Presence.GONE]
        parts = [cast[start : start + room] for start in range(0, len(cast), room)] or [[]]
        at = self._turn % len(parts)
        self.cast_caption.say(
            Phrase(f"Abroad, {at + 1} of {len(parts)}" if len(parts) > 1 else "Abroad", 34, "heading", "accent")
        )
        entries = [_figure(each) for each in parts[at]] or [[Phrase("Nobody has been met yet.", 28, "italic", "muted")]]
        fill(self.cast, entries + [[]] * (room - len(entries)))


def _standing(steward: Steward) -> Phrase:
    return Phrase(f"{steward.standing}  {steward.name}", 30, "strong", steward.ally.lower() if steward.ally else "text")


def _lead(race: Standings) -> str:
    return f"Lead of {race.lead}: " + (f"{race.to_go} short of {WINNING_LEAD}" if race.to_go else "enough to win")


def _figure(figure: Figure) -> list[Phrase]:
    rank = f"{capital(figure.rank)}, {figure.form}" if figure.form else capital(figure.rank)
    detail = one_line(
        figure.dream if figure.role is Role.DREAMER else figure.about if figure.role is Role.SHADOW else ""
    )
    return [Phrase(figure.name, 31, "name"), Phrase(f"{rank}: {detail}" if detail else rank, 22, ink="muted", lines=2)]


class RollDisplay(_Panel):
    def __init__(self) -> None:
        self.dice = [DiceRow(), DiceRow()]
        self.words = Placard("The last roll")
        self._tray: QWidget = pliant(holding(column(*((pliant(each), 1) for each in self.dice), gap=2)))
        super().__init__("The last roll", row((self._tray, 30), (self.words, 70), gap=10))

    def show_line(self, line: Line | None) -> None:
        thrown = [each for each in line.dice if each.faces] if line else []
        self._tray.setVisible(bool(thrown))
        for at, dice in enumerate(self.dice):
            dice.show_faces(thrown[at].faces if at < len(thrown) else ())
            dice.setVisible(at < len(thrown))
        if line:
            self.words.say(
                Phrase(one_line(line.text), 34, "prose", lines=2), Phrase(" ".join(line.effects), 22, ink="muted")
            )
        else:
            self.words.say(Phrase("No dice have been thrown in this chapter.", 30, "italic", "muted"))

    def land(self) -> None:
        for dice in self.dice:
            dice.show_faces(dice.faces, landing=True)
