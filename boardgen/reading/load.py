"""Reads a game from its file and the files that it extends."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from immutabledict import immutabledict

from boardgen.messages import joined, msg
from boardgen.model import limits
from boardgen.model.game import Game
from boardgen.problems import Finding, GameError, ReplaceText, Where
from boardgen.reading.assembly.whole_game import assemble
from boardgen.reading.complaints import Complaints, Mistake, in_order
from boardgen.reading.files import File, read_text
from boardgen.reading.game_names import base_file, first_file
from boardgen.reading.keys.game_keys import GAME
from boardgen.reading.languages.translating import worded
from boardgen.reading.list_game import game_for, is_question_list, questions_in_list
from boardgen.reading.merge import extend
from boardgen.reading.spelling import squash
from boardgen.reading.syntax.nodes import Pairs, Scalar
from boardgen.reading.syntax.parse import parse
from boardgen.reading.syntax.tidy import IsKey
from boardgen.reading.values.entries import Section
from boardgen.reading.values.first_keys import is_first_key
from boardgen.reading.values.kinds import Reading
from boardgen.reading.values.record import is_key

_AS_A_GAME = " (as a game)"
_STARTER = msg(
    "A game needs at least a line such as `length: 40` or `extends: goose`. `boardgen new FILE` writes a starter."
)

_Layer = tuple[Reading, Section]


def load(source: str | os.PathLike[str], *, overrides: Mapping[Path, str] | None = None) -> Game:
    """The game in this file, or the shipped game of this name. Raises GameError with all that is wrong.

    A questions file, here or after `extends`, stands for the game that is fitted to it.
    `overrides` holds unsaved text, which is read in place of those files.
    """
    unsaved = {Path(path).resolve(): text for path, text in (overrides or {}).items()}
    layers: list[_Layer] = []
    try:
        return _load(source, unsaved, is_key, layers)
    except GameError as error:
        with suppress(GameError):
            return _load(source, unsaved, is_first_key, [])
        raise GameError(_fewest(layers, error.findings)) from None


def read_sections(source: str | os.PathLike[str]) -> list[Section]:
    """What a game's file and then each of its bases says, whether or not they make a whole game. Raises GameError."""
    for keys in (is_key, is_first_key):
        complaints, layers = Complaints(), list[_Layer]()
        with suppress(GameError), complaints.at(Where(os.fspath(source))):
            if _read_layers(Reading(first_file(source, {}), complaints, is_key=keys), layers) and not complaints.errors:
                return [section for _, section in layers]
    load(source)  # which tells what is wrong in the fewest words
    raise GameError(complaints.findings)


def _load(source: str | os.PathLike[str], unsaved: Mapping[Path, str], keys: IsKey, layers: list[_Layer]) -> Game:
    complaints, whole = Complaints(), False
    with complaints.at(Where(os.fspath(source))):
        whole = _read_layers(Reading(first_file(source, unsaved), complaints, unsaved, is_key=keys), layers)
    game = _stack(layers, complaints) if whole else None
    if game is None or complaints.errors:
        raise GameError(complaints.findings)
    lists = {reading.file.path: reading.file.source for reading, _ in layers if isinstance(reading.file, _Fitted)}
    sources = tuple(dict.fromkeys(lists.get(path, path) for path in game.sources))
    return replace(game, warnings=complaints.findings, sources=sources)


@dataclass(frozen=True)
class _Fitted(File):
    """The game for a questions file. It has a name beside that file, but is only in memory."""

    source: Path


def _opened(first: Reading, file: File) -> Reading:
    reading = replace(first, file=file, named=[])
    if not is_question_list(file, first.overrides):
        return reading
    game = _Fitted(file.path.with_name(file.path.name + _AS_A_GAME), file.name + _AS_A_GAME, file.path)
    questions = questions_in_list(reading)
    overrides = {**first.overrides, game.path.resolve(): game_for(questions, file)}
    return replace(reading, file=game, overrides=overrides, questions={file.path.resolve(): questions})


def _read_layers(first: Reading, layers: list[_Layer]) -> bool:
    """Adds the game's own file, then each base. False if a part is missing, so that the whole cannot be checked."""
    file, complaints, whole = first.file, first.complaints, True
    while True:
        reading = _opened(first, file)
        layers.append((reading, Section()))
        section, complete = _read_file(reading)
        whole = whole and complete and not section.broken("extends")
        layers[-1] = reading, section
        extends = section.entry("extends")
        if extends is None:
            return whole
        errors = complaints.errors
        with complaints.at(extends.where, extends.spot):
            file = base_file(extends.value, file, first.overrides)
            _check_descent(file, [reading.file for reading, _ in layers])
        if complaints.errors > errors:
            return False


def _check_descent(base: File, variants: list[File]) -> None:
    if base.path.resolve() in [variant.path.resolve() for variant in variants]:
        circle = joined(msg(" extends "), (Path(each.name).name for each in [*variants, base]))
        raise Mistake(
            msg("`extends` goes round in a circle: {circle}.", circle=circle),
            msg("Extend another game, or remove this line."),
            "bad-file",
        )
    if len(variants) > limits.EXTENDS:
        message = msg("`extends` goes over {most} files deep.", most=limits.EXTENDS)
        raise Mistake(message, msg("Join some of these files into one."), "bad-file")


