"""Serve the site to the user's browser, and refuse requests from other sites that it has open."""

import contextlib
import errno
import ipaddress
import json
import os
import socket
import socketserver
import threading
from collections.abc import Iterator, Sequence
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit

from trueup.core.errors import InputError, TrueupError
from trueup.runs.store import PAIRWISE_FILE, RUN_FILE, TRIAL_FILE, keys_of
from trueup.viewer.site.contents import INDEX, RunSite, open_runs
from trueup.viewer.site.index import votes_data
from trueup.viewer.site.votes import take_vote

USUAL_PORT = 8787
_VOTE_BYTES = 1000
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".csv": "text/csv; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".ttf": "font/ttf",
    ".jpg": "image/jpeg",
    **{f".{kind}": f"image/{kind}" for kind in ("png", "jpeg", "webp", "gif", "avif")},
}
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    # Data comes as scripts, which any site could otherwise include and so read.
    "Cross-Origin-Resource-Policy": "same-origin",
    "Content-Security-Policy": "frame-ancestors 'self'",
}


class _Server(ThreadingHTTPServer):
    request_queue_size = 64
    allow_reuse_address = os.name != "nt"

    def __init__(self, folders: Sequence[Path], site: RunSite, host: str, port: int) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        self.site, self.host, self._folders = site, host, folders
        self._seen, self._reading = _signature(site), threading.Lock()
        super().__init__((host, port), _Handler)

    def server_bind(self) -> None:
        """Bind without looking up this machine's name, as the parent class does, which can take seconds."""
        socketserver.TCPServer.server_bind(self)

    def catch_up(self) -> None:
        """Read the run again if it has changed, as a run in progress does."""
        with self._reading:
            if (now := _signature(self.site)) != self._seen:
                self.site, self._seen = RunSite(open_runs(self._folders), with_hidden=True, served=True), now


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    protocol_version = "HTTP/1.1"
    timeout = 60
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        address = self.path.partition("?")[0].removeprefix("/") or "index.html"
        is_foreign = self.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site") and address != "index.html"
        if not self._is_our_host() or is_foreign:
            return self._refuse(HTTPStatus.FORBIDDEN, "Only the viewer's own pages may ask for this.")
        try:
            if address == INDEX:
                self.server.catch_up()
            body = self.server.site.read(address)
        except (TrueupError, OSError) as error:
            return self._refuse(HTTPStatus.INTERNAL_SERVER_ERROR, str(error))
        if body is None:
            return self._refuse(HTTPStatus.NOT_FOUND, "The site has no such file.")
        is_lasting = "/pictures/" in address or "/fonts/" in address or address.endswith(".ttf")
        return self._send(HTTPStatus.OK, body, PurePosixPath(address).suffix, is_lasting=is_lasting)

    do_HEAD = do_GET

    def do_POST(self) -> None:
        if not self._is_our_host() or self.headers.get("Origin") != f"http://{self.headers['Host']}":
            return self._refuse(HTTPStatus.FORBIDDEN, "Votes are taken only from the viewer's own pages.")
        if self.path != "/votes":
            return self._refuse(HTTPStatus.NOT_FOUND, "The site has no such file.")
        length = self.headers.get("Content-Length", "")
        if not (length.isdecimal() and len(length) < 9 and int(length) <= _VOTE_BYTES):
            return self._refuse(HTTPStatus.BAD_REQUEST, f"A vote states its length, of {_VOTE_BYTES} bytes at most.")
        try:
            is_new = take_vote(self.server.site, self.rfile.read(int(length)))
        except TrueupError as error:
            status = HTTPStatus.BAD_REQUEST if isinstance(error, InputError) else HTTPStatus.INTERNAL_SERVER_ERROR
            return self._refuse(status, str(error))
        reply = votes_data(self.server.site.run) | {"saved": is_new}
        return self._send(HTTPStatus.OK, json.dumps(reply).encode(), ".json")

    def log_message(self, format: str, *arguments: object) -> None:
        pass

    def _is_our_host(self) -> bool:
        """Whether the Host header names this server, as a guard against DNS rebinding.

        Any port is allowed, for tunnels.
        """
        try:
            name = urlsplit(f"//{self.headers.get('Host', '')}").hostname or ""
            if name in ("localhost", self.server.host.lower()):
                return True
            bound = ipaddress.ip_address(self.server.socket.getsockname()[0])
            return ipaddress.ip_address(name).is_loopback or not bound.is_loopback
        except ValueError:
            return False

    def _refuse(self, status: HTTPStatus, why: str) -> None:
        self.close_connection = True
        self._send(status, why.encode(errors="replace"), ".txt")

    def _send(self, status: HTTPStatus, body: bytes, suffix: str, *, is_lasting: bool = False) -> None:
        self.send_response(status)
        own = {"Content-Type": _TYPES[suffix], "Content-Length": str(len(body))}
        own["Cache-Control"] = "private, max-age=3600" if is_lasting else "no-store"
        own |= {"Connection": "close"} if self.close_connection else {}
        for name, value in (_HEADERS | own).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)


@contextlib.contextmanager
def serving(folders: Sequence[Path], *, host: str = "127.0.0.1", port: int | None = None) -> Iterator[str]:
    """Serve the site and yield its address.

    The default port is the usual one, so that links last, or else any free one.
    """
    site = RunSite(open_runs(folders), with_hidden=True, served=True)
    site.read(INDEX)
    try:
        try:
            server = _Server(folders, site, host, USUAL_PORT if port is None else port)
        except OSError as error:
            if port is not None or error.errno != errno.EADDRINUSE:
                raise
            server = _Server(folders, site, host, 0)
    except (OSError, TypeError) as error:
        cause = getattr(error, "strerror", error)
        raise InputError(
            f"Cannot listen on {host}:{port or USUAL_PORT}: {cause}. Choose another --port or --host."
        ) from None
    name = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    with server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://{name}:{server.server_address[1]}/"
        finally:
            server.shutdown()


def _signature(site: RunSite) -> list[tuple[int, int] | None]:
    def stamp(path: str) -> tuple[int, int] | None:
        try:
            found = os.stat(path)  # noqa: PTH116 - a Path for each of thousands of trials costs more than the call.
        except OSError:
            return None
        return found.st_mtime_ns, found.st_size

    run = site.run
    homes = {agent.name: run.origins.get(agent.name, (run.folder, agent.name)) for agent in run.manifest.agents}
    paths = [f"{root}/{name}" for root, _ in homes.values() for name in (RUN_FILE, PAIRWISE_FILE)]
    paths += [
        f"{homes[key.agent][0]}/{key._replace(agent=homes[key.agent][1]).folder}/{TRIAL_FILE}"
        for key in keys_of(run.manifest)
    ]
    return list(map(stamp, paths))
