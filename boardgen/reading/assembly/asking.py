"""Checks what the squares ask against the questions that there are."""

from boardgen.messages import msg
from boardgen.model import limits
from boardgen.model.effects import Ask
from boardgen.model.game import Game
from boardgen.reading.complaints import shown
from boardgen.reading.spelling import squash
from boardgen.reading.values.scope import Scope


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