def _read_file(reading: Reading) -> tuple[Section, bool]:
    """What one file says, and whether that is all of it."""
    name, complaints = reading.file.name, reading.complaints
    with complaints.at(Where(name)):
        try:
            parsed = parse(read_text(reading.file.path, reading.overrides), name, reading.is_key or is_key, complaints)
        except GameError as error:
            raise GameError(dict.fromkeys([*complaints.findings, *error.findings])) from None
        root, whole = parsed.root, parsed.whole
        if isinstance(root, Pairs):
            _check_format(root, reading)
            section = GAME.read(root, "", reading)
            assert isinstance(section, Section)
            return section, whole
        if root is not None:
            what = msg("plain words") if isinstance(root, Scalar) else msg("a list")
            complaints.error(
                "bad-file", root.where, msg("This file holds {what}, not lines of `key: value`.", what=what), _STARTER
            )
        elif whole:
            complaints.error("bad-file", Where(name, 1), msg("This file is empty."), _STARTER)
    return Section(), False


def _check_format(root: Pairs, reading: Reading) -> None:
    """A file of a later format gets that one message, and none about keys that we do not know yet."""
    for pair in root.pairs:
        if isinstance(pair.key, Scalar) and squash(pair.key.text) == "format":
            alone = replace(reading, complaints=Complaints())
            GAME.by_name["format"].kind.entry(pair.value, pair.key.where, "format", alone)
            if any(finding.code == "bad-file" for finding in alone.complaints.findings):
                raise GameError(alone.complaints.findings)


_UNSEEN = "unseen"


class _Alone(File):
    """A file whose text is only a guess, and so must not cause others to be opened."""

    def beside(self, typed: str) -> File | None:
        raise Mistake("", "", _UNSEEN)


def _reread(reading: Reading, text: str) -> tuple[_Layer, bool]:
    """The same file with another text, and with complaints of its own."""
    file = _Alone(reading.file.path, reading.file.name)
    again = Reading(file, Complaints(), {file.path.resolve(): text})
    section, whole = _read_file(again)
    return (again, section), whole


def _fewest(layers: list[_Layer], findings: Sequence[Finding]) -> Sequence[Finding]:
    """The findings, with those that one slip has caused told as that slip."""
    from boardgen.reading.slips import fewest_errors

    errors = [finding for finding in findings if finding.severity == "error"]
    files = [reading.file.name for reading, _ in layers]
    faulty = errors[0].where.file if errors and errors[0].where else ""
    if faulty not in files:
        return findings
    place = files.index(faulty)
    reading, read_before = layers[place]

    def errors_of(text: str) -> list[Finding]:
        try:
            (again, section), whole = _reread(reading, text)
            found = again.complaints
            unseen = {each.where for each in found.findings if each.code == _UNSEEN}
            has_bases = section.get("extends") == read_before.get("extends") and not layers[-1][1].entry("extends")
            if whole and has_bases and not section.broken("extends"):
                _stack([*layers[:place], (again, section), *layers[place + 1 :]], found)
        except GameError as error:
            return list(error.findings)
        seen = [each for each in found.findings if each.severity == "error" and each.code != _UNSEEN]
        elsewhere = [each for each in errors if each.where and each.where.file not in files]
        of_files = [each for each in errors if each.where in unseen and each.code != "unknown-key" and _stands(each)]
        return list(dict.fromkeys([*seen, *of_files, *elsewhere]))

    try:
        shorter = fewest_errors(read_text(reading.file.path, reading.overrides), faulty, errors, errors_of)
    except Mistake:
        return findings
    return findings if shorter is None else in_order(shorter)


def _stands(error: Finding) -> bool:
    """Whether this is about a value, and not about how its line is written."""
    return not (error.fix and isinstance(error.fix.edits[0], ReplaceText))


class _Stack(NamedTuple):
    """Files laid one over another. `game` is None unless they make a whole game."""

    top: Section = Section()
    game: Game | None = None
    lone_counters: Mapping[str, str] = immutabledict()
    readings: tuple[Reading, ...] = ()
    """The topmost first."""

    def under(self, reading: Reading, section: Section, complaints: Complaints) -> "_Stack":
        top, readings = extend(self.top, section), (reading, *self.readings)
        counters = [name for name, _ in top.section("counters").given()]
        lone_counters = {**self.lone_counters, **({reading.file.name: counters[0]} if len(counters) == 1 else {})}
        complaints.sound = [each.file.name for each in self.readings] if self.game else ()
        built = assemble(top, reading.file, self.game, lone_counters, complaints)
        files = [each.file.path for each in readings] + [path for each in reversed(readings) for path in each.named]
        game = None if complaints.errors else replace(built, sources=tuple(dict.fromkeys(files)))
        return _Stack(top, game, lone_counters, readings)


def _stack(layers: list[_Layer], complaints: Complaints) -> Game | None:
    """Lays each variant over its base. A base need not be a whole game, so only the top one's errors count."""
    sections = worded([section for _, section in layers], complaints)
    layers = [(reading, section) for (reading, _), section in zip(layers, sections, strict=True)]
    bases = _Stack()
    for reading, section in reversed(layers[1:]):
        bases = bases.under(reading, section, Complaints(most=None))
    game = bases.under(*layers[0], complaints).game
    if complaints.fallout:
        _tell_fallout(bases, *layers[0], complaints)
    return game


def _tell_fallout(bases: _Stack, reading: Reading, section: Section, complaints: Complaints) -> None:
    from boardgen.reading.fallout import Broken, Fallout

    readings = {each.file.name: each for each in (reading, *bases.readings)}

    def text_of(name: str) -> str:
        return read_text(readings[name].file.path, readings[name].overrides)

    def broken_by(variant: Section | str) -> Broken:
        trial = Complaints(most=None)
        bases.under(reading, _reread(reading, variant)[0][1] if isinstance(variant, str) else variant, trial)
        return {each: () for each in trial.findings if each.severity == "error"} | trial.fallout

    fallout = Fallout(reading.file.name, section, text_of, broken_by)
    for finding in fallout.findings(complaints.fallout):
        complaints.add(finding)
