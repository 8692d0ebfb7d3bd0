"""Whole jobs in the page, as a user does them. One server serves them all, and one window those in Chromium."""

import io
import os

import pytest
from PIL import Image
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions import interaction
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.select import Select

import boardgen
from boardgen.model.effects import GoTo, Move
from boardgen.preview.folder.between_runs import keep_choice
from support.browser import browser, complaints, resize
from support.live_page import LivePage, serving

TEXT = """\
# Ours
title: Tiny
length: 8
players: 2
theme: school
layout: grid
squares:
  3, 5: {miss_turns: 1}
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("browser")


@pytest.fixture(scope="module")
def address(folder):
    keep_choice(folder, "on_screen", {"ink": "saver"})  # which is the cheapest to paint
    with serving(None, folder) as address:
        yield address


@pytest.fixture(scope="module")
def file(folder):
    write(folder / "mine.yaml", TEXT)
    return folder / "mine.yaml"


@pytest.fixture(scope="module")
def window(address, file):
    with browser("chromium", file.parent / "downloads") as window:
        resize(window, 900, 600)
        window.get(f"{address}?game={file.name}")
        yield window


@pytest.fixture
def page(window, file):
    """With the game as it was at first, by way of another editor's save."""
    page = LivePage(window).ready()
    save(page)
    write(file, TEXT)
    page.part("squares")
    page.click("#tab-board")
    page.until(lambda: page.text == TEXT and page.words("#verdict").startswith("Ready"))
    yield page
    assert complaints(window) == []


def write(path, text):
    """In one step, as an editor does."""
    path.with_suffix(".new").write_bytes(text.encode())
    os.replace(path.with_suffix(".new"), path)  # noqa: PTH105


def photo():
    file = io.BytesIO()
    Image.new("RGB", (60, 40), "teal").save(file, "JPEG")
    return file.getvalue()


def save(page):
    page.press("Save")
    page.until(lambda: page.words("#saved") == "Saved")


def test_a_birthday_game_is_made_without_the_text(page, file):
    page.click_square(3)
    page.until(lambda: page.words(".told") == "Miss a turn.")
    page.press("Choose all 2 like this")
    page.fill("text", "Sing, loudly: now")
    page.says('  3, 5: {miss_turns: 1, text: "Sing, loudly: now"}\n')

    page.click_square(2)
    page.press("Go forward")
    page.field("icon", "button").click()
    page.keys("birthday cake")
    page.click('[data-search="birthday cake"] button')
    page.says("🎂")
    page.drop(page.square(4), "../Mia, 6.JPG", photo())
    page.press("Crop…")
    page.until(lambda: page.find(".window")).send_keys(Keys.LEFT * 5)
    page.press("Done")
    page.says("focus")
    page.drag(6, 1)
    page.press("Jump from 6 to 1")
    page.drag(2, 7)
    page.press("Move it to 7")
    page.says("7:")
    page.select("move", "Back")

    page.part("pawns")
    page.press("Add a player")
    page.fill("name", "Mia")
    page.click('[data-name="color"] [aria-label="Pink"]')
    page.says("pink")

    save(page)
    (track,) = boardgen.load(file).tracks
    assert {number: square.effects.movement for number, square in track.squares.items()} == {
        **dict.fromkeys([3, 4, 5]),
        6: GoTo(1),
        7: Move(-2),
    }
    assert (track.square(4).icon.files, track.square(4).icon.focus) == ((file.parent / "Mia-6.jpg",), (0.4, 0.5))
    assert (track.square(7).icon.name, str(track.pawns[0].name)) == ("🎂", "Mia")
    assert file.read_text(encoding="utf-8").startswith(TEXT.partition("squares")[0])


def test_the_track_is_drawn_and_the_finish_has_no_rules(page):
    page.click_square(8)
    page.until(lambda: page.words(".told") == "The race ends here.")
    assert page.find_all("#form .chip.add") == []
    page.part("board")
    page.press("Draw it")
    frame, clicks = page.find(".frame"), ActionChains(page.window, 0)
    for share in (-0.3, 0.3):
        clicks.move_to_element_with_offset(frame, round(share * frame.size["width"]), 0).click()
    clicks.perform()
    page.press("Done")
    page.says("layout: {points: [20 50, 80 50]}\n")


def test_forms_and_text_share_one_undo_and_a_mistake_is_mended(page):
    page.click_square(2)
    page.press("Throw again")
    page.says("  2: {roll_again: 1}")
    by_form = page.text
    page.add("  7: {mis_turns: 2}")
    page.until(lambda: "Did you mean miss_turns?" in page.words("#findings"))
    assert (page.words("#lines .error"), page.words("#lines mark")) == ("  7: {mis_turns: 2}", "mis_turns")
    assert page.find("#behind").is_displayed() and page.find("#pages > svg").is_displayed()
    page.press("Mend it")
    page.says("7: {miss_turns: 2}")
    page.click_square(5)
    page.until(lambda: page.words("#lines .current") == "  3, 5: {miss_turns: 1}")
    while page.text != by_form:
        page.keys(Keys.CONTROL, "z")
    page.click("#undo")
    page.until(lambda: page.text == TEXT)
    page.click("#redo")
    page.until(lambda: page.text == by_form)


