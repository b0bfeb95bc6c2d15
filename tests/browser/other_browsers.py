"""Firefox and WebKit as Debian ships them. Playwright drives only its own builds of these."""

import json
import os
import shutil
import signal
import subprocess
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from itertools import count

from websockets.sync.client import connect

from benchmarks.server import free_port
from tests.browser.driving import need

PATIENCE = 120


def patiently(attempt, *errors):
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            return attempt()
        except errors:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.2)


@contextmanager
def running(*command, **options):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(command, start_new_session=True, **quiet | options)
    try:
        yield process
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


@contextmanager
def firefox(folder):
    """Yields (visit, evaluate), by WebDriver BiDi, which needs no separate driver."""
    program = need(
        shutil.which("firefox-esr") or shutil.which("firefox"), "Firefox is missing: install it"
    )
    # With no name lookups, it cannot call home.
    (folder / "user.js").write_text('user_pref("network.dns.disabled", true);')
    port, numbers = free_port(), count()
    flags = ("--headless", "--no-remote", "--profile", folder, f"--remote-debugging-port={port}")
    with (
        running(program, *flags),
        patiently(lambda: connect(f"ws://127.0.0.1:{port}/session", proxy=None), OSError) as socket,
    ):

        def call(method, **params):
            socket.send(json.dumps({"id": next(numbers), "method": method, "params": params}))
            reply = json.loads(socket.recv(PATIENCE))
            assert reply["type"] == "success", reply
            return reply["result"]

        def evaluate(expression):
            where = {"target": {"context": tab}, "awaitPromise": False}
            outcome = call("script.evaluate", expression=expression, **where)
            assert outcome["type"] == "success", outcome["exceptionDetails"]["text"]
            return outcome["result"].get("value")

        call("session.new", capabilities={})
        tab = call("browsingContext.create", type="tab")["context"]
        yield (
            lambda url: call("browsingContext.navigate", context=tab, url=url, wait="complete"),
            evaluate,
        )


@contextmanager
def webkit(folder):
    """Yields (visit, evaluate), by WebDriver, on a virtual screen."""
    driver = need(shutil.which("WebKitWebDriver"), "WebKit is missing: install webkit2gtk-driver")
    screen = need(shutil.which("Xvfb"), "WebKit needs a virtual screen: install xvfb")
    port = free_port()

    def call(path, **body):
        with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
            connection.request("POST", path, json.dumps(body))
            reply = connection.getresponse()
            value = json.load(reply)["value"]
        assert reply.status == 200, value
        return value

    with running(screen, "-displayfd", "1", stdout=subprocess.PIPE) as x, x.stdout:
        display = {"DISPLAY": f":{int(x.stdout.readline())}", "HOME": str(folder)}
        with running(driver, f"--port={port}", env=os.environ | display):
            session = patiently(lambda: call("/session", capabilities={}), OSError)["sessionId"]
            yield (
                lambda url: call(f"/session/{session}/url", url=url),
                lambda code: call(
                    f"/session/{session}/execute/sync", script=f"return {code}", args=[]
                ),
            )
