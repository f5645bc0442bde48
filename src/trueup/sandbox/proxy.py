"""A sandbox's only network access: an HTTP proxy on a Unix socket that connects only to allowed hosts."""

import asyncio
import base64
import contextlib
import re
import sys
import tempfile
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

from trueup.core.errors import InputError
from trueup.sandbox.process import shell_command

PYTHON = (Path(sys.executable).resolve(), Path(sys.base_prefix))
"""What runs the relay."""

_RELAY = Path(__file__).with_name("proxy_relay.py")
_LOOPBACK = ("localhost", "127.0.0.1")
_WEB_PORTS = (80, 443)
_CONNECT_SECONDS = 30
_MOST_CONNECTIONS = 64
_MOST_NOTED = 20
_Stream = tuple[asyncio.StreamReader, asyncio.StreamWriter]


@dataclass(frozen=True)
class Host:
    name: str
    port: int | None
    """None allows ports 80 and 443."""

    @classmethod
    def parse(cls, text: str) -> "Host":
        """Parse HOST, HOST:PORT, *.HOST, or a URL."""
        with contextlib.suppress(ValueError):
            parts = urlsplit(text.strip() if "://" in text else f"//{text.strip()}")
            if parts.hostname and re.fullmatch(r"(\*\.)?[a-z0-9_-]+(\.[a-z0-9_-]+)*|[0-9a-f:]+", parts.hostname):
                return cls(parts.hostname, parts.port)
        raise InputError(f"{text!r} is not a host. Write it like api.example.com, localhost:8000 or *.example.com.")

    def allows(self, name: str, port: int) -> bool:
        is_named = name.endswith(self.name[1:]) if self.name.startswith("*.") else name == self.name
        return is_named and (port == self.port if self.port else port in _WEB_PORTS)

    def __str__(self) -> str:
        return _address(self.name, self.port) if self.port else self.name


@dataclass
class Gateway:
    hosts: Sequence[Host]
    socket: Path
    refused: set[str] = field(default_factory=set)
    unreachable: set[str] = field(default_factory=set)
    """Hosts on the list that did not answer."""

    @property
    def read(self) -> list[Path]:
        """What the relay needs inside the sandbox."""
        return [_RELAY, self.socket.parent, *PYTHON]

    def wrap(self, command: str | Sequence[str]) -> list[str]:
        """The command, run through the relay.

        Loopback ports are forwarded directly, since clients often skip a proxy there.
        """
        local = ",".join(str(host) for host in self.hosts if host.name in _LOOPBACK and host.port)
        words = shell_command(command) if isinstance(command, str) else command
        return [str(PYTHON[0]), "-I", "-S", str(_RELAY), str(self.socket), local, *words]


@contextlib.asynccontextmanager
async def gateway(hosts: Sequence[Host]) -> AsyncIterator[Gateway]:
    # A socket's path has about 100 bytes, which a TMPDIR may use up.
    parent = tempfile.gettempdir() if len(tempfile.gettempdir()) < 70 else "/tmp"
    with tempfile.TemporaryDirectory(prefix="trueup-", dir=parent) as name:
        gate = Gateway(hosts, Path(name).resolve() / "proxy")
        serving: set[asyncio.Future[None]] = set()

        def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            if len(serving) >= _MOST_CONNECTIONS:
                return writer.close()
            job = asyncio.ensure_future(_serve(gate, (reader, writer)))
            serving.add(job)
            job.add_done_callback(lambda _: writer.close())
            return job.add_done_callback(serving.discard)

        server = await asyncio.start_unix_server(accept, gate.socket)
        try:
            yield gate
        finally:
            server.close()
            for job in serving:
                job.cancel()
            await asyncio.gather(*serving, return_exceptions=True)


async def _serve(gate: Gateway, client: _Stream) -> None:
    reader, writer = client
    try:
        first, *headers = (await reader.readuntil(b"\r\n\r\n")).decode("latin-1").split("\r\n")[:-2]
        method, target, version = first.split(" ")
        url = urlsplit(f"//{target}" if method == "CONNECT" else target)
        name, port = url.hostname or "", url.port or 80
        if not re.fullmatch(r"[a-z0-9_.:-]+", name) or url.scheme not in ("", "http"):
            raise ValueError(target)
    except (ValueError, OSError, EOFError, asyncio.LimitOverrunError):
        return writer.write(_reply("400 Bad Request", "This is a proxy. Send CONNECT, or a whole http:// address."))
    address = _address(name, port)
    if not any(host.allows(name, port) for host in gate.hosts):
        if len(gate.refused) < _MOST_NOTED:
            gate.refused.add(address)
        return writer.write(_reply("403 Forbidden", f"{address} is not among the hosts that this agent may reach."))
    try:
        server = await asyncio.wait_for(_connect(name, port), _CONNECT_SECONDS)
    except (OSError, EOFError, ValueError, asyncio.LimitOverrunError):
        if len(gate.unreachable) < _MOST_NOTED:
            gate.unreachable.add(address)
        return writer.write(_reply("502 Bad Gateway", f"{address} cannot be reached."))
    gate.unreachable.discard(address)
    with contextlib.closing(server[1]):
        if method == "CONNECT":
            writer.write(b"HTTP/1.1 200 Connection established\r\n\r\n")
        else:
            kept = [line for line in headers if not re.match(r"(?i)(proxy-[\w-]+|connection|host):", line)]
            path = (url.path or "/") + (f"?{url.query}" if url.query else "")
            lines = [f"{method} {path} {version}", f"Host: {name if port == 80 else address}", *kept]
            server[1].write("\r\n".join([*lines, "Connection: close", "", ""]).encode("latin-1"))
        sending = asyncio.ensure_future(_pour(reader, server[1]))
        try:
            await _pour(server[0], writer)
        finally:
            sending.cancel()
    return None


def own_proxy(name: str) -> str | None:
    """The URL of the proxy through which the user reaches this host, if there is one."""
    outer = None if name in _LOOPBACK or proxy_bypass(name) else getproxies().get("https")
    return f"http://{outer}" if outer and "://" not in outer else outer or None


async def _connect(name: str, port: int) -> _Stream:
    """Open a connection, through the user's own proxy if one is configured."""
    if not (outer := own_proxy(name)):
        return await asyncio.open_connection(name, port)
    via, address = urlsplit(outer), _address(name, port)
    is_secure = via.scheme == "https"
    reader, writer = await asyncio.open_connection(via.hostname, via.port or _WEB_PORTS[is_secure], ssl=is_secure)
    login = base64.b64encode(unquote(f"{via.username}:{via.password or ''}").encode()).decode()
    credentials = f"Proxy-Authorization: Basic {login}\r\n" if via.username else ""
    writer.write(f"CONNECT {address} HTTP/1.1\r\nHost: {address}\r\n{credentials}\r\n".encode())
    if (await reader.readuntil(b"\r\n\r\n")).split()[1:2] != [b"200"]:
        writer.close()
        raise ConnectionRefusedError
    return reader, writer


async def _pour(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
    with contextlib.suppress(OSError):
        while data := await source.read(2**16):
            sink.write(data)
            await sink.drain()
        if sink.can_write_eof():
            sink.write_eof()


def _address(name: str, port: int) -> str:
    return f"[{name}]:{port}" if ":" in name else f"{name}:{port}"


def _reply(status: str, text: str) -> bytes:
    return f"HTTP/1.1 {status}\r\nContent-Length: {len(text) + 1}\r\nConnection: close\r\n\r\n{text}\n".encode()
