def test_sounds_are_off_at_first_and_the_chime_can_be_muted(launch, qtbot, heard):
    app = launch(demo="devils")

    app.type("g 1\n")
    app.run("Chimes")
    app.desk.sound("chime")
    app.run("Sound effects")
    app.type("g 2\n")
    qtbot.waitUntil(lambda: bool(heard))

    assert heard == ["ring"]
