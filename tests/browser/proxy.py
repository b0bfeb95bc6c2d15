"""A reverse proxy on loopback, which serves an app under a path prefix as JupyterHub does."""

import socket
import socketserver
from contextlib import contextmanager, suppress
from threading import Thread
from urllib.parse import urlsplit


def _pour(read, sink):
    with suppress(OSError, ValueError):  # either end may be closed
        while chunk := read(2**16):
            sink.sendall(chunk)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_RDWR)


@contextmanager
def proxied(url, prefix, *, strip):
    """Gives the app's new address, and a list of the paths asked for outside the prefix."""
    strays = []

    class Relay(socketserver.StreamRequestHandler):
        def handle(self):
            if not (first := self.rfile.readline()):
                return
            method, path, version = first.decode().split()
            head = b""
            while (line := self.rfile.readline()).strip():
                head += line.replace(b"keep-alive", b"close")  # each path must pass through here
            if not path.startswith(f"{prefix}/"):
                strays.append(path)
                self.wfile.write(b"HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n")
                return
            path = path.removeprefix(prefix) if strip else path
            with socket.create_connection(("127.0.0.1", urlsplit(url).port)) as app:
                app.sendall(f"{method} {path} {version}\r\n".encode() + head + b"\r\n")
                Thread(target=_pour, args=(self.rfile.read1, app), daemon=True).start()
                _pour(app.recv, self.connection)

    class Proxy(socketserver.ThreadingTCPServer):
        daemon_threads, request_queue_size = True, 64

    with Proxy(("127.0.0.1", 0), Relay) as proxy:
        Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{proxy.server_address[1]}{prefix}", strays
        finally:
            proxy.shutdown()
