"""A settings file that cannot be read is told of, and never written over."""

import pytest

from guardian.storage import folders
from guardian.storage.settings import Settings


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"elsewhere": ["a.guardian"],\n"theme": light}', "it stops being JSON at line 2, column 10"),
        (b'{"theme": "li', "it is cut short"),
        (b"[]", "it holds no settings"),
    ],
)
def test_damaged_settings_are_kept_and_their_fault_is_named(launch, content, cause):
    path = folders.settings_file()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)

    app = launch()

    kept = path.with_name("settings-damaged.json")
    assert str(kept) in app.message
    assert cause in app.message
    app.window.settings.change(theme="light")
    assert kept.read_bytes() == content
    assert Settings.load().theme == "light"


def test_sound_settings_are_left_where_they_are(launch):
    Settings.load().change(theme="light")

    app = launch()

    assert app.window.settings.theme == "light"
    assert "settings" not in app.message
