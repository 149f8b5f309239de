import os

import pytest

from guardian.storage import folders
from guardian.storage.settings import Settings


def loaded(content):
    folders.settings_file().parent.mkdir(exist_ok=True)
    folders.settings_file().write_bytes(content)
    return Settings.load()


def test_guardian_home_holds_everything(home):
    places = (folders.campaigns, folders.backups, folders.bin_folder, folders.settings_file, folders.log_file)

    assert {place().parent for place in places} == {home.resolve()}


def test_two_windows_keep_each_others_changes():
    first, second = Settings.load(), Settings.load()

    first.change(theme="light")
    second.change(zoom=150)

    assert Settings.load() == Settings(theme="light", zoom=150)


@pytest.mark.parametrize("content", [b"", b"\xff\x00\xfe", b"[]", b'{"theme": "li', b"[" * 100_000], ids=len)
def test_damaged_settings_give_the_defaults(content):
    assert loaded(content) == Settings()


def test_a_wrong_setting_does_not_spoil_the_rest():
    content = b'{"theme": "light", "zoom": 7, "chime": 0, "elsewhere": [1, "a"], "last_campaign": "a\\u0000"}'

    assert loaded(content) == Settings(theme="light", elsewhere=["a"])


def test_a_choice_counts_however_it_is_written():
    content = b'{"theme": " Light ", "zoom": "150%", "paper": "A4"}'

    assert loaded(content) == Settings(theme="light", zoom=150, paper="a4")


@pytest.mark.skipif(os.name == "nt", reason="a name there may hold half a character")
def test_a_path_that_this_system_could_not_hold_is_dropped():
    assert loaded(b'{"last_campaign": "\\ud800", "elsewhere": ["\\ud800"]}') == Settings()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_saved_by_an_editor_still_count(encoding):
    content = '{\r\n"zoom": 150.0, "last_campaign": "Zoë"\r\n}\x1a'.encode(encoding)

    assert loaded(content) == Settings(zoom=150, last_campaign="Zoë")


def test_settings_that_cannot_be_saved_hold_until_the_window_closes(home):
    home.write_text("a file where the folder should be")
    settings = Settings.load()

    settings.change(theme="light")

    assert settings.theme == "light"
