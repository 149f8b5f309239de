"""Crops a picture, and turns it."""

from contextlib import suppress
from functools import partial

from guardian.devils.play import draft_names
from guardian.devils.rules import State, pictures
from guardian.devils.rules.pieces import Frame, Picture
from guardian.errors import Refusal
from guardian.pictures.frame import PlainFrame, is_cropped
from guardian.ui.actions.key_names import name_keys
from guardian.ui.campaign.card_draft import CardDraft
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.drafted_choice import Control
from guardian.ui.pictures.crop_editor import ZOOM, CropEditor
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.cards import FormCard
from guardian.ui.widgets.labels import CENTRE, Text


class FrameCard(FormCard):
    """Nothing is recorded until Enter, and then as one step."""

    def __init__(self, desk: Desk[State], picture: Picture) -> None:
        if is_cropped(picture.frame) and not desk.secrets:
            raise Refusal("What has been cropped away is private; show the private text first.")
        super().__init__("Crop or turn it", "Keep it  Enter", self._keep, width=820, height=590)
        self._desk, self._picture = desk, picture.id
        editor = CropEditor(
            desk.picture_source, picture.key, PlainFrame.of(picture.frame), pictures.has_oval(picture.of)
        )
        self.first = self._editor = editor
        self.content.insertWidget(0, editor, 1000)
        self._outcome = self.add(Text(align=CENTRE), "")
        self.add(
            Text(
                name_keys(
                    name_keys("Drag to move it, or pull an edge. By keys: arrows move it, and Ctrl+arrows reshape it.")
                ),
                "small",
                "muted",
                lines=0,
                align=CENTRE,
            ),
            "",
        )
        tools = (
            Button("Zoom in  +", partial(editor.zoom, ZOOM)),
            Button("Zoom out  −", partial(editor.zoom, 1 / ZOOM)),
            Button("All of it  0", editor.uncrop),
            Button("Turn  Space", editor.turn),
        )
        for at, tool in enumerate(tools):
            tool.repeats = True
            self.buttons.insertWidget(at, tool)
        editor.shown.connect(self._explain)
        self._explain()
        self._draft = CardDraft(desk, self)
        crop = Control(editor, editor.changed, self._frame_as_text, self._restore_frame)
        self._draft.choice(crop, f"{draft_names.picture(desk.history, picture.id)}.frame")

    def _explain(self) -> None:
        if is_cropped(self._editor.frame):
            self._outcome.say("Players get only what is in the box. You keep the rest.")
        else:
            self._outcome.say("It is not cropped, so players get all of it.")

    def _frame_as_text(self) -> str:
        return " ".join(map(str, self._editor.frame))

    def _restore_frame(self, text: str) -> None:
        with suppress(ValueError, TypeError):
            frame = PlainFrame(*map(int, text.split()))
            if frame.turns in range(4):
                self._editor.show_frame(frame)

    def _keep(self) -> None:
        self._draft.record(pictures.frame_picture(self._desk.state, self._picture, Frame(*self._editor.frame)))
