"""`boardgen tune`. Each result is checked afresh, by exact odds where there are any."""

import pytest

from boardgen import check, load
from boardgen.cli import main
from boardgen.tuning import search
from boardgen.tuning.knobs import knobs
from boardgen.tuning.targets import table_to_tune
from boardgen.tuning.variants import Workshop

RACE = "length: 20\nplayers: 2-3\nsquares: {7: {name: Bog, miss_turns: 3}, 20: {name: Castle, icon: castle}}\n"
FOX = "length: 12\nplayers: 2\nwin: together\nrival: {length: 2, moves_on_throw: 1}\n"
FORK = "length: 20\nplayers: 2\npaths: {wood: {from: 5, to: 12, length: 4}}\n"
TRACKS = "players: 2\ntracks: {a: {length: 20}, b: {length: 30}}\n"


@pytest.fixture
def tune(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(text, *flags, status=0):
        (tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
        assert main(["tune", "mine.yaml", "--players", "2", *flags, "-o", "tuned"]) == status
        report = check("tuned.yaml", players=2)
        assert report.playable
        return report

    return run


@pytest.mark.parametrize("minutes", [1.2, 6])
def test_it_shortens_and_lengthens(tune, minutes):
    assert tune(RACE, "--minutes", str(minutes)).odds[0].minutes == pytest.approx(minutes, rel=0.15)
    [track] = load("tuned.yaml").tracks
    assert (str(track.square(7).name), str(track.square(track.length).name)) == ("Bog", "Castle")


def test_seats_are_made_fair(tune, capsys):
    [odds] = tune(RACE, "--fair").odds
    assert abs(odds.edge) <= 0.03
    assert "2. " in capsys.readouterr().out


def test_tracks_are_made_fair(tune):
    assert [0.45 <= odds.wins[0] <= 0.55 for odds in tune(TRACKS, "--fair").odds if odds.mixed] == [True]


def test_a_chance_of_winning_together(tune):
    assert tune(FOX, "--win-chance", "85%").odds[0].wins[0] == pytest.approx(0.85, abs=0.05)


def test_less_waiting(tune):
    report = tune(RACE, "--less-waiting")
    assert report.feel.waiting < 0.6 * report.base.feel.waiting
    assert "turns spent waiting go from" in report.base.summary[-1]


def test_what_is_kept_is_left_alone_even_if_nothing_else_gets_there(tune, capsys):
    tune(RACE, "--minutes", "30", "--keep", "length,dice,Bog", status=1)
    [track], [before] = load("tuned.yaml").tracks, load("mine.yaml").tracks
    assert (track.length, track.dice, track.squares) == (before.length, before.dice, before.squares)
    assert "The nearest" in capsys.readouterr().out


def test_no_file_is_overwritten(tune, tmp_path):
    (tmp_path / "tuned.yaml").write_text("length: 33")
    tune(RACE, "--fair", status=1)
    assert (tmp_path / "tuned.yaml").read_text() == "length: 33"


def test_ctrl_c_gives_the_best_so_far(tune, monkeypatch, capsys):
    rough, calls = Workshop.rough, []

    def interrupted(self, game):
        calls.append(game)
        if len(calls) == 3:
            raise KeyboardInterrupt
        return rough(self, game)

    monkeypatch.setattr(Workshop, "rough", interrupted)
    report = tune(RACE, "--minutes", "12", status=1)
    assert report.odds[0].minutes > report.base.odds[0].minutes
    assert "Stopped" in capsys.readouterr().out


@pytest.mark.parametrize(("limit", "minutes", "status"), [("_MOST_SLOW_TURNS", 4, 1), ("_MOST_FOR_OTHER_WAYS", 2.4, 0)])
def test_the_search_of_a_game_with_choices_ends_when_its_work_is_used_up(
    limit, minutes, status, tmp_path, monkeypatch, capsys
):
    """With no limit, each of these times can be had in several ways."""
    (tmp_path / "mine.yaml").write_text(FORK)
    monkeypatch.setattr(search, limit, 1)
    monkeypatch.setattr("boardgen.tuning.variants._LOOK", (200, 8000))
    flags = ["--minutes", str(minutes), "-o", str(tmp_path / "tuned.yaml")]
    assert main(["tune", str(tmp_path / "mine.yaml"), *flags]) == status
    assert "\n  2. " not in capsys.readouterr().out


def test_a_game_that_is_to_be_shorter_does_not_get_a_longer_track_if_there_is_another_way(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "extends: goose\nsquares: {19: {miss_turns: 1}, 58: plain, '20, 40': {roll_again: 1}}"
    )
    assert main(["tune", str(tmp_path / "mine.yaml"), "--minutes", "5", "-o", str(tmp_path / "tuned.yaml")]) == 0
    assert load(tmp_path / "tuned.yaml").tracks[0].length <= 63


def test_a_track_that_outgrows_its_sheet_is_no_gentle_change():
    costs = {each.words: each.cost for knob in knobs(load("goose"), (0, 0)) for each in knob.settings}
    assert costs["a track of 100 squares"] < costs["throws of 1 to 2"] < costs["a track of 215 squares"]


def test_several_tracks_are_tuned_for_no_fewer_players_than_the_game_needs(tmp_path):
    (tmp_path / "mine.yaml").write_text(TRACKS.replace("players: 2", "players: 3-4"))
    assert len(table_to_tune(load(tmp_path / "mine.yaml"), None)) == 3


@pytest.mark.parametrize("flags", [[], ["--win-chance", "50%"], ["--fair", "--keep", "nothing"], ["--minutes", "0"]])
def test_a_wrong_request_writes_nothing(flags, tmp_path):
    assert main(["tune", "goose", *flags, "-o", str(tmp_path / "tuned.yaml")]) == 2
    assert not list(tmp_path.iterdir())


def test_a_shorter_track_names_the_users_own_squares_that_it_loses(tmp_path):
    (tmp_path / "mine.yaml").write_text("extends: goose\nsquares: {56: {name: Cake, roll_again: 1}}")
    shorter = {each.words for knob in knobs(load(tmp_path / "mine.yaml"), (0, 0)) for each in knob.settings}
    assert {"a track of 57 squares", "a track of 46 squares, without your squares Cake"} <= shorter
