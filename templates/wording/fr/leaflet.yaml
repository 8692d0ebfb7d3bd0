aim:
  heading: But du jeu
  square: Sois le premier à atteindre la case {{ n }}.
  end: Sois le premier au bout de ta piste.
  amount: Sois le premier à posséder {{ amount }}.
  laps: Sois le premier à boucler {{ n | count("tour", "tours") }} de piste.
  either: '{{ first }} Ou bien : {{ second }}'
notes: Bon à savoir
reminders: '{{ n | count("aide de jeu", "aides de jeu") }}'
