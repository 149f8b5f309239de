"""Bundles for each system, listed as PyInstaller lists them."""

import sys
from importlib import metadata
from pathlib import PurePath

import pytest

QT = "PySide6/Qt/lib"


def binary(name, kind="BINARY", folder="/site-packages"):
    return (name, f"{folder}/{name}", kind)


def framework(name, folder=f"{QT}/", version="A"):
    """As `collect_files_from_framework_bundles` and `binary_dependency_analysis` lay one out."""
    top = f"{folder}{name}.framework"
    return [
        binary(f"{top}/Versions/{version}/{name}"),
        binary(f"{top}/Versions/{version}/Resources/Info.plist", "DATA"),
        (f"{top}/Versions/Current", version, "SYMLINK"),
        (f"{top}/{name}", f"Versions/Current/{name}", "SYMLINK"),
        (f"{top}/Resources", "Versions/Current/Resources", "SYMLINK"),
        (name, f"{top}/Versions/{version}/{name}", "SYMLINK"),
    ]


@pytest.fixture
def trim(packaging):
    return lambda items, linked: packaging("trimming").trim(items, lambda path: linked.get(PurePath(path).name, ()))


MAC_NEEDED = [
    binary("PySide6/QtCore.abi3.so", "EXTENSION"),
    binary("PySide6/Qt/plugins/platforms/libqcocoa.dylib"),
    binary("PySide6/Qt/plugins/imageformats/libqmacheif.dylib"),
    *framework("QtCore"),
    *framework("QtGui"),
    *framework("Python", folder="", version="3.12"),
    binary("lib-dynload/_sqlite3.cpython-312-darwin.so", "EXTENSION"),
    binary("libsqlite3.3.50.dylib"),
    ("libsqlite3.0.dylib", "libsqlite3.3.50.dylib", "SYMLINK"),
]
MAC_UNUSED = [
    binary("PySide6/Qt/plugins/multimedia/libffmpegmediaplugin.dylib"),
    binary(f"{QT}/libavcodec.63.dylib"),
    ("libavcodec.63.dylib", f"{QT}/libavcodec.63.dylib", "SYMLINK"),
    *framework("QtQuick"),
]
MAC_LINKED = {
    "QtCore.abi3.so": ["@rpath/QtCore.framework/Versions/A/QtCore"],
    "libqcocoa.dylib": ["@rpath/QtGui.framework/Versions/A/QtGui", "/usr/lib/libSystem.B.dylib"],
    "_sqlite3.cpython-312-darwin.so": ["@rpath/libsqlite3.0.dylib"],
    "libffmpegmediaplugin.dylib": ["@rpath/libavcodec.63.dylib", "@rpath/QtQuick.framework/Versions/A/QtQuick"],
}


def test_a_mac_framework_stays_whole_or_goes_whole(trim):
    assert sorted(trim(MAC_NEEDED + MAC_UNUSED, MAC_LINKED)) == sorted(MAC_NEEDED)


@pytest.mark.skipif(sys.platform == "win32", reason="makes symbolic links")
def test_on_disk_each_mac_framework_has_the_shape_that_signing_needs(trim, tmp_path):
    for name, source, kind in trim(MAC_NEEDED + MAC_UNUSED, MAC_LINKED):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).symlink_to(source) if kind == "SYMLINK" else (tmp_path / name).touch()

    frameworks = sorted(tmp_path.rglob("*.framework"), key=lambda each: each.name)

    assert [each.stem for each in frameworks] == ["Python", "QtCore", "QtGui"]
    for each in frameworks:
        assert (each / "Versions/Current").is_symlink()
        assert (each / each.stem).is_file() and (each / "Resources/Info.plist").is_file()
    assert all(path.exists() for path in tmp_path.rglob("*"))


def test_windows_keeps_what_is_linked_whatever_its_case_and_nothing_else(trim):
    needed = [
        binary("python312.dll"),
        binary("PySide6/QtMultimedia.pyd", "EXTENSION"),
        binary("PySide6/Qt6Multimedia.dll"),
        binary("PySide6/msvcp140.dll"),
        binary("shiboken6/MSVCP140.dll"),
        binary("guardian/resources/sounds/chime.wav", "DATA"),
    ]
    unused = [
        binary("PySide6/plugins/multimedia/ffmpegmediaplugin.dll"),
        binary("PySide6/translations/qt_de.qm", "DATA"),
        *(binary(f"PySide6/{name}.dll") for name in ("avcodec-63", "Qt6Quick", "opengl32sw")),
        *(binary(f"{name}.dll") for name in ("libcrypto-3-x64", "ucrtbase", "api-ms-win-crt-math-l1-1-0")),
    ]
    linked = {
        "QtMultimedia.pyd": ["Qt6Multimedia.dll"],
        "Qt6Multimedia.dll": ["MSVCP140.dll", "api-ms-win-crt-math-l1-1-0.dll"],
        "ffmpegmediaplugin.dll": ["avcodec-63.dll", "Qt6Quick.dll"],
    }

    assert trim(needed + unused, linked) == needed


def test_linux_keeps_the_system_libraries_of_python_but_not_those_of_qt(trim):
    needed = [
        binary("lib-dynload/_sqlite3.so", "EXTENSION"),
        binary("libsqlite3.so.0", folder="/usr/lib"),
        binary("PySide6/QtGui.abi3.so", "EXTENSION"),
    ]
    linked = {"_sqlite3.so": ["libsqlite3.so.0"], "QtGui.abi3.so": ["libfontconfig.so.1"]}

    assert trim([*needed, binary("libfontconfig.so.1", folder="/usr/lib")], linked) == needed


@pytest.mark.parametrize("system", ["linux", "darwin", "win32"])
def test_no_bundle_takes_a_module_of_the_heic_decoder_whose_wheels_hold_gpl_code(packaging, system):
    modules = metadata.distribution("pillow-heif").read_text("top_level.txt").split()

    assert modules and set(modules) <= set(packaging("trimming").unused_modules(system))
