import platform
import subprocess
import sys
from importlib import metadata

import pytest
from packaging.specifiers import SpecifierSet


@pytest.fixture
def minimums(packaging):
    return packaging("minimums")


@pytest.mark.parametrize(
    ("machine", "cause"),
    [
        (("darwin", (13, 6, 9), "arm64"), "macOS 14.4 or later, and this is macOS 13.6.9."),
        (("darwin", (14, 3, 1), "arm64"), "macOS 14.4 or later, and this is macOS 14.3.1."),
        (("linux", (2, 31), "x86_64"), "glibc 2.34 or later, and this one has glibc 2.31."),
        (("linux", (2, 36), "aarch64"), "glibc 2.39 or later, and this one has glibc 2.36."),
        (("linux", (), "x86_64"), "Alpine's musl."),
        (("linux", (2, 41), "riscv64"), "processor, and this is riscv64."),
        (("linux", (2, 41), "aarch64", 32), "this Python is 32-bit."),
        (("win32", (10, 0, 22631), "AMD64", 32), "this Python is 32-bit."),
        (("win32", (10, 0, 17134), "AMD64"), "1809, or later, and this is Windows 10.0.17134."),
        (("win32", (10, 0, 22631), "AMD64", 64, "PyPy"), "and this is PyPy."),
        (("freebsd14", (), "amd64"), "and this is freebsd14."),
    ],
)
def test_a_system_without_wheels_is_told_the_cause(minimums, machine, cause):
    assert minimums.obstacle(minimums.Machine(*machine)).endswith(cause)


@pytest.mark.parametrize(
    "machine",
    [
        ("darwin", (14, 4), "x86_64"),
        ("darwin", (26, 1), "arm64"),
        ("linux", (2, 34), "x86_64"),
        ("linux", (2, 39), "aarch64"),
        ("win32", (10, 0, 17763), "AMD64"),
        ("win32", (10, 0, 26100), "ARM64"),
    ],
)
def test_the_oldest_and_newest_systems_with_wheels_pass(minimums, machine):
    assert minimums.obstacle(minimums.Machine(*machine)) == ""


def test_the_machine_that_runs_the_tests_passes(minimums):
    assert minimums.this_machine().version and minimums.obstacle(minimums.this_machine()) == ""


def test_the_minimums_are_those_of_the_installed_wheel(minimums):
    wheel, processor = metadata.distribution("pyside6-essentials"), platform.machine()
    tags = {name: f"manylinux_{major}_{minor}_{name}" for name, (major, minor) in minimums.GLIBC.items()}
    tag = {"linux": tags.get(processor), "darwin": f"macosx_{minimums.MACOS[0]}_0", "win32": "win_"}[sys.platform]

    assert f"abi3-{tag}" in wheel.read_text("WHEEL")
    assert minimums.dotted(minimums.NEWEST_PYTHON) in SpecifierSet(wheel.metadata["Requires-Python"])


@pytest.mark.parametrize(("kernel", "version"), [("23.3.0", (14, 3)), ("23.4.0", (14, 4))])
def test_a_mac_that_calls_itself_10_16_is_known_by_its_kernel(minimums, monkeypatch, kernel, version):
    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    monkeypatch.setattr(platform, "mac_ver", lambda: ("10.16", ("", "", ""), "x86_64"))
    monkeypatch.setattr(platform, "release", lambda: kernel)

    assert minimums.this_machine().version == version


def test_the_launcher_stops_before_it_makes_or_installs_anything(packaging, minimums, monkeypatch, tmp_path):
    monkeypatch.setenv("GUARDIAN_VENV", str(tmp_path / "venv"))
    monkeypatch.setattr(minimums, "this_machine", lambda: minimums.Machine("darwin", (12, 7), "x86_64"))
    monkeypatch.setattr(subprocess, "call", lambda command, **_: pytest.fail(f"ran {command}"))

    with pytest.raises(SystemExit, match="needs macOS 14"):
        packaging("launch").launch([])

    assert not (tmp_path / "venv").exists()


@pytest.mark.parametrize(("python", "blamed"), [((3, 40), "no packages for Python 3.40"), ((3, 12), "the network")])
def test_a_failure_on_too_new_a_python_is_not_blamed_on_the_network(
    packaging, minimums, monkeypatch, pytestconfig, tmp_path, capsys, python, blamed
):
    monkeypatch.setenv("GUARDIAN_VENV", str(tmp_path))
    machine = minimums.this_machine()._replace(python_version=python)
    monkeypatch.setattr(minimums, "this_machine", lambda: machine)
    monkeypatch.setattr(subprocess, "call", lambda command, **_: "pip" in command)

    with pytest.raises(SystemExit, match=blamed):
        packaging("environment").Environment(pytestconfig.rootpath).prepare("")

    assert ("Python 3.40" in capsys.readouterr().err) == (python == (3, 40))


def test_the_launcher_names_no_interpreter_for_windows_py_to_follow(pytestconfig):
    assert not (pytestconfig.rootpath / "packaging/launch.py").read_bytes().startswith(b"#!")
