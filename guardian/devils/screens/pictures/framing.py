"""Turns a picture, and moves the crop that its portrait shows."""

from contextlib import suppress

from guardian.devils.play import draft_names
from guardian.devils.rules import State, pictures
from guardian.devils.rules.pieces import Frame, Picture
from guardian.pictures.frame import PlainFrame
from guardian.ui.campaign.card_draft import CardDraft
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.drafted_choice import Control
from guardian.ui.pictures.crop_editor import CropEditor
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.cards import FormCard
from guardian.ui.widgets.labels import CENTRE, Text


class FrameCard(FormCard):
    """Nothing is recorded until Enter, and then as one step."""

    def __init__(self, desk: Desk[State], picture: Picture) -> None:
        cropped, frame = pictures.is_cropped(picture.of), picture.frame or Frame()
        super().__init__(
            "Crop or turn it" if cropped else "Turn it", "Keep it  Enter", self._keep, width=620, height=590
        )
        self._desk, self._picture = desk, picture.id
        now = PlainFrame(frame.turns, frame.across, frame.down)
        self.first = self._editor = CropEditor(desk.picture_source, picture.key, now, cropped)
        self.content.insertWidget(0, self._editor, 1000)
        if cropped:
            self.add(Text("Drag the oval, or move it with the arrow keys.", ink="muted", align=CENTRE), "")
        turner = Button("Turn  Space", self._editor.turn)
        turner.repeats = True
        self.buttons.insertWidget(0, turner)
        self._draft = CardDraft(desk, self)
        crop = Control(self._editor, self._editor.changed, self._frame_as_text, self._restore_frame)
        self._draft.choice(crop, f"{draft_names.picture(desk.history, picture.id)}.frame")

    def _frame_as_text(self) -> str:
        return " ".join(map(str, self._editor.frame))

    def _restore_frame(self, text: str) -> None:
        with suppress(ValueError, TypeError):
            self._editor.show_frame(PlainFrame(*map(int, text.split())))

    def _keep(self) -> None:
        self._draft.record(pictures.frame_picture(self._desk.state, self._picture, Frame(*self._editor.frame)))
