"""A whole saga from four browsers. The whisperer turns the chapters, sets challenges and says yes."""

from guardian.devils.rules import chapters, owed, showdown
from guardian.devils.rules.terms import Emotion, Ending
from guardian.devils.story.ruleset import RULESET
from guardian.journal.session import begin

SEATS = (
    ("Priya", "Anger", "Agnes", "Nasaq"),
    ("Tomasz", "Desire", "Bram", "Daku"),
    ("Wren", "Hope", "Cora", "Addar"),
    ("Kofi", "Courage", "Dunstan", "Gisban"),
)


def set_up(app, player, name, emotion, steward, word):
    player.fill("Your name", name)
    player.tick(f"A new seat as {emotion}")
    player.tap("Ask for this seat")
    app.press("F6")
    player.unfold("Make a steward")
    player.fill("Their name", steward)
    player.tick(word)
    player.tap("Offer this steward")
    app.press("F7")
    player.sees("The whisperer says yes.")
    player.unfold("Your emotion, curse and point")
    player.tick(steward)
    player.tick("Wonder:")
    player.tap("Offer these choices")
    app.press("F7")


def bring_in(app, player, steward):
    player.sees("Bring them in")
    player.tick(steward)
    player.tap("Bring them in")
    app.press("F7")
    player.sees(f"You play {steward}")


def roll(app, player, faces, told):
    player.throw(faces)
    app.press("Return")
    player.sees(told)


def all_of(player, face):
    return face * int(player.page.locator("[data-tray]").get_attribute("data-tray"))


def next_chapter(app):
    for rule in (chapters.close_chapter, chapters.open_chapter):
        app.desk.save(rule(app.state))


def test_four_browsers_play_from_set_up_to_the_ending(inviting, phone):
    app = inviting(begin(RULESET, "The Gasworks").record)
    everyone = anger, desire, hope, courage = [phone(app.link) for _ in SEATS]
    for player, seat in zip(everyone, SEATS, strict=True):
        set_up(app, player, *seat)
    app.go("Table")

    app.type("#The retort house\n")
    anger.fill("What do they want", "The key")
    bring_in(app, anger, "Agnes")
    hope.sees("Agnes has only just come in")
    app.type("c3\n")
    roll(app, anger, "31", "Try again with 3 dice or more, or give up.")
    anger.choose("Try again with Agnes")
    roll(app, anger, "311", "Try again with 5 dice or more")
    anger.choose("Give up")
    app.press("F7")
    anger.sees("Agnes loses the conflict.")
    hope.choose("Challenge Anger for Agnes")
    hope.throw("66")
    anger.throw("12")
    hope.choose("Leave Agnes to Anger")
    app.press("Return")
    hope.sees("Your strength rises to 4 dice.")

    next_chapter(app)
    app.desk.save(showdown.begin_showdown(app.state))
    bring_in(app, desire, "Bram")
    for wounds in range(1, 9):
        desire.choose("Strike with Bram")
        roll(app, desire, "666666", f"{wounds} wound")
        for glass_test in app.state.owed:
            app.desk.save(owed.waive(app.state, glass_test))
    courage.sees("The dark heart falls")

    next_chapter(app)
    for player in everyone:
        player.sees("Your ally is Dunstan" if player is courage else "Choose your ally")
        roll(app, player, all_of(player, "6" if player is hope else "1"), "is your ally.")
    hope.choose("Battle Dunstan (Courage)")
    courage.sees("A battle with Cora (Hope)")
    courage.throw(all_of(courage, "2"))
    roll(app, hope, all_of(hope, "6"), "Cora leads by 8: if the chapter closes now")
    app.desk.save(chapters.close_chapter(app.state))

    hope.sees("Your ally has won.")
    for player in everyone:
        player.sees("Cora acts on their wish to hide from the principal.")
        assert not player.page.locator("[data-part=seat] [data-action]:not([data-action=seen])").count()
    state = app.state
    assert (state.ending, state.roster[state.victor].ally, state.roster[1].goal) == (
        Ending.DESTROYED,
        Emotion.HOPE,
        "The key",
    )
