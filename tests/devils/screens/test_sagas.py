"""Whole campaigns, played through the screens to each ending."""

from guardian.devils.rules.terms import Emotion, Ending


def close_and_open(app, words=""):
    app.run("Close the chapter")
    app.type(words)
    app.press("Ctrl+Return")
    seen = app.seen()
    app.click("Begin chapter")
    app.press("Esc")
    return seen


def the_storm(app):
    assert "Anger (Player 1) opens" in app.seen()
    app.type("m11\ne110 65\n")
    app.type("meet\n")
    app.type("2\nm22\nw2\n+Let it burn\n")
    assert "No dreamer has been met" in app.seen()
    app.click("Add a dreamer")
    app.type("Nell Ashby, a match seller, dreams of a warm winter\n")
    app.run("Reveal the shadow")
    app.fill("The blight", "A tax on daylight")
    app.press("Ctrl+Return")


def the_hurricane(app):
    app.click("Begin the showdown")
    app.type("m11\n")
    assert app.find("Wounds needed").text() == "6"


def open_the_winds(app):
    close_and_open(app)
    for emotion in ("Anger", "Desire"):
        app.click("Opening roll")
        assert f"{emotion}'s opening roll" in app.seen()
        app.type("1" * min(app.state.tallies[Emotion(emotion)].strength, 6) + "\n")


def battle(app, first, second):
    pools = [min(app.state.tallies[seat.emotion].strength, 6) for seat in app.state.seats]
    app.type(f"battle12 {first * pools[0]} {second * pools[1]}\n")


def test_a_saga_in_which_the_principal_is_destroyed(seated, launch):
    app = seated(2)
    the_storm(app)
    assert "Ask about the matches" in close_and_open(app, "Ask about the matches")
    the_hurricane(app)
    app.type("e154 666666\n" + "a666666\n" * 5)
    assert app.state.showdown.over and app.state.glass.empty

    open_the_winds(app)
    battle(app, "6", "1")
    battle(app, "6", "1")
    assert "closing now would destroy the principal" in app.seen()
    app.run("Close the chapter")
    app.type("Agnes keeps the shop.")
    app.click("Close chapter")
    ended = app.state
    app.close()

    assert (ended.ending, ended.victor, ended.lore.epilogue) == (Ending.DESTROYED, 1, "Agnes keeps the shop.")
    assert launch().state == ended


def test_a_saga_in_which_the_principal_recovers(seated):
    app = seated(2)
    the_storm(app)
    app.run("Close the chapter")
    assert "Bram (Desire) embraced “Let it burn.”" in app.seen()
    app.press("Esc")
    close_and_open(app)
    the_hurricane(app)
    app.type("clock\n")
    app.type("3:01\n")
    app.click("The principal finishes it")
    app.type("Every lamp goes out\n")
    assert app.state.showdown.by_principal and app.state.glass[:2] == (0, 0)

    open_the_winds(app)
    battle(app, "6", "1")
    battle(app, "1", "6")
    app.run("Close the chapter")
    app.click("Close chapter")

    assert app.state.ending is Ending.RECOVERED and "the principal recovers" in app.seen()


def shatter(app):
    app.type("".join(f"g{6 - cracks}\n" for cracks in range(6)))
    assert "Shattered" in app.find("The principal").accessibleDescription()


def test_a_saga_that_ends_with_the_glass_shattered(seated):
    app = seated(2)
    the_storm(app)
    shatter(app)

    app.click("End it")
    app.type("Nobody swept it up.\n")

    assert (app.state.ending, app.state.open, app.state.lore.epilogue) == (
        Ending.SHATTERED,
        False,
        "Nobody swept it up.",
    )


def test_play_can_go_on_with_the_glass_shattered(seated):
    app = seated(2)
    shatter(app)

    app.click("Play on")
    app.type("g\n")

    assert app.hint == "The glass is shattered, so it cannot be tested."
    assert app.state.ending is None and app.state.owed == ()


def test_a_blow_at_the_dark_heart_starts_in_the_fog(seated):
    app = seated(2)
    the_storm(app)
    close_and_open(app, "")
    the_hurricane(app)

    app.type("e1 d666\n")

    assert "wound" in app.seen() and "only from the fog" not in app.seen()
