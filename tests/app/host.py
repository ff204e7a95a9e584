"""A plain static host, and someone at the app that it serves."""

import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import psutil

from tests.browser.player import DESKTOP, Player

SHELL = "document.querySelector('iframe')?.rookhouseShell"


class Host:
    """Serves a folder on loopback, and can be stopped and started at the same address."""

    def __init__(self, folder):
        self.folder, self.port, self.asked = folder, 0, []
        self._held, self._free = (), threading.Event()
        self.start()

    @contextmanager
    def holding(self, suffix):
        """Such files are slow to come."""
        self._held = suffix
        try:
            yield
        finally:
            self._free.set()

    def start(self):
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def log_message(self, *_):
                host.asked.append(getattr(self, "path", ""))

            def send_head(self):
                if self.path.endswith(host._held):
                    host._free.wait()
                # It counts in seconds, and a test publishes faster.
                del self.headers["If-Modified-Since"]
                return super().send_head()

        handler = partial(Handler, directory=self.folder)
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), handler)
        self._server.handle_error = lambda *_: None
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class Profile:
    """Stands in for a Playwright browser, with a profile on the disk that outlasts a kill."""

    def __init__(self, playwright, folder):
        self._chromium, self._folder = playwright.chromium, folder
        self.chromium = self

    def launch(self, **options):
        """For the tests' own `launch`, which knows where Chromium is."""
        self._chromium.launch(**options).close()
        self._options = options
        return self

    def new_context(self, **options):
        return self._chromium.launch_persistent_context(self._folder, **self._options, **options)

    def kill(self):
        mark = f"--user-data-dir={self._folder}"
        doomed = set()
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                if mark in " ".join(process.cmdline()):
                    doomed |= {process, *process.children(recursive=True)}
        assert doomed
        for process in doomed:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        psutil.wait_procs(doomed, 1)


class Framed:
    """A tab, whose locators and scripts go to the page in the app's frame."""

    def __init__(self, tab):
        self.tab = tab

    def __getattr__(self, name):
        if name == "locator" or name.startswith("get_by"):
            return getattr(self.tab.frame_locator("iframe"), name)
        if name in ("evaluate", "wait_for_function"):
            return getattr(self.tab.locator("iframe").element_handle().content_frame(), name)
        return getattr(self.tab, name)


class AppPlayer(Player):
    def __init__(self, browser, host, size=DESKTOP, path="/games/rook/", name="127.0.0.1"):
        super().__init__(browser, host, size, host=name)
        self.context.set_default_timeout(60_000)
        self.url += f"{path}#"

    def new_tab(self):
        return Framed(super().new_tab())

    @property
    def shell(self):
        return self.page.tab

    def go(self, path="/"):
        """Returns once the last page has gone."""
        self.shell.evaluate("document.querySelector('iframe')?.classList.add('old')")
        super().go(path)
        self.shell.locator("iframe:not(.old), .stop:visible").wait_for()
        return self

    def started(self):
        """Wait until Python runs."""
        self.shell.wait_for_function(f"{SHELL}?.backend.ready")
        return self

    def api(self, path, **options):
        """Ask as the page does."""
        script = """async ([path, options]) =>
            (await import(new URL("js/api.js", location))).api(path, options)"""
        self.page.locator("#app > *").first.wait_for()
        return self.page.evaluate(script, [path, options])

    def open_table(self, **options):
        body = {"level": "expert", "speed": "instant", "start": True, "name": "South", **options}
        made = self.api("/tables", body=body)
        self.code = made["code"]
        self.go(f"/t/{self.code}#seat={made['token']}")
        self.table.wait_for()
        return self
