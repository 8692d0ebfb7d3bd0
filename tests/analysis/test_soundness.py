"""The checker against a plain listing of every position, on tiny random games."""

from contextlib import suppress
from dataclasses import dataclass, replace

import pytest
from immutabledict import immutabledict

from boardgen import GameError, check
from boardgen.model.effects import Effects
from boardgen.model.track import Square
from support.playing import game
from support.soundness import KINDS, disagreements


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(3))
def test_a_build_tells_exactly_the_faults_that_there_are(kind, seed):
    for each in range(seed, 50_000, 1000):
        with suppress(GameError, OverflowError):
            assert not list(disagreements(game(kind(each))))
            return
    pytest.fail("none of fifty games loads and is small enough to list")


def test_a_rule_that_the_proofs_do_not_know_leaves_the_verdicts_sampled():
    @dataclass(frozen=True, kw_only=True)
    class WithTheft(Effects):
        steal: int = 0

    def proved(effects):
        plain = game("{length: 60, players: 4}")
        track = replace(plain.tracks[0], squares=immutabledict({3: Square(effects=effects)}))
        return [each.proved for each in check(replace(plain, tracks=(track,))).verdicts if each.claim == "no-deadlock"]

    assert proved(Effects(miss_turns=1)) == [True]
    assert proved(WithTheft(steal=1)) == [False]
