"""One prepared scene: its title and note, and the figures, whispers and picture that go with it."""

from dataclasses import replace

from PySide6.QtWidgets import QGridLayout, QWidget

from guardian.devils.parsing.notes.kinds import Kind
from guardian.devils.play import draft_names
from guardian.devils.play.bringing.typed import add_each_line
from guardian.devils.rules import State, preparing
from guardian.devils.rules.moves import MoveBuilder
from guardian.devils.rules.pieces import PreparedScene
from guardian.devils.rules.terms import Presence
from guardian.devils.story.preparation import picture_name
from guardian.text import shorten
from guardian.ui.campaign.card_draft import CardDraft
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.drafted_choice import choice, tick
from guardian.ui.widgets.buttons import Check
from guardian.ui.widgets.cards import FormCard
from guardian.ui.widgets.choices import Choice
from guardian.ui.widgets.fields import Field, Prose

_ACROSS, _LONGEST_LABEL = 3, 24


class _Ticks(QWidget):
    def __init__(self, name: str, options: dict[int, str], ticked: tuple[int, ...], across: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        longest = _LONGEST_LABEL * _ACROSS // across
        self.boxes = {key: Check(shorten(text, longest), key in ticked) for key, text in options.items()}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        for at, box in enumerate(self.boxes.values()):
            grid.addWidget(box, *divmod(at, across))

    @property
    def ticked(self) -> tuple[int, ...]:
        return tuple(key for key, box in self.boxes.items() if box.isChecked())


class SceneCard(FormCard):
    def __init__(self, desk: Desk[State], scene: PreparedScene, is_new: bool = False) -> None:
        intro = "The players will see the title when the scene begins. The rest is private until you bring it in."
        super().__init__("A prepared scene", "Keep it", self._keep, intro, width=780)
        self._desk, self._scene, self._is_new, state = desk, scene, is_new, desk.state
        self._title = self.add(Field("Title", scene.title))
        self._note = self.add(Prose("Note", scene.note, lines=3))
        at_large = (each for each in state.cast if each.presence is not Presence.GONE or each.id in scene.figures)
        self._figures = self._ticks("Figures", {each.id: each.name for each in at_large}, scene.figures, _ACROSS)
        self._new_figure = self.add(Field("New figure", hint="As players will meet them: Mr Soot, a demon, a sweep"))
        bank = {key: each.text for key, each in state.bank.items()}
        self._whispers = self._ticks("Whispers", bank, scene.whispers, 1)
        self._new_whispers = self.add(Prose("New whispers", hint="One to a line", lines=2))
        handouts = [each.id for each in state.pictures.values() if each.of.what == "handout"]
        nothing = "None" if handouts else "None yet: add a handout first"
        named = ((key, picture_name(state, key)) for key in handouts)
        self._picture = self.add(Choice[int | None]("Picture", [(None, nothing), *named]))
        self._picture.select(scene.picture)
        self._draft = CardDraft(desk, self)
        self._keep_draft()
        self._title.selectAll()

    def _keep_draft(self) -> None:
        history, draft = self._desk.history, self._draft
        if self._is_new:
            name = f"scene for {draft_names.loose_end(history, self._scene)}"
        else:
            name = draft_names.prepared_scene(history, self._scene.id)
        draft.words(self._title, f"{name}.title")
        draft.words(self._note, f"{name}.note")
        draft.words(self._new_figure, f"{name}.figure")
        draft.words(self._new_whispers, f"{name}.whispers")
        for figure, box in self._figures.boxes.items():
            draft.choice(tick(box), f"{name}.{draft_names.figure(history, figure)}")
        for whisper, box in self._whispers.boxes.items():
            draft.choice(tick(box), f"{name}.{draft_names.banked_whisper(history, whisper)}")
        picture = choice(self._picture, lambda key: draft_names.picture(history, key) if key else "")
        draft.choice(picture, f"{name}.picture")

    def _ticks(self, name: str, options: dict[int, str], ticked: tuple[int, ...], across: int) -> _Ticks:
        ticks = _Ticks(name, options, ticked, across)
        return self.add(ticks) if options else ticks

    def _keep(self) -> None:
        state = self._desk.state
        builder = MoveBuilder(state)
        loose = add_each_line(builder, self._new_figure.text(), Kind.DREAMER)
        loose += add_each_line(builder, self._new_whispers.text(), Kind.WHISPER)
        scene = replace(
            self._scene,
            title=self._title.text(),
            note="\n".join((self._note.text(), *loose)),
            figures=(*self._figures.ticked, *(each for each in builder.state.figures if each not in state.figures)),
            whispers=(*self._whispers.ticked, *(each for each in builder.state.bank if each not in state.bank)),
            picture=self._picture.value,
        )
        move = preparing.add_scenes(state, [scene]) if self._is_new else preparing.edit_scene(state, scene)
        self._draft.record(move._replace(events=(*builder.events, *move.events)))
