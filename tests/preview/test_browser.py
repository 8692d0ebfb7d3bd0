"""Whole jobs in the page, as a user does them. One server serves them all, and one window those in Chromium."""

import io
import json
import os

import pypdfium2
import pytest
from PIL import Image
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions import interaction
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.select import Select

import boardgen
from boardgen.model.effects import GoTo, Move
from boardgen.preview.folder.between_runs import keep_choice, read_choices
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
PLAIN = "title: Tiny\nplayers: 2\ntheme: school\nlayout: grid\n"
QUIZ = (
    PLAIN + "length: 6\ndice: [2]\ncounters: {nut: 0}\npawns: [{name: <b>Mia</b>}]\nsquares:\n"
    "  2: {ask: {right: {gain: 1}, wrong: {gain: 1}}}\n  4: {pay: 1, move: 2, optional: true}\n"
    "questions:\n  - {question: Which one hums?, choices: [Ant, Bee], answer: Bee}\n"
)
VOICES = """
window.said = [];
const online = {name: "Online", lang: "en-GB", localService: false, default: true};
const voices = [online, {name: "Here", lang: "en-US", localService: true}];
window.SpeechSynthesisUtterance = function (text) { this.text = text; };
speechSynthesis.getVoices = () => voices;
speechSynthesis.speak = (words) => { said.push(`${words.voice.name}: ${words.text}`); words.onend(); };
speechSynthesis.dispatchEvent(new Event("voiceschanged"));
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
    resize(window, 900, 600)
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
    assert page.find("#behind").is_displayed() and page.until(lambda: page.find("#pages > svg").is_displayed())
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
    page.until(lambda: any("# typed" in each.read_text() for each in file.parent.glob(f".boardgen-page/{file.name}*")))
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
    assert "and on" in file.read_text() and not list(file.parent.glob(f".boardgen-page/{file.name}*"))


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
    write(file, text := PLAIN + "length: 6\ndice: [1]\n")  # fewer squares than the board behind this tab has
    page.until(lambda: page.text == text and "100.0%" in page.words("#odds"))
    assert "Shorter" in page.words("#slot-odds")


def test_a_narrow_window_works_by_touch_and_by_keyboard(page):
    resize(page.window, 390, 700)
    assert page.run("return document.documentElement.scrollWidth") == 390
    assert page.find("#saved").is_displayed()
    finger = ActionBuilder(page.window, mouse=PointerInput(interaction.POINTER_TOUCH, "finger"), duration=50)
    finger.pointer_action.click(page.square(3)).pointer_down().move_to(page.square(4)).pointer_up()
    finger.perform()
    page.press("Move it to 4")
    page.says("4: {miss_turns: 1}")
    narrow = page.run(width := "return document.querySelector('#pages > svg').getBoundingClientRect().width")
    page.click("#zoom-in")
    assert page.run(width) > 1.4 * narrow

    page.keys(Keys.TAB, Keys.TAB)
    key(page, Keys.END + Keys.LEFT + Keys.ENTER)
    page.until(lambda: page.words("#form h2") == "Square 7")
    for _ in range(8):
        key(page, Keys.TAB)
        if page.window.switch_to.active_element.text == "Jump to…":
            break
    key(page, Keys.ENTER + Keys.HOME + Keys.ENTER)
    page.says("7: {go_to: start}")


def test_a_goal_of_counters_can_be_higher_than_one_of_laps(page, file):
    write(file, PLAIN + "length: 8\nfinish: loop\nwin: 10 nut\ncounters: {nut: 0}\nsquares: {4: {gain: 50}}\n")
    page.says("10 nut")
    page.part("rules")
    page.field("win", "input").send_keys(Keys.END, "5", Keys.TAB)
    page.says("win: 105 nut")


def asks(page, kind):
    page.until(lambda: page.find(f'.play-table[data-asks="{kind}"]'))


def key(page, pressed):
    ActionChains(page.window, 0).send_keys(pressed).perform()


def standing(page):
    return [each.get_attribute("data-at") for each in page.find_all(".play-pawn")]


def test_a_team_plays_the_computer_by_keyboard_on_a_phone(page, window, file):
    resize(window, 390, 700)
    write(file, QUIZ)
    page.says("hums")
    page.click("#show-play")
    page.click(".play-setup [name=teams]")
    Select(page.find_all(".play-seat select")[-1]).select_by_value("computer")
    page.find(".play-setup textarea").send_keys("Ann, Bo")
    page.find(".play-seat input").send_keys("<i>Owls")
    page.find(".play-tools option[value=instant]").click()
    page.press("Start the game")
    asks(page, "throw")
    assert page.words(".play-turn") == "<i>OwlsAnn"
    assert page.run("return document.documentElement.scrollWidth") <= 390

    page.run(VOICES)
    if page.find(".is-voice").get_attribute("aria-pressed") == "false":
        page.click(".is-voice")
    page.run("document.querySelector('.play-prompt button').focus()")
    key(page, " ")
    asks(page, "choose")
    assert standing(page) == ["0:2", "1:0"]
    assert page.run("return said")[0] == "Here: <i>Owls throws 2."
    key(page, "ab"[page.words(".play-choice bdi").split("|").index("Bee")])
    asks(page, "right")
    key(page, Keys.ENTER)
    asks(page, "throw")
    assert (standing(page), page.words(".play-turn small")) == (["0:2", "1:2"], "Bo")

    window.refresh()
    page.ready().click("#show-play")
    asks(page, "throw")
    key(page, " ")
    asks(page, "offer")
    key(page, "1")
    asks(page, "over")
    assert page.words(".play-verdict") == "<i>Owls wins!"
    page.press("Look at the board")
    page.click(".is-undo")
    asks(page, "offer")
    assert standing(page) == ["0:4", "1:2"]
    assert page.find(".play-things .play-chip").get_attribute("aria-label") == "nuts: 1"
    page.click("#show-change")


def test_a_teacher_pastes_a_list_tries_the_game_and_prints_a_class_set_in_firefox(address, folder):
    with browser("firefox", folder / "downloads", "de") as window:
        resize(window, 900, 600)
        page = LivePage(window)
        window.get(address)
        page.run("HTMLImageElement.prototype.decode = () => new Promise(() => {})")  # no time for the other covers
        page.click("#start-list")
        page.keys("Lima;Peru\nRom;Italien\nOslo;Norwegen")
        page.until(lambda: len(page.find_all(".as-read tbody tr")) == 3)
        Select(page.find(".as-read select")).select_by_visible_text("Antwort")
        page.press("Diese Fragen verwenden")
        page.ready("#pages").part("questions")
        page.press("Hier bearbeiten")
        page.says("{question: Italien, answer: Rom}")
        page.drag(1, 5)
        page.press("Sprung von 1 nach 5")
        page.says("go_to: 5")
        page.press("Speichern")

        page.click("#action-print")
        page.click("#print-class summary")
        page.find("[name=pupils] input").send_keys("4")
        page.click("dialog button.main")
        file = folder / "downloads" / "my-Fragen-class.pdf"
        page.until(lambda: file.exists() and file.read_bytes().rstrip().endswith(b"%%EOF"))
        page.run("document.querySelector('dialog')?.close()")
        page.click("#show-play")
        page.click(".play-setup button.main")
        asks(page, "throw")
        assert complaints(window) == []
    with pypdfium2.PdfDocument(file) as pages:
        assert any("Norwegen" in each.get_textpage().get_text_range() for each in pages)
    assert "4" in json.dumps(read_choices(folder)["print_by_game"])
    game = boardgen.load(folder / "my-Fragen.yaml")
    assert (game.language, str(game.questions[0].answer)) == ("de", "Lima")
