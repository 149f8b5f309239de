"""The way to each place that has a text editor. test_every_editor.py fails if the source has one that none reaches."""

from collections.abc import Callable
from typing import NamedTuple

from guardian.devils.parsing import arrivals
from guardian.devils.play.unseated import UNSEATED
from guardian.devils.rules import chapters, events as ev, mastery, mending, pictures, whispers
from guardian.devils.rules.pieces import Pictured
from guardian.devils.screens.parts.dice_card import DiceCard
from guardian.devils.screens.table import chapter_cards, figure_cards
from guardian.devils.story.ruleset import RULESET
from guardian.journal.events import Move, note
from guardian.journal.session import Session
from guardian.phones.endpoint import Endpoint
from guardian.phones.messages import Tap
from guardian.ui.history.mend_cards import WordsCard
from tests.browser import until
from tests.devils.play.evening import ANGER, gasworks
from tests.infernopolis.screens import told
from tests.infernopolis.table import Table
from tests.photographs import RED, drop, flat, of_files
from tests.story_view import click_on


class Route(NamedTuple):
    campaign: Callable
    reach: Callable


def in_play():
    session = gasworks()
    session.save(arrivals.add_figures(session.state, "Nell, a diver, to walk the sea bed", abroad=True))
    session.save(whispers.bank_whispers(session.state, "Take the ring"))
    session.save(pictures.add_picture(session.state, flat(RED), Pictured("principal"), ""))
    session.save(whispers.mark(session.state, ANGER, "Hit him"))
    session.save(note("The tide turns.", shared=True))
    return session.record


def with_a_goal():
    session = Session(RULESET, in_play())
    session.save(mastery.set_goal(session.state, 1, "Fetch the salt"))
    return session.record


def between_evenings():
    session = Session(RULESET, in_play())
    session.save(chapters.close_chapter(session.state))
    return session.record


def shattered():
    session = Session(RULESET, in_play())
    session.save(Move("the shattering", (ev.GlassShattered(),)))
    return session.record


def in_chapter_three():
    session = Session(RULESET, in_play())
    for _ in range(2):
        session.save(chapters.close_chapter(session.state))
        session.save(chapters.open_chapter(session.state))
    return session.record


def page(title):
    return lambda app: app.go(title)


def command(title):
    return lambda app: app.run(title)


def the_line(app):
    app.click("Pages: ")
    app.find("The line").setFocus()
    if not app.line:
        app.press("Up")


def on_the_cast_page(name):
    def reach(app):
        app.go("Cast")
        listed = app.find(name)
        listed.setFocus()
        app.press("End")

    return reach


def the_story(app):
    app.go("Chronicle")
    app.click("Telling: Story")


def a_passage(app):
    the_story(app)
    click_on(app, "The retort")
    app.press("Down", "Return")


def a_paragraph(app):
    the_story(app)
    click_on(app, "The retort")
    app.click("Write a paragraph")
    app.pick("For scene 1")


def the_recap(app):
    app.run("Previously: the recap")
    app.click("Edit the recap")


def words_of(text):
    def reach(app):
        if text not in repr(app.desk.history.moments):
            app.desk.save(note(text))
        app.desk.show_card(WordsCard(app.desk, next(m for m in app.desk.history.moments if text in repr(m.events))))

    return reach


def the_dice(app):
    app.go("Table")
    if not any(map(mending.dice_in, app.desk.history.moments)):
        app.type("e220 66\n")
    rolled = next(each for each in app.desk.history.moments if mending.dice_in(each))
    app.desk.show_card(DiceCard(app.desk, rolled))


def a_picture_arriving(app):
    (file := app.path.with_name("red.png")).write_bytes(flat(RED))
    drop(app, of_files(file))
    until(lambda: "Reading it" not in app.seen())


def a_caption(app):
    app.press("Ctrl+I")
    tiles = app.window.card.tiles
    tiles.setCurrentRow(next(row for row in range(tiles.count()) if "rincipal" in tiles.item(row).text()))
    app.settle()


