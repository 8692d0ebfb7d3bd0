extends: goose
language: Deutsch
wording: [wording/de.yaml, goose-junior]
