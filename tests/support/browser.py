"""Headless Chromium and Firefox, and what a user can do in them."""

import os
import shutil
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common import NoSuchElementException, StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait

BROWSERS = ("chromium", "firefox")
_PROGRAMS = {
    "chromium": (("chromium", "chromium-browser", "google-chrome"), "chromedriver"),
    "firefox": (("firefox-esr", "firefox"), "geckodriver"),
}
_QUIET_CHROMIUM = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-dev-shm-usage",
)
_QUIET_FIREFOX = {
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    "pdfjs.disabled": True,
    "browser.download.alwaysOpenPanel": False,
    "browser.download.folderList": 2,
}


@contextmanager
def browser(name, downloads, language="en"):
    """A window of one of `BROWSERS`, or a skipped test. Its `errors` list gathers what goes wrong in a page."""
    programs, driver_name = _PROGRAMS[name]
    program, driver = next(filter(None, map(shutil.which, programs)), None), shutil.which(driver_name)
    if not (program and driver):
        pytest.skip(f"this test needs {programs[0]} and {driver_name} on PATH")
    start = _chromium if name == "chromium" else _firefox
    with start(program, driver, downloads, language) as window:  # selenium downloads no driver when it is given one
        window.errors = []
        window.script.add_javascript_error_handler(lambda entry: window.errors.append(entry.text))
        resize(window, 1360, 900)
        yield window


def _settled(options, program):
    options.binary_location, options.enable_bidi, options.unhandled_prompt_behavior = program, True, "accept"
    return options


def _chromium(program, driver, downloads, language):
    options = _settled(webdriver.ChromeOptions(), program)
    for flag in _QUIET_CHROMIUM + ("--no-sandbox",) * (hasattr(os, "geteuid") and os.geteuid() == 0):
        options.add_argument(flag)
    options.add_argument(f"--accept-lang={language}")
    options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


def _firefox(program, driver, downloads, language):
    options = _settled(webdriver.FirefoxOptions(), program)
    options.add_argument("-headless")
    own = {"browser.download.dir": str(downloads), "intl.accept_languages": language}
    for name, value in (_QUIET_FIREFOX | own).items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def resize(window, width, height):
    """The page's own size, which can be smaller than any window."""
    viewport = {"width": width, "height": height}
    window.browsing_context.set_viewport(context=window.current_window_handle, viewport=viewport)


def complaints(window):
    """The errors since the last call: uncaught ones, and in Chromium all that its console shows in red."""
    logged = window.get_log("browser") if window.name == "chrome" else []
    found = [*window.errors, *(entry["message"] for entry in logged if entry["level"] == "SEVERE")]
    window.errors.clear()
    return found


class Visitor:
    """Uses any page. Nothing is timed: each step waits for what it needs."""

    def __init__(self, window):
        self.window = window

    def until(self, condition):
        passing = (NoSuchElementException, StaleElementReferenceException)
        return WebDriverWait(self.window, 90, 0.15, passing).until(lambda _: condition())

    def run(self, script, *arguments):
        return self.window.execute_script(script, *arguments)

    def find(self, selector):
        return self.window.find_element("css selector", selector)

    def find_all(self, selector):
        return self.window.find_elements("css selector", selector)

    def words(self, selector):
        return self.run(
            "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent).join('|')", selector
        )

    def keys(self, *keys):
        self.window.switch_to.active_element.send_keys(*keys)

    def press(self, label):
        """Clicks the button with these words, once it can be seen and used."""

        def pressed():
            buttons = self.window.find_elements("xpath", f'//button[normalize-space()="{label}"]')
            button = next((each for each in buttons if each.is_displayed() and each.is_enabled()), None)
            return button and not button.click()

        self.until(pressed)


def chromium(downloads):
    return browser("chromium", downloads)
