"""Firefox and WebKit as Debian builds them, driven over W3C WebDriver on loopback."""

import base64
import os
import shutil
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import httpx
import psutil

from tests.server import PATIENCE, free_port

#: `.ci/run` installs geckodriver here, since Debian has none.
_PATH = os.pathsep.join([os.environ.get("PATH", ""), "/opt/gecko/bin"])
_NEEDS = {"firefox": ("geckodriver", "firefox-esr"), "webkit": ("WebKitWebDriver", "Xvfb")}
_FIREFOX_PREFS = {
    # It reaches only addresses given in figures, and so calls no home.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "ui.prefersReducedMotion": 1,
    "dom.ipc.processPrelaunch.enabled": False,
}
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
_FIND = """const [selector, words] = arguments;
const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
const named = (each) => (each.getAttribute("aria-label") ?? each.textContent).trim();
return [...document.querySelectorAll(selector)].filter((each) =>
  each.getClientRects().length && (!words || within.contains(each) && named(each).startsWith(words))
);"""
# A spot on an element that nothing covers, as a person would choose one.
_SPOT = """const [element] = arguments;
element.scrollIntoView({block: "nearest"});
const {left, top, width, height} = element.getBoundingClientRect();
const shares = [0.5, 0.3, 0.15, 0.7, 0.85];
return shares
  .flatMap((x) => shares.map((y) => [left + x * width, top + y * height].map(Math.round)))
  .find((spot) => element.contains(document.elementFromPoint(...spot)));"""
_NOTE_ERRORS = """window.errors ??= [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));"""


class DriverError(Exception):
    pass


def lacking(engine):
    """The programs that an engine needs and this machine has not."""
    return [name for name in _NEEDS[engine] if not shutil.which(name, path=_PATH)]


