"""Networks that misbehave, and the server's limits. Everything is on loopback, against the test's own server."""

import errno
import socket
import threading
from contextlib import ExitStack, suppress

import pytest

from guardian.errors import Refusal
from guardian.phones import limits
from guardian.phones.addresses import Adapter, is_kept_apart, likeliest_first
from guardian.phones.advice import if_nobody_arrives
from guardian.phones.allowance import Allowance
from guardian.phones.exchange import Listeners
from guardian.phones.gate import Gate
from guardian.phones.server import PhoneServer
from guardian.phones.site import Published
from tests.browser import until

HOTSPOT = Adapter("en0", "192.0.0.2", "wifi")


@pytest.mark.parametrize(
    ("unreachable", "reachable"),
    [
        (("vEthernet (Default Switch)", "172.25.16.1", "cable"), ("vEthernet (External)", "192.168.1.9", "cable")),
        (("vEthernet (Standardswitch)", "172.25.16.1", "cable"), ("vEthernet (New Virtual)", "172.16.0.9", "cable")),
        (("Ethernet 2", "192.168.56.1", "cable"), ("Ethernet", "192.168.56.9", "cable")),
        (("Ethernet 2", "192.168.56.1", "cable"), ("Tailscale", "100.101.1.2", "other")),
        (("bridge100", "10.211.55.2", "cable"), ("en5", "10.0.0.7", "cable")),
        (("Local Area Connection* 2", "192.168.137.1", "wifi"), ("Ethernet", "10.0.0.7", "cable")),
        (HOTSPOT, ("en5", "10.0.0.7", "cable")),
    ],
)
def test_the_address_that_phones_can_reach_comes_first(unreachable, reachable):
    assert likeliest_first([Adapter(*unreachable), Adapter(*reachable)])[0] == reachable


def test_a_hotspot_that_keeps_devices_apart_matters_unless_another_network_is_in_the_room():
    cable, vpn = Adapter("en5", "10.0.0.7", "cable"), Adapter("utun4", "100.101.1.2", "virtual")

    assert is_kept_apart([HOTSPOT, vpn], vpn.address) and is_kept_apart([HOTSPOT, cable], HOTSPOT.address)
    assert not is_kept_apart([HOTSPOT, cable], cable.address) and not is_kept_apart([vpn], vpn.address)


def test_the_card_says_that_a_hotspot_keeps_devices_apart(table, adapters, monkeypatch):
    monkeypatch.setattr(PhoneServer, "listen", lambda *_, **__: None)
    table.click("Invite phones")

    adapters[:] = [HOTSPOT]
    table.host.follow_network()

    assert "keeps its devices apart" in table.seen() and "192.0.0.2 · Unreachable hotspot" in table.seen()


@pytest.mark.parametrize("system", ["win32", "darwin", "linux"])
def test_the_advice_is_for_the_system_in_use(system):
    own = {"win32": "not an administrator", "darwin": "System Settings", "linux": "TCP port 8642"}

    advice = if_nobody_arrives(system, 8642)

    assert [each for each, words in own.items() if words in advice] == [system]
    assert "Safari" in advice and "nearby devices" in advice
    assert ("Python" in advice) == (system != "linux")  # where a firewall lists programs, that is the launcher's name


def failing_once(monkeypatch, owner, name, error):
    def fail(*_, **__):
        monkeypatch.setattr(owner, name, real)
        raise error

    real = getattr(owner, name)
    monkeypatch.setattr(owner, name, fail)


def test_an_address_that_cannot_be_bound_yet_is_told_of_once_and_tried_again(table, adapters, wire, monkeypatch):
    def tentative(*_, **__):
        raise OSError(errno.EADDRNOTAVAIL, "Cannot assign requested address")

    home = adapters.pop()
    table.host.follow_network()
    adapters.append(home)
    with monkeypatch.context() as patch:
        patch.setattr(socket, "create_server", tentative)
        table.host.follow_network()
        assert "cannot be invited" in table.banner
        table.window.notices.clear()
        table.host.follow_network()
        assert not table.banner
        table.click("Invite phones")
        assert "keeps trying" in table.seen()

    table.host.follow_network()

    assert table.host.invitation.link == table.link and wire.get(table).status == 200
    assert "keeps trying" not in table.seen()


def test_a_listener_that_dies_is_opened_again_and_nobody_is_dropped(table, wire, monkeypatch):
    watcher, server = wire.connect(table), table.host._server
    failing_once(monkeypatch, socket.socket, "accept", OSError(errno.EINVAL, "Invalid argument"))
    with suppress(ConnectionError):
        socket.create_connection(table.host.network.endpoint).close()
    until(lambda: not server.hosts)

    table.host.follow_network()

    assert wire.get(table).status == 200 and "no seat" in watcher.tap("pause") and not table.banner


