"""A whole check: every seating examined, and the results gathered into a Report."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from math import fsum

import numpy as np

from boardgen.analysis.findings import warnings
from boardgen.analysis.findings.errors import tell_faults
from boardgen.analysis.findings.text_only import text_only
from boardgen.analysis.odds.balance import balance_of
from boardgen.analysis.odds.clock import assumption
from boardgen.analysis.odds.tally import Tally, seat_names
from boardgen.analysis.phrasing import how_often, mix, player_counts
from boardgen.analysis.progress import Progress, no_progress, part_of, within
from boardgen.analysis.proofs.verdicts import Judgement
from boardgen.analysis.report import ChoiceWorth, Feel, Odds, Report
from boardgen.analysis.sampler import Meanwhile
from boardgen.analysis.seatings import Seating, all_seatings, one_seating, usual_seating
from boardgen.analysis.settings import Settings
from boardgen.analysis.study import Study
from boardgen.messages import msg
from boardgen.model.facts import Facts, Mix
from boardgen.model.game import Game

_TOO_FEW_GAMES = 0.15
"""A margin that is left only where games are too slow to play many."""
_AHEAD = 0.8
"""The share of the work that is done once tables have been played together."""


def full_check(
    game: Game, settings: Settings, players: int | None, seats: Sequence[str] | None, progress: Progress
) -> Report:
    from boardgen.analysis.findings.choices import idle_paths, worth_of_choices
    from boardgen.analysis.findings.compare import compare
    from boardgen.analysis.odds.feel import measure_feel

    progress("finding what can happen", 0)
    study = Study(game, settings)
    seatings = all_seatings(game, players) if seats is None else [one_seating(game, players, seats)]
    table = usual_seating(game, players, seats)

    @cache
    def choices_and_feel() -> tuple[tuple[ChoiceWorth, ...], Feel | None]:
        progress("weighing the choices", 0.8)
        choices = tuple(worth_of_choices(study, sorted(set().union(*seatings))))
        progress("measuring how it feels", 0.92)
        return choices, measure_feel(study.rules, table, settings)

    report = _check(study, seatings, part_of(progress, 0, 0.8), choices_and_feel)
    can_say_more = report.playable and all(odds.margin < _TOO_FEW_GAMES for odds in report.odds)
    choices, feel = choices_and_feel() if can_say_more else ((), None)
    findings = (*report.findings, *idle_paths(game, choices))
    if game.base:
        progress("comparing with the base game", 0.95)
    base = compare(study, seatings, report.odds, table, feel)
    return replace(report, findings=findings, choices=choices, feel=feel, base=base)


def quick_check(game: Game, progress: Progress = no_progress, meanwhile: Meanwhile = None) -> Report:
    """What a build needs: the findings, and the facts for the sheets.

    Where the tables differ only in size and all are proved, it plays the smallest and the largest.
    `meanwhile` is called only if there is a wait for games in another process.
    """
    progress("finding what can happen", 0)
    study, seatings = Study(game, Settings(depth="quick")), all_seatings(game)
    is_plain = len(seatings) > 2 and len(game.tracks) == 1 and all(map(study.is_proved, seatings))
    between = seatings[1:-1] if is_plain else []
    report = _check(study, [seats for seats in seatings if seats not in between], progress, meanwhile)
    return replace(report, facts=_with_tables_between(study, report.facts, between))


def _with_tables_between(study: Study, facts: Facts, between: Sequence[Seating]) -> Facts:
    """Each further player adds about as many minutes as the last."""
    counts, times = list(facts.minutes), list(facts.minutes.values())
    estimates = {len(seats): float(np.interp(len(seats), counts, times)) for seats in between if times}
    held = {*facts.stalemate_players, *(len(seats) for seats in between if _may_all_be_held(study, seats))}
    return replace(facts, minutes={**facts.minutes, **estimates}, stalemate_players=tuple(sorted(held)))


def _may_all_be_held(study: Study, seats: Seating) -> bool:
    proofs = study.proofs(seats)
    return all(study.rules.courses[track].traps for track in seats) and (not proofs or proofs.all_can_be_held(seats))


def _check(study: Study, seatings: Sequence[Seating], progress: Progress, meanwhile: Meanwhile = None) -> Report:
    rules, game = study.rules, study.rules.game
    instant_wins = cache(lambda: list(warnings.instant_win(rules)))

    def all_that_needs_no_games() -> None:
        assert meanwhile
        meanwhile()
        instant_wins()

    results = list(_examine(study, seatings, progress, all_that_needs_no_games if meanwhile else None))
    odds = [tally.odds(rules, judgement.seats, study.settings.player) for tally, judgement, _ in results]
    faults = [fault for _, judgement, _ in results for fault in judgement.faults]
    proofs = study.proofs_for_any_table(max(game.max_players, *map(len, seatings)))
    findings = [
        *tell_faults(rules, faults, study.proofs),
        *game.warnings,
        *text_only(game),
        *instant_wins(),
    ]
    unwinnable = any(fault.code == "unwinnable" for fault in faults)
    if proofs and not unwinnable:
        findings += warnings.unreachable(proofs)
    sound = [each for each, (_, judgement, _) in zip(odds, results, strict=True) if not judgement.faults]
    sound = [each for each in sound if any(each.wins) or not unwinnable]
    verdicts = [verdict for _, judgement, _ in results for verdict in judgement.verdicts]
    findings += warnings.unfinished(game, sound, verdicts)
    findings += [*warnings.unfair_seats(game, sound), *warnings.long_game(game, sound)]
    findings += warnings.hopeless_or_safe(game, sound)
    if study.settings.depth != "quick":  # a build says it on the rule sheet
        findings += warnings.unfair_mixes(game, sound)
    refusals: dict[str, list[int]] = {}
    for _, judgement, why in results:
        if why and (study.settings.depth == "exact" or study.settings.player == "best" or not rules.has_choices):
            refusals.setdefault(why, []).append(len(judgement.seats))
    notes = [
        msg("Odds for {who} cannot be exact, and are sampled: {why}.", who=player_counts(counts), why=why)
        for why, counts in refusals.items()
    ]
    return Report(
        findings=tuple(findings),
        odds=tuple(odds),
        verdicts=tuple(verdicts),
        notes=(*_saving_rules(study, odds), *notes, assumption(rules)),
        facts=_facts(study, seatings, odds),
    )


def _examine(
    study: Study, seatings: Sequence[Seating], progress: Progress, meanwhile: Meanwhile
) -> Iterator[tuple[Tally, Judgement, str | None]]:
    def show(task: str, finished: int, done: float) -> None:
        progress(task, _AHEAD * played + (1 - _AHEAD * played) * (finished + done) / len(seatings))

    sampled = [seats for seats in seatings if not (study.tables and study.budget_for(seats))]
    together = msg("playing {count} mixes", count=len(sampled))
    if sampled and len(study.rules.game.tracks) == 1:
        together = player_counts(list(map(len, sampled)))
    played = study.play_ahead(sampled, within(partial(progress, together), 0, _AHEAD), meanwhile)
    for finished, seats in enumerate(seatings):
        names = seat_names(study.rules, seats)
        task = mix(study.rules.game, names) if names else player_counts([len(seats)])
        show(task, finished, 0)
        yield study.examine(seats, partial(show, task, finished))


def _saving_rules(study: Study, all_odds: Sequence[Odds]) -> Iterator[str]:
    """Where `chain: once` or `stalemate` comes into play, and how often."""
    stalemate = study.rules.game.stalemate
    outcome = {"release": msg("frees them all"), "draw": msg("ends the game in a draw")}.get(stalemate)
    if held := next((odds for odds in all_odds if odds.stalemate and outcome), None):
        yield (
            msg(
                "With {who}, every piece is held at once in {games}. Only `stalemate: {stalemate}`, which {outcome}, "
                "saves those games, so the rule sheet states it.",
                who=player_counts([held.players]),
                games=how_often(held.stalemate),
                stalemate=stalemate,
                outcome=outcome,
            )
        )
    if looped := next((odds for odds in all_odds if odds.chain_once), None):
        yield (
            msg(
                "With {who}, a move comes to the same square twice in {games}. "
                "`chain: once` ends it there, so the rule sheet states that rule.",
                who=player_counts([looped.players]),
                games=how_often(looped.chain_once),
            )
        )


def _facts(study: Study, seatings: Sequence[Seating], all_odds: Sequence[Odds]) -> Facts:
    """A rule that no game met is stated all the same, unless it is proved that none can."""
    game, tables = study.rules.game, zip(seatings, all_odds, strict=True)
    held = {
        len(seats)
        for seats, odds in tables
        if odds.stalemate or (odds.method == "sampled" and _may_all_be_held(study, seats))
    }
    ending = [odds for odds in all_odds if odds.unfinished < 0.5]
    minutes = {each.players: [odds.minutes for odds in ending if odds.players == each.players] for each in ending}
    mixes = [
        Mix(
            players=tuple(odds.seats.count(track.key) for track in game.tracks),
            wins=tuple(odds.track_wins(track.key) for track in game.tracks),
            balance=balance_of(odds.seats, odds.wins, odds.games),
        )
        for odds in all_odds
        if odds.seats and odds.mixed and not game.together
    ]
    return Facts(
        minutes={players: fsum(times) / len(times) for players, times in minutes.items()},
        stalemate_players=tuple(sorted(held)),
        mixes=tuple(mixes),
    )
