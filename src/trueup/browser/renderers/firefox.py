"""The Firefox renderer, over WebDriver BiDi: `python -m trueup.browser.renderers.firefox BINARY SECONDS`."""

import base64
import contextlib
import itertools
import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urljoin
from xml.etree import ElementTree

from websockets.sync.client import ClientConnection, connect

from trueup.browser.local_files import serve
from trueup.browser.renderers.protocol import ANSWER, SCREENSHOT, RenderReply, RenderRequest
from trueup.browser.source import ORIGIN, PageSource
from trueup.core.limits import limits

_START_SECONDS = 90
_MOST_PIXELS = 32_000
"""Firefox takes no screenshot with a longer side."""


class _Refused(Exception):
    """Firefox answered a command with an error."""


class _Session:
    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket
        self._ids = itertools.count(1)

    def send(self, method: str, seconds: float, **params: Any) -> Any:
        id, give_up = next(self._ids), time.monotonic() + seconds
        self._socket.send(json.dumps({"id": id, "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv(max(0, give_up - time.monotonic())))).get("id") != id:
            pass
        if reply["type"] == "error":
            raise _Refused(f"{reply['error']}: {reply['message']}")
        return reply["result"]


@contextlib.contextmanager
def _proxy(source: PageSource) -> Iterator[int]:
    """Start a proxy that serves only the page's own files, so that no request goes further, and yield its port."""

    class ProxyHandler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            navigation = "text/html" in self.headers.get("Accept", "")
            found = serve(source, self.path, navigation=navigation) if self.path.startswith(f"{ORIGIN}/") else None
            body, kind = found or (b"Not found", "text/plain")
            self.send_response(200 if found else 404)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, format: str, *args: Any) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), ProxyHandler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


def _font_folders() -> list[str]:
    config = os.environ.get("FONTCONFIG_FILE")
    if not config:
        return []
    return [str(Path(config).parent), *(folder.text or "" for folder in ElementTree.parse(config).iter("dir"))]


def _preferences(port: int, request: RenderRequest) -> str:
    chosen = {
        "network.proxy.type": 1,
        **{f"network.proxy.{scheme}": "127.0.0.1" for scheme in ("http", "ssl")},
        **{f"network.proxy.{scheme}_port": port for scheme in ("http", "ssl")},
        "network.proxy.allow_hijacking_localhost": True,
        "network.proxy.failover_direct": False,
        "network.proxy.allow_bypass": False,
        "network.dns.disabled": True,
        "media.peerconnection.enabled": False,
        "dom.ipc.processPrelaunch.enabled": False,
        "ui.useOverlayScrollbars": 1,
        # Firefox's own sandbox lets a page's process read fonts only from the usual folders.
        "security.sandbox.content.read_path_whitelist": ",".join(f"{folder}/" for folder in _font_folders()),
        "layout.css.prefers-color-scheme.content-override": int(request.color_scheme == "light"),
    }
    return "".join(f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in chosen.items())


@contextlib.contextmanager
def _firefox(binary: str, preferences: str) -> Iterator[_Session]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        Path(profile, "user.js").write_text(preferences)
        line = [binary, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0", "about:blank"]
        process = subprocess.Popen(line, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
        try:
            port = _port(process, Path(profile, "WebDriverBiDiServer.json"))
            address = f"ws://127.0.0.1:{port}/session"
            with connect(address, proxy=None, max_size=None, ping_interval=None, close_timeout=1) as socket:
                yield _Session(socket)
        finally:
            process.kill()
            process.wait()


def _port(process: "subprocess.Popen[bytes]", note: Path) -> int:
    give_up = time.monotonic() + _START_SECONDS
    while process.poll() is None and time.monotonic() < give_up:
        with contextlib.suppress(OSError, ValueError):
            return int(json.loads(note.read_text())["ws_port"])
        time.sleep(0.1)
    raise SystemExit("Firefox did not start.")


def _show(session: _Session, url: str, request: RenderRequest, seconds: float) -> RenderReply:
    session.send("session.new", _START_SECONDS, capabilities={"alwaysMatch": {"unhandledPromptBehavior": "accept"}})
    context = session.send("browsingContext.create", _START_SECONDS, type="tab")["context"]
    size = {"width": request.width, "height": request.height}
    session.send("browsingContext.setViewport", seconds, context=context, viewport=size, devicePixelRatio=request.scale)
    try:
        session.send("browsingContext.navigate", seconds, context=context, url=url, wait="complete")
        script = Path(__file__).with_suffix(".js").read_text("utf-8")
        realm = {"context": context, "sandbox": "probes"}
        reply = session.send("script.evaluate", seconds, expression=script, target=realm, awaitPromise=True)
        if reply["type"] != "success":
            raise _Refused(reply["exceptionDetails"]["text"])
        facts = json.loads(reply["result"]["value"])
        height = min(max(facts["height"], request.height), limits().page_height, _MOST_PIXELS // request.scale)
        clip = {"type": "box", "x": 0, "y": 0, "width": request.width, "height": height}
        shot = session.send("browsingContext.captureScreenshot", seconds, context=context, origin="document", clip=clip)
    except TimeoutError:
        return RenderReply(format=1, failed=f"the page was still busy after {seconds:g} s")
    except _Refused as error:
        return RenderReply(format=1, failed=str(error))
    (request.out / SCREENSHOT).write_bytes(base64.b64decode(shot["data"]))
    return RenderReply(format=1, scale=request.scale, elements=facts["elements"], text=facts["text"])


def main(binary: str, seconds: str) -> None:
    request = RenderRequest.model_validate_json(sys.stdin.read())
    if request.site is None or request.entry is None:
        answer = RenderReply(format=1, failed="there is no page")
    else:
        source = PageSource.local(request.site, request.entry)
        for patience in (float(seconds), 2 * float(seconds)):  # Load must not lower a score, so a failure is retried.
            with _proxy(source) as port, _firefox(binary, _preferences(port, request)) as session:
                answer = _show(session, urljoin(source.url, request.state), request, patience)
            if not answer.failed:
                break
    (request.out / ANSWER).write_text(answer.model_dump_json(), "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
