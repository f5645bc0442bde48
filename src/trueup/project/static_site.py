"""Serving a built site on loopback, so that its routes and root-relative links work as they will when deployed."""

import contextlib
import threading
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from trueup.browser.local_files import serve
from trueup.browser.source import PageSource
from trueup.core.errors import InputError


@contextlib.contextmanager
def static_site(root: Path) -> Iterator[str]:
    """Yields the site's origin. It answers as the rig does for a local page, and from nowhere but `root`."""
    if not root.is_dir():
        raise InputError(f"{root} is not a folder. Build the site first, or correct root.")
    source = PageSource.local(root, "index.html")

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            found = None
            with contextlib.suppress(InputError):
                found = serve(source, self.path, navigation="text/html" in self.headers.get("Accept", ""))
            body, kind = found or (b"Not found", "text/plain")
            with contextlib.suppress(ConnectionError):
                self.send_response(200 if found else 404)
                self.send_header("Content-Type", kind)
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write(body)

        def log_message(self, format: str, *arguments: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
