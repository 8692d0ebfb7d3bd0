"""What the rule sheet may say of a mix of tracks, given so many games."""

import numpy as np
import pytest

from boardgen.analysis.findings.warnings import is_unfair
from boardgen.analysis.odds.balance import balance_of
from boardgen.analysis.report import Odds


@pytest.mark.parametrize(
    ("tracks", "wins", "games", "balance"),
    [
        ("ab", (0.59, 0.41), None, "fair"),
        ("ab", (0.61, 0.39), None, "uneven"),
        ("ab", (1, 0), None, "uneven"),
        ("ab", (0.55, 0.45), 1000, "fair"),
        ("ab", (0.59, 0.41), 1000, "uneven"),
        ("ab", (0.59, 0.41), 100, "unknown"),
        ("ab", (0.5, 0.5), 20, "unknown"),
        ("ab", (1, 0), 40, "uneven"),
        ("ab", (0, 0), 40, "unknown"),
        ("aab", (0.25, 0.25, 0.5), 400, "uneven"),
        ("aab", (0.4, 0.27, 0.33), 400, "fair"),
        ("abc", (0.45, 0.45, 0.1), 400, "uneven"),
    ],
)
def test_a_mix_is_judged_with_room_for_the_error_of_its_sample(tracks, wins, games, balance):
    assert balance_of(tracks, wins, games) == balance


def test_check_warns_of_a_mix_only_beyond_sixty_to_forty():
    rest = dict.fromkeys(Odds.__dataclass_fields__) | {"seats": ("a", "b")}
    mixes = [Odds(**rest | {"wins": (share, 1 - share)}) for share in (0.55, 0.59, 0.62)]
    assert list(map(is_unfair, mixes)) == [False, False, True]


@pytest.mark.parametrize("games", [20, 60, 200, 1000])
def test_luck_seldom_makes_an_unfair_mix_fair_or_an_even_one_uneven(games):
    def how_often(balance, chance):
        shares = np.random.default_rng(games).binomial(games, chance, 2000) / games
        return np.mean([balance_of("ab", (share, 1 - share), games) == balance for share in shares])

    assert how_often("fair", 0.6) < 0.2
    assert how_often("fair", 0.7) < 0.02
    assert how_often("uneven", 0.5) < 0.01
