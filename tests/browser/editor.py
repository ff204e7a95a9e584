"""Someone at the rule editor."""

import re

from playwright.sync_api import expect

from rookhouse import load_rules
from rookhouse.rules import applies, option_questions, rules_to_table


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

    def answer_as(self, was, wanted):
        """Turn one set of rules into another with the same cards, a question at a time."""
        old, new = rules_to_table(was), rules_to_table(wanted)
        for question in option_questions():
            option = question["option"]
            if question["kind"] != "text" and old[option] != new[option] and applies(option, new):
                self._answer(question, old[option], new[option])

    def _answer(self, question, old, new):
        asked, kind = self.page.locator(f"#ask-{question['option']}"), question["kind"]
        expect(asked).not_to_have_attribute("hidden", "")
        for folded in self.page.locator("details:not([open])", has=asked).all():
            folded.locator("summary").click()
        words = {choice["value"]: choice["words"] for choice in question["choices"]}
        if kind == "clauses":
            for number, clause in enumerate(new, 1):
                self._add_special_score(f"Special score {number}", clause, question["parts"])
        elif kind == "order":
            for place, step in enumerate(new):
                for _ in range((old := list(old)).index(step) - place):
                    self.click(f"{words[step]}: earlier")
                old.insert(place, old.pop(old.index(step)))
        elif kind == "any-of":
            for value in {*old} ^ {*new}:
                asked.get_by_label(words[value], exact=True).click()
        elif kind == "yes-no":
            asked.get_by_label("Yes" if new else "No", exact=True).click()
        elif new in words or not asked.locator(".stepper").count():
            asked.get_by_label(words.get(new, str(new)), exact=True).click()
        else:
            if old in words:
                asked.get_by_label("A set number").click()
            self.enter(question["question"], str(new))

    def _add_special_score(self, name, clause, parts):
        self.add("A special score", clause["when"])
        for key in ("who", "effect"):
            label = next(each["words"] for each in parts[key] if each["value"] == clause[key])
            self.page.get_by_label(f"{name}: {key}").select_option(label=label)
        self.enter(f"{name}: amount", str(clause["amount"]))

    def exported(self):
        with self.page.expect_download() as download:
            self.click("Export")
        assert download.value.suggested_filename.endswith(".toml")
        return load_rules(download.value.path())
