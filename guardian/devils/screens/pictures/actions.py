"""Recording a picture once it has been read, and putting one before the players."""

from guardian.devils.rules import State, pictures
from guardian.devils.rules.pieces import Pictured
from guardian.devils.story.likenesses import name_of
from guardian.devils.story.picture_slots import secrecy_of
from guardian.errors import Refusal
from guardian.journal.waiting import NewValue
from guardian.ui.campaign.desk import Desk
from guardian.ui.pictures.incoming import IncomingPicture, IncomingWatch
from guardian.ui.widgets.callbacks import guard
from guardian.ui.window.notices import Notice


def add(
    desk: Desk[State],
    arrival: IncomingPicture,
    of: Pictured,
    caption: str = "",
    show: bool = False,
    spent: tuple[NewValue, ...] = (),
) -> None:
    """Returns at once. Closing the campaign waits for it."""

    def added() -> None:
        picture = desk.state.pictures[desk.state.last_picture]
        if show:
            show_the_players(desk, picture.id)
        elif not desk.secrets:
            desk.say("The picture is added. It is hidden with the private text.")
        else:
            what = "The handout" if of.what == "handout" else f"The picture of {name_of(desk.state, of)}"
            how = secrecy_of(desk.state, picture) if picture.revealed else "Private until you reveal it"
            desk.say(f"{what} is added. {how}.")

    def record() -> None:
        content = arrival.content.result()
        desk.save(pictures.add_picture(desk.state, content, of, caption), *spent)
        added()

    desk.say("Reading the picture…", "muted")
    desk.closing.connect(IncomingWatch(desk, arrival, lambda: guard(desk, record)).finish)


def add_all(desk: Desk[State], arrivals: list[IncomingPicture], of: Pictured) -> None:
    if len(arrivals) > 1 and of.what != "handout":
        for arrival in arrivals:
            arrival.content.cancel()
        raise Refusal("There is room for one picture here; give just one.")
    for arrival in arrivals:
        add(desk, arrival, of)


def show_the_players(desk: Desk[State], picture: int) -> None:
    """It is revealed, and fills their screen until it is taken down. It asks first, if that would reveal a figure."""
    it = desk.state.pictures[picture]

    def show() -> None:
        desk.save(pictures.reveal_picture(desk.state, picture))
        desk.players.put_up(it.id)

    if not (secret := pictures.hidden_figure(desk.state, it.of)):
        show()
        return
    text = f"The players will meet {secret.name}, and see their description too."
    choices = (("Reveal and show", show), ("Not yet", lambda: None))
    desk.notify(Notice("reveal", text, choices, done=lambda: not pictures.hidden_figure(desk.visible, it.of)))
