"""What the server answers: the page's files, public pictures, the book, and each open page's own requests."""

import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple
from urllib.parse import quote

from aiohttp import web
from aiohttp.typedefs import Handler

from guardian.assets import asset
from guardian.errors import Refusal
from guardian.journal.album import media_type
from guardian.phones import limits
from guardian.phones.connection import Parts
from guardian.phones.exchange import Exchange, Listeners, Notes
from guardian.phones.gate import Gate
from guardian.phones.pairings import fingerprint
from guardian.phones.shelf import Shelf
from guardian.phones.traffic import Traffic

_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".woff2": "font/woff2"}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)


class Published(NamedTuple):
    """All that devices may have just now."""

    pages: Mapping[str, Parts] = {}
    """Each device's whole page, by its fingerprint."""
    pictures: Callable[[str], bytes | None] = lambda key: None
    """A picture by its name, if players may see it. It is called on a worker thread."""
    shelf: Shelf | None = None


class Site:
    """Used only on the server's thread."""

    def __init__(self, gate: Gate, style: str, listeners: Listeners) -> None:
        self.authorities: frozenset[str] = frozenset()
        self._published = Published()
        self._press = ThreadPoolExecutor(1, "phones-book")
        files = (path for path in asset("phones").iterdir() if path.suffix in _TYPES)
        self._files = {path.name: (path.read_bytes(), _TYPES[path.suffix]) for path in files}
        self._files["game.css"] = (style.encode(), "text/css")
        self._files["icon.svg"] = (asset("icons/guardian.svg").read_bytes(), "image/svg+xml")
        self._version = fingerprint(repr(sorted(self._files.items())))[:12]
        self.exchange = Exchange(gate, self._version, listeners)
        self.traffic = Traffic(self.exchange.knows)

    def application(self) -> web.Application:
        middlewares = (self.traffic.pace, self._check_source)
        application = web.Application(middlewares=middlewares, client_max_size=limits.MESSAGE_BYTES)
        application.router.add_post("/join", self.exchange.join)
        application.router.add_post("/news", self.exchange.news)
        application.router.add_post("/tap", self.exchange.tap)
        application.router.add_get("/pictures/{pass}/{key}", self._picture)
        application.router.add_get("/book/{pass}/{name}", self._book)
        application.router.add_get("/{name:[^/]*}", self._file)
        application.on_response_prepare.append(self._add_policy)
        return application

    def show(self, published: Published, notes: Notes) -> None:
        self._published = published
        self.exchange.show(published.pages, notes)

    def close(self) -> None:
        self.exchange.drop_everyone()
        self._press.shutdown(wait=False, cancel_futures=True)

    @web.middleware
    async def _check_source(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Another site's page gets nothing, even under a name that it has pointed at this laptop."""
        host = request.headers.get("Host", "").lower()
        if host not in self.authorities:
            raise web.HTTPMisdirectedRequest(text="Use the address that Guardian shows.")
        if request.headers.get("Origin", None if request.method == "POST" else f"http://{host}") != f"http://{host}":
            raise web.HTTPForbidden(text="Only Guardian's own page may ask for this.")
        return await handler(request)

    async def _add_policy(self, request: web.Request, response: web.StreamResponse) -> None:
        response.headers["Content-Security-Policy"] = _POLICY
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "same-origin"  # under no-referrer, a browser may blank a POST's Origin
        response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
        response.headers["Server"] = "Guardian"
        response.headers.setdefault("Cache-Control", "no-store")

    async def _file(self, request: web.Request) -> web.Response:
        if not (file := self._files.get(request.match_info["name"] or "index.html")):
            raise web.HTTPNotFound(text="There is no such page.")
        headers = {"Cache-Control": "no-cache", "ETag": f'"{self._version}"'}
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return web.Response(status=304, headers=headers)
        body, kind = file
        return web.Response(body=body, content_type=kind, charset="utf-8" if "text" in kind else None, headers=headers)

    async def _picture(self, request: web.Request) -> web.Response:
        allowed = self.exchange.gate.shows_pictures(request.match_info["pass"])
        if not (allowed and (content := await asyncio.to_thread(self._published.pictures, request.match_info["key"]))):
            raise web.HTTPNotFound(text="There is no such picture.")
        headers = {"Cache-Control": "private, max-age=14400"}
        return web.Response(body=content, content_type=media_type(content), headers=headers)

    async def _book(self, request: web.Request) -> web.Response:
        shelf, name = self._published.shelf, request.match_info["name"]
        if not (self.exchange.gate.shows_pictures(request.match_info["pass"]) and shelf and name in shelf.titles):
            raise web.HTTPNotFound(text="The book is not on offer just now.")
        self.traffic.spare(request)
        try:
            volume = await asyncio.get_running_loop().run_in_executor(self._press, shelf.volume, name)
        except Refusal as refusal:
            raise web.HTTPConflict(text=str(refusal)) from None
        finally:
            self.traffic.hurry(request, limits.FETCH_BOOK)
        disposition = "inline" if "read" in request.query else "attachment"
        headers = {"Content-Disposition": f"{disposition}; filename*=UTF-8''{quote(volume.file_name)}"}
        return web.Response(body=volume.pdf, content_type="application/pdf", headers=headers)
