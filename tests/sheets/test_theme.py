"""Reading themes: the shipped ones, a game's changes, and a user's own file."""

import re
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgen.drawing.color import channels, contrast
from boardgen.problems import GameError
from boardgen.reading.load import load
from boardgen.reading.values.kinds import ListOf
from boardgen.resources import TEMPLATES, shipped_themes
from boardgen.themes import load_theme
from boardgen.themes.theme_keys import THEME
from boardgen.themes.theme_values import ThemePart

KINDS = "plain plain_alt finish again forward back wait trap pay gain ask card swap stop note crossing panel tint"
MANUAL = (TEMPLATES.parent / "docs" / "themes.md").read_text(encoding="utf-8")


def theme_of(folder, own=None, game="", **files):
    for name, text in (files | ({} if own is None else {"mine": own})).items():
        (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    path = folder / "game.yaml"
    path.write_text("length: 20\n" + ("" if own is None else "theme: mine.yaml\n") + game, encoding="utf-8")
    return load_theme(load(path))


def findings_of(folder, *arguments, **keys):
    with pytest.raises(GameError) as caught:
        theme_of(folder, *arguments, **keys)
    return caught.value.findings


@pytest.mark.parametrize("name", shipped_themes())
def test_text_can_be_read_on_every_kind_of_square(tmp_path, name):
    palette = theme_of(tmp_path, game=f"theme: {name}").palette
    assert min(contrast(palette.ink, getattr(palette, kind)) for kind in KINDS.split()) >= 4.5
    assert min(contrast(color, "#ffffff") for color in (palette.accent, palette.soft_ink)) >= 4.5


def test_the_four_themes_differ_in_more_than_palette(tmp_path):
    themes = [theme_of(tmp_path, game=f"theme: {name}") for name in ("meadow", "antique", "space", "school")]
    for one, other in combinations(themes, 2):
        assert one.fonts.title != other.fonts.title
        assert one.style != other.style
        assert one.plate.shape != other.plate.shape
        assert not {motif.picture for motif in one.scenery} & {motif.picture for motif in other.scenery}


def test_twelve_players_differ_in_colour_and_in_symbol(tmp_path):
    players = theme_of(tmp_path).players
    assert len({player.symbol.files[0].read_bytes() for player in players}) == 12
    for one, other in combinations(players, 2):
        assert sum(abs(a - b) for a, b in zip(channels(one.color), channels(other.color), strict=True)) > 0.3


def test_a_game_changes_colours_fonts_and_the_centre(tmp_path):
    (tmp_path / "my.ttf").write_bytes(b"read only when it is used")
    game = "colors: {Plain Alt: '#010203', pond: '#040506', leaf: '#070809'}\ntitle_font: my.ttf\ncentre: well"
    theme = theme_of(tmp_path, game=game)
    assert theme.palette.plain_alt == "#010203"
    assert "#040506" in [rim.fill for rim in theme.plate.rims]
    assert list(theme.recolor.values()) == ["#070809"]
    assert (theme.fonts.body, theme.fonts.title, theme.centre.name) == ("nunito", tmp_path / "my.ttf", "well")
    assert theme_of(tmp_path).recolor == {}


def test_a_game_that_misspells_a_colours_name_is_told(tmp_path):
    (finding,) = findings_of(tmp_path, game="colors: {acent: red}")
    assert (finding.where.line, finding.suggestion) == (2, "Did you mean `accent`?")


def test_a_theme_extends_another_key_by_key(tmp_path):
    base = "extends: space\ncolours:\n  accent: #112233\nstyle: {badge: square}"
    theme = theme_of(tmp_path, "extends: base.yaml\nStyle: {Arrow: Solid}\nstrokes:\n  edge: 1,5 mm", base=base)
    assert (theme.style.edge, theme.style.badge, theme.style.arrow) == ("glow", "square", "solid")
    assert (theme.palette.accent, theme.strokes.edge) == ("#112233", 1.5)
    assert [path.name for path in theme.sources[:3]] == ["mine.yaml", "base.yaml", "space.yaml"]


def test_a_theme_names_its_own_pictures_from_its_own_folder(tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art" / "my fish.svg").write_text("<svg/>", encoding="utf-8")
    own = "scenery:\n- {picture: art\\my fish.svg, width: 30 - 10}\n- picture: 🐙\nicons: {trap: none}\nground: none"
    theme = theme_of(tmp_path, own)
    assert [(motif.picture.source, motif.width) for motif in theme.scenery] == [
        ("user", (10, 30)),
        ("openmoji", (10, 20)),
    ]
    assert tmp_path / "art" / "my fish.svg" in theme.sources
    assert theme.ground == () and "trap" not in theme.icons and "wait" in theme.icons


def test_short_lists_are_topped_up_without_repeats(tmp_path):
    players = theme_of(tmp_path, "player_colors: ['#000000']\nplayer_symbols: moon, heart").players
    assert (players[0].color, players[0].symbol.name, players[1].symbol.name) == ("#000000", "moon", "heart")
    assert len({player.color for player in players}) == len({player.symbol for player in players}) == 12


@pytest.mark.parametrize(
    ("line", "code", "advice"),
    [
        ("sceneri: none", "unknown-key", "`scenery`"),
        ("colors: {papr: red}", "unknown-key", "`paper`"),
        ("colors: {paper: gren}", "bad-value", "`green`"),
        ("colors: {paper: none}", "bad-value", "Leave the line out"),
        ("colors: red", "bad-value", "{accent: red}"),
        ("extends: spase", "bad-value", "`space`"),
        ("extends: mine.yaml", "bad-file", "another theme"),
        ("extends: lost.yaml", "bad-file", "beside mine.yaml"),
        ("fonts: {title: lobstr}", "bad-value", "`lobster`"),
        ("style: {edge: dubble}", "bad-value", "`double`"),
        ("strokes: {edge: nan}", "bad-value", "from 0.05 to 3"),
        ("scenery: [{picture: meadow/tre}]", "bad-value", "`meadow/tree`"),
        ("scenery: [{picture: lost.png}]", "bad-file", "beside mine.yaml"),
        ("scenery: [{width: 5}]", "bad-value", "picture: meadow/tree"),
        ("scenery: [{picture: star, near: 1}]", "bad-value", "[0.9, 0.1]"),
        ("frame: {rims: [{line: acent}]}", "bad-value", "`accent`"),
        ("player_symbols: [hart]", "bad-value", "`heart`"),
        ("horizon: 0.1", "duplicate", "Keep one"),
    ],
)
def test_a_mistake_gets_its_file_its_line_and_advice(tmp_path, line, code, advice):
    (finding,) = findings_of(tmp_path, f"horizon: 0\n{line}\n")
    assert (finding.code, finding.where.file, finding.where.line) == (code, str(tmp_path / "mine.yaml"), 2)
    assert advice in finding.suggestion


def test_mistakes_in_all_files_come_at_once(tmp_path):
    found = findings_of(tmp_path, "extends: base\nhorizon: 7", "colors: {x: red}", base="\n\nframe: 3")
    places = {(re.split(r"[/\\]", finding.where.file)[-1], finding.where.line) for finding in found}
    assert places == {("mine.yaml", 2), ("base.yaml", 3), ("game.yaml", 3)}


def all_keys(kind):
    if isinstance(kind, ListOf):
        return all_keys(kind.item)
    keys = kind.by_name if isinstance(kind, ThemePart) else {}
    return {word for name, each in keys.items() for word in (name, *all_keys(each.kind))}


WORDS = st.sampled_from(sorted(all_keys(THEME)))
VALUES = st.recursive(
    st.sampled_from(["", "none", "0", "-1", "1e9", "red", "star", "[]", "{}", "3-1", "space", "a/b", "true", "''"]),
    lambda inner: st.builds("[{}]".format, inner) | st.builds("{{{}: {}}}".format, WORDS, inner),
    max_leaves=3,
)


@settings(max_examples=120, derandomize=True, deadline=None, database=None)
@given(st.dictionaries(st.sampled_from(list(THEME.by_name)), VALUES, max_size=2))
def test_any_file_gives_a_whole_theme_or_findings(tmp_path_factory, keys):
    try:
        theme = theme_of(tmp_path_factory.mktemp("theme"), "".join(f"{key}: {value}\n" for key, value in keys.items()))
    except GameError as error:
        assert all(finding.where.file.endswith("mine.yaml") and finding.suggestion for finding in error.findings)
    else:
        assert len(theme.players) == 12 and theme.pawns and theme.tracks


def test_the_manual_names_every_key():
    assert all_keys(THEME) <= set(re.findall(r"`([\w-]+)`", MANUAL))


def test_the_manuals_theme_file_reads(tmp_path):
    (text,) = re.findall(r"```yaml\n(# seaside.yaml.*?)```", MANUAL, re.DOTALL)
    (tmp_path / "boat.png").write_bytes(b"")
    assert theme_of(tmp_path, text).scenery[1].picture.files == (tmp_path / "boat.png",)
