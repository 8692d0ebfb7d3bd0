"""Trying out, tuning and printing in real browsers. One server serves them all, and each job has its own game."""

import pypdfium2
import pytest
from selenium.webdriver import ActionChains, Keys

from support.browser import BROWSERS, browser, complaints, resize
from support.live_page import LivePage, ask, serving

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
    return tmp_path_factory.mktemp("jobs")


@pytest.fixture(scope="module")
def address(folder):
    with serving(None, folder) as address:
        yield address


@pytest.fixture(scope="module", params=BROWSERS)
def window(request, address, folder):
    with browser(request.param, folder / request.param) as window:
        window.downloads = folder / request.param
        yield window


@pytest.fixture
def opened(window, address, folder):
    def open_game(name, text):
        (folder / f"{name}.yaml").write_text(text)
        return LivePage(window).open(f"{address}?game={name}.yaml")

    yield open_game
    assert complaints(window) == []
    window.get("about:blank")


def asks(page, kind):
    page.until(lambda: page.find(f'.play-table[data-asks="{kind}"]'))


def key(page, pressed):
    ActionChains(page.window, 0).send_keys(pressed).perform()


def standing(page):
    return [each.get_attribute("data-at") for each in page.find_all(".play-pawn")]


def test_a_team_plays_the_computer_by_keyboard_on_a_phone(opened, window):
    resize(window, 390, 700)
    page = opened("quiz", QUIZ)
    page.click("#show-play")
    page.click(".play-setup [name=teams]")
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


@pytest.mark.parametrize("window", ["firefox"], indirect=True)
def test_a_game_is_made_shorter_and_printed_for_a_class(opened, window):
    resize(window, 1000, 700)
    text = PLAIN + "length: 18\ndice: [1]\n"
    page = opened("long", text)
    page.press("Odds")
    page.press("Shorter")
    page.press("Use this")
    page.until(lambda: page.text != text)
    page.click("#undo")
    page.until(lambda: page.text == text)

    page.click("#action-print")
    page.until(lambda: page.find("[name=paper] option[value=a5]")).click()
    if not (pupils := page.find("[name=pupils] input")).is_displayed():
        page.click("#print-class summary")
    pupils.clear()
    pupils.send_keys("4")
    page.press("Download")
    file = window.downloads / "long-class.pdf"
    page.until(lambda: file.exists() and file.read_bytes().rstrip().endswith(b"%%EOF"))
    assert "2 groups of 2" in page.words(".print-preview")
    with pypdfium2.PdfDocument(file) as pages:
        assert sorted(round(side * 25.4 / 72) for side in pages[0].get_size()) == [148, 210]

    window.refresh()
    page.ready().click("#action-print")
    assert page.until(lambda: page.find("[name=pupils] input")).get_property("value") == "4"


def test_a_double_click_throws_once_and_a_search_can_be_stopped(address, folder):
    (folder / "twice.yaml").write_text(text := PLAIN + "length: 6\ndice: [1]\n")
    own = {"game": "twice.yaml", "text": text}
    sitting = ask(address, "play_start", seats=[{}, {}], **own)["sitting"]
    for _ in range(2):
        seats = ask(address, "play_move", sitting=sitting, number=0, picks=[0], **own)["seats"]
        assert [seat["pawns"][0]["square"] for seat in seats] == [1, 0]
    assert ask(address, "play_move", sitting="another", number=1, picks=[0], **own) == {"gone": True}

    search = ask(address, "tune_start", wish="longer", **own)["search"]
    ask(address, "tune_stop", search=search, **own)
    assert ask(address, "tune_result", search=search, **own) == {"stopped": True}
