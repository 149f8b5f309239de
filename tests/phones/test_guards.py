"""What the server refuses, and that play goes on."""

import json
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest

from guardian.cli import main
from guardian.cli.arguments import parse
from guardian.devils.play.inbox import REQUESTS_PER_SEAT
from guardian.journal.events import note
from guardian.phones import limits
from guardian.phones.addresses import Adapter, likeliest_first
from guardian.phones.endpoint import Endpoint, read_endpoint
from guardian.phones.pairings import pairings_file
from tests.browser import until


def test_only_its_own_host_and_origin_are_answered_and_under_a_strict_policy(table, wire):
    page = wire.get(table)

    assert page.status == 200 and page.headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert "unsafe" not in page.headers["Content-Security-Policy"]
    assert wire.get(table, Host="elsewhere.example").status == 421
    for path in ("/join", "/news", "/tap"):
        assert wire.get(table, path, "POST", Origin="http://elsewhere.example").status == 403
        assert wire.get(table, path, "POST").status == 403
    assert wire.get(table, "/..%2Fstyle.qss").status == 404


def test_a_wrong_link_gets_nothing_and_a_watcher_cannot_act(table, wire):
    stranger, watcher = wire.connect(table, secret="é" * 22), wire.connect(table)

    assert stranger.greeting == {"denied": "link"} and stranger.is_dropped() and not stranger.heard
    assert stranger.send(json.dumps({"id": "0" * 8, "action": "pause"})) == 410
    for action in ("story", "pause", "answer"):
        assert watcher.tap(action, text="Hello", seat="Anger") == "This device has no seat; ask for one under Join."
    assert not table.host.game.requests() and not table.banner


def test_the_short_code_allows_few_guesses(table, wire):
    denials = [wire.connect(table, code="7").greeting["denied"] for _ in range(limits.WRONG_CODES)]

    assert denials == ["code"] * (limits.WRONG_CODES - 1) + ["locked"]
    assert wire.connect(table, code=table.host.gate.code).greeting == {"denied": "locked"}
    assert "short code is off" in until(lambda: table.banner) and "welcome" in wire.connect(table).greeting
    table.host.renew()
    assert "welcome" in wire.connect(table, code=table.host.gate.code).greeting


def test_a_malformed_oversized_or_hurried_message_ends_only_its_own_connection(table, wire):
    player, tap = wire.seat(table, "Hope"), {"id": "0" * 8, "action": "sit"}
    bad = ["", "{", "[]", "[" * 5000, json.dumps(tap | {"fields": {"name": 1}}), json.dumps(tap | {"seat": "Anger"})]
    bad += [json.dumps(tap | {"fields": {"name": text}}) for text in ("\ud800", "x" * limits.MESSAGE_BYTES)]

    for messages in (*([each] for each in bad), [json.dumps(tap)] * 3 * limits.BURST):
        device = wire.connect(table)
        for message in messages:
            device.send(message)
        assert device.is_dropped()

    assert player.tap("story", text="x" * 2001) == "That has 2,001 characters, and a phone may send 2,000."
    assert player.tap("story", text=" \x00") == "Type a line of the story first."
    assert "does not know" in player.tap("undo")
    answers = [player.tap("story", text=f"Line {number}") for number in range(REQUESTS_PER_SEAT + 1)]
    assert answers[-2:] == ["Sent to the whisperer.", "Hope has 6 requests waiting; one must be answered first."]
    assert table.fits()


def test_a_page_that_asks_for_news_twice_at_once_is_dropped(table, wire):
    device = wire.connect(table)
    device.sees("Take a seat")

    until(lambda: wire.run(device.post("/news")).status in (410, 429))

    assert device.is_dropped()


def test_watchers_are_limited_but_never_keep_a_player_out(table, wire, monkeypatch):
    player = wire.connect(table, secret=table.host.gate.secret, device="a" * 32)
    player.tap("sit", seat="Hope")
    table.press("F6")
    monkeypatch.setattr(limits, "DEVICES", 2)

    assert ["welcome" in wire.connect(table).greeting for _ in range(2)] == [True, False]
    monkeypatch.setattr(limits, "DEVICES", 1)
    assert "welcome" in wire.connect(table, device="a" * 32).greeting


def test_a_phone_that_reads_nothing_holds_up_nobody_and_is_soon_counted_as_away(table, wire, monkeypatch):
    monkeypatch.setattr(limits, "AWAY", 1.5)
    asleep, awake = wire.connect(table), wire.connect(table)
    asleep.fall_asleep()

    for number in range(5):
        table.desk.save(note(f"Line {number}. " + "é" * 2900, shared=True))
        awake.sees(f"Line {number}.")

    until(lambda: awake.listen() and len(table.host.callers) == 1)
    table.host.stop()
    assert awake.is_dropped()


