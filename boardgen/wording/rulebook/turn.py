"""The rules for the players of one track: a turn, special throws, special squares, jokers and bets."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from boardgen.game.dice import Throw
from boardgen.game.effects import Amount
from boardgen.game.facts import Facts
from boardgen.game.model import Track
from boardgen.wording.effects import has_jokers, has_traps, sentences
from boardgen.wording.groups import SquareGroup
from boardgen.wording.rulebook import relevance
from boardgen.wording.rulebook.meetings import meeting
from boardgen.wording.rulebook.model import Rule, Section
from boardgen.wording.words import Wording

_PRECEDENCE = ("faces", "doubles", "total", "any")
_MOST_TASKS = 6
"""More squares than this with nothing but writing on them share one entry."""


def sections(words: Wording, track: Track, facts: Facts) -> list[Section]:
    say = words.say
    steps = tuple(_steps(words, track, facts))
    return [
        Section("turn", say("rules.heading.in_order" if len(steps) > 5 else "rules.heading.turn"), steps, "steps"),
        Section("throws", say("rules.heading.throws"), tuple(_throws(words, track)), "entries"),
        Section("jokers", say("rules.heading.jokers"), tuple(_jokers(words, track)), "entries"),
        Section("bets", say("rules.heading.bets"), tuple(_bets(words, track)), "entries"),
        Section("squares", say("rules.heading.squares"), tuple(_squares(words, track)), "entries"),
    ]


def _steps(words: Wording, track: Track, facts: Facts) -> Iterator[Rule]:
    game, say = words.game, words.say
    jokers, all_effects = has_jokers(words, track), list(game.all_effects(track))
    if jokers:
        yield Rule(key="joker", text=say("rules.turn.joker"), incidental=True)
    yield Rule(key="throw", text=" ".join(_throwing(words, track, jokers)))
    if track.enter_on:
        yield Rule(key="enter", text=say("rules.turn.enter", throw=words.throws(track.enter_on, track)))
    if passing := [number for number, square in track.squares.items() if square.passing]:
        names = {words.text(track.square(number).name) for number in passing}
        text = say("rules.turn.passing", numbers=passing, name=names.pop() if len(names) == 1 else "")
        yield Rule(key="passing", text=text, incidental=True)
    if any(square.effects or square.sent_by for square in track.squares.values()):
        told = [say("rules.turn.square")]
        if relevance.chains(game, track):
            told.append(say("rules.turn.chain_never" if track.chain == "never" else "rules.turn.chain"))
            told += [say("rules.turn.once")] if track.chain == "once" and facts.chain_once_matters else []
        told += [say("rules.turn.floor")] if relevance.falls_behind_start(game, track) else []
        yield Rule(key="square", text=" ".join(told), incidental=True)
    if track.bets:
        yield Rule(key="hit", text=say("rules.turn.bet_hit", amount=words.amount(track.bets.collects)))
    if meet := meeting(words, track) if game.max_players > 1 else "":
        yield Rule(key="meet", text=meet)
    if any(c.meet and not c.safe and any(track.key in place for place in c.places) for c in game.crossings):
        yield Rule(
            key="cross", text=say("rules.turn.crossing", heading=say("rules.heading.crossings")), incidental=True
        )
    if track.bets:
        home = any(effects.may_take_bets for effects in all_effects)
        yield Rule(key="bet", text=say("rules.turn.bets", home=home), incidental=True)
    if any(effects.roll_again for effects in all_effects):
        text = say("rules.turn.extra", stuck=has_traps(words, track), miss=relevance.misses_turns(game, track))
        yield Rule(key="extra", text=text, incidental=True)
    if game.max_players > 1 and not meet:
        yield Rule(key="meet", text=say("rules.meet.share"), remark=True)


def _throwing(words: Wording, track: Track, jokers: bool) -> Iterator[str]:
    yield words.say("rules.turn.throw", dice=words.dice(track.dice), n=track.dice.count, jokers=jokers)
    for first, dice in sorted(track.dice_from.items()):
        yield words.say("rules.turn.dice_from", n=first, dice=words.dice(dice))
    if track.ring:
        yield words.say("rules.turn.ring", n=track.length)


def _throws(words: Wording, track: Track) -> Iterator[Rule]:
    say = words.say
    for when, entries in (("first_throw", track.first_throw), ("from_start", track.from_start)):
        for throw in _in_order(entries):
            effects = entries[throw]
            lead = say(f"rules.throws.{when}", throw=words.throws([throw], track))
            told = [sentences(words, effects, track, (track.start,), lead)]
            told += [] if effects.movement else [say("rules.throws.no_move")]
            yield Rule(key=f"{when}.{throw}", text=" ".join(told), throw=throw, track=track)
    for throw in _in_order(track.throws):
        rule, name = track.throws[throw], words.throws([throw], track)
        told = (
            [sentences(words, rule.effects, track, (), say("rules.throws.after", throw=name))] if rule.effects else []
        )
        if streak := rule.streak:
            lead = say("rules.throws.in_a_row", throw=name, n=streak.times)
            told += [sentences(words, streak.effects, track, (), lead), say("rules.throws.turn_ends")]
        if told:
            yield Rule(key=f"throws.{throw}", text=" ".join(told), throw=throw, track=track)
    if relevance.overlap(track, {*track.first_throw, *track.from_start}) or not track.first_throw.keys().isdisjoint(
        track.from_start
    ):
        yield Rule(key="first_opening", text=say("rules.throws.first_opening"), incidental=True)
    after = [rule.effects for rule in track.throws.values() if rule.effects]
    if after and (track.enter_on or track.finish == "exact" or track.meet == "block"):
        yield Rule(key="unmoved", text=say("rules.throws.unmoved"), incidental=True)
    if any(effects.pay or effects.gain for effects in after) and has_traps(words, track):
        yield Rule(key="stuck", text=say("rules.throws.stuck"), incidental=True)
    if relevance.overlap(track, track.throws):
        yield Rule(key="first_match", text=say("rules.throws.first_match"), incidental=True)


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
        yield replace(entry, text=words.say("rules.squares.tasks"))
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
        yield Rule(key="jokers", text=text, icon="joker")


def _bets(words: Wording, track: Track) -> Iterator[Rule]:
    if bets := track.bets:
        game, say = words.game, words.say
        told = [say("rules.bets.place", stake=words.amount(bets.stake), safe=bool(track.safe))]
        told.append(say("rules.bets.collect", amount=words.amount(bets.collects), tracks=len(game.tracks) > 1))
        if any(effects.may_bet and effects.may_bet.fee for effects in game.all_effects(track)):
            told.append(say("rules.bets.afford"))
        if isinstance(game.win, Amount) and game.win.counter == bets.stake.counter:
            told.append(say("rules.bets.not_counted"))
        if len(game.tracks) > 1:
            told.append(say("rules.bets.need_two", who=words.text(track.played_by)))
        counter = next(counter for counter in game.counters if counter.key == bets.stake.counter)
        yield Rule(key="bets", text="\n".join((told[0], " ".join(told[1:]))), icon=counter.icon or "token")
