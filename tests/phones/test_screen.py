"""A television as the players' screen."""

from guardian.devils.rules import chapters, showdown
from guardian.devils.story.sample import sample
from guardian.infernopolis.screens.instructions import Instructions
from guardian.infernopolis.story import sample as infernopolis
from guardian.journal.board import Inked
from tests.infernopolis.screens import finish

_FAULTS = """() => {
    const faults = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const node = walker.currentNode, range = document.createRange();
        range.selectNode(node);
        const box = range.getBoundingClientRect(), size = parseFloat(getComputedStyle(node.parentNode).fontSize);
        const room = (node.parentNode.closest(".fit") ?? document.body).getBoundingClientRect();
        if (!box.width || !node.data.trim()) continue;
        if (size < 24) faults.push(`${size} px: ${node.data}`);
        const isCut = box.bottom > Math.min(room.bottom, innerHeight) + 4 || box.top < room.top - 4;
        if (isCut || box.right > room.right + 1) faults.push(`cut: ${node.data}`);
    }
    return faults;
}"""


def shows(television, *texts):
    for text in texts:
        television.sees(text)
    television.page.evaluate("document.fonts.ready")
    television.catch_up()
    assert television.page.evaluate(_FAULTS) == [] and television.page.locator("nav").is_hidden()


def test_it_shows_what_the_laptops_own_does_large_and_whole(inviting, phone):
    app = inviting(sample())
    television, board = phone(app.link, width=1920, height=1080), app.desk.players.board()
    scene = board.scene
    names = [each.name.text for each in scene.company] + [each.masters.text for each in board.seats]
    shows(television, board.clock.time, scene.title, scene.others, scene.moment.outcome, scene.moment.words, *names)

    app.desk.save(showdown.begin_showdown(app.state))
    app.type("e154\n")
    shows(television, app.desk.players.board().showdown.text, "to wound")
    for rule in (chapters.close_chapter, chapters.open_chapter):
        app.desk.save(rule(app.state))
    shows(television, app.desk.players.board().lead.text)
    app.desk.save(chapters.close_chapter(app.state))
    shows(television, app.desk.players.board().ending.lead)
    app.click("Invite phones")
    shows(television, app.host.invitation.code)


def test_in_infernopolis_it_has_room_for_every_mark_and_button(inviting, phone):
    app = inviting(infernopolis.sample())
    television, poster = phone(app.link, width=1920, height=1080), app.desk.players.board().poster
    slots = [slot.text for sheet in poster.sheets for slot in sheet.slots]
    assert len(slots) == 22

    shows(television, poster.task, " ".join(poster.call.text.split()), *slots)
    calls = app.desk.shared(Instructions)
    calls.give(Inked("The call before, which is long enough to need a line of its own across the screen."))
    calls.give(poster.call._replace(text=poster.call.text.replace("Earlier", "Again")))
    shows(television, "The call before", "Again", *slots)
    calls.recent.start(0)
    television.stops_seeing("The call before")
    shows(television, *slots)
    finish(app, "The demons")
    shows(television, *(each.standing for each in app.desk.players.board().scores.tracks))
