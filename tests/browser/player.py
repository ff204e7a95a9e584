"""Someone at a browser, who does only what a person could."""

import json
import time

import httpx
from playwright.sync_api import expect

PHONE, PHONE_ON_ITS_SIDE, DESKTOP = (320, 568), (568, 320), (1280, 800)
# Not localhost, so the browser withholds what it keeps for secure pages, as on a home network.
FAMILY_HOST = "rookhouse.test"
# The page takes two taps with any key between them for two separate taps.
NOT_A_DOUBLE_TAP = "Control"


class Player:
    def __init__(self, browser, server, size, motion=False, host=FAMILY_HOST):
        self.server = server
        self.url = f"http://{host}:{server.port}"
        self.touch = size != DESKTOP
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=self.touch,
            is_mobile=self.touch,
            reduced_motion="no-preference" if motion else "reduce",
        )
        self.context.set_default_timeout(20_000)
        self.errors = []
        self.frames = []
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda note: note.type == "error" and self.errors.append(note.text))
        page.on("websocket", lambda socket: socket.on("framereceived", self._received))
        return page

    def _received(self, frame):
        self.frames.append(json.loads(frame))

    def forgive(self, words):
        """Drop the console errors that a test caused on purpose."""
        self.errors[:] = [error for error in self.errors if words not in error]

    def go(self, path="/"):
        self.page.goto(self.url + path)
        return self

    def open_table(self, **options):
        """Open a table by the API, for a position that a test needs, and sit at it."""
        body = {"level": "easy", "speed": "instant", "start": True, "name": "South", **options}
        made = httpx.post(f"{self.server.url}/api/v1/tables", json=body, trust_env=False)
        assert made.is_success, made.text
        self.code = made.json()["code"]
        self.go(f"/t/{self.code}#seat={made.json()['token']}")
        expect(self.page.locator(".table, .lobby")).to_be_visible()
        return self

    def join(self, code, name):
        self.code = code
        self.go(f"/t/{code}")
        self.page.get_by_label("Your name").fill(name)
        self.press("Join")
        expect(self.page.get_by_text("You have a seat")).to_be_visible()
        return self

    @property
    def table(self):
        return self.page.locator(".table")

    @property
    def dialog(self):
        return self.page.locator("dialog[open]").last

    @property
    def version(self):
        return self.table.get_attribute("data-version")

    def cards(self, which=""):
        return self.page.locator(f".hand button{which}")

    def held(self, which=""):
        return self.cards(which).evaluate_all("all => all.map(card => card.dataset.card)")

    def button(self, name):
        within = self.dialog if self.dialog.count() else self.page
        return within.get_by_role("button", name=name, exact=isinstance(name, str))

    def tap(self, locator):
        locator.tap() if self.touch else locator.click()

    def tap_twice(self, target, gap=0.5, then=None, between=None):
        """Two touches, on a locator or a spot, and then there again or on `then`.

        They are stamped `gap` seconds apart, however busy the machine. `between` is called after
        the first, to wait for what it brings.
        """
        if not isinstance(target, tuple):
            target.scroll_into_view_if_needed()
        spots = [at if isinstance(at, tuple) else centre(at) for at in (target, then or target)]
        self.page.keyboard.press(NOT_A_DOUBLE_TAP)
        touchscreen, start = self.context.new_cdp_session(self.page), time.time()
        for (x, y), when in zip(spots, (start, start + gap), strict=True):
            time.sleep(max(0, when - time.time()))
            for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                touch = {"type": kind, "touchPoints": points, "timestamp": when}
                touchscreen.send("Input.dispatchTouchEvent", touch)
            if between and when == start:
                between()
        touchscreen.detach()

    def press(self, name):
        self.tap(self.button(name))

    def confirm(self):
        self.tap(self.page.locator(".controls .primary"))

    def wait_for_turn(self):
        expect(self.page.locator(".my-turn")).to_be_visible()

    def take_turn(self, bid=None):
        """Make one decision: this bid if it is offered, else a pass, else the first choice."""
        phase, version = self.table.evaluate(
            "table => [table.dataset.phase, table.dataset.version]"
        )
        if phase == "auction":
            self._call(bid)
        elif phase == "bury":
            while self.page.locator(".controls .primary").is_disabled():
                self.tap(self.cards(".legal[aria-pressed=false]").last)
            self.confirm()
            self.press("Bury them")
        elif phase == "call":
            self.confirm()
            self.tap(self.dialog.locator(".call-cards button:enabled").first)
            self.tap(self.dialog.locator(".primary"))
        else:
            if phase not in ("moon", "concede"):
                self.tap(self.page.locator(".hand .legal, .options button").first)
            self.confirm()
        expect(self.table).not_to_have_attribute("data-version", version)

    def _call(self, bid):
        if bid and self.page.locator(f'.controls option[value="bid {bid}"]').count():
            self.page.get_by_label("Amount to bid").select_option(f"bid {bid}")
            self.confirm()
        elif self.button("Pass").count():
            self.press("Pass")
        else:
            self.confirm()

    def play_hand(self, bid=None):
        """Play until the recap opens."""
        while True:
            self.page.locator(".my-turn, dialog.recap[open]").first.wait_for()
            if self.page.locator("dialog.recap[open]").count():
                return
            self.take_turn(bid)

    def assert_fits(self):
        """Nothing makes the page scroll sideways."""
        width = self.page.viewport_size["width"]
        assert self.page.evaluate("document.documentElement.scrollWidth") <= width


def centre(locator):
    # One that is being drawn again has no box for a moment.
    while not (box := locator.bounding_box()):
        locator.wait_for()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
