"""The rules for the players of one track: a turn, special throws, special squares, jokers and bets."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from boardgen.model.dice import Throw
from boardgen.model.effects import Amount, Effects, GoTo
from boardgen.model.facts import Facts
from boardgen.model.track import Track
from boardgen.survey.happenings import can_happen
from boardgen.wording.effect_sentences import has_jokers, has_traps, sentences
from boardgen.wording.groups import SquareGroup
from boardgen.wording.phrases import capital
from boardgen.wording.rulebook import keys_in_use
from boardgen.wording.rulebook.book import Chapter, Rule
from boardgen.wording.rulebook.meeting_rules import meeting, on_squares, tolls
from boardgen.wording.words import Wording

_PRECEDENCE = ("faces", "doubles", "total", "any")
_MOST_TASKS = 6
"""More squares than this with nothing but writing on them share one entry."""


def sections(words: Wording, track: Track, facts: Facts) -> list[Chapter]:
    say = words.say
    steps = tuple(_steps(words, track, facts))
    need_two = say("rules.bets.need_two", who=words.text(track.played_by)) if len(words.game.tracks) > 1 else ""
    return [
        Chapter("turn", say("rules.heading.in_order" if len(steps) > 5 else "rules.heading.turn"), steps, "steps"),
        Chapter("throws", say("rules.heading.throws"), tuple(_throws(words, track)), "entries"),
        Chapter("jokers", say("rules.heading.jokers"), tuple(_jokers(words, track)), "entries"),
        Chapter("bets", say("rules.heading.bets"), tuple(_bets(words, track)), "text", need_two),
        Chapter("squares", say("rules.heading.squares"), tuple(_squares(words, track)), "entries"),
    ]


def _steps(words: Wording, track: Track, facts: Facts) -> Iterator[Rule]:
    game, say = words.game, words.say
    jokers = has_jokers(words, track)
    if jokers:
        yield Rule(key="joker", text=say("rules.turn.joker"), incidental=True)
    yield Rule(key="throw", text=" ".join(_throwing(words, track, jokers)))
    if track.enter_on:
        yield Rule(key="enter", text=say("rules.turn.enter", throw=words.throws(track.enter_on, track)))
    if any(square.passing for square in track.squares.values()):
        yield Rule(key="passing", text=_passing(words, track), incidental=True)
    if any(square.effects or square.sent_by for square in track.squares.values()):
        acting = [square for square in track.squares.values() if square.effects or square.sent_by]
        names = list(dict.fromkeys(words.text(square.name) for square in acting))
        told = [say("rules.turn.square", names=names if all(names) and len(names) <= 2 else [])]
        if can_happen(game, track, "chain"):
            told.append(say("rules.turn.chain_never" if track.chain == "never" else "rules.turn.chain"))
            told += [say("rules.turn.once")] if track.chain == "once" and facts.chain_once_matters else []
        told += [say("rules.turn.floor")] if can_happen(game, track, "floor") else []
        yield Rule(key="square", text=" ".join(told), incidental=True, gist=track.chain)
    if track.bets:
        yield Rule(key="hit", text=say("rules.turn.bet_hit", amount=words.amount(track.bets.collects)))
    if meet := meeting(words, track) if game.max_players > 1 else "":
        yield Rule(key="meet", text=meet)
    for at, text in enumerate(dict.fromkeys(tolls(words, track))):
        yield Rule(key=f"cross.{at}", text=text, incidental=True)
    if track.bets:
        yield Rule(key="bet", text=_time_to_bet(words, track), incidental=True)
    if can_happen(game, track, "extra_throws_wait"):
        text = say("rules.turn.extra", stuck=has_traps(words, track), miss=keys_in_use.misses_turns(game, track))
        yield Rule(key="extra", text=text, incidental=True)
    if game.max_players > 1 and not meet:
        yield Rule(key="meet", text=say("rules.meet.share"), remark=True)


def _throwing(words: Wording, track: Track, jokers: bool) -> Iterator[str]:
    yield words.say("rules.turn.throw", dice=words.dice(track.dice), n=track.dice.count, jokers=jokers)
    for first, dice in sorted(track.dice_from.items()):
        yield words.say("rules.turn.dice_from", n=first, dice=words.dice(dice))
    if track.ring:
        yield words.say("rules.turn.ring", n=track.length)


def _either(words: Wording, track: Track, numbers: list[int]) -> str:
    places = [words.square(track, number) if len(numbers) <= 2 else number for number in numbers]
    return words.say("rules.turn.places", places=places)


def _passing(words: Wording, track: Track) -> str:
    """Where all passing does the same, the step says what. Bets have a later step of their own."""
    numbers = [number for number, square in track.squares.items() if square.passing]
    lead = words.say("rules.turn.passing", place=_either(words, track, numbers))
    kinds = {replace(track.square(number).passing, may_bet=None, may_take_bets=False) for number in numbers}
    if len(kinds) == 1 and any(kinds):
        told = sentences(words, kinds.pop(), track, numbers, lead)
    else:
        see = words.say("rules.turn.see_square")
        told = f"{lead} {capital(see) if lead.endswith('?') else see}"
    jumps, back = can_happen(words.game, track, "jumps_over_passing"), can_happen(words.game, track, "walks_back")
    return f"{told} {words.say('rules.turn.not_passing', jumps=jumps, back=back)}"


def _time_to_bet(words: Wording, track: Track) -> str:
    """Names the squares, if nothing else offers bets and they all offer the same."""

    def offer(effects: Effects) -> tuple[bool, bool]:
        return effects.may_take_bets, bool(effects.may_bet)

    offers = [offer(effects) for effects in words.game.all_effects(track) if any(offer(effects))]
    landing = [number for number, square in track.squares.items() if any(offer(square.effects))]
    passing = [number for number, square in track.squares.items() if any(offer(square.passing))]
    simple = len(set(offers)) == 1 and len(offers) == len(landing + passing) and passing in ([], landing)
    place = _either(words, track, landing) if simple else ""
    chance = words.say("rules.turn.bet_chance", place=place, passing=bool(passing))
    return f"{chance} {words.say('rules.turn.betting', home=any(home for home, _ in offers))}"


def _throws(words: Wording, track: Track) -> Iterator[Rule]:
    say = words.say
    for when, entries in (("first_throw", track.first_throw), ("from_start", track.from_start)):
        for throw in _in_order(entries):
            effects = entries[throw]
            lead = say(f"rules.throws.{when}", throw=words.throws([throw], track))
            told = [sentences(words, _unchained(effects, track), track, (track.start,), lead)]
            if not isinstance(effects.movement, GoTo):
                told.append(say("rules.throws.instead" if effects.movement else "rules.throws.no_move"))
            yield Rule(key=f"{when}.{throw}", text=" ".join(told), throw=throw, track=track)
    for throw in _in_order(track.throws):
        rule, name = track.throws[throw], words.throws([throw], track)
        told = (
            [sentences(words, rule.effects, track, (), say("rules.throws.after", throw=name))] if rule.effects else []
        )
        if rule.effects and can_happen(words.game, track, "unmoved"):
            told.append(say("rules.throws.unmoved"))
        if streak := rule.streak:
            lead = say("rules.throws.in_a_row", throw=name, n=streak.times)
            told += [
                sentences(words, _unchained(streak.effects, track), track, (), lead),
                say("rules.throws.turn_ends"),
            ]
        if told:
            yield Rule(key=f"throws.{throw}", text=" ".join(told), throw=throw, track=track)
    if keys_in_use.overlap(track, {*track.first_throw, *track.from_start}) or not track.first_throw.keys().isdisjoint(
        track.from_start
    ):
        yield Rule(key="first_opening", text=say("rules.throws.first_opening"), incidental=True)
    after = [rule.effects for rule in track.throws.values() if rule.effects]
    if any(effects.pay or effects.gain for effects in after) and has_traps(words, track):
        yield Rule(key="stuck", text=say("rules.throws.stuck"), incidental=True)
    if keys_in_use.overlap(track, track.throws):
        yield Rule(key="first_match", text=say("rules.throws.first_match"), incidental=True)


def _unchained(effects: Effects, track: Track) -> Effects:
    """Under `chain: never` the square that a throw sends a piece to does not act, which the turn's steps do not say."""
    movement = effects.movement
    plain = isinstance(movement, GoTo) and not track.square(track.destination(movement, track.start)).acts
    return replace(effects, chain_never=True) if track.chain == "never" and not plain else effects


