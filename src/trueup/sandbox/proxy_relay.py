"""Forward loopback connections in a sandbox to the proxy: `proxy_relay.py SOCKET HOST:PORT,... COMMAND...`.

It executes the command, and leaves a child that carries connections to the proxy's socket. It applies no policy, and
can import only the standard library.
"""

import contextlib
import os
import signal
import socket
import sys
import threading


def _pour(source: socket.socket, sink: socket.socket) -> None:
    with contextlib.suppress(OSError):
        while data := source.recv(2**16):
            sink.sendall(data)
    with contextlib.suppress(OSError):
        sink.shutdown(socket.SHUT_WR)


def _carry(client: socket.socket, path: str, target: str | None) -> None:
    with contextlib.suppress(OSError), client, socket.socket(socket.AF_UNIX) as proxy:
        proxy.connect(path)
        if target:
            proxy.sendall(f"CONNECT {target} HTTP/1.1\r\n\r\n".encode())
            head = b""
            while not head.endswith(b"\r\n\r\n") and (byte := proxy.recv(1)):
                head += byte
            if not head.startswith(b"HTTP/1.1 200"):
                return
        sending = threading.Thread(target=_pour, args=(client, proxy))
        sending.start()
        _pour(proxy, client)
        sending.join()


def _listen(server: socket.socket, path: str, target: str | None) -> None:
    while True:
        threading.Thread(target=_carry, args=(server.accept()[0], path, target)).start()


def main(path: str, local: str, *command: str) -> None:
    servers: dict[str | None, socket.socket] = {}
    for target in filter(None, local.split(",")):
        with contextlib.suppress(OSError):
            servers[target] = socket.create_server(("127.0.0.1", int(target.rpartition(":")[2])))
    servers[None] = socket.create_server(("127.0.0.1", 0))
    if not (child := os.fork()):
        if os.fork():  # Twice, so that the command finds no child that it did not start.
            os._exit(0)
        os.closerange(0, 3)
        for where, server in servers.items():
            threading.Thread(target=_listen, args=(server, path, where)).start()
        threading.Event().wait()
    os.waitpid(child, 0)
    address = f"http://127.0.0.1:{servers[None].getsockname()[1]}"
    # Servers that the agent starts for itself are on the sandbox's own loopback.
    variables = {"http_proxy": address, "https_proxy": address, "no_proxy": "localhost,127.0.0.1,::1"}
    variables |= {name.upper(): value for name, value in variables.items()} | {"NODE_USE_ENV_PROXY": "1"}
    for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored_by_python, signal.SIG_DFL)
    os.execvpe(command[0], command, {**os.environ, **variables})


if __name__ == "__main__":
    main(*sys.argv[1:])