def test_addresses_are_offered_likeliest_first():
    adapters = [
        Adapter("docker0", "172.17.0.1", "cable"),
        Adapter("Ethernet 2", "169.254.3.4", "cable"),
        Adapter("utun4", "100.101.1.2", "virtual"),
        Adapter("vEthernet (WSL)", "172.20.0.1", "cable"),
        Adapter("eth0", "10.0.0.7", "cable"),
        Adapter("en0", "192.168.1.20", "wifi"),
    ]

    kinds = [each.kind for each in likeliest_first(adapters)]

    assert kinds == ["Wi-Fi", "Cable", "VPN", "Virtual adapter", "Virtual adapter", "No router"]


def is_listening(host, port):
    with socket.socket() as probe:
        return not probe.connect_ex((host, port))


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
def test_it_listens_where_it_is_asked_to_and_follows_the_address(adapters, inviting, gasworks):
    adapters.append(Adapter("tailscale0", "127.0.0.2", "virtual"))
    app = inviting(gasworks.record)
    port = app.host.network.endpoint.port
    app.click("Invite phones")
    assert not is_listening("127.0.0.2", port)

    app.choose("This computer's addresses", "127.0.0.2 · VPN")
    assert f"127.0.0.2:{port}" in app.seen() and is_listening("127.0.0.1", port) and is_listening("127.0.0.2", port)

    adapters[:] = [Adapter("wlan0", "127.0.0.3", "wifi")]
    app.host.follow_network()
    assert "address is now 127.0.0.3" in app.banner and not is_listening("127.0.0.1", port)
    adapters.clear()
    app.host.follow_network()
    assert "left the network" in app.banner and "No network" in app.seen()

    adapters.append(Adapter("wlan0", "127.0.0.1", "wifi"))
    app.host.follow_network()
    app.click("Nobody arrives?")
    assert is_listening("127.0.0.1", port) and "firewall" in app.seen()
    app.click("Stop the phones")
    assert not (is_listening("127.0.0.1", port) or app.window.card or app.desk.players.live.invitation)
    app.type("w1\n")
    app.click("Invite phones")
    assert is_listening("127.0.0.1", port)


def test_the_flag_prints_the_link_or_says_why_not(launch, gasworks, capsys):
    app = launch(gasworks.record)
    (damaged := pairings_file(app.desk.session.record.uid)).parent.mkdir()
    damaged.write_text('{"secret": "short"}')

    with socket.create_server(("127.0.0.1", 0)) as other:
        app.guardian.invite_phones(Endpoint("127.0.0.1", other.getsockname()[1]))
    assert "another program is using that port" in capsys.readouterr().err and not app.opener.phones.host

    app.guardian.invite_phones(read_endpoint("127.0.0.1:0"))
    address, _, secret = capsys.readouterr().out.strip().partition("/#")
    assert is_listening("127.0.0.1", int(address.rpartition(":")[2])) and len(secret) == 22


@pytest.mark.parametrize(
    ("words", "file", "phones"),
    [
        ("a.guardian --phones", "a.guardian", Endpoint()),
        ("--phones a.guardian", "a.guardian", Endpoint()),
        ("a.guardian --phones 8000", "a.guardian", Endpoint("", 8000)),
        ("--phones [::1]:0 a.guardian", "a.guardian", Endpoint("::1", 0)),
    ],
)
def test_the_flag_is_read_wherever_it_stands(words, file, phones):
    options = parse(words.split())

    assert (str(options.file), read_endpoint(options.phones)) == (file, phones)


@pytest.mark.parametrize("typed", ["laptop", "127.0.0.1:70000", "127.0.0.1:²"])
def test_a_bad_address_gets_one_sentence(typed, capsys):
    assert main(["--phones", typed]) == 2
    assert capsys.readouterr().err.startswith(f"“{typed}” is not HOST:PORT")


def test_nothing_of_the_phones_is_loaded_until_they_are_invited(pytestconfig):
    script = (
        "import sys; from guardian import app; a = app.Application(); g = app.Guardian(); g.load(demo='devils');"
        "print(*sys.modules); g.window.close()"
    )

    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=pytestconfig.rootpath, text=True).split()

    assert "guardian.devils.screens.table" in loaded
    assert [name for name in loaded if "phones" in name or name.startswith(("aiohttp", "segno"))] == []


def test_the_link_printed_into_a_closed_pipe_is_no_fault(launch, gasworks, monkeypatch):
    def closed(text):
        raise BrokenPipeError

    app = launch(gasworks.record)
    with monkeypatch.context() as patch:
        patch.setattr("sys.stdout", SimpleNamespace(write=closed))
        app.guardian.invite_phones(Endpoint(port=0))

    assert app.opener.phones.host.invitation.address in app.seen()
