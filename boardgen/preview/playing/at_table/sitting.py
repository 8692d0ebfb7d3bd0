"""One game on the screen, which the engine plays a click at a time."""

from collections import deque
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from random import Random

from boardgen.bots.autoplay import by_chance
from boardgen.bots.choosers import chooser
from boardgen.engine.actions import Action, Answer, Roll
from boardgen.engine.events import Answered, Endless, Lost, Stalemate, Won
from boardgen.engine.match import Match
from boardgen.engine.rules import Rules
from boardgen.messages import msg
from boardgen.model.dice import numbers_among
from boardgen.model.effects import Ask
from boardgen.preview.playing.at_table.beats import beats
from boardgen.preview.playing.at_table.moment import Contestant, Moment, Posed, played
from boardgen.preview.playing.at_table.prompts import Meaning, Prompt, possible_faces, prompt
from boardgen.preview.playing.at_table.question_piles import QuestionPiles
from boardgen.preview.playing.at_table.screen_board import ScreenBoard
from boardgen.preview.views import Json
from boardgen.problems import UsageError
from boardgen.wording.narration import Narrator

_MOST_UNDONE = 200


class Sitting:
    """Chance depends only on the seed and the moment's number, so a throw that is taken back comes again."""

    def __init__(self, board: ScreenBoard, contestants: Sequence[Contestant], seed: int, own_dice: bool) -> None:
        self.board, self.ctx, self.contestants = board, board.ctx, contestants
        self._seed, self._own_dice = seed, own_dice
        game, seats = self.ctx.game, [each.track for each in contestants]
        self.rules, self._piles = Rules(game), QuestionPiles(game, seed)
        narrator = Narrator(self.ctx.words, [game.tracks[at] for at in seats], [each.name for each in contestants])
        nothing = (0,) * len(seats)
        self._earlier = deque[Moment](maxlen=_MOST_UNDONE)
        self._arrive(Moment(state=self.rules.start(seats), narrator=narrator, right=nothing, turns=nothing))

    def _arrive(self, moment: Moment) -> None:
        is_computer = self.contestants[moment.state.seat].computer
        self.prompt: Prompt = prompt(self.ctx, self.rules, moment, is_computer, self._own_dice)
        self.moment = moment

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def undo(self) -> None:
        """Back to the last time that a person was asked."""
        if self._earlier:
            self._arrive(self._earlier.pop())

    def advance(self, picks: Sequence[int]) -> list[Json]:
        """The beats that follow from one of the prompt's options, or from a face for each of the players' own dice."""
        before, kind, told = self.moment, self.prompt.kind, list[Json]()
        moment = self._after(before, self._meaning(picks), told)
        if kind == "joker" and not self._own_dice:
            moment = self._after(moment, "chance", told)
        self._arrive(moment)
        if kind != "auto":
            self._earlier.append(before)
        return told

    def _meaning(self, picks: Sequence[int]) -> Meaning:
        match, options = Match(self.rules, self.moment.state), self.prompt.options
        if self.prompt.kind == "auto":
            if match.options().chances:
                return "chance"
            return chooser("sensible", self.rules, Random(self._seed))(match, match.options())
        if self.prompt.kind == "own_dice":
            faces, dice = possible_faces(match), match.mover.course.track.dice_at(match.piece.square)
            if len(picks) == dice.count and all(0 <= each < len(faces) for each in picks):
                shown = [faces[each] for each in picks]
                roll = Roll(tuple(shown if dice.words else sorted(numbers_among(shown))))
                if not match.pile_to_draw() or roll in match.options().actions:
                    return roll
        elif len(picks) == 1 and 0 <= picks[0] < len(options):
            return options[picks[0]][1]
        raise UsageError(msg("That is not one of the page's choices."))

    def _after(self, moment: Moment, meaning: Meaning, told: list[Json]) -> Moment:
        posed, moment = moment.posed, replace(moment, number=moment.number + 1, posed=None)
        if isinstance(meaning, Posed):
            return replace(moment, posed=meaning)
        if meaning == "go on":
            return moment
        if posed and not posed.on_card:
            return replace(moment, right=_plus(moment.right, posed.seat, meaning == Answer(True)))
        if meaning == "chance":
            meaning = by_chance(Match(self.rules, moment.state), Random(f"{self._seed} {moment.number}"))
        return self._play(moment, meaning, told)

    def _play(self, moment: Moment, action: Action, told: list[Json]) -> Moment:
        seat, narrator = moment.state.seat, copy(moment.narrator)
        track, turn = narrator.tracks[seat], moment.turns[seat]
        dice = track.dice_at(Match(self.rules, moment.state).piece.square)
        match, events, shown = played(self.rules, moment, action)
        told += beats(self.ctx, narrator, events, dice)
        right, turns = _plus(moment.right, seat, Answered(True) in events), _plus(moment.turns, seat, match.turns)
        moment = replace(moment, state=match.state(), narrator=narrator, shown=shown, right=right, turns=turns)
        if match.ending:
            last = next(each for each in reversed(events) if isinstance(each, Won | Lost | Stalemate | Endless))
            return replace(moment, verdict=copy(narrator).tell(last))
        if self.contestants[seat].computer:
            return moment
        if match.phase == "answer" and isinstance(ask := match.journey().waits_for, Ask):
            question, asked = self._piles.draw(ask, moment.asked)
            return replace(moment, posed=Posed(seat, turn, question, on_card=True), asked=asked)
        if match.made and match.made.moved and (printed := self.board.questions.get((track.key, match.made.square))):
            return replace(moment, posed=Posed(seat, turn, printed, on_card=False))
        return moment


def _plus(counts: tuple[int, ...], seat: int, more: int) -> tuple[int, ...]:
    return tuple(count + more * (at == seat) for at, count in enumerate(counts))
