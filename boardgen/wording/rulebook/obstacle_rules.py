"""The pawns that forbid a move: a player's own, a blockade, and one on a protected square."""

from collections.abc import Iterator

from boardgen.model.track import Track
from boardgen.wording.rulebook.book import Rule
from boardgen.wording.rulebook.meeting_rules import where_a_pawn_stands
from boardgen.wording.words import Wording


def obstacles(words: Wording, track: Track) -> Iterator[Rule]:
    say, told, blockade = words.say, {}, words.can_happen(track, "blockaded")
    if track.pieces_each > 1:
        told["passing"] = say("rules.obstacles.passing", blockade=blockade)
        told["own"] = say(f"rules.obstacles.own_{track.own_pieces}", home=bool(track.home))
    if blockade:
        common_start = not track.shared or track.start in track.shared.squares
        told["blockade"] = say("rules.obstacles.blockade", n=track.blockade, start=common_start)
    if numbers := [number for number in track.protected if words.can_happen(track, "protects", number)]:
        told["protected"] = say("rules.obstacles.protected", places=where_a_pawn_stands(words, track, numbers))
        if track.pieces_each == 1:
            told["protected"] += " " + say("rules.obstacles.stay")
    for key, text in told.items():
        label, follows = say(f"rules.obstacles.label_{key}"), key == "passing"
        yield Rule(key=key, label=label, text=text, incidental=follows, gist=key if follows else "")
