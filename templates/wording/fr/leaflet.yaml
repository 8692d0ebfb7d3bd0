aim:
  heading: But du jeu
  square: Sois le premier à atteindre la case {{ n }}.
  end: Sois le premier au bout de ta piste.
  amount: Sois le premier à posséder {{ amount }}.
  laps: Sois le premier à boucler {{ n | count("tour", "tours") }} de piste.
  laps_several: Sois le premier à boucler {{ n | count("tour", "tours") }} de piste avec chacun de tes pions.
  either: '{{ first }} Ou bien : {{ second }}'
  home: Sois le premier à mener {{ "ton pion" if n == 1 else "tes " ~ n ~ " pions" }} à l’arrivée.
  topics: Sois le premier à gagner un badge de chaque thème.
notes: Bon à savoir
reminders: '{{ n | count("aide de jeu", "aides de jeu") }}'
