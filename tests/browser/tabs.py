"""Tabs that are wiped and lent again: a new one spends seconds compiling Streamlit and Plotly."""

from contextlib import suppress
from urllib.parse import urlsplit

from playwright.sync_api import Error

PATIENCE_MS = 60_000  # only a failure waits this long
MAX_SPARE = 8
# The app loads Plotly when it has been left alone, which would double the cost of most tests.
NEVER_IDLE = "Object.defineProperty(window, 'idleTimer', { set: (timer) => clearTimeout(timer) })"
# What a wipe cannot undo. A tab on which a test has called one of these is closed.
LASTING = (
    "add_init_script",
    "expose_binding",
    "expose_function",
    "grant_permissions",
    "new_cdp_session",
    "on",
    "once",
    "route",
    "route_web_socket",
    "set_default_timeout",
    "set_extra_http_headers",
)


class Tab:
    """A page in a profile of its own, which notes errors, and requests to any other host."""

    def __init__(self, browser, idles, options):
        self.kind, self.faults, self.origins, self.spoilt = (idles, options), [], set(), False
        self.context = browser.new_context(**options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("request", self._watch)
        if not idles:
            self.context.add_init_script(NEVER_IDLE)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.devtools = self.context.new_cdp_session(self.page)
        for owner in (self.page, self.context):
            for name in LASTING:
                if hasattr(owner, name):
                    setattr(owner, name, self._spoiling(getattr(owner, name)))
        self.page.clock.install = self._spoiling(self.page.clock.install)

    def _watch(self, request):
        address = urlsplit(request.url)
        if request.is_navigation_request():
            self.origins.add(address[:2])
        if address.scheme.startswith("http") and address.hostname != "127.0.0.1":
            self.faults.append(f"request to {request.url}")

    def _spoiling(self, method):
        def call(*arguments, **keywords):
            self.spoilt = True
            return method(*arguments, **keywords)

        return call

    def wipe(self):
        """Whether it is now as good as new, but for its caches."""
        if self.spoilt or len(self.origins) > 1 or self.context.pages != [self.page]:
            return False
        with suppress(Error):
            self.page.evaluate("try { sessionStorage.clear() } catch {}")
            self.page.goto("about:blank")
            self.page.mouse.up()
            self.page.mouse.move(0, 0)
            for scheme, host in self.origins:
                everything = {"origin": f"{scheme}://{host}", "storageTypes": "all"}
                self.devtools.send("Storage.clearDataForOrigin", everything)
            self.devtools.send("Page.resetNavigationHistory")
            self.origins.clear()
            self.faults.clear()
            return True
        return False


class Tabs:
    def __init__(self, browser):
        self.browser, self.spare = browser, []

    def lend(
        self,
        *,
        idles,
        fresh=False,
        viewport=None,
        color_scheme="light",
        reduced_motion="no-preference",
        **options,
    ):
        """Options are those of `new_context`. A `fresh` tab has nothing in its caches."""
        matches = [tab for tab in self.spare if tab.kind == (idles, options) and not fresh]
        if matches:
            self.spare.remove(tab := matches[-1])
        else:
            tab = Tab(self.browser, idles, options)
        tab.context.set_offline(options.get("offline", False))
        tab.page.set_viewport_size(viewport or {"width": 1280, "height": 720})
        tab.page.emulate_media(
            media="null",
            forced_colors="null",
            color_scheme=color_scheme,
            reduced_motion=reduced_motion,
        )
        return tab

    def take_back(self, tab):
        if tab.wipe():
            self.spare.append(tab)
        else:
            tab.context.close()
        if len(self.spare) > MAX_SPARE:
            self.spare.pop(0).context.close()
