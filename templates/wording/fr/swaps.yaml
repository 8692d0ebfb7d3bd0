spinner: |
  tu fasses => tu obtiennes
  lance => fais tourner
  lancer => tour de roue
  lancers => tours de roue
  de lancer => de tourner la roue
  lance les mêmes dés => fais tourner la même roue
  seuls les dés comptent => seule la roue compte
  par les dés => par la roue
  l’un des dés => l’une des roues
  tous les dés => toutes les roues
  on relance => on rejoue
  relance => rejouer
  tu fais => tu obtiens
  play.threw => obtient {{ throw }}{{ ", soit " ~ total ~ " en tout" if total }}.
  examples.you.throws => obtiens {{ throw }}
cards: |
  tu fasses => tu pioches
  lance => pioche
  lancer => tirage
  lancers => tirages
  de lancer => de piocher
  lance les mêmes dés => pioche dans le même paquet
  seuls les dés comptent => seule la carte compte
  par les dés => par une carte
  l’un des dés => l’une des cartes
  tous les dés => toutes les cartes
  on relance => on repioche
  relance => repioche
  tu fais => tu pioches
  play.threw => pioche {{ throw }}{{ ", soit " ~ total ~ " en tout" if total }}.
  examples.you.throws => pioches {{ throw }}
  effects.do.roll_again => pioche encore {{ "une carte" if n == 1 else n ~ " cartes" }}
  effects.brief.roll_again => encore {{ "une carte" if n == 1 else n ~ " cartes" }}
sticks: |
  dés => bâtonnets
