"""The page in a real browser. Nothing here is timed: each step waits for what it expects."""

import pypdfium2
import pytest
from selenium.webdriver import Keys

from support.browser import Page, chromium, serving

TEXT = "# Ours\ntitle: Tiny\nlength: 12\nplayers: 2\ntheme: school\nsquares:\n  3, 5: {miss_turns: 1}\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("browser")


@pytest.fixture(scope="module")
def window(folder):
    with chromium(folder / "downloads") as window:
        yield window


@pytest.fixture(scope="module")
def address(window, folder):
    (folder / "mine.yaml").write_bytes(TEXT.encode())
    with serving(folder / "mine.yaml") as address:
        yield address
        window.get("about:blank")


@pytest.fixture
def file(folder):
    return folder / "mine.yaml"


@pytest.fixture
def page(window, address, file):
    window.get("about:blank")
    file.write_bytes(TEXT.encode())
    window.set_window_size(1200, 800)
    page = Page(window, address)
    yield page
    assert [entry["message"] for entry in window.get_log("browser") if entry["level"] == "SEVERE"] == []


def current_line(page):
    return page.words("#lines .current")


def test_a_mistake_is_shown_at_its_line_over_the_last_good_board(page, file):
    board = page.picture
    page.add("  7: {mis_turns: 2}")
    page.until(lambda: "Did you mean miss_turns?" in page.words("#findings"))
    assert "Line 8" in page.words("#findings")
    assert page.words("#lines .error") == "  7: {mis_turns: 2}"
    assert page.words("#lines mark") == "mis_turns"
    assert page.find("#behind span").is_displayed()
    assert page.picture
    page.press("Mend it")
    page.until(lambda: "Ready" in page.words("#verdict"))
    assert page.picture != board
    assert page.words("#lines .error") == ""
    page.keys(Keys.CONTROL, "s")
    page.until(lambda: page.words("#saved") == "saved")
    assert file.read_bytes() == (TEXT + "  7: {miss_turns: 2}").encode()


def test_clicking_a_square_goes_to_its_line_or_adds_one(page):
    page.click_square(5)
    page.until(lambda: current_line(page) == "  3, 5: {miss_turns: 1}")
    assert page.text == TEXT
    page.click_square(8)
    page.until(lambda: current_line(page) == "  8: {}")
    with page.redrawing():
        page.press("Go forward")
        page.until(lambda: current_line(page) == "  8: {move: 2}")
        page.press("Go back")
        page.until(lambda: current_line(page) == "  8: {move: -2}")
        page.keys("4")
    assert page.text == TEXT + "  8: {move: -4}\n"
    for _ in range(6):
        page.keys(Keys.CONTROL, "z")
    assert page.text == TEXT


def test_an_outside_save_is_followed_but_neither_side_loses_a_change(page, file):
    with page.redrawing():
        file.write_bytes(TEXT.replace("12", "14").encode())
    assert "length: 14" in page.text

    page.add("# typed")
    file.write_bytes(theirs := TEXT.replace("12", "15").encode())
    page.until(lambda: "changed outside" in page.words("#notices"))
    page.press("Save")
    page.until(lambda: page.window.switch_to.active_element.text == "Use the file’s version")
    assert file.read_bytes() == theirs
    assert "# typed" in page.text
    page.press("Use the file’s version")
    assert page.text == theirs.decode()

    page.add("# again")
    file.write_bytes(TEXT.encode())
    page.press("Save mine over it")
    page.until(lambda: file.read_bytes() == theirs + b"# again")


def test_choices_reach_the_text_and_the_kit(page, folder):
    with page.redrawing():
        page.choose("layout", "grid")
    assert "theme: school\nlayout: grid\n" in page.text
    with page.redrawing():
        page.choose("paper", "a3")
    page.press("Download the kit")
    page.until((folder / "downloads" / "mine-kit.pdf").exists)
    with pypdfium2.PdfDocument(folder / "downloads" / "mine-kit.pdf") as kit:
        assert sorted(round(side * 25.4 / 72) for side in kit[0].get_size()) == [297, 420]


def test_users_text_stays_text(page, file):
    words = "<img src=x onerror=alert(1)> {{ 1 + 1 }}"
    file.write_bytes(TEXT.replace("Tiny", f'"{words}"').encode())
    page.until(lambda: page.words("#title") == words)
    page.add("<img>: 1")
    page.until(lambda: "<img>" in page.words("#findings"))
    assert page.run("return document.images.length") == 1


def test_the_keyboard_reaches_everything_in_a_narrow_window(page):
    page.window.set_window_size(380, 700)
    assert page.run("return document.documentElement.scrollWidth <= innerWidth")
    stops = []
    while not stops or "square" not in stops[-1]:
        page.keys(Keys.TAB)
        stops.append(page.run("const e = document.activeElement; return e.id || e.ariaLabel || e.textContent"))
        assert len(stops) < 20
    assert {"save", "download", "text", "tab-board", "theme", "layout", "paper", "ink"} <= set(stops)
    for key in (Keys.END, Keys.LEFT, Keys.ENTER):
        page.keys(key)
    page.until(lambda: current_line(page) == "  11: {}")
    page.keys(Keys.END, Keys.ENTER, "9: Hop")
    page.keys(Keys.CONTROL, "/")
    assert page.text == TEXT + "  11: {}\n  #9: Hop\n"
    with page.redrawing():
        page.find("#tab-board").send_keys(Keys.RIGHT)
    page.until(lambda: page.find("#pages").get_attribute("class") == "rules")
    page.keys(Keys.END)
    page.until(lambda: "Player 2" in page.find("#odds").text)
