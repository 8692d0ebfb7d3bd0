title: Ons eigen spel
name: Zo heet ons spel
by: Bedacht door
players: Spelers
aim: Het doel
needs: Wat heb je nodig
setup: Voorbereiding
turn: Jouw beurt
special: Speciale vakjes
end: Het einde
hint:
  aim: Wat probeert iedereen te doen?
  needs: Pionnen, dobbelstenen, kaarten, nog iets?
  setup: Wat komt waar, en wie begint?
  turn: Wat doe je eerst, en wat daarna?
  special: Teken elk plaatje en schrijf op wat daar gebeurt.
  end: Wie wint? Moet je precies uitkomen?
tally:
  sheet: Hoe groot is de kans?
  name: Naam
  guess: 'Raad eerst: welk {{ "totaal" if dice > 1 else "getal" }} gooi je het vaakst?'
  throw: Gooi {{ n }} keer{{ " en tel steeds de ogen op" if dice > 1 }}. Zet voor elke worp een streepje.
  draw: Kleur voor elk streepje een hokje, van onder naar boven.
  compare: Vergelijk je grafiek met andere. Wat lijkt op elkaar, en waarom?
  face: Getal
  total: Totaal
  marks: Streepjes
  count: Hoe vaak
