# How the text of a square, a card or a note reads when it is meant as a rule, for the checker's `text-only` warning.
# Patterns are regular expressions, matched without regard to case. N stands for a number, in digits or as a word,
# and U for what may follow a number of squares: "back 3" and "back 3 spaces" are rules, "back 3 chairs" is not.
after_squares: (?=\s*($|[^\w\s])| (more )?(squares?|spaces?|steps?|places?|fields?|and|then|or|to|if|now|please)\b)
# Texts that are nothing but the name of a rule, on a square that does nothing.
keys:
  "trap: true": trap|trapped|trap:? (true|yes)
  "stop: true": stop|stop here|stop:? (true|yes)
  "ask: true": ask|ask:? (true|yes)
  "swap_with: leader": swap[ _-]with:?( the)? leader|swap_with
  "move_again: forward": move[ _-]again(:? forwards?)?
  "take_pot: true": take[ _-](the )?pot
  "miss_turns: 1": miss[ -]turns?
  "roll_again: 1": roll-again
# What a payment can be made in, besides the game's own counters.
money: coins?|tokens?|counters?|chips?|points?|münzen?|jetons?|pièces?|monedas?|fich(a|as|e|es)|monet[ae]|munt(en)?
numbers:
  1: a|an|one|once|ein|eine|einen|einmal|un|une|uno|una|een|één
  2: two|twice|zwei|zweimal|deux|dos|due|twee
  3: three|drei|trois|tres|tre|drie
  4: four|vier|quatre|cuatro|quattro
  5: five|fünf|cinq|cinco|cinque|vijf
  6: six|sechs|seis|sei|zes
rules:
  start:
    - (back|go|return) to (the )?(start|beginning)(?! of)|start (again|over)U
    - (zurück )?zum (start|anfang)|retour(ne)? (à la case|au) départ|vuelve a(l| la) (inicio|salida|principio)
    - torna al(la)? (via|partenza|inizio)|terug naar (de |het )?(start|begin)
  go_to:
    - go_to:? N
    - (go|move|jump|advance|return|back|climb|slide|fly)( back| on| up| down| ahead| forward)? to (square |space |number )?#?NU
    - (gehe?|zurück|vor) (auf|zu|bis) (feld )?N|(va|retourne|avance) (à|en) (la )?case N
    - (ve|vuelve|avanza) a la (casilla )?N|(vai|torna) al(la casella)? N|(ga|terug) naar (vakje )?N
  back:
    - move:? -N
    - back(wards?)? NU|N (squares?|spaces?|steps?) back(wards?)?
    - N (felder|feld) zurück|reculez? (de |d')N|retrocede N|indietro di N|N (vakjes?|plaatsen|stappen) terug
  forward:
    - (forwards?|ahead|advance|move on|go on|move) NU|N (squares?|spaces?|steps?) (forwards?|ahead)
    - N (felder|feld) vor|avancez? (de |d')N|avanza (di )?N|N (vakjes?|plaatsen|stappen) vooruit
  miss_turns:
    - miss_turns(:? N)?
    - (miss|skip|lose|wait) (N|your next|the next|your) (turns?|go(es)?|rounds?)
    - (N (mal|runden?) )?aussetzen|passez? (N|ton|votre) tours?|pierdes? N turnos?|(salta|fermo) N (turn|gir)[oi]
    - (N )?beurt(en)? overslaan|sla N beurt(en)? over
  roll_again:
    - roll_again
    - (roll|throw)( the di(c)?e)? again|(extra|another) (turn|throw|roll)U
    - noch ?(ein)?mal würfeln|würfle noch ?(ein)?mal|rejouez?|relancez?|tira otra vez|vuelve a tirar
    - tira (ancora|di nuovo)|gooi (nog eens|nog een keer|opnieuw)
  pay:
    - ^(pay|zahle|paie|paga|betaal) N
  gain:
    - ^(collect|gain|receive|erhalte|reçois|cobra|ricevi|ontvang) N
