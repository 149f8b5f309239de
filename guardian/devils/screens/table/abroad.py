"""The figures now in play, and what can be done with each."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QMimeData, QPoint

from guardian.devils.play.line.people import roll_call
from guardian.devils.rules import cast
from guardian.devils.rules.pieces import Figure, Pictured
from guardian.devils.rules.state import State
from guardian.devils.rules.terms import Emotion, Presence, Role
from guardian.devils.screens.pictures.entrances import ask_what_of, picture_choices
from guardian.devils.screens.table.figure_cards import edit_card
from guardian.devils.screens.table.scene_sections import Section, SectionPoint
from guardian.text import opening_line
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.choices import MenuItem, pop_up
from guardian.ui.widgets.spans import TextSpan


def _rank(state: State, figure: Figure) -> str:
    rank = figure.rank if figure.revealed else f"secret {figure.rank}"
    run = f"run by {cast.runner(state, figure).emotion or 'you'}" if figure.role is Role.DEMON else ""
    if figure.id in state.beaten:
        run = "beaten"
    return ", ".join(filter(None, (rank, figure.form, run)))


def _dreamer(state: State, figure: Figure) -> str:
    parts = [] if figure.revealed else ["in secret"]
    if player := cast.runner(state, figure).emotion:
        parts.append(f"run by {player}")
    if figure.dream_lost:
        parts.append("dream lost")
    parts.append(opening_line(figure.dream) or ": ".join(filter(None, (figure.rank, opening_line(figure.about)))))
    return ", ".join(parts)


def _about(state: State, figure: Figure) -> str:
    if figure.role is Role.DREAMER:
        return _dreamer(state, figure)
    return ": ".join(filter(None, (_rank(state, figure), opening_line(figure.about))))


def _point(state: State, figure: Figure, number: str) -> SectionPoint:
    name = figure.name if figure.revealed else f"{figure.name} (secret)"
    if figure.role is Role.SHADOW:
        name = f"{figure.name} (shadow)" if figure.revealed else f"{figure.name} (secret shadow)"
    lead = TextSpan(number), TextSpan(figure.name, "body", "text")
    return SectionPoint(
        TextSpan(_about(state, figure), "italic", "text" if figure.role is Role.DREAMER else "muted"), lead, name
    )


class Abroad(Section):
    """The shadow, the dreamers with their dreams, and then the rest. A click lists them, and each has a menu."""

    def __init__(self, desk: Desk[State], fight: Callable[[int], object], act: Callable[[int], object]) -> None:
        super().__init__("Abroad", "Nobody yet. Click to add a dreamer.", self._list)
        self._desk, self._fight, self._act = desk, fight, act
        self._figures: list[int] = []

    def show_state(self, state: State) -> None:
        numbers = {each.id: str(number) for number, each in enumerate(state.foes, 1)}
        figures = sorted(state.abroad(), key=lambda each: (each.role is not Role.SHADOW, each.role is not Role.DREAMER))
        self._figures = [each.id for each in figures]
        self.show_points([_point(state, each, numbers.get(each.id, "")) for each in figures])

    def take_pictures(self, mime: QMimeData, place: QPoint | None) -> None:
        ask_what_of(self._desk, mime, None)

    def _list(self) -> None:
        if not self._figures:
            self._desk.begin_line("@Dreamer: ")
            return
        pop_up(self, [(words, partial(self._offer, key)) for key, words in zip(self._figures, self.told, strict=True)])

    def _dreamers_choices(self, dreamer: Figure) -> Iterator[MenuItem]:
        desk, player = self._desk, self._desk.state.dreamer_players.get(dreamer.id)

        def hand_to(emotion: Emotion | None) -> None:
            desk.save(cast.play_dreamer(desk.state, dreamer.id, emotion))

        for seat in desk.state.present:
            if seat.emotion is not player:
                yield f"{seat.label} plays them", partial(hand_to, seat.emotion)
        if player:
            yield "You play them", partial(hand_to, None)
        yield None
        everyone = roll_call(desk.state, desk.secrets)
        name = everyone.call(everyone.find("figure", dreamer.id))
        yield "The dream is furthered…", partial(desk.begin_line, f"{name}'s dream is furthered: ")
        if not dreamer.dream_lost:
            yield "The dream is lost…", partial(desk.begin_line, f"{name}'s dream is lost: ")
        yield None

    def _offer(self, key: int) -> None:
        desk, figure = self._desk, self._desk.state.figures[key]
        rolls: list[MenuItem] = [
            ("Fight it: the next roll's foe", partial(self._fight, key)),
            ("Roll for it", partial(self._act, key)),
            None,
        ]
        if key in desk.state.beaten:
            rolls.insert(0, ("Keep in play: it is not beaten", lambda: desk.save(cast.keep_in_play(desk.state, key))))
        choices: list[MenuItem] = [
            *(() if figure.role is Role.SHADOW else rolls),
            *(self._dreamers_choices(figure) if figure.role is Role.DREAMER else ()),
            ("Edit…", lambda: desk.show_card(edit_card(desk, key))),
            (
                "Hide from the players" if figure.revealed else "Reveal to the players",
                lambda: desk.save(cast.reveal(desk.state, key, not figure.revealed)),
            ),
            *picture_choices(desk, Pictured("figure", key)),
            ("Retire from the story", lambda: desk.save(cast.set_presence(desk.state, key, Presence.GONE))),
        ]
        pop_up(self, choices)
