"""The rules that can come up in a game. A rule sheet tells these, and no others.

Like the survey, it errs on the side of too much: it takes everyone to be able to pay, and any two pawns to be able to
stand at one time where each can stand alone.
"""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import NamedTuple, get_args

from boardgen.model.effects import Amount, Ask, GoTo, Move, MoveAgain, SwapWith, Trap
from boardgen.model.game import Game, Laps
from boardgen.model.track import Meeting, Track
from boardgen.survey.sightings import Happening, Sighting, sightings
from boardgen.survey.surveyor import survey
from boardgen.survey.whole_turns import follow_turns

__all__ = ["Happening", "Happenings", "happenings_of", "unsurveyed"]


class Happenings(NamedTuple):
    tracks: tuple[str, ...]
    seen: frozenset[Sighting]
    """Each is here with what it is about, and also with None."""
    surveyed: bool

    def can_happen(self, track: Track | None, what: Happening, *about: Hashable) -> bool:
        """To a pawn of this track or of any, with any allowed number of players, and about any one of these things."""
        subjects = about if about and self.surveyed else (None,)
        keys = (track.key,) if track else self.tracks
        return any((key, what, each) in self.seen for key in keys for each in subjects)


@lru_cache(maxsize=3)
def happenings_of(game: Game) -> Happenings:
    reach, keys = survey(game).at_any_table(game.max_players), tuple(track.key for track in game.tracks)
    if reach is None:
        return unsurveyed(game)
    courses, seen = reach.rules.courses, set[Sighting]()
    for number, key in enumerate(keys):
        outcomes, of_extra_throws = follow_turns(reach, number)
        seen.update((key, what, None) for what in of_extra_throws)
        for outcome in outcomes:
            seen.update(sightings(outcome, [courses[node.track] for node in outcome.before]))
    return Happenings(keys, frozenset(seen | {(key, what, None) for key, what, _ in seen}), surveyed=True)


def unsurveyed(game: Game) -> Happenings:
    """All that its keys do not rule out."""
    guessed = ((track.key, what, None) for track in game.tracks for what in _not_ruled_out(game, track))
    return Happenings(tuple(track.key for track in game.tracks), frozenset(guessed), surveyed=False)


def _not_ruled_out(game: Game, track: Track) -> Iterable[Happening]:
    """For a game too large to survey: everything, but for what needs a key that the game lacks."""
    effects = list(game.all_effects(track))
    movements = [each.movement for each in effects]
    tolls = [crossing.meet.get(track.key) for crossing in game.crossings]
    sides = [track.meet.they, track.meet.mover] if isinstance(track.meet, Meeting) else []
    company, laps = game.max_players > 1, isinstance(game.win, Laps)
    penalties = [penalty for penalty in (*tolls, *sides) if penalty and company]
    moves = any(isinstance(each, GoTo | Move | MoveAgain) for each in movements)
    jumps = any(isinstance(each, GoTo) for each in movements)
    back = moves or track.finish == "bounce"
    traps = [each for each in movements if isinstance(each, Trap)]
    swaps = track.meet == "swap" or any(trap.rescued == "swaps" for trap in traps)
    put = company and (swaps or track.meet == "bump" or any(penalty.movement for penalty in penalties))
    earns, bets = any(each.roll_again for each in effects), any(each.may_bet for each in effects)
    misses = any(each.miss_turns for each in effects) or any(penalty.miss_turns for penalty in penalties)
    takes_joker = any(each.gain_joker for each in effects)
    amounts: list[Amount | None] = [*(each.pay for each in effects), *(trap.fee for trap in traps)]
    forks = {path.fork for path in track.paths}
    obstacles: dict[tuple[Happening, ...], object] = {
        ("own_in_the_way",): track.pieces_each > 1 and (track.own_pieces == "block" or track.home),
        ("blockaded",): company and 0 < track.blockade <= track.pieces_each,
        ("protects",): company and track.protected,
    }
    needs: dict[tuple[Happening, ...], object] = {
        ("lays_joker",): track.jokers or takes_joker,
        ("takes_joker",): takes_joker,
        ("throws_zero",): any(0 in dice.faces for dice in (track.dice, *track.dice_from.values())),
        ("waits_to_enter",): track.enter_on,
        ("unmoved",): track.finish == "exact" or track.meet == "block" or track.enter_on or any(obstacles.values()),
        ("takes_path",): track.paths,
        ("chooses_way", "choose_later"): any(path.take == "by_choice" for path in track.paths)
        or len(forks) < len(track.paths),
        ("way_closed",): track.paths and track.finish == "exact",
        ("back_on_path", "back_at_join"): track.paths and (back or put),
        ("collects_toll",): company and any(toll.pay for each in game.crossings for toll in each.meet.values()),
        **obstacles,
        ("throw_forfeited", "caught"): traps,
        ("throws_free",): any(trap.throws for trap in traps),
        ("chain", "once"): moves and track.chain != "never",
        ("acts_again",): back or track.ring,
        ("chain_cut",): moves and track.chain == "never",
        ("moves_on",): moves,
        ("jumps_over", "jumps_back"): jumps,
        ("floor",): (back or put) and not (track.ring and track.start),
        ("walks_back", "onward_is_back"): back,
        ("bounce_acts",): track.finish == "bounce" and effects,
        ("asks",): any(isinstance(each, Ask) for each in movements),
        ("put_on_finish",): any(penalty.movement == GoTo(track.length) for penalty in penalties),
        ("loses_lap",): laps and back,
        ("owes_lap",): laps and (back or put),
        ("put_loses_lap", "put_gains_lap"): laps and put,
        ("start_keeps_laps",): laps and (jumps or put),
        ("swapped_ahead",): back and not track.ring,
        ("two_offers",): sum(each.optional for each in effects) > 1,
        ("accepts_throws",): any(each.optional and each.roll_again for each in effects),
        ("rescued",): company or track.pieces_each > 1,
        ("meets", "toll"): company,
        ("put_on_rule",): put and effects,
        ("swaps_with_leader",): company and any(isinstance(each, SwapWith) for each in movements),
        ("toll_when_stuck",): company and any(isinstance(each.movement, Trap) for each in game.all_effects()),
        ("toll_frees",): put and traps,
        ("several_payees",): game.max_players > 2,
        ("pays_bank",): any(amounts),
        ("pays_player",): (company and bets) or any(penalty.pay for penalty in penalties),
        ("gains",): any(each.gain for each in effects),
        ("may_bet",): bets and track.bets,
        ("bet_hit",): bets and track.bets and company,
        ("bet_fee",): any(each.may_bet and each.may_bet.fee for each in effects),
        ("may_take_bets",): any(each.may_take_bets for each in effects),
        ("throws_add_up", "extra_earns_more"): earns,
        ("stuck_loses_throws",): earns and traps,
        ("missing_loses_throws",): earns and misses,
    }
    return set(get_args(Happening)).difference(*(kinds for kinds, has in needs.items() if not has))
