"""The rules for the whole table: set-up, crossings, cards and paying."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from boardgen.model.effects import Amount, Ask, Draw
from boardgen.model.game import Deck
from boardgen.model.question_places import answers_place
from boardgen.model.throwers import kit_throwers
from boardgen.model.track import Crossing, Track
from boardgen.wording.effect_sentences import brief
from boardgen.wording.rulebook.book import Chapter, Rule
from boardgen.wording.rulebook.meeting_rules import toll, toll_fine_print
from boardgen.wording.words import Wording


def by_track(words: Wording, key: str, text: Callable[[Track], str]) -> Iterator[Rule]:
    """One rule if it reads the same for every track, or else one under the name of each track that has it."""
    texts = [(track, text(track)) for track in words.game.tracks]
    if len({told for _, told in texts}) > 1:
        yield from (Rule(key=f"{key}.{t.key}", label=side(words, t), text=told) for t, told in texts if told)
    elif texts[0][1]:
        yield Rule(key=key, text=texts[0][1])


def side(words: Wording, track: Track) -> str:
    """The players of a track, as a label: "Adults:"."""
    return words.say("rules.label", words=words.capital(words.text(track.played_by)) or words.track_name(track))


def setup(words: Wording) -> Chapter:
    return Chapter("setup", words.say("rules.heading.setup"), tuple(_setup(words)), "steps")


def _setup(words: Wording) -> Iterator[Rule]:
    game, say = words.game, words.say
    if len(game.tracks) > 1:
        sides = [(words.track_name(t), words.text(t.played_by)) for t in game.tracks if t.played_by]
        yield Rule(key="tracks", text=say("rules.setup.tracks", sides=sides, free=len(sides) < len(game.tracks)))
    elif about := " ".join(_only_track(words, game.tracks[0])):
        yield Rule(key="track", text=about, incidental=True)
    yield from by_track(words, "pieces", lambda track: _pieces(words, track))
    if seating := " ".join(_seating(words, game.tracks[0])):
        yield Rule(key="seating", text=seating, incidental=True, gist="seating")
    if ahead := " ".join(_head_starts(words)):
        yield Rule(key="head_start", text=ahead)
    if game.rival:
        yield Rule(key="rival", text=say("young.setup.rival", rival=words.rival(as_object=True)))
    if counters := [counter for counter in game.counters if not counter.topic]:
        stock = [words.amount(Amount(counter.start, counter.key)) for counter in counters if counter.start]
        names = [words.counter(counter.key) for counter in counters]
        text = say("rules.setup.counters", stock=stock) if stock else say("rules.setup.bank", names=names)
        yield Rule(key="counters", text=text)
    if game.badges:
        yield Rule(key="badges", text=say("rules.setup.badges"), incidental=True)
    if game.pot:
        yield Rule(key="pot", text=say("rules.setup.pot"))
    yield from by_track(words, "hand", lambda track: _hand(words, track))
    if pile := game.joker_pile:
        rising = len(set(pile)) > 1 and list(pile) == sorted(pile)
        values = _joker_values(words, pile) if rising else ", ".join(map(str, pile))
        text = say("rules.setup.pile", n=len(pile), values=values, rising=rising)
        top = f" {say('rules.setup.pile_top')}" if words.can_happen(None, "takes_joker") else ""
        yield Rule(key="pile", text=text + top, gist=text)
    elif words.can_happen(None, "takes_joker"):
        yield Rule(key="pile", text=say("rules.setup.empty_pile"), incidental=True)
    yield from _laying_out_cards(words)
    if answers_place(game) == "key":
        yield Rule(key="keeper", text=say("rules.setup.keeper"), incidental=True)
    if game.max_players > 1:
        yield Rule(
            key="first",
            text=say("rules.setup.first", who=game.who_starts, two=game.max_players == 2),
            gist=game.who_starts,
        )


def _asks(words: Wording) -> list[Ask]:
    return [effects.movement for effects in words.game.all_effects() if isinstance(effects.movement, Ask)]


def _laying_out_cards(words: Wording) -> Iterator[Rule]:
    game, say = words.game, words.say
    face_up, by_topic = answers_place(game) == "back", any(map(words.pile, _asks(words)))
    piles = len(game.decks) + sum(each.count for _, each in kit_throwers(game) if each.kind == "cards")
    if face_up or by_topic:
        text = say("rules.setup.topics", face_up=face_up) if by_topic else say("class.checks.face_up")
        yield Rule(key="question_cards", text=text, incidental=True)
        if piles:
            yield Rule(key="cards", text=say("rules.setup.other_cards"), incidental=True)
    elif piles or game.asks:
        yield Rule(key="cards", text=say("rules.setup.cards", piles=piles + game.asks), incidental=True)


def _head_starts(words: Wording) -> Iterator[str]:
    game = words.game
    starts = {who: n for who, n in game.head_start.items() if n and (who == "youngest" or who <= game.max_players)}
    ahead = partial(words.say, "young.head_start.ahead", several=words.has_several(None))
    if "youngest" in starts:
        yield ahead(seats=[], n=starts["youngest"])
    by_seat = {who: n for who, n in starts.items() if isinstance(who, int)}
    for n in sorted(set(by_seat.values())):
        yield ahead(seats=sorted(seat for seat in by_seat if by_seat[seat] == n), n=n)
    if starts:
        yield words.say("young.head_start.marked")
    if "youngest" in starts and len(starts) > 1:
        yield words.say("young.head_start.larger")
    if any(track.square(track.start + n).acts for track in game.tracks for n in starts.values()):
        yield words.say("young.head_start.idle")


def _only_track(words: Wording, track: Track) -> Iterator[str]:
    for key, text in (("track", track.name), ("played_by", track.played_by), ("played_by_one", track.played_by_one)):
        if told := words.text(text):
            yield words.say(f"rules.setup.{key}", name=told, who=told)


def _pieces(words: Wording, track: Track) -> str:
    if track.shared and track.start not in track.shared.squares:
        return words.say("rules.setup.colors", n=track.pieces_each, ring=bool(track.shared.ring))
    if not track.numbers:
        return words.say("young.setup.pieces", n=track.pieces_each)
    return words.say_on(track, "rules.setup.pieces", start=track.start, n=track.pieces_each)


def _seating(words: Wording, track: Track) -> Iterator[str]:
    """It matters where fewer play than the ring has corners. Of three corners, any two are neighbours."""
    if track.shared and track.shared.ring and track.shared.corners > 3:
        players = range(words.game.min_players, words.game.max_players + 1)
        if 2 in players:
            yield words.say("rules.setup.opposite")
        if any(2 < count < track.shared.corners for count in players):
            yield words.say("rules.setup.neighbours")


def _hand(words: Wording, track: Track) -> str:
    told = []
    if track.jokers:
        told.append(words.say("rules.setup.jokers", n=len(track.jokers), values=_joker_values(words, track.jokers)))
    if words.can_happen(track, "may_bet"):
        told.append(words.say("rules.setup.markers"))
    return " ".join(told)


def _joker_values(words: Wording, jokers: Sequence[int]) -> str:
    copies = Counter(sorted(jokers))
    if len(copies) > 1 and len(set(copies.values())) == 1 and len(copies) < len(jokers):
        return words.say("rules.setup.each_of", n=len(jokers) // len(copies), values=list(copies))
    return words.say("rules.setup.worth", values=sorted(jokers) if len(copies) > 1 else list(copies))


def crossings(words: Wording) -> Chapter:
    rules = [_crossing(words, crossing) for crossing in words.game.crossings]
    heading, intro = words.say("rules.heading.crossings"), words.say("rules.crossing.intro")
    return Chapter("crossings", heading, tuple(rules), "entries", intro)


def _crossing(words: Wording, crossing: Crossing) -> Rule:
    game = words.game
    numbers = {t.key: tuple(place[t.key] for place in crossing.places if t.key in place) for t in game.tracks}
    tracks = [track for track in game.tracks if numbers[track.key]]
    places = [words.say("rules.crossing.at", track=words.track_name(t), numbers=numbers[t.key]) for t in tracks]
    told = []
    if crossing.safe:
        told.append(words.say("rules.crossing.safe"))
    elif tolls := [(t, what) for t in tracks if (what := toll(words, crossing, t))]:
        sides = [words.text(track.played_by) for track in tracks]
        told.append(words.say("rules.crossing.meet", sides=sides if len(sides) == 2 and all(sides) else []))
        for track, what in tolls:
            line = words.say("rules.crossing.toll", side=side(words, track), what=what)
            told.append(" ".join((line, *toll_fine_print(words, crossing, track))))
        if any(crossing.meet[track.key].movement for track, _ in tolls):
            told[-1] += " " + words.say("rules.meet.sets_off_nothing")
        if any(words.can_happen(t, "several_payees", crossing.key) for t, _ in tolls if crossing.meet[t.key].pay):
            told.append(words.say("rules.crossing.payee"))
    return Rule(
        key=f"crossing.{crossing.key}",
        label=words.text(crossing.name),
        story=words.text(crossing.story),
        text="\n".join([*places, *told]),
        stress=tuple(side(words, track) for track in tracks if track.played_by),
        icon=crossing.icon,
        where=crossing.where,
        track=tracks[0],
        squares=numbers[tracks[0].key],
    )


def cards(words: Wording) -> Chapter:
    game, say = words.game, words.say
    rules = []
    if words.can_happen(None, "asks"):
        asks = _asks(words)
        bare = any(not (ask.right or ask.wrong) for ask in asks)
        if (place := answers_place(game)) == "key" or not game.questions:
            text = say("rules.cards.questions", bare=bare)
        else:
            text = say(f"class.checks.{place}") + f" {say('class.checks.stays')}" * bare
        if {bool(words.pile(ask)) for ask in asks} == {True, False}:
            text += " " + say("rules.cards.any_topic", badges=bool(game.badges))
        rules.append(Rule(key="asks", label=say("rules.cards.question_cards"), text=text, icon="question"))
    elif game.questions and not game.asks:
        label = say("rules.cards.question_squares")
        text = say("class.checks.spoken_squares" if answers_place(game) == "none" else "rules.cards.in_squares")
        rules.append(Rule(key="questions", label=label, text=text, icon="question"))
    heading = "questions"
    drawn = {effects.movement.deck for effects in game.all_effects() if isinstance(effects.movement, Draw)}
    for deck in game.decks.values():
        if deck.key in drawn and words.can_happen(None, "draws", deck.key):
            label, text = words.capital(words.text(deck.name)), _deck(words, deck)
            rules.append(Rule(key=f"deck.{deck.key}", label=label, text=text, icon=deck.icon or "card"))
            heading = "cards"
    return Chapter("cards", say(f"rules.heading.{heading}"), tuple(rules), "entries")


def _deck(words: Wording, deck: Deck) -> str:
    """A card with nothing but words is a task or a joke, and moves no pawn."""
    told = words.say("rules.cards.deck")
    if deck.reshuffle == "when_empty":
        told = f"{words.say('young.pile.deck')} {words.say('young.pile.when_empty')}"
    if not any(card.effects for card in deck.cards):
        return f"{told} {words.say('rules.cards.only_words')}"
    copies = Counter[str]()
    for card in deck.cards:
        what = brief(words, card.effects, None, None) or words.say(
            "rules.cards.words" if card.text else "rules.cards.blank"
        )
        copies[what] += card.copies
    kinds = [what if n == 1 else f"{what} ({n}×)" for what, n in copies.items()]
    return f"{told} {words.say('rules.cards.kinds', n=copies.total(), kinds=kinds)}"


def paying(words: Wording) -> Chapter:
    game, say = words.game, words.say
    to_bank = words.can_happen(None, "pays_bank") or words.can_happen(None, "bet_fee")
    to_players = words.can_happen(None, "pays_player")
    keys, told = [counter.key for counter in game.counters if not counter.topic], []
    if to_bank:
        told.append(say("rules.paying.pot" if game.pot else "rules.paying.bank", others=to_players))
    if to_bank or to_players:
        told.append(say("rules.paying.short"))
    if keys and words.can_happen(None, "gains", *keys):
        told.append(say("rules.paying.endless"))
    scoring = game.win.counter if isinstance(game.win, Amount) else None
    if told and not game.together and (idle := [words.counter(key) for key in keys if key != scoring]):
        told.append(say("rules.paying.no_score", names=idle))
    rules = (
        (Rule(key="paying", text=" ".join(told), incidental=True, gist="pot" if game.pot else "bank"),) if told else ()
    )
    return Chapter("paying", words.capital(words.phrases.all(map(words.counter, keys))), rules)