def a_scene(app):
    app.go("Table")
    app.click("Make a scene")


def an_unseated_player(app):
    app.go("Set up")
    if not app.desk.kept(UNSEATED):
        app.fill("New player", "Anna\n")


def a_newcomer(app):
    app.go("Set up")
    app.click("Seat 1: move")
    app.pick("Give it to a newcomer")


def a_players_offer(app):
    host = app.opener.phones.host or app.opener.phones.start(Endpoint(port=0))
    if not host.game.requests():
        tap = Tap(id="0000000a", action="story", fields={"text": "The lamp gutters, and nobody gets up to trim it."})
        host.game.act("Anger", "a phone", tap)
        app.desk.tell_screens()
    app.press("F7")


def an_ending(app):
    app.go("Story")
    app.run("Say who won")


def the_back_of_the_paper(app):
    app.run("Back from paper")
    app.click("Side: The back")


ROUTES = {
    "the line": Route(in_play, the_line),
    "set-up": Route(in_play, page("Set up")),
    "an unseated player": Route(in_play, an_unseated_player),
    "a newcomer": Route(in_play, a_newcomer),
    "a figure": Route(in_play, on_the_cast_page("Figures in play")),
    "a steward": Route(in_play, on_the_cast_page("The principal and stewards")),
    "a banked whisper": Route(in_play, on_the_cast_page("Prepared items")),
    "a figure at the table": Route(in_play, lambda app: app.desk.show_card(figure_cards.edit_card(app.desk, 1))),
    "a passage": Route(in_play, a_passage),
    "a paragraph": Route(in_play, a_paragraph),
    "the recap": Route(in_play, the_recap),
    "an entry's words": Route(in_play, words_of("The tide turns.")),
    "an entry's paragraphs": Route(in_play, words_of("Long. " * 50 + "The end.")),
    "an entry's dice": Route(in_play, the_dice),
    "a picture arriving": Route(in_play, a_picture_arriving),
    "a caption": Route(in_play, a_caption),
    "a number": Route(in_play, command("Set a number by hand")),
    "the clock": Route(in_play, command("Adjust the clock")),
    "back from paper": Route(in_play, command("Back from paper")),
    "the back of the paper": Route(in_play, the_back_of_the_paper),
    "the back of the last chapter's paper": Route(in_chapter_three, the_back_of_the_paper),
    "the shadow": Route(in_play, command("Reveal the shadow")),
    "the saga's end": Route(shattered, lambda app: app.desk.show_card(chapter_cards.fate_card(app.desk))),
    "closing a chapter": Route(in_play, command("Close the chapter")),
    "a chapter's goals": Route(with_a_goal, command("Close the chapter")),
    "closing the last chapter": Route(in_chapter_three, command("Close the chapter")),
    "between evenings": Route(between_evenings, page("Table")),
    "preparing scenes": Route(in_play, command("Prepare scenes")),
    "a scene": Route(between_evenings, a_scene),
    "a player's offer": Route(in_play, a_players_offer),
    "Infernopolis's line": Route(lambda: told().record, the_line),
    "Infernopolis's seats": Route(lambda: Table().record, page("Seats")),
    "Infernopolis's characters": Route(lambda: Table().record, page("Characters")),
    "Infernopolis's Circles": Route(lambda: Table().record, page("Circles")),
    "Infernopolis's Task": Route(lambda: Table().record, page("Story")),
    "Infernopolis's ending": Route(lambda: told().record, an_ending),
}


def in_the_library(button):
    def reach(app):
        if app.opener.campaign:
            app.press("Ctrl+L")
        app.click(button)

    return reach


LIBRARY_ROUTES = {
    "a new title": Route(in_play, in_the_library("New campaign")),
    "renaming": Route(in_play, in_the_library("Rename")),
}
