title: Nasza własna gra
name: Tytuł naszej gry
by: Autorzy
players: Gracze
aim: Cel gry
needs: Elementy gry
setup: Przygotowanie
turn: Twoja kolejka
special: Pola specjalne
end: Koniec gry
hint:
  aim: Do czego każdy dąży?
  needs: Pionki, kostki, karty, coś jeszcze?
  setup: Co gdzie położyć i kto zaczyna?
  turn: Co robisz najpierw, a co potem?
  special: Narysuj każdy znak i napisz, co się tam dzieje.
  end: Kto wygrywa? Czy na metę trzeba trafić dokładnie?
tally:
  sheet: Jakie są szanse?
  name: Imię
  guess: 'Najpierw zgadnij: która {{ "suma" if dice > 1 else "liczba" }} wypadnie najczęściej?'
  throw: Rzuć {{ n }} razy{{ " i za każdym razem dodaj oczka" if dice > 1 }}. Po każdym rzucie postaw kreskę.
  draw: Za każdą kreskę zamaluj jedną kratkę, zaczynając od dołu.
  compare: Porównaj swój wykres z innymi. W czym są podobne i dlaczego?
  face: Liczba
  total: Suma
  marks: Kreski
  count: Ile razy
