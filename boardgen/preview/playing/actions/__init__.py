"""All that this part of the page can ask for."""

from boardgen.preview.asked import Action
from boardgen.preview.playing.actions import print_dialogue, trying, tune_dialogue

ACTIONS: dict[str, Action] = {
    "play_box": trying.open_box,
    "play_start": trying.start,
    "play_resume": trying.resume,
    "play_move": trying.move,
    "tune_wishes": tune_dialogue.wishes,
    "tune_start": tune_dialogue.start,
    "tune_result": tune_dialogue.result,
    "tune_stop": tune_dialogue.stop,
    "print_form": print_dialogue.form,
    "print_plan": print_dialogue.plan,
    "print_file": print_dialogue.file,
}
