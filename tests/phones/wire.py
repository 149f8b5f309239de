"""A device without a browser: it speaks to the test's own server over loopback, and can say what no page would."""

import asyncio
import json
import re
import secrets
from contextlib import suppress

import aiohttp

from tests.browser import until


class Wire:
    def __init__(self):
        self.loop = asyncio.new_event_loop()
        self.run = self.loop.run_until_complete
        self.session = self.run(self._session())
        self.devices = []

    async def _session(self):
        return aiohttp.ClientSession()

    def get(self, app, path="/", **headers):
        async def fetch():
            async with self.session.get(f"http://{app.host.invitation.address}{path}", headers=headers) as response:
                await response.read()
                return response

        return self.run(fetch())

    def connect(self, app, **hello):
        self.devices.append(Device(self, app.host.invitation.address, hello or {"secret": app.host.gate.secret}))
        return self.devices[-1]

    def seat(self, app, seat):
        device = self.connect(app)
        device.tap("sit", seat=seat)
        app.press("F6")
        return device

    def close(self):
        self.run(self.session.close())
        self.loop.close()


class Device:
    def __init__(self, wire, address, hello):
        self.run, self.heard, self.parts = wire.run, [], {}
        self.socket = self.run(wire.session.ws_connect(f"http://{address}/socket", origin=f"http://{address}"))
        self.send(json.dumps({"device": secrets.token_hex(16)} | hello))
        self.greeting = self.hears(lambda message: "welcome" in message or "denied" in message)

    def send(self, text):
        with suppress(ConnectionError):
            self.run(self.socket.send_str(text))

    def listen(self):
        with suppress(TimeoutError):
            while (message := self.run(self.socket.receive(0.002))).type is aiohttp.WSMsgType.TEXT:
                self.heard.append(json.loads(message.data))
                self.parts |= self.heard[-1].get("parts", {})
        return self

    def hears(self, wanted):
        return until(lambda: next(filter(wanted, self.listen().heard), None))

    def sees(self, text):
        until(lambda: text in json.dumps(self.listen().parts, ensure_ascii=False), lambda: f"{text} in {self.parts}")

    def tap(self, action, id=None, **fields):
        """The table's answer."""
        id, self.heard = id or secrets.token_hex(8), []
        self.send(json.dumps({"id": id, "action": action, "fields": {k: str(v) for k, v in fields.items()}}))
        return self.hears(lambda message: message.get("answer") == id)["say"]

    def form(self, action):
        """What the page's own form or button for that action would send."""

        def found():
            sends = re.findall(
                rf'"data-action", "{action}"\], \["data-fields", (".*?}}")', json.dumps(self.listen().parts)
            )
            return sends and json.loads(json.loads(sends[0]))

        return until(found)

    def roll(self, pool, **fields):
        until(lambda: self.form("roll")["pool"] == str(pool))
        return self.tap("roll", **self.form("roll") | fields)

    def is_dropped(self):
        return until(lambda: self.listen().socket.closed)
