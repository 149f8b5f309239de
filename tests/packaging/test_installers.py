import os
import platform
import plistlib
import re
import shutil
import subprocess
import time

import pytest

from guardian import __version__
from guardian.storage.folders import SUFFIX


@pytest.fixture
def bundle(tmp_path):
    (tmp_path / "dist/guardian/_internal").mkdir(parents=True)
    for name in ("guardian", "_internal/THIRD-PARTY-NOTICES.txt"):
        (tmp_path / "dist/guardian" / name).write_text("A stand-in.")
    return tmp_path / "dist/guardian"


def test_the_mac_app_has_a_version_and_owns_campaigns(packaging):
    info = plistlib.loads(plistlib.dumps(packaging("macos").INFO_PLIST))
    [document], [declared] = info["CFBundleDocumentTypes"], info["UTExportedTypeDeclarations"]

    assert re.fullmatch(r"[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)+", info["CFBundleIdentifier"])
    assert info["CFBundleVersion"] == __version__ and re.fullmatch(r"\d+\.\d+\.\d+", __version__)
    assert document["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == [SUFFIX[1:]]
    assert info["LSMinimumSystemVersion"] == "14.4" and "phones" in info["NSLocalNetworkUsageDescription"]


def test_a_mac_app_that_could_not_be_signed_fails_the_build(packaging, monkeypatch, bundle):
    monkeypatch.setattr(packaging("bundle"), "DIST", bundle.parent)
    monkeypatch.setattr(packaging("check_install"), "exercise", lambda program: None)
    monkeypatch.setattr(subprocess, "call", lambda command: command[0] == "codesign")

    with pytest.raises(SystemExit, match="not signed"):
        packaging("bundle").build("darwin")


@pytest.fixture
def hdiutil(monkeypatch):
    """Stands in for the Mac's tools. Gives the statuses that it is still to end with."""
    statuses = []
    monkeypatch.setattr(platform, "machine", lambda: "arm64")
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    monkeypatch.setattr(subprocess, "check_call", lambda command: shutil.copytree(*command[1:]))
    monkeypatch.setattr(subprocess, "call", lambda command: statuses.pop(0))
    return statuses


@pytest.mark.skipif(os.name == "nt", reason="makes a symbolic link")
def test_the_disk_image_holds_the_app_and_a_link_and_outlasts_a_busy_disk(packaging, hdiutil, bundle, tmp_path):
    hdiutil += [1, 1, 0]

    image = packaging("macos").disk_image(bundle.rename(tmp_path / "Guardian.app"), tmp_path, tmp_path)

    assert image.name == f"guardian-{__version__}-apple-silicon.dmg" and not hdiutil
    assert sorted(path.name for path in (tmp_path / "disk-image").iterdir()) == ["Applications", "Guardian.app"]


@pytest.mark.skipif(os.name == "nt", reason="makes a symbolic link")
def test_a_disk_image_that_cannot_be_made_fails_the_build(packaging, hdiutil, bundle, tmp_path):
    hdiutil += [1] * packaging("macos").TRIES

    with pytest.raises(SystemExit, match="could not make its disk image"):
        packaging("macos").disk_image(bundle, tmp_path, tmp_path)


def test_without_nsis_the_build_says_how_to_get_it(packaging, monkeypatch, bundle, tmp_path):
    monkeypatch.setattr(shutil, "which", lambda *_, **__: None)

    with pytest.raises(SystemExit, match="winget install NSIS"):
        packaging("windows_installer").build(bundle, tmp_path, tmp_path)


@pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="needs Debian's tools")
def test_the_deb_names_its_builder_and_keeps_to_debians_layout(packaging, monkeypatch, bundle, tmp_path):
    monkeypatch.setenv("DEBFULLNAME", "A Builder")
    monkeypatch.setenv("DEBEMAIL", "builder@localhost")

    package = packaging("debian").build(bundle, tmp_path, tmp_path)

    subprocess.check_call(["dpkg-deb", "--raw-extract", package, tmp_path / "root"])
    control = (tmp_path / "root/DEBIAN/control").read_text()
    assert "Maintainer: A Builder <builder@localhost>\n" in control
    assert all(len(line) < 80 for line in control.partition("Description:")[2].splitlines())
    assert sorted(path.name for path in (tmp_path / "root").iterdir()) == ["DEBIAN", "usr"]
    assert (tmp_path / "root/usr/bin/guardian").read_text() == "A stand-in."
