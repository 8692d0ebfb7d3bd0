"""A headless browser on the preview page."""

import os
import shutil
import threading
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from boardgen.preview.open_file import Document
from boardgen.preview.server import Preview

QUIET = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-dev-shm-usage",
)


@contextmanager
def serving(source):
    """The address of a preview of this game."""
    preview = Preview(Document(str(source)))
    thread = threading.Thread(target=preview.serve_forever)
    thread.start()
    try:
        yield preview.address
    finally:
        preview.should_exit = True
        thread.join()


@contextmanager
def chromium(downloads):
    browser = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    driver = shutil.which("chromedriver")
    if not (browser and driver):
        pytest.skip("the browser tests need chromium and chromedriver on PATH")

    options = webdriver.ChromeOptions()
    options.binary_location = browser
    for flag in QUIET + ("--no-sandbox",) * (hasattr(os, "geteuid") and os.geteuid() == 0):
        options.add_argument(flag)
    options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    options.set_capability("unhandledPromptBehavior", "accept")
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as window:  # a given driver is never downloaded
        window.set_window_size(1360, 900)
        yield window


class Page:
    def __init__(self, window, address):
        self.window = window
        window.get(address)
        self.until(lambda: self.words("#verdict") != "Starting…")

    def until(self, condition):
        return WebDriverWait(self.window, 30, 0.05).until(lambda _: condition())

    def run(self, script, *arguments):
        return self.window.execute_script(script, *arguments)

    def find(self, selector):
        return self.window.find_element("css selector", selector)

    def words(self, selector):
        return self.run(
            "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent).join('|')", selector
        )

    @property
    def text(self):
        return self.find("#text").get_property("value")

    @property
    def picture(self):
        """Changes whenever what is drawn does."""
        return self.run("return [...document.querySelectorAll('#pages > svg')].map(e => e.dataset.digest).join()")

    def keys(self, *keys):
        self.window.switch_to.active_element.send_keys(*keys)

    def add(self, words):
        """Types at the end of the text."""
        self.run("const t = document.getElementById('text'); t.focus(); t.selectionStart = t.value.length")
        self.keys(words)

    def press(self, label):
        path = f'//button[normalize-space()="{label}" and not(@hidden)]'
        self.until(lambda: self.window.find_elements("xpath", path))[0].click()

    def choose(self, name, value):
        self.find(f'#{name} option[value="{value}"]').click()

    def click_square(self, number, track=""):
        square = self.find(f'[data-label="square:{track}:{number}"]')
        self.run("arguments[0].scrollIntoView({block: 'center'})", square)
        square.click()

    @contextmanager
    def redrawing(self):
        before = self.picture
        yield
        self.until(lambda: self.picture != before)
