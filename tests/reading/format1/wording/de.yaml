language: de
texts:
  Inn: Beiz
  The Game of the Goose (title): Gänselispiel
rules:
  heading:
    win: So gewinnsch
effects.brief.pay: gib {{ amount }} ab
