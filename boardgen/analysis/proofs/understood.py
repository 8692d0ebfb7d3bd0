"""The rules that the proofs take account of. A game with any other is proved nothing by them, and only sampled.

The survey plays whatever the engine knows, but it leaves purses, hands and earlier throws out of a position, and tries
only small companies. A new rule belongs here once it is clear that none of this hides anything that it can do.
"""

from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass

_PLAYED = {
    "Game": "tracks crossings win stalemate counters pot joker_pile decks together rival finish_round "
    "head_start reshuffle",
    "Rival": "length moves_on_throw",
    "WordFace": "key",
    "ToColor": "color times",
    "ToSquare": "squares",
    "Track": "length start finish chain dice dice_from meet safe safe_start enter_on first_throw from_start throws "
    "jokers bets squares paths pieces_each shared own_pieces blockade protected home enter_tries words colors",
    "SidePath": "fork join squares take",
    "Shared": "squares corners ring",
    "Square": "effects sent_by passing stop",
    "Effects": "pay gain take_pot gain_joker miss_turns roll_again if_alone may_take_bets may_bet movement chain_never "
    "optional rival_moves",
    "Crossing": "places safe meet",
    "Trap": "rescue rescuer rescued fee turns throws",
    "Penalty": "pay miss_turns movement",
    "Meeting": "they mover",
    "ThrowRule": "effects streak",
    "Streak": "times effects",
    "Dice": "count faces",
    "Throw": "kind numbers",
    "Counter": "start topic",
    "Amount": "count counter",
    "Laps": "count",
    "Bets": "stake collects",
    "BetOffer": "fee free",
    "Deck": "cards reshuffle",
    "Card": "effects copies",
    "GoTo": "target",
    "Move": "steps",
    "MoveAgain": "direction",
    "Ask": "right wrong topic",
    "Text": "versions",
    "Draw": "deck",
    "SwapWith": "whom",
}
_NO_PART_IN_PLAY = (
    "key name plural title subtitle summary ages story notes text language wording rulings standalone questions quiz "
    "handout pace icon color looks layout columns pawns played_by played_by_one total paint numbers play_with "
    "min_players max_players who_starts"
)


def is_understood(value: object) -> bool:
    """For a game, or any part of one."""
    if isinstance(value, Mapping):
        return all(map(is_understood, value.values()))
    if isinstance(value, tuple):
        return all(map(is_understood, value))
    if not is_dataclass(value):
        return True
    if (played := _PLAYED.get(type(value).__name__)) is None:
        return False
    for each in fields(value):
        given = getattr(value, each.name)
        if each.name in played.split():
            if not is_understood(given):
                return False
        elif each.compare and each.name not in _NO_PART_IN_PLAY.split():
            default = each.default if each.default_factory is MISSING else each.default_factory()
            if given != default:
                return False
    return True
