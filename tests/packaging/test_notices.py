import json
import shutil
import tomllib
from importlib import metadata

import pytest

LGPL, GPL = "This version of the GNU Lesser General Public License incorporates", "17. Interpretation of Sections 15"


@pytest.fixture
def wheel(tmp_path):
    """Installs a package, and gives its files as a bundle would list them."""

    def install(name, *files, described=(("licenses/LICENSE", "Do as you please."),)):
        info = tmp_path / f"{name}-1.0.dist-info"
        for part, text in (("METADATA", f"Name: {name}\nVersion: 1.0\n"), *described):
            (info / part).parent.mkdir(parents=True, exist_ok=True)
            (info / part).write_text(text)
        for file in files:
            (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / file).touch()
        listed = [*files, *(f"{info.name}/{part}" for part, _ in described)]
        (info / "RECORD").write_text("".join(f"{file},,\n" for file in listed))
        return [(file, str(tmp_path / file), "DATA" if file.endswith((".py", ".ttf")) else "BINARY") for file in files]

    return install


@pytest.fixture
def gather(packaging, tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda tool: None)  # nothing can be borrowed from Debian
    return lambda items, system="linux": packaging("notices").gather(
        items, system, metadata.distributions(path=[str(tmp_path)])
    )


@pytest.mark.parametrize(
    ("system", "library"),
    [
        ("linux", "PySide6/Qt/lib/libQt6Core.so.6"),
        ("win32", "PySide6/Qt6Core.dll"),
        ("darwin", "PySide6/Qt/lib/QtCore.framework/Versions/A/QtCore"),
    ],
)
def test_on_every_system_qt_brings_the_whole_lgpl_and_gpl_and_what_is_inside_it(gather, wheel, system, library):
    text = gather(wheel("PySide6_Essentials", library, described=()), system)

    assert text.count(LGPL) == text.count(GPL) == 1
    assert all(name in text for name in ("HarfBuzz", "PCRE2", "PDFium", "PYTHON SOFTWARE FOUNDATION LICENSE"))
    assert ("Nullsoft" in text) == (system == "win32")


def test_only_the_packages_that_are_shipped_are_named(gather, wheel):
    wheel("unshipped", "unshipped.py")

    text = gather(wheel("shipped", "shipped.py"))

    assert "shipped 1.0" in text and "Do as you please." in text and "unshipped" not in text


def test_the_crates_inside_a_package_are_named(gather, wheel):
    crate = {"name": "cog", "version": "2.1", "author": "Its Maker", "licenses": [{"expression": "MIT"}]}
    described = [("LICENSE", "Ours."), ("sboms/rusty.cyclonedx.json", json.dumps({"components": [crate]}))]

    text = gather(wheel("rusty", "rusty.py", described=described))

    assert "cog 2.1, by Its Maker: MIT" in text and "Permission is hereby granted" in text.rpartition("MIT.txt")[2]


def test_guardians_own_files_and_pythons_are_all_accounted_for(gather, pytestconfig):
    files = [path for path in (pytestconfig.rootpath / "resources").rglob("*") if path.is_file()]

    text = gather([("json", json.__file__, "PYMODULE"), *((path.name, str(path), "DATA") for path in files)])

    assert text.count("SIL OPEN FONT LICENSE Version 1.1") == 2 and "book.woff2" in text


@pytest.mark.parametrize(
    ("package", "file"),
    [
        ("pillow_heif", "pillow_heif.libs/libx265-1a2b.so.217"),
        ("pillow_heif", "pillow_heif.libs/libheif-1a2b.so.1"),
        ("PySide6_Addons", "PySide6/avcodec-63.dll"),
        ("PySide6_Addons", "PySide6/Qt6Charts.dll"),
        ("PySide6_Addons", "PySide6/Qt6MultimediaQuick.dll"),
        ("reportlab", "reportlab/fonts/Vera.ttf"),
        ("another", "another.libs/libjpeg.so.62"),
    ],
)
def test_a_library_or_font_that_a_package_slips_in_stops_the_build(gather, wheel, package, file):
    with pytest.raises(SystemExit, match=f"no notice:\n  {file} "):
        gather(wheel(package, file))


def test_a_package_without_a_licence_and_a_file_from_nowhere_stop_the_build(gather, wheel, tmp_path):
    items = [*wheel("bare", "bare.py", described=()), ("stray", str(tmp_path / "stray.py"), "PYMODULE")]

    with pytest.raises(SystemExit, match=r"bare\.py .*\n  stray "):
        gather(items)


def test_every_text_that_a_work_cites_is_there(packaging):

    folder = packaging("notices").LICENCES
    works = tomllib.loads((folder / "works.toml").read_text(encoding="utf-8"))["work"]

    assert {name for work in works for name in work.get("texts", ())} <= {path.name for path in folder.iterdir()}
