name: Probabilités
playable: Ce jeu est jouable.
unplayable: 'Ce jeu n’est pas jouable tel quel : « boardgen check » dit pourquoi.'
minutes: '{{ n }} min'
map:
  title: Où les pions s’arrêtent
  note: Combien de déplacements finissent sur chaque case, avec {{ table }}
  never: jamais
  most: '{{ n | decimal(1) }} fois par partie'
lengths:
  title: Combien de temps ça dure
  note: Une partie sur deux finit en {{ median }} tours, neuf sur dix en {{ most }}
  endless: Aucune partie ne se termine
  axis: Tours en tout, avec {{ table }}{{ " (en tirets, l’original)" if base }}
seats:
  by_seat: Dans l’ordre du jeu.
  by_track: Par piste.
  title: Qui gagne
  exact: Ces probabilités sont exactes.
  sampled: '{{ "* " if exact }}Par simulation, à {{ margin | decimal(1) }} points près.'
  share: '{{ (share * 100) | decimal(1) ~ " %" if fine else share | percent }}'
  together: Tout le monde, ou personne.
  shared: Plusieurs peuvent gagner.
  lost: perdu
  draw: nul
  endless: sans fin
changes:
  title: Par rapport à « {{ base }} »
  note: L’original → cette version
  time: Durée
  turns: Tours (médiane)
  first: Le premier joueur gagne
  all: Tous gagnent
  undecided: Pas de gagnant
feel:
  title: À quoi ressemble une partie
  note: 'Avec {{ table }}{{ " (l’original → cette version)" if base }}'
  times: '{{ share | decimal(1) }}'
  lead_changes: Changements de meneur par partie
  comeback: Parties gagnées par le dernier à mi-course
  waiting: Tours passés à attendre
  long_wait: Parties où quelqu’un attend cinq tours de suite
