"""Starting the app on loopback, and a browser for it. The browser tests use this too."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Playwright

ROOT = Path(__file__).parent.parent
# BAI_CHECKOUT points the browser tests at another version of the app.
_SERVED = Path(os.environ.get("BAI_CHECKOUT", ROOT))
COMMAND = (sys.executable, "-m", "streamlit", "run", str(_SERVED / "app.py"))


class App(NamedTuple):
    url: str
    pid: int


@contextmanager
def running_app(
    command: Sequence[str] = COMMAND, directory: Path = _SERVED, port: int = 0, base: str = ""
) -> Iterator[App]:
    port = port or free_port()
    flags = [f"--server.port={port}", "--server.address=127.0.0.1", "--server.headless=true"]
    flags.append(f"--server.baseUrlPath={base}")
    process = subprocess.Popen([*command, *flags], cwd=directory, stdout=subprocess.DEVNULL)
    try:
        deadline = time.monotonic() + 60
        while not answers(port, f"{base}/_stcore/health"):
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError("the app did not start")
            time.sleep(0.1)
        yield App(f"http://127.0.0.1:{port}", process.pid)
    finally:
        process.kill()
        process.wait()


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def answers(port: int, path: str = "/_stcore/health") -> bool:
    """The port opens before the app is loaded, so this waits for a reply."""
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection, suppress(OSError):
        connection.request("GET", path)
        return connection.getresponse().status == 200
    return False


def chromium_path() -> str | None:
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def launch_chromium(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=chromium_path(), args=["--disable-quic"])
