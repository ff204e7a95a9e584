"""Someone at the rule editor."""

import re

from playwright.sync_api import expect

from rookhouse import load_rules


class Editor:
    def __init__(self, player, tab=None):
        self.player, self.page = player, tab or player.page
        self.figures = self.page.locator(".figures")
        self.refusal = self.page.locator(".refusal")

    def question(self, words):
        return self.page.locator("fieldset", has=self.page.locator("legend", has_text=words))

    def choose(self, question, answer):
        self.question(question).get_by_label(answer, exact=True).click()

    def box(self, label):
        return self.page.get_by_role("textbox", name=label, exact=True)

    def type(self, label, text):
        self.box(label).fill(text)

    def enter(self, label, text):
        self.type(label, text)
        self.page.keyboard.press("Enter")

    def add(self, prompt, card):
        self.page.get_by_label(prompt, exact=True).select_option(card)
        self.click(f"Add: {prompt}")

    def click(self, name):
        dialog = self.page.locator("dialog[open]")
        within = dialog if dialog.count() else self.page
        within.get_by_role("button", name=name, exact=True).first.click()

    def follow(self, name):
        self.page.get_by_role("link", name=re.compile(f"^{re.escape(name)}")).first.click()

    def shows(self, cards, deal, points):
        deal = deal.replace("x", "\N{MULTIPLICATION SIGN}")
        expect(self.figures.locator("b")).to_have_text([str(cards), deal, str(points)])

    def exported(self):
        with self.page.expect_download() as download:
            self.click("Export")
        assert download.value.suggested_filename.endswith(".toml")
        return load_rules(download.value.path())
