import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from guardian import games
from guardian.storage import exchange, library, snapshots
from guardian.storage.settings import Settings


@pytest.fixture
def shelved(launch):
    app = launch()
    app.click("New campaign")
    app.type("Fog & <Gaslight>\n")
    app.press("Ctrl+L")
    return app


def titles():
    return sorted(listing.heading.title for listing in library.shelf())


def drop(app, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    keys = (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    app.window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, *keys))
    app.settle()


def test_a_first_run_offers_a_new_campaign_or_the_sample_and_never_names_the_second_game(launch):
    seen = launch().seen()

    assert "New campaign" in seen and "Open the sample" in seen
    assert "Infernopolis" not in seen


def test_the_last_campaign_opens_at_the_next_start(shelved, launch):
    shelved.close()

    assert launch().state.title == "Fog & <Gaslight>"


def test_the_sample_never_becomes_the_last_campaign(launch):
    launch(demo="devils").close()

    assert Settings.load().last_campaign == ""
    assert launch().opener.campaign is None


@pytest.mark.parametrize("buttons", [["Open the sample, finished"], ["New campaign", "Finished sample"]])
def test_the_sample_opens_finished_too(launch, buttons):
    app = launch()
    for button in buttons:
        app.click(button)

    assert app.state.ending and app.state.lore.epilogue and titles() == []


def test_a_game_with_one_sample_offers_no_other(launch):
    app = launch()
    app.click("New campaign")
    app.click("Game: Get Out")

    assert "Open its sample" in app.seen() and "Finished sample" not in app.seen()


def test_a_campaign_is_renamed(shelved):
    shelved.click("Rename")
    shelved.type("Smoke\n")

    assert titles() == ["Smoke"] and "Smoke" in shelved.seen()


def test_a_blank_title_gets_a_sentence_and_the_form_stays(shelved):
    shelved.click("Rename")
    shelved.type(" \n")

    assert shelved.window.card.problem.text() == "A campaign needs a name."
    assert titles() == ["Fog & <Gaslight>"]


def test_a_duplicate_is_a_campaign_of_its_own(shelved):
    shelved.click("Duplicate")

    assert titles() == ["Fog & <Gaslight>", "Fog & <Gaslight> (copy)"]
    assert len({snapshots.read(listing.path).uid for listing in library.shelf()}) == 2


def test_a_binned_campaign_can_be_recovered(shelved):
    shelved.click("Move to bin")
    assert titles() == []

    shelved.click("Library: Bin")
    shelved.click("Recover")

    assert titles() == ["Fog & <Gaslight>"]


def test_dropping_a_campaign_on_the_window_opens_it(launch, tmp_path):
    snapshots.create(tmp_path / "lent.guardian", games.game("devils").sample())
    app = launch()

    drop(app, tmp_path / "lent.guardian")

    assert app.path == tmp_path / "lent.guardian"


def test_dropping_an_export_imports_it_into_the_library(launch, tmp_path):
    record = games.game("devils").sample()
    (tmp_path / "sent.json").write_bytes(exchange.export(record))
    app = launch()

    drop(app, tmp_path / "sent.json")

    assert app.desk.session.record.bodies == record.bodies
    assert titles() == [record.title]


def test_dropping_rubbish_leaves_the_open_campaign_open(launch, tmp_path, qtbot):
    (tmp_path / "shopping.zip").write_text("eggs")
    app = launch(demo="devils")

    drop(app, tmp_path / "shopping.zip")

    qtbot.waitUntil(lambda: "shopping.zip is not a picture" in app.message)
    assert app.state.chapter == 2 and app.window.card is None
