"""Every picture in the campaign, and all that can be done with one."""

from functools import partial

from PySide6.QtCore import QMimeData, QPoint
from PySide6.QtGui import QGuiApplication

from guardian import limits
from guardian.devils.play import draft_names
from guardian.devils.rules import State, pictures
from guardian.devils.rules.pieces import Picture, Pictured
from guardian.devils.screens.pictures import actions
from guardian.devils.screens.pictures.framing import FrameCard
from guardian.devils.screens.pictures.tiles import PictureTiles
from guardian.devils.story.picture_slots import captions_of, secrecy_of, slots
from guardian.journal.events import Move
from guardian.pictures.likeness import Likeness
from guardian.text import plural
from guardian.ui.campaign.binding import Binding
from guardian.ui.campaign.desk import Desk
from guardian.ui.look import theme
from guardian.ui.pictures import incoming
from guardian.ui.pictures.view import NOTHING, LikenessView
from guardian.ui.widgets.buttons import Button, Check
from guardian.ui.widgets.cards import Card, FormCard
from guardian.ui.widgets.fields import Field
from guardian.ui.widgets.labels import CENTRE, Text
from guardian.ui.widgets.layout import STRETCH, column, holding, keep_room, row


def _captioned(picture: int, state: State, caption: str) -> Move:
    return pictures.caption_picture(state, picture, caption)


