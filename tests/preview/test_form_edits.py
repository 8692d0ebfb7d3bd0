"""What a form asks for comes true in the game, by a small change to the user's own text."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgen.model.effects import GoTo, Move
from boardgen.model.track import PLAIN
from boardgen.preview.editing.form_edits import Draftsman
from boardgen.preview.editing.form_fields import form_table
from boardgen.preview.editing.merged_keys import in_language, to_write
from boardgen.preview.editing.square_edits import resize_track, swap_squares
from boardgen.preview.editing.square_views import squares_view
from boardgen.reading.document import EditableDocument
from boardgen.reading.json_schema import json_schema
from boardgen.reading.load import load
from boardgen.resources import shipped_games

BASE = """\
length: 20
pawns: [cat, dog]
decks: {luck: [Nothing, {move: 2, text: {en: Wind, de: Wind!}}]}
squares:
  3, 5: {name: {en: Inn, de: Gasthaus}, miss_turns: 2, story: Zzz}
  8: {go_to: 18}
  12: {trap: {turns: 2}}
  20: {icon: star}
"""
HEAD = "extends: base.yaml  # ours\n"


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    folder = tmp_path_factory.mktemp("edits")
    (folder / "base.yaml").write_text(BASE, encoding="utf-8")
    return folder / "mine.yaml"


def game_of(draft, path):
    return load(path, overrides={path: draft.document.text})


@pytest.mark.parametrize(
    ("before", "steps", "value", "after"),
    [
        ("", ("squares", 7, "move"), 2, "squares:\n  7: {move: 2}\n"),
        ("", ("squares", "7, 9", "text"), "Sing, dance: now", 'squares:\n  7, 9: {text: "Sing, dance: now"}\n'),
        ("", ("squares", 3, "miss_turns"), None, "squares:\n  3: {miss_turns: none}\n"),
        ("", ("squares", "3, 5"), None, "squares:\n  3, 5: plain\n"),
        ("", ("squares", 8, "go_to"), None, "squares:\n  8: plain\n"),
        (
            "squares:\n  8: {move: 1, text: Hop}\n",
            ("squares", 8, "move"),
            None,
            "squares:\n  8: {text: Hop, go_to: none}\n",
        ),
        ("squares:\n  7: {move: 1}  # hop\n", ("squares", 7, "go_to"), 9, "squares:\n  7: {go_to: 9}  # hop\n"),
        ("squares:\n  6: A\n  7: {move: 1}\n", ("squares", 7, "move"), None, "squares:\n  6: A\n"),
        ("squares:\n  3: {miss_turns: 1}\n  6: A\n", ("squares", 3, "miss_turns"), 2, "squares:\n  6: A\n"),
        ("squares:\n  8: plain\n", ("squares", 8, "text"), "Hi", "squares:\n  8: {text: Hi, go_to: none}\n"),
        ("title: {en: Ours, de: Unser}\n", ("title",), "Mine", "title: {en: Mine, de: Unser}\n"),
        ("", ("pawns", 1, "name"), "Mia", "pawns: [{icon: cat}, {icon: dog, name: Mia}]\n"),
        ("pawns: [cat, fox]\n", ("pawns", 1, "name"), "Mia", "pawns: [cat, {icon: fox, name: Mia}]\n"),
        ("", ("pawns", 0), None, "pawns: [{icon: dog}]\n"),
        ("pawns: [fox]\n", ("pawns", 0), None, "pawns: none\n"),
        ("length: 25\n", ("length",), 20, ""),
    ],
)
def test_the_change_is_small(before, steps, value, after, path):
    draft = Draftsman(path, HEAD + before)
    draft.make(steps, value)
    assert draft.document.text == HEAD + after


def test_an_inherited_card_keeps_its_neighbours_and_their_languages(path):
    draft = Draftsman(path, HEAD)
    draft.make(("decks", "luck", "cards", 0, "miss_turns"), 1)
    first, second = game_of(draft, path).decks["luck"].cards
    assert (str(first.text), first.effects.miss_turns) == ("Nothing", 1)
    assert (second.text.in_language("de"), second.effects.movement) == ("Wind!", Move(2))


def test_a_new_table_leaves_the_examples_with_their_own(path):
    draft = Draftsman(path, HEAD + "squares:\n  7: Hop\n  #9: Skip\n\n# The end\n")
    draft.make(("paths", "wood"), {"from": 2, "to": 9, "length": 2})
    assert draft.document.text.endswith("  #9: Skip\npaths:\n  wood: {from: 2, to: 9, length: 2}\n\n# The end\n")


@pytest.mark.parametrize("before", ["", "questions: list.csv  # old\n"])
def test_a_long_list_gets_a_line_for_each_item(before, path):
    draft = Draftsman(path, HEAD + before)
    draft.make(("questions",), [{"question": f"{n} × {n}", "answer": n * n} for n in range(1, 9)])
    assert draft.document.text.endswith("\n  - {question: 7 × 7, answer: 49}\n  - {question: 8 × 8, answer: 64}\n")


def test_a_moved_line_keeps_its_comment(path):
    draft = Draftsman(path, HEAD + "squares:\n  7: Hop  # for Mia\n")
    swap_squares(draft, ("squares", 7), ("squares", 9))
    assert draft.document.text == HEAD + "squares:\n  9: Hop  # for Mia\n"


@pytest.mark.parametrize(("length", "lost"), [(25, []), (18, []), (12, [8, 12]), (4, [5, 8, 12])])
def test_the_finish_goes_with_the_end_of_the_track(length, lost, path):
    draft = Draftsman(path, HEAD)
    assert resize_track(draft, (), length) == lost
    (track,) = game_of(draft, path).tracks
    assert (track.length, track.square(length).icon.name, track.square(20)) == (length, "star", PLAIN)


def test_ones_own_squares_move_up_on_a_shorter_track(path):
    draft = Draftsman(path, HEAD + "squares:\n  16: Hop\n  17: {move: 1}  # ours\n")
    assert resize_track(draft, (), 14) == [8]
    assert "  11: Hop\n  13: {move: 1}  # ours\n" in draft.document.text


NUMBERS = st.sampled_from([3, 5, 7, 8, 12])
GROUPS = st.sets(NUMBERS, min_size=1, max_size=3).map(sorted)
KEYS = st.sampled_from(
    [("move", 1), ("move", None), ("go_to", 19), ("go_to", None), ("miss_turns", 2), ("miss_turns", None), ("", None)]
)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.tuples(GROUPS, KEYS) | st.tuples(NUMBERS, NUMBERS), min_size=1, max_size=5))
def test_any_run_of_edits_does_what_it_says_and_no_more(path, edits):
    def seen():
        (track,) = game_of(draft, path).tracks
        return {number: replace(track.square(number), story=None) for number in range(21)}

    draft = Draftsman(path, HEAD)
    expected = seen()
    for squares, edit in edits:
        if isinstance(squares, int):
            swap_squares(draft, ("squares", squares), ("squares", edit))
            expected[squares], expected[edit] = expected[edit], expected[squares]
            continue
        key, value = edit
        draft.make(("squares", ", ".join(map(str, squares)), *[key] * bool(key)), value)
        for number in squares:
            effects, kind = expected[number].effects, {"move": Move, "go_to": GoTo}.get(key)
            if kind and (value or isinstance(effects.movement, kind)):
                effects = replace(effects, movement=value and kind(value))
            elif key == "miss_turns":
                effects = replace(effects, miss_turns=value or 0)
            expected[number] = replace(expected[number], effects=effects) if key else PLAIN
    assert seen() == expected
    assert draft.document.text.startswith(HEAD)


@pytest.mark.parametrize(
    "name", [name for name, file in shipped_games().items() if "questions:" not in file.read_text("utf-8")]
)
def test_the_forms_see_all_of_a_shipped_game(name, path):
    tree = Draftsman(path, f"extends: {name}\n").tree
    whole = EditableDocument("")
    for key, value in to_write(tree, "en").items():
        whole = whole.set((key,), value) if key != "extends" else whole
    assert replace(load(path, overrides={path: whole.text}), name=name) == load(name)


def test_the_forms_have_a_shipped_game_in_its_translation(path):
    tree = in_language(Draftsman(path, "extends: goose\nlanguage: de\n").tree, "de")
    assert tree["squares"]["19"]["name"] == "Gasthaus"


def test_a_game_with_a_mistake_still_has_its_forms(path):
    tree = Draftsman(path, HEAD + "language: de\nsquares:\n  99: {move: far, icon: gone.jpg}\n").tree
    squares = in_language(tree, "de")["squares"]
    assert (squares["99"], squares["5"]["name"]) == ({"move": "far", "icon": "gone.jpg"}, "Gasthaus")


def test_every_key_of_the_schema_has_a_field():
    schema, records = json_schema(), form_table("en")["records"]
    for name, record in {"game": schema, **schema["definitions"]}.items():
        keys = record.get("anyOf", [record])[0].get("properties", {})
        if name not in ("text", "picture", "line"):  # these are edited as one value
            assert [key["name"] for key in records[name]] == [key for key in keys if not keys[key].get("doNotSuggest")]


def test_a_square_is_told_with_its_inherited_rules_in_the_pages_language(path):
    game = load(
        path, overrides={path: HEAD + "paths: {wood: {from: 2, to: 9, length: 2}}\nsquares: {3: {roll_again: 1}}"}
    )
    squares = {square["written"]: square for square in squares_view(game, "de")}
    assert squares[3]["name"] == "Gasthaus"
    assert squares[3]["rule"] == "Setze zweimal aus und würfle noch einmal."
    assert (squares[0]["end"], squares[20]["end"], squares[4]["rule"]) == ("start", "finish", "")
    assert squares["wood 2"]["places"][0] == ("paths", "wood", "squares", 2)
