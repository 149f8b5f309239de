import gc
import os
import pkgutil
from importlib import import_module

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["CUPS_SERVER"] = "/nonexistent/cups.sock"  # no test may reach the machine's own print service

import pytest
from hypothesis import HealthCheck, is_hypothesis_test, settings

import guardian

settings.register_profile("quick", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)
settings.load_profile("quick")


def pytest_collection_modifyitems(items):
    """Hypothesis also draws on the literals of whatever modules are loaded, so load them all and let it go first."""
    properties = {item for item in items if is_hypothesis_test(getattr(item, "obj", None))}
    for module in pkgutil.walk_packages(guardian.__path__, "guardian.") if properties else ():
        if not module.name.endswith("__main__"):
            import_module(module.name)
    items.sort(key=lambda item: item not in properties)
    gc.freeze()  # or every full collection would walk all those modules again


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has Guardian's folders to itself."""
    monkeypatch.setenv("GUARDIAN_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def scanner(monkeypatch, tmp_path):
    from tests.scanner import Scanner

    yield (made := Scanner(monkeypatch, tmp_path))
    made.let_go()


@pytest.fixture
def heard(monkeypatch):
    """The sounds that would have been played. Tests leave the speakers alone."""
    names = []
    monkeypatch.setattr("guardian.ui.system.sounds.Speaker.play", lambda self, name: names.append(name))
    return names


@pytest.fixture
def reader(monkeypatch):
    """A screen reader is on; see tests/screen_reader.py."""
    from tests.screen_reader import ScreenReader

    return ScreenReader(monkeypatch)


@pytest.fixture
def launch(qtbot, heard):
    """Start Guardian in a window; see tests/driver.py."""
    from tests.driver import Driver

    started = []

    def start(what=None, demo=None):
        started.append(Driver(what, demo))
        return started[-1]

    yield start
    for driver in started:
        driver.close()