class GalleryCard(Card):
    def __init__(self, desk: Desk[State], of: Pictured | int | None = None) -> None:
        self._desk = desk
        self.tiles = PictureTiles(desk)
        self._large = LikenessView("The chosen picture", desk.picture_source, close_look=True)
        self._hint = Text("Paste a picture, drop one here, or choose a file.", "italic", "muted", lines=2, align=CENTRE)
        self._large.setLayout(column(STRETCH, self._hint, STRETCH))
        self._name, self._status = Text(role="name"), Text(ink="muted")
        self._caption = Field("Caption", hint="A caption, if you like")
        self._captioning = Binding(desk, self._caption)
        self._caption.entered = self._captioning.commit
        keep_room(self._caption)
        self._show = Button("Show the players", self._show_the_players, "primary", elastic=True)
        self._reveal = Button("Reveal", self._flip, elastic=True)
        self._remove, self._erase = Button("Remove", self._remove_it), Button("Erase…", self._erase_it)
        self._frame = Button("Crop or turn…", self._frame_it)
        self._cover = Check("On the book's cover", toggled=self._put_on_the_cover)
        self._total = Text(role="small", ink="muted")
        self._unused = Button("", lambda: self._ask_to_erase(self._unused_keys()), "quiet")
        paste = Button("Paste", lambda: self._add(incoming.from_mime(QGuiApplication.clipboard().mimeData())))
        choose = Button("Choose a file…", lambda: self._add(incoming.chosen(self)), elastic=True)
        side = holding(
            column(
                *((self._large, 1), row((column(self._name, self._status), 1), self._frame), self._caption),
                self._cover,
                row((self._show, 1), (self._reveal, 1)),
                row((choose, 1), paste, self._remove, self._erase),
            )
        )
        side.setFixedWidth(theme.px(400))
        self.tiles.setMinimumSize(theme.px(160), theme.px(240))
        grid = column((self.tiles, 1), row((self._total, 1), self._unused))
        super().__init__("Pictures", (row((grid, 1), side, gap=14), 1), width=1160, height=590)
        self.first = self.tiles
        self._refresh()
        self.tiles.choose(of or 0)
        self._show_chosen()
        self.tiles.currentRowChanged.connect(self._chose)
        desk.changed.connect(self._refresh)
        desk.announced.connect(self._show_chosen)

    def take_pictures(self, mime: QMimeData, place: QPoint | None) -> None:
        if place is not None and (tile := self.tiles.indexAt(self.tiles.viewport().mapFromGlobal(place))).isValid():
            self.tiles.setCurrentRow(tile.row())
        self._add(incoming.from_mime(mime))

    def _add(self, arrived: list[incoming.IncomingPicture]) -> None:
        self.problem.offer("")
        of = self.tiles.chosen.of
        actions.add_all(self._desk, arrived, pictures.handout(self._desk.state) if of.what == "handout" else of)

    def _refresh(self) -> None:
        desk, known = self._desk, {slot.identity for slot in self.tiles.slots}
        self.tiles.offer(slots(desk.visible, desk.history.moments))
        if known and (new := [each for each in self.tiles.slots if each.picture and each.identity not in known]):
            self.tiles.choose(new[0].identity)
        album, unused = desk.session.record.pictures, len(self._unused_keys())
        held = (
            f"{plural(len(album), 'picture')}, {album.size / limits.MEGABYTE:.1f} MB. "
            if desk.secrets and bool(album)
            else ""
        )
        self._total.say(f"{held}Drop a picture on a frame, or choose the frame and paste.")
        self._unused.say(f"Erase {unused} no longer used…")
        self._unused.setVisible(bool(unused and desk.secrets))
        self._show_chosen()

    def _chose(self) -> None:
        self._captioning.commit()
        self._show_chosen()

    def _show_chosen(self) -> None:
        state, slot = self._desk.state, self.tiles.chosen
        picture = slot.picture
        self._large.show_likeness(Likeness(picture.key, frame=picture.frame) if picture else slot.likeness)
        self._hint.setVisible(slot.likeness == NOTHING)
        self._name.say(slot.name)
        self._status.say(f"{slot.kind} · {secrecy_of(state, picture) if picture else 'No picture yet'}")
        if picture:
            name = f"{draft_names.picture(self._desk.history, picture.id)}.caption"
            self._captioning.show_text(name, picture.caption, partial(_captioned, picture.id))
        else:
            self._captioning.blank()
        self._caption.setVisible(picture is not None)
        self._cover.setChecked(picture is not None and picture.id == state.cover)
        for control in (self._caption, self._cover, self._frame, self._show, self._reveal, self._remove, self._erase):
            control.setEnabled(picture is not None)
        figure = pictures.hidden_figure(state, slot.of)
        up = picture is not None and picture.id == self._desk.players.picture_up
        self._show.say("Take it down" if up else "Show the players")
        self._reveal.say(f"Reveal {figure.name}" if figure else "Hide" if picture and picture.revealed else "Reveal")

    def _picture(self) -> Picture:
        """The chosen one, with its caption kept: a click on a button leaves the focus in the field."""
        self._captioning.commit()
        assert self.tiles.chosen.picture
        return self.tiles.chosen.picture

    def _show_the_players(self) -> None:
        if (picture := self._picture()).id == self._desk.players.picture_up:
            self._desk.players.put_up(0)
        else:
            actions.show_the_players(self._desk, picture.id)
            self.closed.emit()

    def _flip(self) -> None:
        picture, state = self._picture(), self._desk.state
        rule = pictures.hide_picture if pictures.is_public(state, picture) else pictures.reveal_picture
        self._desk.save(rule(state, picture.id))

    def _put_on_the_cover(self, wanted: bool) -> None:
        picture, state = self._picture(), self._desk.state
        self._desk.save(pictures.choose_cover(state, picture.id if wanted else None))
        if wanted and not pictures.is_public(state, picture):
            self._desk.say("It is the cover. The players' book will have it once it is revealed.")

    def _frame_it(self) -> None:
        desk, picture = self._desk, self._picture()
        card, chosen = FrameCard(desk, picture), self.tiles.chosen.identity
        card.closed.connect(lambda: desk.show_card(GalleryCard(desk, chosen)))
        desk.show_card(card)

    def _remove_it(self) -> None:
        picture = self._picture()
        self._desk.save(pictures.remove_picture(self._desk.state, picture.id))

    def _erase_it(self) -> None:
        self._ask_to_erase(frozenset({self._picture().key}))

    def _unused_keys(self) -> frozenset[str]:
        session = self._desk.session
        return frozenset(session.record.pictures.sizes).difference(session.rules.pictures(session.state))

    def _ask_to_erase(self, keys: frozenset[str]) -> None:
        self._desk.show_card(ErasePicturesCard(self._desk, keys))


class ErasePicturesCard(FormCard):
    def __init__(self, desk: Desk[State], keys: frozenset[str]) -> None:
        what = "this picture" if len(keys) == 1 else f"these {len(keys)} pictures"
        super().__init__(f"Erase {what}", "Erase for good", lambda: desk.erase(captions_of(desk.history, keys), keys))
        if len(keys) == 1:
            view = self.add(LikenessView("The picture", desk.picture_source, height=160, close_look=True), "")
            used = desk.visible.pictures.find(lambda each: each.key in keys)
            view.show_likeness(Likeness(min(keys), frame=used.frame if used and not desk.secrets else None))
        warning = (
            f"This takes {what} out of the campaign and out of all its backups, with any caption and wherever else it "
            "is used. It cannot be undone. Exports, printouts and copies of the file that you have already made are "
            "out of reach, and keep what they hold."
        )
        self.add(Text(warning, ink="bad", lines=0), "")
        self.first = self.close_button
