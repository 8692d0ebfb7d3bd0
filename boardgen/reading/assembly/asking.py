"""Checks what the squares ask, and how cards and answers are to be printed, against the questions that there are."""

from collections.abc import Iterator
from pathlib import Path

from boardgen.messages import msg
from boardgen.model import limits
from boardgen.model.effects import Ask
from boardgen.model.game import Game
from boardgen.reading.assembly.clashes import Idle
from boardgen.reading.complaints import shown
from boardgen.reading.spelling import squash
from boardgen.reading.values.entries import Section
from boardgen.reading.values.scope import Scope
from boardgen.resources import is_shipped


def check_questions(game: Game, scope: Scope) -> None:
    complaints = scope.complaints
    if scope.badges is not None and len(scope.badges) < 2 and not complaints.errors:
        advice = msg("Give each topic its squares, as in `4, 12: {{ask: {{topic: Animals}}}}`.")
        complaints.error(
            "bad-value", game.lines["win"], msg("`win: all topics` needs squares for two topics or more."), advice
        )
    if len(game.badges) > limits.COUNTER_KINDS:
        message = msg("At most {most} topics can be collected.", most=limits.COUNTER_KINDS)
        complaints.error("bad-value", game.lines["win"], message, msg("Join some of them into one."))
    asked = {each.movement.topic for each in game.all_effects() if isinstance(each.movement, Ask)}
    if asked and None not in asked and not complaints.errors:
        idle = dict.fromkeys(
            q.topic for q in game.questions if not q.topic or (scope.topics or {})[squash(str(q.topic))] not in asked
        )
        for topic in list(idle)[:3]:
            if topic:
                message = msg("No square asks the questions on {topic}.", topic=shown(str(topic)))
            else:
                message = msg("No square asks the questions that have no topic.")
            complaints.warn(
                "ignored", game.lines["questions"], message, msg("Give them a square, or add one with `ask: true`.")
            )
    if game.asks and not game.questions and not complaints.errors:
        where = next(effects.where for effects in game.all_effects() if isinstance(effects.movement, Ask))
        message = msg("`ask` draws a question card, but the game has no questions, so no cards are printed.")
        complaints.warn("doubtful", where, message, msg("Add `questions: my-questions.csv`, or bring your own."))


def keeps_answers_place(top: Section) -> bool:
    """A user's own answers never get onto cards because a shipped game's are there."""
    place, questions = top.entry("print_answers"), top.entry("questions")
    return not (place and questions and place.where.file != questions.where.file and is_shipped(Path(place.where.file)))


def idle_in_handout(game: Game) -> Iterator[Idle]:
    handout, add_ask = game.handout, msg("Give some squares `ask: true` to print the questions as cards.")
    if handout.print_answers != "key" and not any(each.answer for each in game.questions):
        yield "print_answers", msg("no question has an answer"), msg("Add the answers, or remove this line.")
    elif handout.print_answers != "key" and not game.asks:
        yield "print_answers", msg("the questions are in the squares, so their answers are in the key"), add_ask
    if handout.repeat_questions and (game.asks or not game.questions):
        yield "repeat_questions", msg("no questions are printed in the squares"), msg("Remove this line.")
    if handout.card_size and not (game.asks or game.decks):
        yield "card_size", msg("this game has no question cards or chance cards"), add_ask
