group: Groupe {{ n }}
groups: Groupes {{ first }}–{{ last }}
mark: G{{ n }}
version: Version {{ letter }}
sheet: Pour l’enseignant
sized: '{{ n | count("groupe", "groupes") }} de {{ size }}'
figure:
  pupils: '{{ n | plural("élève", "élèves") }}'
  groups: '{{ n | plural("groupe", "groupes") }}'
  sheets: feuilles de papier
  minutes: minutes par partie en moyenne
print:
  title: À imprimer
  one_sided: Imprimez ce fichier une fois, en recto seul et en taille réelle (100 %). Avec cette page, cela fait {{ n }} feuilles.
  two_sided: Imprimez ce fichier une fois, en recto verso (bord long) et en taille réelle (100 %). Avec cette page, cela fait {{ n }} feuilles. Le dos des plateaux et des pièces reste vierge.
  collated: 'Les feuilles sortent groupe par groupe. Feuilles, cartes et pièces portent leur groupe (G1, G2…) : rien ne s’égare.'
  answers: 'Imprimez answers.pdf pour vous : les réponses ne sont pas dans ce fichier.'
cut:
  title: À découper
  shared: 'Les groupes se partagent les feuilles de pièces : coupez-les sur le long trait avant de les distribuer.'
  pieces: 'Il faut à un groupe de {{ size }} : {{ pieces | all }}.'
  stack: 'On coupe sur les traits pleins, on plie sur les pointillés. Les feuilles semblables ont les mêmes coupes : un massicot prend toute la pile.'
  tiles: Chaque plateau compte {{ n }} feuilles, à recouper et à coller ensemble.
bring:
  title: À apporter
  tools: Des ciseaux, un bâton de colle et une enveloppe par groupe.
  dice: 'Si possible, {{ n | count("dé ordinaire", "dés ordinaires") }} : cela évite le pliage.'
  clips: Un crayon et un trombone par roue.
play:
  title: Jouer
  groups: Formez {{ groups | all }}.
  time: Une partie dure environ {{ n | count("minute", "minutes") }}, sans le découpage.
  limit: Arrêtez le jeu après {{ n | count("minute", "minutes") }}. La règle dit alors qui gagne.
  versions: Les questions suivent {{ n }} ordres différents. Placez côte à côte des groupes de versions différentes ; chaque version a son corrigé.
table:
  group: Groupe
  pupils: Élèves
  version: Version
  pages: Pages
  names: Prénoms