def test_neither_a_reload_nor_another_editor_loses_a_change(page, file):
    write(file, first := TEXT.replace("Tiny", "<img src=x onerror=alert(1)>"))
    page.until(lambda: page.words("#title") == "<img src=x onerror=alert(1)>")
    page.add("# typed")
    page.until(lambda: any("# typed" in each.read_text() for each in file.parent.glob(f".boardgen/{file.name}*")))
    page.window.refresh()
    page.ready().says("# typed")

    page.add(" on")
    write(file, theirs := TEXT.replace("8", "9"))
    page.until(lambda: "changed outside" in page.words("#notices"))
    page.keys(Keys.CONTROL, "s")
    page.until(lambda: page.run("return document.getAnimations().length"))
    page.keys(" and on")
    assert (page.text, file.read_text()) == (first + "# typed on and on", theirs)

    file.rename(file.with_suffix(".old"))
    page.until(lambda: "changed outside" not in page.words("#notices") and "gone" in page.words("#saved"))
    file.with_suffix(".old").rename(file)
    page.press("Use the file’s version")
    assert page.text == theirs
    page.click("#undo")
    page.says("and on")
    save(page)
    assert "and on" in file.read_text() and not list(file.parent.glob(f".boardgen/{file.name}*"))


def test_the_answers_do_not_stay_up_while_the_list_is_broken(page, file):
    (listed := file.with_suffix(".csv")).write_text("question,answer\n1 + 1,2\n")
    write(file, TEXT + f"questions: {listed.name}\n")
    page.click("#tab-answers")
    page.until(lambda: page.find("#pages.answers > svg").is_displayed())
    listed.write_bytes(b"PK\0 no workbook")
    page.until(page.find("#behind").is_displayed)
    page.click("#tab-board")
    assert page.find("#pages").get_attribute("class") == "board"


def test_the_odds_of_a_game_that_mostly_never_ends_say_so(page, file):
    write(file, "length: 8\nplayers: 1\ndice: 1d4\nstalemate: wait\ntheme: school\nsquares:\n  2-4: {trap: true}\n")
    page.click("#tab-odds")
    page.until(lambda: "of the games never end" in page.words("#odds"))
    assert "nine in ten" not in page.words("#odds")


def test_a_narrow_window_works_by_touch_and_by_keyboard(page):
    resize(page.window, 390, 700)
    assert page.run("return document.documentElement.scrollWidth") == 390
    assert page.find("#saved").is_displayed()
    finger = ActionBuilder(page.window, mouse=PointerInput(interaction.POINTER_TOUCH, "finger"), duration=50)
    finger.pointer_action.click(page.square(3)).pointer_down().move_to(page.square(4)).pointer_up()
    finger.perform()
    page.press("Move it to 4")
    page.says("4: {miss_turns: 1}")
    narrow = page.find("#pages > svg").size["width"]
    page.click("#zoom-in")
    assert page.find("#pages > svg").size["width"] > 1.4 * narrow

    page.keys(Keys.TAB, Keys.TAB)
    page.keys(Keys.END)
    page.keys(Keys.LEFT)
    page.keys(Keys.ENTER)
    page.until(lambda: page.words("#form h2") == "Square 7")
    for _ in range(8):
        page.keys(Keys.TAB)
        if page.window.switch_to.active_element.text == "Jump to…":
            break
    page.keys(Keys.ENTER)
    page.keys(Keys.HOME)
    page.keys(Keys.ENTER)
    page.says("7: {go_to: start}")


def test_a_teacher_goes_from_a_pasted_list_to_a_saved_game_in_firefox(address, folder):
    with browser("firefox", folder / "downloads", "de") as window:
        page = LivePage(window)
        window.get(address)
        page.run("HTMLImageElement.prototype.decode = () => new Promise(() => {})")  # no time for the other covers
        page.click("#start-list")
        page.keys("Lima;Peru\nRom;Italien\nOslo;Norwegen")
        page.until(lambda: len(page.find_all(".as-read tbody tr")) == 3)
        Select(page.find(".as-read select")).select_by_visible_text("Antwort")
        page.press("Diese Fragen verwenden")
        page.ready("#pages").part("questions")
        page.until(lambda: page.words("table.questions td") == "Peru|Lima|Italien|Rom|Norwegen|Oslo")
        page.part("squares")
        page.drag(1, 5)
        page.press("Sprung von 1 nach 5")
        page.says("go_to: 5")
        page.press("Speichern")
        page.until(lambda: page.words("#saved") == "Gespeichert")
        assert complaints(window) == []
    game = boardgen.load(folder / "my-Fragen.yaml")
    assert (game.language, str(game.questions[0].answer)) == ("de", "Lima")
