title: Notre jeu à nous
name: Le nom de notre jeu
by: Inventé par
players: Joueurs
aim: Le but
needs: Le matériel
setup: La mise en place
turn: Ton tour
special: Les cases spéciales
end: La fin
hint:
  aim: Que cherche-t-on à faire ?
  needs: Des pions, des dés, des cartes, autre chose ?
  setup: Où met-on quoi, et qui commence ?
  turn: Que fais-tu d’abord, et ensuite ?
  special: Dessinez chaque signe et dites ce qui s’y passe.
  end: Qui gagne ? Faut-il tomber juste ?
tally:
  sheet: Question de hasard ?
  name: Prénom
  guess: 'Devine d’abord quel {{ "total" if dice > 1 else "nombre" }} sortira le plus souvent :'
  throw: Fais {{ n }} lancers{{ ", en additionnant les dés" if dice > 1 }}. Trace un trait pour chaque lancer.
  draw: Colorie une case par trait, de bas en haut.
  compare: Compare ton diagramme à d’autres. Qu’ont-ils en commun, et pourquoi ?
  face: Nombre
  total: Total
  marks: Traits
  count: Combien de fois
