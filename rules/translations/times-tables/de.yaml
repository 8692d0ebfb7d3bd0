# Model-written.
language: de
texts:
  Times Table Race: Das Einmaleins-Rennen
  A race with a multiplication in every plain square.:
    Ein Wettlauf mit einer Malaufgabe auf jedem freien Feld.
  The bell has rung and the race is on. Who knows their tables best?:
    Es hat geklingelt, das Rennen beginnt. Wer kann das Einmaleins am besten?
  Bicycle: Fahrrad
  Bright idea: Geistesblitz
  Banana skin: Bananenschale
