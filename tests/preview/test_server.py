"""The server, asked as the page asks it."""

import json
import os
import re
import signal
import subprocess
import sys
from urllib.parse import urlsplit
from xml.etree.ElementTree import fromstring

import pytest
from PIL import Image

import boardgen
from boardgen.cli import main
from support.live_page import ask, request, running

TEXT = "length: 12\nplayers: 2\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    (folder / "mine.yaml").write_text(TEXT, encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def preview(folder):
    with running(folder / "mine.yaml") as preview:
        yield preview


@pytest.fixture(scope="module")
def address(preview):
    return preview.address


def test_nothing_answers_without_the_secret(address, folder):
    root = urlsplit(address).path
    assert re.fullmatch(r"/[0-9a-f]{32}/", root)
    save = json.dumps({"text": "length: 5", "version": ask(address, "state")["version"]})
    for wrong in ("/", root[:-2] + "/", root[:-2] + "x/", "/%C3%A9/"):
        for answer in (request(address, "GET", wrong), request(address, "POST", f"{wrong}page/save", save)):
            assert answer.status == 403
            assert root[1:-1].encode() not in answer.data
    assert (folder / "mine.yaml").read_text(encoding="utf-8") == TEXT


@pytest.mark.parametrize(("name", "words"), [("gone.yaml", "Ordner"), ("huge.yaml", "Datei")])
def test_a_game_that_cannot_be_opened_is_refused_in_the_pages_language(address, folder, name, words):
    (folder / "huge.yaml").write_bytes(b"#" * (2**20 + 1))
    answer = request(address, "POST", "page/state", json.dumps({"game": name, "page_language": "de"}))
    (folder / "huge.yaml").unlink()
    assert answer.status == 400
    assert words in answer.data.decode()


def test_the_address_that_the_browser_is_started_with_works_once(preview, address):
    ticket = urlsplit(preview.ticket).path
    assert ticket not in address
    assert request(address, "GET", ticket).headers["Location"] == urlsplit(address).path
    assert request(address, "GET", ticket).status == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "other.example:{port}", "Origin": "http://other.example:{port}"},
        {"Host": "127.0.0.1.other.example:{port}"},
        {"Origin": "https://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "cross-site"},
        {"Sec_Fetch_Site": "same-site"},
    ],
)
def test_other_hosts_and_origins_are_refused(address, folder, headers):
    headers = {name: value.format(port=urlsplit(address).port) for name, value in headers.items()}
    save = json.dumps({"text": "length: 5", "version": ask(address, "state")["version"]})
    assert request(address, "GET", "", **headers).status == 403
    assert request(address, "POST", "page/save", save, **headers).status == 403
    assert (folder / "mine.yaml").read_text(encoding="utf-8") == TEXT


def test_the_page_opens_under_both_names_and_from_a_link(address):
    assert urlsplit(address).hostname == "127.0.0.1"
    assert request(address, "GET", "", Host=f"localhost:{urlsplit(address).port}").status == 200
    page = request(address, "GET", "", Sec_Fetch_Site="cross-site", Sec_Fetch_Dest="document")
    policy = page.getheader("Content-Security-Policy")
    assert page.status == 200
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert b"://" not in page.data


@pytest.mark.parametrize("path", ["mine.yaml", "page/mine.yaml", "page/../../rules/goose.yaml", "page/..%2Fa.js"])
def test_no_other_file_is_served(address, path):
    assert request(address, "GET", path).status == 404


