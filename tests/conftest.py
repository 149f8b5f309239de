import os

os.environ["QT_QPA_PLATFORM"] = "offscreen"

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

settings.register_profile("quick", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)
settings.load_profile("quick")
# Hypothesis also draws on the literals of whatever modules are loaded, which would vary with the order of the tests.
providers._get_local_constants = lambda: providers._local_constants


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has Guardian's folders to itself."""
    monkeypatch.setenv("GUARDIAN_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def launch(qtbot, monkeypatch):
    """Start Guardian in a window; see tests/driver.py."""
    from tests.driver import Driver

    monkeypatch.setattr(
        "guardian.ui.system.sounds.Sounds._load", lambda self, name: None
    )  # tests leave the speakers alone
    started = []

    def start(what=None, demo=None):
        started.append(Driver(what, demo))
        return started[-1]

    yield start
    for driver in started:
        driver.close()
