"""What the whisperer prepared, to hand in play: this scene, the scenes to come, opinions and older notes."""

from collections.abc import Callable
from functools import partial

from guardian.devils.play.acts import TableAct
from guardian.devils.rules import State, cast, preparing
from guardian.devils.rules.pieces import BankedWhisper, PreparedScene
from guardian.devils.rules.terms import Presence
from guardian.devils.screens.pictures.entrances import show_picture
from guardian.devils.screens.table.figure_cards import edit_card
from guardian.devils.screens.table.scene_sections import Section, SectionPoint
from guardian.devils.story.preparation import private_notes
from guardian.devils.story.wording import figure_text
from guardian.text import listed, one_line, opening_line, sentence, spelled
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.typing_line import TypingLine
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.cards import Card
from guardian.ui.widgets.choices import MenuItem, pop_up
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, add, row
from guardian.ui.widgets.spans import TextSpan

_LATEST_NOTES = 12


def _opinions(state: State) -> list[str]:
    return [each for each in state.lore.opinions.splitlines() if each.strip()]


def opinions_card(desk: Desk[State]) -> Card:
    state = desk.visible
    missing = "No opinions yet: write some on the Set up page." if desk.secrets else "Their opinions are private."
    lines = [Text(each, "prose", lines=0) for each in _opinions(state)]
    return Card(f"What {state.lore.principal or 'the principal'} thinks", *(lines or [Text(missing, ink="muted")]))


class Opinions(Section):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__("Opinions", "What keeps the principal human? Click to write it.", self._open)
        self._desk = desk

    def show_state(self, state: State) -> None:
        together = " ".join(map(sentence, _opinions(state)))
        self.show_points([SectionPoint(TextSpan(together, "italic", "text"))] if together else [])

    def _open(self) -> None:
        if self.points:
            self._desk.show_card(opinions_card(self._desk))
        else:
            self._desk.go("setup")


class ScenesToCome(Section):
    """A click lists them, and choosing one puts it in the line."""

    def __init__(self, desk: Desk[State], line: TypingLine[TableAct], prepare: Callback) -> None:
        super().__init__("To come", "No scene is prepared.", self._list)
        self._desk, self._line, self._prepare = desk, line, prepare

    def show_state(self, state: State) -> None:
        titles = " · ".join(each.title for each in state.prepared)
        self.show_points([SectionPoint(TextSpan(titles, "prose", "text"))] if titles else [])

    def _list(self) -> None:
        scenes = [(each.title, partial(self._line.begin, f"#{each.title}")) for each in self._desk.state.prepared]
        pop_up(self, [*scenes, None, ("Prepare scenes…", self._prepare)])


def _still_to_use(state: State, scene: PreparedScene) -> str:
    waiting = [each.name for each in preparing.figures_of(state, scene) if each.presence is Presence.PREPARED]
    if whispers := preparing.whispers_of(state, scene):
        waiting.append(spelled(len(whispers), "whisper"))
    picture = preparing.picture_of(state, scene)
    if picture and not picture.revealed:
        waiting.append("a picture")
    return f"Ready: {listed(waiting)}" if waiting else ""


class ThisScene(Section):
    """A prepared scene's note. A click lists its figures, its whispers and its picture."""

    def __init__(
        self, desk: Desk[State], line: TypingLine[TableAct], fight: Callable[[int], object], read_notes: Callback
    ) -> None:
        super().__init__("This scene", "", self._list)
        self._desk, self._line, self._fight, self._read_notes = desk, line, fight, read_notes

    def show_state(self, state: State) -> None:
        scene = preparing.scene_in_play(state)
        said = [scene.note, _still_to_use(state, scene)] if scene else []
        together = " ".join(sentence(one_line(each)) for each in said if each)
        self.show_points([SectionPoint(TextSpan(together, "prose", "text"))] if together else [])

    def _list(self) -> None:
        desk, state = self._desk, self._desk.state
        if not (scene := preparing.scene_in_play(state)):
            return
        choices: list[MenuItem] = [("Read the note…", self._read_notes)] if scene.note else []
        for figure in preparing.figures_of(state, scene):
            choices.append((figure_text(figure, state), partial(self._offer_figure, figure.id)))
        for whisper in preparing.whispers_of(state, scene):
            choices.append((f"Whisper: {opening_line(whisper.text)}", partial(self._begin_whisper, whisper)))
        if picture := preparing.picture_of(state, scene):
            choices.append(("Show its picture to the players", partial(show_picture, desk, picture.id)))
        pop_up(self, choices)

    def _offer_figure(self, figure: int) -> None:
        pop_up(self, self._figure_choices(figure))

    def _figure_choices(self, figure: int) -> list[MenuItem]:
        desk, who = self._desk, self._desk.state.figures[figure]
        here = who.presence is Presence.ABROAD
        offers = (
            (not (here and who.revealed), "Bring in, for all to see", lambda: self._bring_in(figure, True)),
            (not (here or who.revealed), "Bring in, in secret", lambda: self._bring_in(figure, False)),
            (who in desk.state.foes, "Fight it: the next roll's foe", lambda: self._fight(figure)),
            (True, "Edit…", lambda: desk.show_card(edit_card(desk, figure))),
        )
        return [(title, action) for applies, title, action in offers if applies]

    def _bring_in(self, figure: int, revealed: bool) -> None:
        state = self._desk.state
        self._desk.save(cast.bring_in(state, figure) if revealed else cast.set_presence(state, figure, Presence.ABROAD))

    def _begin_whisper(self, whisper: BankedWhisper) -> None:
        to = f"{whisper.emotion}:" if whisper.emotion and self._desk.state.seat(whisper.emotion) else ""
        self._line.begin(f">{to} {one_line(whisper.text)}")


def notes_card(desk: Desk[State], prepare: Callback) -> Card:
    state, scene = desk.state, preparing.scene_in_play(desk.state)
    parts = {
        "For next time": [state.lore.next_time],
        "This scene": [scene.note] if scene else [],
        "Scenes to come": [f"{sentence(each.title)} {opening_line(each.note)}" for each in state.prepared],
        "Your latest notes": private_notes(desk.saga())[-_LATEST_NOTES:],
    }
    card = Card("Your notes", width=680)
    for title, texts in parts.items():
        if any(texts):
            add(card.content, Text(title, "strong", "accent"), *(Text(each, "prose", lines=0) for each in texts))
    if not card.content.count():
        add(card.content, Text("None yet. Words typed in the line with no sign are a private note.", lines=0))
    card.body.addLayout(row(STRETCH, Button("Prepare scenes…", prepare)))
    return card