@pytest.mark.parametrize(
    ("action", "body", "headers", "status"),
    [
        ("draw", "{}", {"Content_Type": "text/plain"}, 415),
        ("draw", None, {"Content_Length": "99999999"}, 413),
        ("draw", "{", {}, 400),
        ("draw", "[" * 5000, {}, 400),
        ("draw", '{"text": 5}', {}, 400),
        ("draw", '{"text": "", "paper": "\\ud800"}', {}, 400),
        ("change", '{"text": "", "edits": [{"set": [], "to": 1}]}', {}, 400),
        ("change", '{"text": "", "edits": [{"set": [["a"]], "to": 1}]}', {}, 400),
        ("change", '{"text": "", "edits": [7]}', {}, 400),
        ("state", '{"game": "../mine.yaml"}', {}, 400),
        ("begin", '{"shipped": "../mine"}', {}, 400),
        ("begin", '{"list": "../words.csv"}', {}, 400),
        ("upload", "{}", {}, 415),
        ("upload", None, {"Content_Type": "application/octet-stream", "Content_Length": "99999999"}, 413),
        ("delete", "{}", {}, 404),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_malformed_request_is_turned_down(address, action, body, headers, status):
    assert request(address, "POST", f"page/{action}", body, **headers).status == status


def test_a_mistake_in_the_base_names_its_file_and_line(address, folder):
    (folder / "wrong.yaml").write_text("length: 12\nmeet: swop\n", encoding="utf-8")
    (finding,) = ask(address, "draw", text="extends: wrong.yaml")["findings"]
    assert (finding["file"], finding["line"], finding["source"]) == ("wrong.yaml", 2, "meet: swop")


def test_every_question_goes_through_the_fence(address):
    for action in ("draw", "contents", "check", "pdf", "keys", "change", "line", "questions"):
        (finding,) = ask(address, action, text="extends: ../other.yaml")["findings"]
        assert "only reads files in the game's folder" in finding["message"]


def test_a_change_to_any_of_the_games_files_is_noticed(address, folder):
    files = {
        "base.yaml": lambda n: f"length: {12 + n}\nplayers: 2\ntheme: look.yaml\nquestions: sums.csv\ncentre: a.png\n",
        "look.yaml": lambda n: f"extends: school\ncolors: {{plain: {['pink', 'yellow'][n]}}}\n",
        "sums.csv": lambda n: f"question,answer\n{3 + 10 * n} + 4,7\n",
        "a.png": None,
    }

    def write(name, version):
        if files[name]:
            (folder / name).write_text(files[name](version), encoding="utf-8")
        else:
            Image.new("RGB", (8, 8 + 9 * version), "teal").save(folder / name)

    def look():
        drawn = ask(address, "draw", text="extends: base.yaml", hurry=True)
        return ask(address, "state")["changes"], drawn.get("pages", [{}])[0].get("digest")

    changes, board = look()
    for version in (0, 1):  # first each file appears, then each changes
        for name in files:
            write(name, version)
            assert ask(address, "state")["changes"] > changes, name
            earlier, (changes, board) = board, look()
            assert board != earlier or (version == 0 and name != "a.png"), name
    assert ask(address, "state")["changes"] == changes


def test_the_odds_are_those_of_the_newest_text(address, monkeypatch):
    monkeypatch.setattr("boardgen.preview.checking._WAIT", 0.1)
    slow = json.dumps({"text": "extends: ducats\nplayers: 12\nwin: 900 ducat", "full": True})
    assert json.loads(request(address, "POST", "page/check", slow).data) == {"waiting": True}
    # With this die the first player always takes the third step first.
    (table,) = ask(address, "check", text="length: 3\nplayers: 2\ndice: [1, 1]", full=True)["odds"]["tables"]
    assert table["wins"] == [["Player 1", 1], ["Player 2", 0]]
    assert table["median"] == 5


def test_the_board_that_comes_first_is_the_kits_own(address):
    game = {"text": TEXT + "questions: [{question: 1 + 1, answer: 2}]", "ink": "saver", "tiles": 2}
    first, whole = ask(address, "draw", hurry=True, **game), ask(address, "draw", **game)
    assert (first["sheets"], whole["sheets"]) == (None, ["board", "rules", "tokens", "answers"])
    assert first["pages"] == whole["pages"]
    rest = ask(address, "contents", **game)
    assert rest == {key: whole[key] for key in ("sheets", "kit_pages", "findings")}


def test_changed_squares_are_sketched_alone_just_as_the_board_will_have_them(address):
    def squares(svg):
        groups = (each for each in fromstring(svg).iter() if each.get("data-label", "").startswith("square:"))
        return {
            each.get("data-label"): [(part.get("d"), part.get("fill"), part.get("aria-label")) for part in each.iter()]
            for each in groups
        }

    changed = TEXT + "layout: grid\nsquares: {4: {miss_turns: 2}}"
    ask(address, "draw", text=changed.replace("turns: 2", "turns: 1"), hurry=True)
    sketched = squares(ask(address, "sketch", text=changed)["svg"])
    assert ask(address, "sketch", text=changed.replace("12", "13"))["svg"] is None
    whole = squares(ask(address, "draw", text=changed, hurry=True)["pages"][0]["svg"])
    assert sketched == {"square::4": whole["square::4"]}


def test_a_rule_that_other_dice_leave_no_use_for_is_taken_out_and_told(address):
    answer = ask(address, "change", text="extends: goose\n", edits=[{"set": ["dice"], "to": "1d6"}])
    assert (answer["values"]["dice"], answer["values"].get("from_start") or None) == ("1d6", None)
    assert "3+6" in answer["dropped"][0]
    wrong = ask(address, "change", text=TEXT, edits=[{"set": ["squares", 12, "move"], "to": 1}])
    assert (wrong["values"]["squares"], wrong["dropped"]) == ({"12": {"move": 1}}, [])


def test_the_download_is_what_build_writes(address, folder, tmp_path):
    boardgen.build(folder / "mine.yaml", tmp_path, paper="letter", ink="saver")
    assert ask(address, "pdf", text=TEXT, paper="letter", ink="saver") == (tmp_path / "kit.pdf").read_bytes()


def test_a_game_that_cannot_be_played_is_downloaded_only_by_force(address):
    text = "length: 11\nplayers: 2\ndice: [2, 2]\nfinish: exact\n"
    assert ask(address, "pdf", text=text)["failed"]
    assert ask(address, "pdf", text=text, force=True).startswith(b"%PDF")


def test_a_port_that_cannot_be_had_is_wrong_usage(address, capsys):
    for port in (urlsplit(address).port, 70000):
        assert main(["preview", "goose", "--no-browser", "--port", str(port)]) == 2
        assert str(port) in capsys.readouterr().err


@pytest.mark.skipif(os.name != "posix", reason="sends Ctrl-C as a POSIX terminal does")
def test_the_command_serves_until_ctrl_c(tmp_path):
    command = [sys.executable, "-m", "boardgen", "preview", "goose", "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=tmp_path, start_new_session=True, **pipes) as process:
        try:
            address = re.search(r"http://\S+", process.stdout.readline())[0]
            assert "extends: goose" in ask(address, "state")["text"]
            assert ask(address, "check", text=TEXT)["odds"]["playable"]
            os.killpg(process.pid, signal.SIGINT)
            _, errors = process.communicate(timeout=60)
        finally:
            process.kill()
    assert process.returncode == 0
    assert "Traceback" not in errors
    assert list(tmp_path.iterdir()) == []


def test_a_double_click_throws_once_and_a_search_can_be_stopped(address, folder):
    (folder / "twice.yaml").write_text(text := "players: 2\ntheme: school\nlength: 6\ndice: [1]\n")
    own = {"game": "twice.yaml", "text": text}
    sitting = ask(address, "play_start", seats=[{}, {}], **own)["sitting"]
    for _ in range(2):
        seats = ask(address, "play_move", sitting=sitting, number=0, picks=[0], **own)["seats"]
        assert [seat["pawns"][0]["square"] for seat in seats] == [1, 0]
    assert ask(address, "play_move", sitting="another", number=1, picks=[0], **own) == {"gone": True}

    search = ask(address, "tune_start", wish="longer", **own)["search"]
    ask(address, "tune_stop", search=search, **own)
    assert ask(address, "tune_result", search=search, **own) == {"stopped": True}
