"""A device without a browser: it speaks to the test's own server over loopback, and can say what no page would."""

import asyncio
import json
import re
import secrets
from contextlib import suppress

import aiohttp

from guardian.phones.exchange import TICKET
from tests.browser import until


class Wire:
    def __init__(self):
        self.loop = asyncio.new_event_loop()
        self.run = self.loop.run_until_complete
        self.session = self.run(self._session())
        self.devices = []

    async def _session(self):
        return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))

    async def ask(self, address, method, path, body=None, **headers):
        async with self.session.request(method, f"http://{address}{path}", data=body, headers=headers) as response:
            response.body = await response.read()
            return response

    def get(self, app, path="/", method="GET", **headers):
        return self.run(self.ask(app.host.invitation.address, method, path, **headers))

    def connect(self, app, **hello):
        self.devices.append(Device(self, app.host.invitation.address, hello or {"secret": app.host.gate.secret}))
        return self.devices[-1]

    def seat(self, app, seat):
        device = self.connect(app)
        device.tap("sit", seat=seat)
        app.press("F6")
        return device

    def close(self):
        for device in self.devices:
            device.leave()
        self.run(self.session.close())
        self.loop.close()


class Device:
    def __init__(self, wire, address, hello):
        self.wire, self.address, self.run, self.heard, self.parts = wire, address, wire.run, [], {}
        self.ticket, self._is_awake = "", True
        self.greeting = json.loads(
            self.run(self.post("/join", json.dumps({"device": secrets.token_hex(16)} | hello))).body
        )
        self.ticket = self.greeting.get("ticket", "")
        self._asking = wire.loop.create_task(self._keep_asking())

    def post(self, path, body=None):
        headers = {"Origin": f"http://{self.address}", TICKET: self.ticket}
        return self.wire.ask(self.address, "POST", path, body, **headers)

    async def _keep_asking(self):
        with suppress(aiohttp.ClientError):
            while self._is_awake and (reply := await self.post("/news")).ok:
                news = json.loads(reply.body)
                self.heard += [{"parts": news["parts"]}, *news["notes"]]
                self.parts |= news["parts"]

    def send(self, text):
        return self.run(self.post("/tap", text)).status

    def fall_asleep(self):
        """It asks for no more, and says no goodbye."""
        self._is_awake = False

    def leave(self):
        self.run(asyncio.sleep(0.01))  # until its request for news is on its way
        self._asking.cancel()
        self.run(asyncio.wait([self._asking]))

    def listen(self):
        self.run(asyncio.sleep(0.002))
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

    def open_roll(self, steward):
        self.tap("turn", steward=steward)
        return self

    def roll(self, pool, **fields):
        until(lambda: self.form("roll")["pool"] == str(pool))
        return self.tap("roll", **self.form("roll") | fields)

    def is_dropped(self):
        return until(lambda: self.listen()._asking.done())
