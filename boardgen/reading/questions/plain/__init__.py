"""Tables from plain text: CSV, lists, and what Anki, Quizlet and Moodle write."""