def _in_order(throws: Iterable[Throw]) -> list[Throw]:
    return sorted(throws, key=lambda throw: _PRECEDENCE.index(throw.kind))


def _squares(words: Wording, track: Track) -> Iterator[Rule]:
    told_elsewhere = {crossing.story for crossing in words.game.crossings}
    groups = [
        group
        for group in words.groups(track)
        if group.square.acts or group.square.text or (group.square.story and group.square.story not in told_elsewhere)
    ]
    tasks = [group for group in groups if not (group.square.acts or group.square.name or group.square.story)]
    if len(tasks) > _MOST_TASKS:
        numbers = {number for group in tasks for number in group.numbers}
        groups = [group for group in groups if group.numbers[0] not in numbers]
        entry = _entry(words, track, replace(tasks[0], numbers=tuple(sorted(numbers))))
        yield replace(entry, label=words.say("rules.squares.written"), text=words.say("rules.squares.tasks"))
    for group in groups:
        entry = _entry(words, track, group)
        yield replace(entry, story="") if group.square.story in told_elsewhere else entry


def _entry(words: Wording, track: Track, group: SquareGroup) -> Rule:
    written = words.text(group.square.text)
    return Rule(
        key=f"square.{group.numbers[0]}",
        label=group.name,
        detail="" if group.jumps else words.phrases.numbers(group.numbers),
        story=words.text(group.square.story),
        text=" ".join(filter(None, (written and words.say("grammar.quote", words=written), group.sentences))),
        track=track,
        squares=group.numbers,
        stress=tuple(words.say(f"effects.{key}") for key in ("landing", "passing", "ask.right", "ask.wrong")),
        where=group.square.where,
    )


