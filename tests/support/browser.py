"""The demo, started as a user starts it, and its page driven by Playwright at phone width."""

import os
import re
import shutil
import signal
import subprocess
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.support.command import SAMEDAY

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


class DemoPage:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator("#channel-message-list > *")

    @contextmanager
    def acting(self):
        with self.page.expect_response(lambda response: "/api/action" in response.url):
            yield
        expect(self.page.locator("#preview-app")).to_have_attribute("aria-busy", "false")
        self.page.wait_for_timeout(150)

    def start_command(self, name):
        self.page.locator("#channel-composer-input").click()
        self.page.keyboard.type(f"/{name}")
        title = self.page.locator(".command-entry-title").get_by_text(f"/{name}", exact=True)
        title.first.click()

    def command(self, name, text=None):
        """Type `/name`, pick it from the popup, type its required option, and send it."""
        self.start_command(name)
        if text is not None:
            self.page.locator(".command-option-input").first.fill(text)
        self.send()

    def send(self):
        with self.acting():
            self.page.locator("#send-message").click()

    def tap(self, label, message=None):
        """The last button with this label, on one message or on any."""
        name = re.compile(rf"(^|\s){re.escape(label)}$")
        with self.acting():
            (message or self.messages).get_by_role("button", name=name).last.click()

    def choose(self, menu, label):
        self.messages.last.locator(".select-trigger").nth(menu).click()
        with self.acting():
            self.page.locator(".select-option:visible").get_by_text(label, exact=True).click()

    def submit(self, text):
        modal = self.page.locator("#modal-root")
        modal.get_by_role("textbox").fill(text)
        with self.acting():
            modal.get_by_role("button", name="Submit").click()

    def shows(self, *texts):
        """The last message with all of these texts, once there is one."""
        found = self.messages
        for text in texts:
            found = found.filter(has_text=text)
        expect(found.last).to_be_visible(timeout=30_000)
        return found.last

    def command_with_choices(self, name, choice, **optional):
        """Like `command`, where each option is picked from a popup."""
        self.start_command(name)
        self.page.keyboard.type(choice)
        self.page.get_by_role("option", name=choice).click()
        for option, value in optional.items():
            self.page.locator(".command-ghost").click()
            self.page.get_by_role("option", name=option).click()
            self.page.get_by_role("option", name=value).click()
        self.send()

    def text(self):
        return self.messages.last.inner_text()


@contextmanager
def demo_page(folder, command=(SAMEDAY, "demo", "--no-browser")):
    demo = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=folder)
    try:
        url = next(line.split()[-1] for line in demo.stdout if "http://" in line)
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
            page = browser.new_page(
                viewport={"width": 390, "height": 1000}, device_scale_factor=1.5
            )
            page.goto(url)
            page.get_by_role("button", name="Leaderboard").last.wait_for()
            yield DemoPage(page)
    finally:
        demo.send_signal(signal.SIGINT)
        demo.communicate(timeout=20)
    assert demo.returncode == 0
