# The shipped games as the gallery shows them. Any that is not named here comes last.
[goose, snakes-and-ladders, goose-junior, snail-party, rainy-day, fox-wood, quiz-trail, times-tables, ludo, ur]
