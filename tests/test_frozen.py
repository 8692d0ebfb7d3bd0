"""`frozen` behaves as the standard decorator does: every test runs on both."""

import copy
import pickle
from dataclasses import FrozenInstanceError, dataclass, field, replace
from functools import partial

import pytest

from boardgen.frozen import frozen
from boardgen.problems import Finding, Where


@pytest.fixture(params=[frozen, partial(dataclass, frozen=True, slots=True)], ids=["ours", "standard"])
def decorator(request):
    return request.param


@pytest.fixture
def pawn(decorator):
    @decorator
    class Pawn:
        color: str
        square: int = 0
        notes: list = field(default_factory=list, compare=False, repr=False)

        def __post_init__(self):
            if self.square < 0:
                raise ValueError("off the board")

    return Pawn


def test_fields_come_by_place_by_name_or_by_default(pawn):
    first, second = pawn("red"), pawn(square=3, color="blue")
    assert (first.color, first.square, first.notes, second.color, second.square) == ("red", 0, [], "blue", 3)
    assert first.notes is not second.notes
    assert repr(second).endswith("Pawn(color='blue', square=3)")
    assert pawn.__match_args__ == ("color", "square", "notes")


def test_wrong_arguments_are_refused(pawn):
    with pytest.raises(TypeError, match=r"Pawn.__init__.*'color'"):
        pawn()
    with pytest.raises(ValueError, match="off the board"):
        replace(pawn("red"), square=-1)


def test_equality_goes_by_class_and_compared_fields(pawn):
    assert len({pawn("red", 1, ["old"]), replace(pawn("red"), square=1), pawn("red", 2)}) == 2
    assert pawn("red", 1) != ("red", 1)


def test_nothing_can_be_changed(pawn):
    with pytest.raises(FrozenInstanceError):
        pawn("red").square = 1
    with pytest.raises(FrozenInstanceError):
        del pawn("red").square


def test_keywords_can_be_demanded(decorator):
    @decorator(kw_only=True)
    class Die:
        sides: int = 6
        color: str

    assert Die(color="red").sides == 6
    with pytest.raises(TypeError):
        Die(6, "red")


def test_instances_can_be_copied_and_pickled():
    finding = Finding(code="x", message="y", where=Where("game.yaml", 3))
    assert pickle.loads(pickle.dumps(finding)) == copy.deepcopy(finding) == copy.copy(finding) == finding
