"""The ways to pictures from other pages. The rest of this package is loaded only when one is taken."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QMimeData

from guardian.devils.rules import State
from guardian.devils.rules.pieces import Picture, Pictured
from guardian.ui.campaign.desk import Desk
from guardian.ui.widgets.callbacks import Callback


def open_gallery(desk: Desk[State], of: Pictured | None = None) -> None:
    from guardian.devils.screens.pictures.gallery import GalleryCard

    desk.show_card(GalleryCard(desk, of))


def crop_picture(desk: Desk[State], picture: Picture) -> None:
    from guardian.devils.screens.pictures.framing import FrameCard

    desk.show_card(FrameCard(desk, picture))


def ask_what_of(desk: Desk[State], mime: QMimeData, likely: Pictured | None = None) -> None:
    from guardian.devils.screens.pictures.adding import ask_about
    from guardian.ui.pictures import incoming

    ask_about(desk, incoming.from_mime(mime), likely)


def show_picture(desk: Desk[State], picture: int) -> None:
    from guardian.devils.screens.pictures.actions import show_the_players

    show_the_players(desk, picture)


def picture_choices(desk: Desk[State], of: Pictured) -> Iterator[tuple[str, Callback]]:
    """Nothing until there is a picture."""
    if picture := desk.visible.picture_of(of):
        yield "Show the players their picture", partial(show_picture, desk, picture.id)
