"""All about bets, in one chapter. Each term is explained before it is used."""

from collections.abc import Iterator

from boardgen.model.effects import Amount, Effects
from boardgen.model.track import Track
from boardgen.wording.effect_sentences import sentences
from boardgen.wording.rulebook.book import Rule
from boardgen.wording.rulebook.meeting_rules import any_square, on_squares
from boardgen.wording.words import Wording


def betting(words: Wording, track: Track) -> Iterator[Rule]:
    if not (bets := track.bets) or not words.can_happen(track, "may_bet"):
        return
    game, say, stake = words.game, words.say, words.amount(bets.stake)
    plain = {n for n in game.route(track).between if not track.square(n).acts}
    barred = on_squares(words, track, plain - set(game.bet_squares(track)), start=True)
    told = {"place": say("rules.bets.place", stake=stake, places=barred)}
    if isinstance(game.win, Amount) and game.win.counter == bets.stake.counter:
        told["place"] += " " + say("rules.bets.not_counted")
    if words.can_happen(track, "bet_fee"):
        told["fee"] = say("rules.bets.fee", pot=game.pot)
    if words.can_happen(track, "bet_hit"):
        told["collect"] = say("rules.bets.collect", amount=words.amount(bets.collects), tracks=len(game.tracks) > 1)
    if words.can_happen(track, "may_take_bets"):
        told["home"] = say("rules.bets.home", stake=stake)
    told["when"] = "\n".join(_chances(words, track))
    for key, text in told.items():
        yield Rule(key=f"bets.{key}", label=say(f"rules.bets.label_{key}"), text=text)


def _chances(words: Wording, track: Track) -> Iterator[str]:
    """What each square offers. A card, an answer or a throw states its own terms."""
    offers: dict[tuple[str, Effects], list[int]] = {}
    for group in words.groups(track):
        for lead, effects in (("bets.landing", group.in_play.effects), ("turn.passing", group.in_play.passing)):
            if offer := Effects(may_take_bets=effects.may_take_bets, may_bet=effects.may_bet):
                offers.setdefault((lead, offer), []).extend(group.numbers)
    for (lead, offer), numbers in offers.items():
        opening = words.say(f"rules.{lead}", place=any_square(words, track, numbers))
        yield sentences(words, offer, track, numbers, opening)
    if not offers:
        yield words.say("rules.bets.when_told")