def _jokers(words: Wording, track: Track) -> Iterator[Rule]:
    if has_jokers(words, track):
        refills = any(effects.gain_joker for effects in words.game.all_effects(track))
        text = words.say("rules.jokers", refills=refills, pile=refills or bool(words.game.joker_pile))
        stuck = any(trap.throws for trap in keys_in_use.traps(track).values())
        named = bool(track.enter_on or track.first_throw or track.from_start or track.throws)
        limits = words.say("rules.joker_limits", named=named, stuck=stuck)
        yield Rule(key="jokers", text=f"{text} {limits}".strip(), icon="joker")


def _bets(words: Wording, track: Track) -> Iterator[Rule]:
    if not (bets := track.bets):
        return
    game, say, stake = words.game, words.say, words.amount(bets.stake)
    offers = list(game.all_effects(track))
    plain = {n for n in range(track.start + 1, track.length + track.ring) if not track.square(n).acts}
    barred = on_squares(words, track, plain - set(game.bet_squares(track)), start=True)
    place = [say("rules.bets.place", stake=stake, places=barred)]
    if any(effects.may_bet and effects.may_bet.fee for effects in offers):
        place.append(say("rules.bets.afford"))
    collect = [say("rules.bets.collect", amount=words.amount(bets.collects), tracks=len(game.tracks) > 1)]
    home = [say("rules.bets.home", stake=stake)] if any(effects.may_take_bets for effects in offers) else []
    if isinstance(game.win, Amount) and game.win.counter == bets.stake.counter:
        (home or collect).append(say("rules.bets.not_counted"))
    for key, told in (("place", place), ("collect", collect), ("home", home)):
        if told:
            yield Rule(key=f"bets.{key}", label=say(f"rules.bets.label_{key}"), text=" ".join(told))
