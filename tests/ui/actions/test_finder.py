from guardian.ui.look import theme


def marks(app, seat):
    return app.state.tallies[app.state.seats[seat - 1].emotion].whispers


def test_f1_lists_the_keys_and_ctrl_k_runs_an_action_by_name(launch):
    app = launch(demo="devils")

    app.press("F1")
    assert "Undo anything" in app.seen() and "w1" not in app.seen()
    app.click("Everything else")
    app.click("Topic: Short codes")
    assert "w1" in app.seen()
    app.press("Esc")
    app.run("light theme")

    assert theme.look.name == "light"


def test_the_finder_also_finds_what_is_only_a_button_on_the_page(launch):
    app = launch(demo="devils")
    before = marks(app, 3)

    app.run(f"mark for {app.state.seats[2].emotion}")

    assert marks(app, 3) == before + 1