def test_the_laptop_stays_awake_until_every_phone_has_long_been_locked(table, wire):
    awake = table.opener.campaign.awake
    table.desk.clock.pause()
    assert not awake.wanted

    phone = wire.connect(table)
    until(lambda: awake.wanted)
    phone.listen().leave()
    until(lambda: not table.host.callers)
    assert awake.wanted
    table.opener.phones.lull.start(0)
    until(lambda: not awake.wanted)
    wire.connect(table)
    until(lambda: awake.wanted)
    table.host.stop()

    assert not awake.wanted


class Served:
    """A server with no window, and plain connections to it."""

    def __init__(self, stack):
        self.stack, self.gate = stack, Gate("s" * 22, ())
        self.server = PhoneServer(self.gate, "", Listeners(print, print, print))
        stack.callback(self.server.close)
        self.server.listen("127.0.0.1", 0)

    def connect(self):
        return self.stack.enter_context(socket.create_connection(("127.0.0.1", self.server.port), 10))

    def ask(self, path="/"):
        connection = self.connect()
        connection.sendall(f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{self.server.port}\r\n\r\n".encode())
        return connection

    def is_answered(self):
        with suppress(ConnectionError):
            return b"200 OK" in self.ask().recv(99)

    def ask_for_picture(self, pictures):
        self.server.show(Published({}, pictures))
        return self.ask(f"/pictures/{self.gate.picture_pass}/key")


@pytest.fixture
def serve():
    with ExitStack() as stack:
        yield lambda: Served(stack)


def test_a_phone_that_hangs_up_while_being_accepted_does_not_stop_the_next(serve, monkeypatch):
    served = serve()  # first, since on Windows a new loop accepts a connection of its own
    failing_once(monkeypatch, socket.socket, "accept", ConnectionResetError())

    assert served.is_answered()


def test_an_address_that_is_not_ready_does_not_cost_the_campaign_its_port(serve, monkeypatch):
    server = serve().server
    server.port = 0
    failing_once(monkeypatch, socket, "create_server", OSError(errno.EADDRNOTAVAIL, "Cannot assign"))

    with pytest.raises(Refusal, match="not one of this computer's addresses"):
        server.listen("127.0.0.1", 8642, or_any_port=True)


@pytest.mark.parametrize("limit", ["CONNECTIONS", "CONNECTIONS_PER_ADDRESS"])
def test_connections_are_limited_and_one_that_leaves_makes_room(serve, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    served = serve()
    first, _ = served.connect(), served.connect()

    assert not served.is_answered()
    first.close()
    assert until(served.is_answered)


@pytest.mark.parametrize("sent", [b"", b"GET / HT"])
def test_a_connection_that_asks_for_nothing_is_closed(serve, monkeypatch, sent):
    monkeypatch.setattr(limits, "PATIENCE", 0.05)
    connection = serve().connect()

    connection.sendall(sent)

    assert connection.recv(1) == b""


def test_a_device_that_does_not_take_its_picture_loses_its_place(serve, monkeypatch):
    monkeypatch.setattr(limits, "FETCH", 0.2)
    monkeypatch.setattr(limits, "CONNECTIONS", 1)
    served = serve()

    served.ask_for_picture(lambda key: bytes(30_000_000))  # more than every buffer on the way can hold

    assert until(served.is_answered)


def test_play_goes_on_for_an_address_that_has_used_up_its_files(table, wire, monkeypatch):
    monkeypatch.setattr(limits, "FILES", 1)
    monkeypatch.setattr(limits, "FILES_PER_SECOND", 0.001)

    watcher = wire.connect(table)

    assert all("no seat" in watcher.tap("pause") for _ in range(3))


def test_files_past_the_allowance_wait_their_turn(serve, monkeypatch):
    monkeypatch.setattr(limits, "FILES", 2)
    monkeypatch.setattr(limits, "FILES_PER_SECOND", 0.001)
    served = serve()
    assert served.is_answered() and served.is_answered()

    (third := served.ask()).settimeout(0.1)

    with pytest.raises(TimeoutError):
        third.recv(1)


def test_an_allowance_comes_back_with_time_but_only_up_to_its_burst(monkeypatch):
    monkeypatch.setattr("guardian.phones.allowance.time", clock := type("Clock", (), {"monotonic": lambda: 0}))
    allowance = Allowance(2, 4)
    assert [allowance.take() for _ in range(4)] == [0, 0, 0.25, 0.5]

    clock.monotonic = lambda: 100

    assert [allowance.take() for _ in range(3)] == [0, 0, 0.25]


def test_few_pictures_are_read_at_a_time(serve):
    served, begun, go_on = serve(), [], threading.Event()
    asking = [served.ask_for_picture(lambda key: begun.append(key) or (go_on.wait(10) and b"x")) for _ in range(5)]

    until(lambda: served.is_answered() and len(begun) >= limits.PICTURES_READ)
    at_once = len(begun)
    go_on.set()

    assert at_once == limits.PICTURES_READ and all(b"200 OK" in each.recv(99) for each in asking)
