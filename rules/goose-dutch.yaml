# The old Dutch goose, as Groote, Wiedijk and Zantema analyse it (SIAM Review 58, 2016): no tokens, no sharing of
# squares, and whoever comes to the rescue is trapped in turn. Translations are model-written.

extends: goose       # everything that this file does not change is as in goose.yaml

counters: none       # `none` clears a key
meet: block          # a move that would end on another goose is not made
safe_start: false    # not even on the start
stalemate: draw      # if every goose is trapped, nobody wins

squares:
  6: {pay: none}     # keeps the bridge's name, picture and jump
  19: {pay: none, miss_turns: 1}
  31, 52:
    trap: {rescuer: held, rescued: stays, fee: none}
  42: {pay: none}

theme: antique
summary: The old Dutch rules, where geese block each other and rescuers are trapped.
title:
  en: Old Dutch Goose
  de: Altholländisches Gänsespiel
  es: La vieja oca holandesa
  fr: Le vieux jeu de l’oie hollandais
  it: L’antica oca olandese
  nl: Oudhollands ganzenbord
rulings: none