class Driven:
    """One browser, "firefox" or "webkit", with all that it writes under `home`.

    Firefox finds its storage again when started on the same `home`. Under automation WebKit keeps
    none, and its window is never narrower than 447 px.
    """

    def __init__(self, engine, home, size=(1000, 800)):
        self.engine, self.home, self.size = engine, Path(home), size
        self._programs, self._session = [], ""

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.kill()
            raise

    def __exit__(self, *_):
        self.stop()

    def start(self):
        (profile := self.home / "profile").mkdir(parents=True, exist_ok=True)
        driver, other = (shutil.which(name, path=_PATH) for name in _NEEDS[self.engine])
        port, env = free_port(), {"PATH": _PATH, "HOME": str(self.home), "LANG": "C.UTF-8"}
        if self.engine == "firefox":
            arguments = ["-headless", "-profile", str(profile)]
            options = {"binary": other, "args": arguments, "prefs": _FIREFOX_PREFS}
            wanted = {"moz:firefoxOptions": options}
            self._run([driver, f"--port={port}", f"--websocket-port={free_port()}"], env)
        else:
            screen = [other, "-displayfd", "1", "-screen", "0", "1400x1200x24", "-nolisten", "tcp"]
            with self._run(screen, env, subprocess.PIPE).stdout as told:
                env["DISPLAY"] = f":{int(told.readline())}"
            # Drawing through OpenGL is many times slower where there is no graphics card.
            env |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
            binary = next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"))
            wanted = {"webkitgtk:browserOptions": {"binary": str(binary), "args": ["--automation"]}}
            self._run([driver, f"--port={port}"], env)
        address = f"http://127.0.0.1:{port}"
        self._http = httpx.Client(base_url=address, timeout=2 * PATIENCE, trust_env=False)
        self.until(self._answers, "the driver to start")
        made = self.send("POST", "session", capabilities={"alwaysMatch": wanted})
        self._session = f"session/{made['sessionId']}/"
        self.send("POST", "window/rect", width=self.size[0], height=self.size[1])
        return self

    def _run(self, command, env, stdout=None):
        with (self.home / "output.txt").open("ab") as log:
            self._programs.append(psutil.Popen(command, env=env, stdout=stdout or log, stderr=log))
        return self._programs[-1]

    def _answers(self):
        with suppress(httpx.TransportError):
            return self._http.get("status").is_success

    def stop(self):
        """Close the browser as a person would."""
        if self._session:
            with suppress(httpx.TransportError):
                self._http.delete(self._session.rstrip("/"))
        self.kill()

    def kill(self):
        """End the browser with no chance to tidy up. `start` opens it again."""
        self._session = ""
        while self._programs:
            program = self._programs.pop()
            for child in program.children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    child.kill()
            program.terminate()
            program.wait()

    def send(self, method, command, **body):
        """Any WebDriver command of this session."""
        body = body if method == "POST" else None
        reply = self._http.request(method, self._session + command, json=body)
        if reply.is_error:
            raise DriverError("{error}: {message}".format(**reply.json()["value"]))
        return reply.json()["value"]

    def go(self, address):
        self.send("POST", "url", url=address)
        self.note_errors()

    def note_errors(self):
        """From now until the next page, uncaught errors go to `errors`."""
        self.run(_NOTE_ERRORS)

    @property
    def errors(self):
        return self.run("return window.errors")

    def run(self, script, *arguments):
        """Run a function's body in the page. A promise that it returns is waited for."""
        return self.send("POST", "execute/sync", script=script, args=arguments)

    def enter_frame(self, selector):
        """Look and click inside a frame, until the next `go`."""
        self.send("POST", "frame", id=self.wait_for(selector))

    def find(self, selector, words=""):
        """What is on show. With `words`, what is named so at its start, in the top dialog."""
        return self.run(_FIND, selector, words)

    def until(self, found, what, patience=PATIENCE):
        deadline = time.monotonic() + patience
        while time.monotonic() < deadline:
            # The page may be drawn again, or left, between two commands.
            with suppress(DriverError):
                if result := found():
                    return result
            time.sleep(0.05)
        raise TimeoutError(f"Waited in {self.engine} for {what}")

    def wait_for(self, selector, words=""):
        return self.until(lambda: self.find(selector, words), f"{selector} {words}")[0]

    def click(self, selector, words=""):
        """Click with the pointer, after a key so that it is never half of a double tap."""

        def spot():
            found = self.find(selector, words)
            return found and self.run(_SPOT, found[0])

        x, y = self.until(spot, f"{selector} {words} to be in reach")
        keys = [{"type": way, "value": "\ue009"} for way in ("keyDown", "keyUp")]
        moves = [{"type": "pointerMove", "x": x, "y": y, "duration": 0}]
        moves += [{"type": way, "button": 0} for way in ("pointerDown", "pointerUp")]
        for kind, actions in (("key", keys), ("pointer", moves)):
            self.send("POST", "actions", actions=[{"type": kind, "id": kind, "actions": actions}])

    def press(self, name):
        self.click("button:enabled, a", name)

    def type(self, selector, text):
        self.send("POST", f"element/{self.wait_for(selector)[_ELEMENT]}/value", text=text)

    def screenshot(self, path):
        Path(path).write_bytes(base64.b64decode(self.send("GET", "screenshot")))

    def play_hand(self):
        """Pass if allowed, and otherwise take the first choice, until the recap opens."""
        while self.wait_for(".my-turn, dialog.recap") and not self.find("dialog.recap"):
            self.take_turn()

    def take_turn(self):
        state = "return {...document.querySelector('.table').dataset}"
        before = self.run(state)
        self._take_turn(before["phase"])
        self.until(lambda: self.run(state)["version"] != before["version"], "the move")

    def _take_turn(self, phase):
        confirm = ".controls .primary:enabled:not([aria-disabled=true])"
        if phase == "auction" and self.find("button", "Pass"):
            return self.press("Pass")
        choices = ".hand button.legal:not([aria-pressed=true]), .options button"
        while not self.find(confirm):
            self.click(choices)
        self.click(confirm)
        if phase == "bury" and self.find("dialog[open]"):
            self.press("Bury")
        return None
