"""A server on loopback between an agent program and its provider. It holds the real key, and counts the tokens."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import h11
import httpx2

from trueup.agents.model_calls import ModelCall, call_in
from trueup.sandbox.proxy import Host, own_proxy

_KEY_HEADERS = ("authorization", "x-api-key", "x-goog-api-key")
_OWN_HEADERS = ("host", "connection", "keep-alive", "transfer-encoding", "accept-encoding", "expect")
"""These describe one connection, so each side gets its own."""
_CONNECT_SECONDS = 30
_NOT_THE_AGENTS_FAULT = (401, 402, 403, 429, *range(500, 600))


@dataclass(frozen=True)
class Upstream:
    """A provider's server, as one program is to reach it."""

    url: str = field(repr=False)
    variables: tuple[str, ...]
    """Where the program reads the server's address."""
    keys: Mapping[str, str] = field(repr=False)
    """For each stand-in that the program holds, the real key."""


@dataclass
class ModelRelay:
    upstream: Upstream
    calls: list[ModelCall]
    port: int = 0
    trouble: str | None = None
    """Why the latest call failed, if that was through no fault of the agent's."""

    @property
    def host(self) -> Host:
        return Host("127.0.0.1", self.port)

    @property
    def address(self) -> str:
        return f"http://{self.host}{urlsplit(self.upstream.url).path.rstrip('/')}"


@contextlib.asynccontextmanager
async def model_relay(upstream: Upstream, calls: list[ModelCall]) -> AsyncIterator[ModelRelay]:
    """Serve one attempt. Each call that the provider charges for is added to `calls`."""
    relay, serving = ModelRelay(upstream, calls), set[asyncio.Future[None]]()
    transport = httpx2.AsyncHTTPTransport(proxy=own_proxy(Host.parse(upstream.url).name))
    timeout = httpx2.Timeout(None, connect=_CONNECT_SECONDS)
    async with httpx2.AsyncClient(timeout=timeout, transport=transport) as client:

        def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            job = asyncio.ensure_future(_Exchange(relay, reader, writer).serve(client))
            serving.add(job)
            job.add_done_callback(lambda _: writer.close())
            job.add_done_callback(serving.discard)

        server = await asyncio.start_server(accept, "127.0.0.1", 0)
        relay.port = server.sockets[0].getsockname()[1]
        try:
            yield relay
        finally:
            server.close()
            for job in serving:
                job.cancel()
            await asyncio.gather(*serving, return_exceptions=True)


class _Exchange:
    """One request of the program's, and the reply to it."""

    def __init__(self, relay: ModelRelay, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._relay, self._reader, self._writer, self._http = relay, reader, writer, h11.Connection(h11.SERVER)

    async def serve(self, client: httpx2.AsyncClient) -> None:
        with contextlib.suppress(OSError, ValueError, h11.ProtocolError, httpx2.InvalidURL):
            if isinstance(request := await self._next(), h11.Request):
                await self._answer(request, client)

    async def _answer(self, request: h11.Request, client: httpx2.AsyncClient) -> None:
        upstream = self._relay.upstream
        given = {name.decode(): value.decode("latin-1") for name, value in request.headers}
        if "upgrade" in given:  # Codex tries a WebSocket first, and on this status uses HTTP at once.
            return await self._refuse(426, "Use HTTP.")
        headers = {name: value for name, value in given.items() if name not in _OWN_HEADERS}
        for name in headers.keys() & _KEY_HEADERS:
            scheme, space, key = headers[name].rpartition(" ")
            headers[name] = scheme + space + upstream.keys.get(key, key)
        url = httpx2.URL(upstream.url).copy_with(raw_path=request.target)
        body = self._body() if given.keys() & {"content-length", "transfer-encoding"} else None
        try:
            async with client.stream(request.method.decode(), url, headers=headers, content=body) as reply:
                if body:  # A program also probes the server, and minds no answer to that.
                    is_trouble = reply.status_code in _NOT_THE_AGENTS_FAULT
                    self._relay.trouble = f"{url.host} answered with status {reply.status_code}" if is_trouble else None
                return await self._pass_on(reply)
        except httpx2.HTTPError:
            self._relay.trouble = f"{url.host} could not be reached"
            return await self._refuse(502, f"{self._relay.trouble}.")

    async def _pass_on(self, reply: httpx2.Response) -> None:
        unpacked = (*_OWN_HEADERS, "content-length", "content-encoding")
        headers = [(name, value) for name, value in reply.headers.raw if name.decode().lower() not in unpacked]
        await self._send(h11.Response(status_code=reply.status_code, headers=[*headers, (b"connection", b"close")]))
        seen = bytearray()
        try:
            async for data in reply.aiter_bytes():
                seen += data
                await self._send(h11.Data(data))
        finally:  # A call that is cut off is charged for too.
            if reply.request.method == "POST" and (call := call_in(bytes(seen), self._relay.upstream.url)):
                self._relay.calls.append(call)
        await self._send(h11.EndOfMessage())

    async def _refuse(self, status: int, text: str) -> None:
        headers = [("content-length", str(len(text.encode()))), ("connection", "close")]
        await self._send(h11.Response(status_code=status, headers=headers))
        await self._send(h11.Data(text.encode()))
        async for _ in self._body():  # Closing on unread data would reset the connection, and lose the reply.
            pass

    async def _body(self) -> AsyncIterator[bytes]:
        while self._http.their_state is h11.SEND_BODY and isinstance(event := await self._next(), h11.Data):
            yield bytes(event.data)

    async def _next(self) -> object:
        while (event := self._http.next_event()) is h11.NEED_DATA:
            self._http.receive_data(await self._reader.read(2**16))
        return event

    async def _send(self, event: h11.Event) -> None:
        self._writer.write(self._http.send(event) or b"")
        await self._writer.drain()
