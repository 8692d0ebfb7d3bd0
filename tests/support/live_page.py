"""The live page's server, and the page as a user works it."""

import json
import threading
from contextlib import chdir, contextmanager
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select

from boardgen.preview.open_file import Document
from boardgen.preview.server import Preview
from support.browser import Visitor

_DROP = """
const [target, name, bytes] = arguments;
const dataTransfer = new DataTransfer();
dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
const event = new Event("drop", { bubbles: true, cancelable: true });
target.dispatchEvent(Object.assign(event, { dataTransfer }));
"""


@contextmanager
def running(source=None, folder="."):
    """`boardgen preview SOURCE`, started in that folder."""
    with chdir(folder):
        preview = Preview(Document(str(source)) if source else None)
    thread = threading.Thread(target=preview.serve_forever)
    thread.start()
    try:
        yield preview
    finally:
        preview.should_exit = True
        thread.join()


@contextmanager
def serving(source=None, folder="."):
    """The page's address."""
    with running(source, folder) as preview:
        yield preview.address


def request(address, method, path, body=None, **headers):
    """`path` is from the page's address, unless it begins with a slash."""
    parts = urlsplit(address)
    connection = HTTPConnection(parts.netloc, timeout=60)
    headers = {"Content-Type": "application/json"} | {name.replace("_", "-"): value for name, value in headers.items()}
    connection.request(method, path if path.startswith("/") else parts.path + path, body, headers)
    response = connection.getresponse()
    response.data = response.read()
    connection.close()
    return response


def ask(address, action, **fields):
    while True:
        response = request(address, "POST", f"page/{action}", json.dumps(fields))
        assert response.status == 200, response.data
        answer = response.data if response.data.startswith(b"%PDF") else json.loads(response.data)
        if answer != {"waiting": True}:
            return answer


def upload(address, kind, name, data):
    path = f"page/upload?{urlencode({'kind': kind, 'name': name})}"
    return request(address, "POST", path, data, Content_Type="application/octet-stream")


class LivePage(Visitor):
    def open(self, address):
        self.window.get(address)
        return self.ready()

    def ready(self, selector="body"):
        self.until(lambda: self.find(selector) and self.run("return document.body?.dataset.ready"))
        return self

    @property
    def text(self):
        return self.run("return document.getElementById('text').value")

    @property
    def picture(self):
        """Changes whenever what is drawn does."""
        return self.run("return [...document.querySelectorAll('#pages > svg')].map(e => e.dataset.digest).join()")

    def click(self, selector):
        def clicked():
            self.run("arguments[0].scrollIntoView({block: 'center'})", element := self.find(selector))
            return element.is_displayed() and not element.click()

        self.until(clicked)

    def part(self, name):
        self.click(f"#part-{name}")

    def field(self, name, control="input, textarea, select", within="#form"):
        """The control of the last key of that name."""
        return self.until(lambda: self.find_all(f'{within} [data-name="{name}"] :is({control})'))[-1]

    def fill(self, name, words, *keys):
        control = self.field(name)
        control.send_keys(Keys.CONTROL, "a")
        control.send_keys(words, *keys)

    def select(self, name, label):
        Select(self.field(name, "select")).select_by_visible_text(label)

    def add(self, words):
        """Types at the end of the text."""
        self.part("text")
        self.run("const t = document.getElementById('text'); t.focus(); t.selectionStart = t.value.length")
        self.keys(words)

    def square(self, number, track=""):
        return self.find(f'#pages [data-label="square:{track}:{number}"]')

    def click_square(self, number, track=""):
        self.until(lambda: not ActionChains(self.window, 0).click(self.square(number, track)).perform())

    def drag(self, one, other):
        self.until(
            lambda: not ActionChains(self.window, 0).drag_and_drop(self.square(one), self.square(other)).perform()
        )

    def drop(self, element, name, data):
        self.run(_DROP, element, name, list(data))

    def says(self, words):
        """Waits until the game's text has these words."""
        self.until(lambda: words in self.text)

    @contextmanager
    def redrawing(self):
        before = self.picture
        yield
        self.until(lambda: self.picture not in (before, ""))
