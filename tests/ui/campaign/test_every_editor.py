"""Words typed into any editor are still there however it is left. The editors are found in the source."""

import ast
import shutil
import sys
from itertools import count
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer

import guardian
from guardian.journal.events import note
from guardian.play.taps import take_tap
from guardian.storage import snapshots
from guardian.ui.widgets.fields import Field, PassingField, Prose
from tests.phones.conftest import adapters  # noqa: F401
from tests.ui.campaign.editor_routes import LIBRARY_ROUTES, ROUTES

SOURCE = Path(guardian.__file__).parent
_serials = count(100)


@pytest.fixture(autouse=True)
def editors_know_their_source(monkeypatch):
    def noting(make):
        def made(self, *arguments, **named):
            make(self, *arguments, **named)
            frame = sys._getframe(1)
            while frame.f_locals.get("self") is self:
                frame = frame.f_back
            self.source = (Path(frame.f_code.co_filename), frame.f_lineno)

        return made

    for kind in (Field, Prose):
        monkeypatch.setattr(kind, "__init__", noting(kind.__init__))


def nodes_of(kind):
    for path in SOURCE.rglob("*.py"):
        text = path.read_text(encoding="utf-8")
        if "PySide6" in text or "guardian.ui" in text:
            yield from ((path, node) for node in ast.walk(ast.parse(text)) if isinstance(node, kind))


def classes_derived_from(*names):
    return {node.name for _, node in nodes_of(ast.ClassDef) if any(ast.unparse(base) in names for base in node.bases)}


def places_that_make(names):
    return {(path, node.lineno) for path, node in nodes_of(ast.Call) if ast.unparse(node.func) in names}


def editors_in_view(app):
    """One for each place in the source, since a row of seats is all alike. The line has routes of its own."""
    found = {}
    root = app.window.card or app.window
    for each in (*root.findChildren(Field), *root.findChildren(Prose)):
        if each.isVisible() and each.isEnabled() and not each.isReadOnly() and not isinstance(each, PassingField):
            found.setdefault(each.source, each)
    return {source: each for source, each in found.items() if each.objectName() != "line" or len(found) == 1}


def type_into_each(app):
    markers = []
    for source in editors_in_view(app):
        editor = editors_in_view(app)[source]
        markers.append(f"Zq{next(_serials)}")
        editor.setFocus()
        editor.selectAll()
        app.type(markers[-1])
    assert markers, "no editor is in view"
    return markers


def wait_a_moment(app):
    for timer in app.desk.autosave.findChildren(QTimer):
        if timer.isActive():
            timer.timeout.emit()


def press_escape(app, launch):
    app.press("Escape")


def go_to_another_page(app, launch):
    app.go("Rules")


def open_another_card(app, launch):
    app.press("F1")


def undo_the_game(app, launch):
    app.desk.session.undo()
    app.settle()


def hear_from_a_phone(app, launch):
    session = app.desk.session
    take_tap(session, f"{next(_serials):08x}", lambda: session.save(note("A gull lands.", shared=True)) or "")
    app.desk.tell_screens()
    app.settle()


def hide_private_text(app, launch):
    app.press("F9", "F9")


def quit_and_start(app, launch):
    path = app.path
    app.close()
    return launch(path)


def be_killed(app, launch):
    """All that is left is what had reached the disk."""
    wait_a_moment(app)
    left = shutil.copy(app.path, app.path.with_name(f"killed {next(_serials)}.guardian"))
    app.close()
    return launch(left)


WAYS = (
    *(press_escape, go_to_another_page, open_another_card, undo_the_game),
    *(hear_from_a_phone, hide_private_text, quit_and_start, be_killed),
)


def start_afresh(app):
    if app.window.card:
        app.press("Escape")
    app.go("Rules")


@pytest.mark.parametrize("place", ROUTES)
def test_words_are_on_disk_and_come_back_however_their_editor_is_left(launch, place):
    route = ROUTES[place]
    app = launch(route.campaign())
    for leave in WAYS:
        app.desk.save(note("Something to undo."))
        start_afresh(app)
        route.reach(app)
        markers = type_into_each(app)

        app = leave(app, launch) or app
        wait_a_moment(app)

        record = snapshots.read(app.path)
        recorded, waiting = "".join(record.bodies), "".join(record.waiting.values())
        assert [each for each in markers if each not in recorded + waiting] == [], leave.__name__
        start_afresh(app)
        route.reach(app)
        recorded = "".join(app.desk.session.record.bodies)
        assert [each for each in markers if each not in recorded + app.seen()] == [], leave.__name__


@pytest.mark.parametrize("place", LIBRARY_ROUTES)
def test_a_title_typed_in_the_library_comes_back_too(launch, place):
    route = LIBRARY_ROUTES[place]
    app = launch(route.campaign())
    route.reach(app)
    (marker,) = type_into_each(app)

    app.press("Escape")
    route.reach(app)
    assert marker in app.seen()

    killed = launch()  # the first has not been closed
    route.reach(killed)
    assert marker in killed.seen()


def test_every_editor_in_the_source_is_on_a_route(launch):
    editors = {"Field", "Prose"} | classes_derived_from("Field", "Prose") - {"PassingField"}
    reached = set()
    for route in (*ROUTES.values(), *LIBRARY_ROUTES.values()):
        app = launch(route.campaign())
        route.reach(app)
        reached |= set(editors_in_view(app))
        app.close()

    assert places_that_make(editors) - reached == set()


def test_there_is_no_other_kind_of_editor():
    qts_own = ("QLineEdit", "QPlainTextEdit", "QTextEdit", "QSpinBox", "QInputDialog")

    assert places_that_make(qts_own) == set()
    assert classes_derived_from(*qts_own) == {"Field", "Prose", "StoryText", "_Book"}  # the last two are read-only
