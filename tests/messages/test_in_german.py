"""Findings as the page tells them. `support.reading` also holds every bad input of the reader's tests to German."""

import pytest

from boardgen.analysis.checker import quick_check
from boardgen.catalogues import translated, translated_finding
from boardgen.jobs import Workers
from boardgen.messages import msg
from support.english_left import english_in_findings, english_left
from support.reading import game, on_board, refusal

LOOP = "length: 12\nplayers: 2\nchain: always\nsquares:\n  3: {go_to: 5, name: '{Hut}'}\n  5: {go_to: 3}\n"


def told(finding, language):
    finding = translated_finding(finding, language)
    return f"{finding.message} {finding.suggestion}".replace("\xa0", " ")


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "There is no square 70: the board runs from 1 to 63. Use a square from 1 to 63."),
        ("de", "Es gibt kein Feld 70: Auf dem Spielplan geht es von 1 bis 63. Nimm ein Feld von 1 bis 63."),
        ("fr", "Il n’y a pas de case 70 : le plateau va de 1 à 63. Choisissez une case de 1 à 63."),
        ("es", "No hay casilla 70: el tablero va de la 1 a la 63. Usa una casilla de la 1 a la 63."),
        ("it", "La casella 70 non esiste: il tabellone va da 1 a 63. Usa una casella da 1 a 63."),
        ("nl", "Er is geen vakje 70: het bord loopt van 1 tot en met 63. Gebruik een vakje van 1 tot en met 63."),
    ],
)
def test_the_pages_language_counts_and_not_the_games(language, words):
    [error] = refusal(on_board("6: {go_to: 70}") + "language: fr")
    assert told(error, language) == words


def test_lists_plurals_and_numbers_follow_the_language():
    [one], [several] = refusal(on_board("64: Hop")), refusal(on_board("64, 66, 68: Hop"))
    assert told(one, "de").startswith("Feld 64 liegt nicht ")
    assert told(several, "de").startswith("Die Felder 64, 66 und 68 liegen nicht ")
    assert told(refusal("length: 5000")[0], "de").endswith("Nimm eine Zahl von 1 bis 1000.")


def test_a_finding_from_another_process():
    with Workers() as workers:
        [finding] = workers.submit(quick_check, game(LOOP)).result(60).findings
    assert "squares 3 ({Hut}) and 5" in finding.message
    assert "Eine Figur pendelt zwischen Feld 3 ({Hut}) und 5 und kommt nie zur Ruhe." in told(finding, "de")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("{length: 9, dice: [2, 4], finish: exact, players: 2}", "unwinnable"),
        ("{length: 9, players: 2, stalemate: wait, squares: {3-4: {trap: true}}}", "deadlock"),
        ("{length: 4, players: 2}", "instant-win"),
        ("{length: 12, players: 2, dice: [2, 4], squares: {3: {move: 1}}}", "unreachable"),
        ("{length: 12, players: 2, squares: {3: Go back to the start}}", "text-only"),
        ("{length: 12, players: 2, win: together}", "too-easy"),
    ],
)
def test_the_checker_leaves_no_english(text, code):
    report = quick_check(game(text))
    assert code in [finding.code for finding in report.findings]
    assert english_in_findings(report.findings, text) == []
    assert [left for note in report.notes for left in english_left(note)] == []


def test_english_that_is_left_is_noticed():
    assert english_left("Plain words.") == ["Plain words."]
    assert english_left(msg("Write {line}.", line="a few words")) == ["a few words"]
    assert english_left(unknown := msg("Nobody has translated this.")) == [unknown]
    assert translated(unknown, "de") == unknown
