"""What the whisperer prepared, to hand in play: the scene's note and cast, and the notes from last time."""

from collections.abc import Callable
from functools import partial

from guardian.devils.play.acts import TableAct
from guardian.devils.rules import State, cast, preparing
from guardian.devils.rules.pieces import BankedWhisper, PreparedScene
from guardian.devils.rules.terms import Presence
from guardian.devils.screens.pictures.entrances import show_picture
from guardian.devils.screens.table.figure_cards import edit_card
from guardian.devils.story.preparation import belongings, private_notes
from guardian.devils.story.wording import figure_text
from guardian.text import one_line, opening_line, sentence
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.typing_line import TypingLine
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import Callback
from guardian.ui.widgets.cards import Card
from guardian.ui.widgets.choices import MenuItem, pop_up
from guardian.ui.widgets.labels import Text, explain
from guardian.ui.widgets.layout import STRETCH, Panel, add, clear, row

_LATEST_NOTES = 12


class SceneNotes(Panel):
    """It takes no room unless the scene was prepared."""

    def __init__(self, desk: Desk[State], line: TypingLine[TableAct], fight: Callable[[int], object]) -> None:
        super().__init__(gap=2)
        self.setAccessibleName("This scene, in private")
        self._desk, self._line, self._fight = desk, line, fight
        self._shown: object = None
        self._note, self._buttons = Text(role="italic", lines=5), row(gap=4)
        add(self.body, self._note, self._buttons)
        self.body.setContentsMargins(10, 4, 6, 4)
        self.hide()

    def show_state(self, state: State, has_room: bool) -> None:
        scene = preparing.scene_in_play(state)
        figures, told = (preparing.figures_of(state, scene), belongings(state, scene)) if scene else ([], [])
        self.setVisible(bool(scene and has_room and (scene.note or told)))
        if (shown := (scene, figures, told)) == self._shown:
            return
        self._shown = shown
        clear(self._buttons)
        self._note.offer(scene.note if scene else "")
        for figure in figures:
            button = self._menu(figure.name, partial(self._figure_choices, figure.id))
            explain(button, about := f"{figure_text(figure, state)} {figure.notes}".strip(), about)
        if scene and preparing.whispers_of(state, scene):
            self._menu("Whispers…", partial(self._whisper_choices, scene))
        if scene and (picture := preparing.picture_of(state, scene)):
            self._menu("Picture…", lambda: [("Show it to the players", partial(show_picture, self._desk, picture.id))])
        add(self._buttons, STRETCH)

    def _menu(self, title: str, choices: Callable[[], list[MenuItem]]) -> Button:
        button = Button(title, lambda: pop_up(button, choices()), elastic=True)
        self._buttons.addWidget(button)
        return button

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

    def _whisper_choices(self, scene: PreparedScene) -> list[MenuItem]:
        banked = preparing.whispers_of(self._desk.state, scene)
        return [(opening_line(each.text), partial(self._begin_whisper, each)) for each in banked]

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
