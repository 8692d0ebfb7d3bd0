group: Groupe {{ n }}
groups: Groupes {{ first }}–{{ last }}
mark: G{{ n }}
version: Version {{ letter }}
set: Série {{ letter }}
level: "Niveau : {{ name }}"
card:
  answer_is: "Réponse :"
  answer_to: Réponse {{ n }}
key:
  by_card: Les numéros sont ceux des cartes.
  by_square: Les numéros sont ceux des cases.
  keeper: L’un de vous garde cette feuille face cachée et ne la regarde qu’une fois la réponse donnée.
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
  collated: >-
    Les feuilles sortent groupe par groupe. Feuilles, cartes et pièces portent le numéro de leur groupe (G1, G2…) : rien
    ne s’égare.
  answers: 'Imprimez answers.pdf pour vous : les réponses ne sont pas dans ce fichier.'
  shared_rules: 'La règle du jeu suit cette page. Il n’y en a qu’une pour la classe : lisez-la à voix haute ou affichez-la.'
  group_keys: Chaque groupe trouve son corrigé parmi ses feuilles.
  on_card: 'Les réponses sont sur les cartes : les groupes se corrigent seuls. Vous en avez la liste dans answers.pdf.'
  on_back: Les réponses sont au dos des cartes. Vous en avez la liste dans answers.pdf.
cut:
  title: À découper
  shared: 'Les groupes se partagent les feuilles de pièces : coupez-les sur le long trait avant de les distribuer.'
  pieces: Pour un groupe de {{ size }}, il faut {{ pieces | all }}.
  stack: >-
    On coupe sur les traits pleins, on plie sur les pointillés. Les feuilles d’un même type se coupent aux mêmes
    endroits : vous pouvez les massicoter en pile.
  tiles: Chaque plateau compte {{ n }} feuilles, à recouper et à coller ensemble.
  fold: Pliez chaque carte sur les pointillés, face imprimée à l’extérieur, et collez-la.
  own_cards: les cartes questions de sa série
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
  orders: Les questions suivent {{ n }} ordres différents. Placez côte à côte des groupes aux versions différentes.
  levels: 'Les groupes ont des questions de niveaux différents et ne voient qu’une lettre : {{ sets | join(", ") }}.'
table:
  set: Série, niveau
  group: Groupe
  pupils: Élèves
  version: Version
  pages: Pages
  names: Prénoms
checks:
  none: Un autre joueur prend la première carte et la lit. Réponds à voix haute ; les autres disent si cela convient. Remets ensuite la carte sous le paquet.
  card: Un autre joueur prend la première carte, lit la question et compare ta réponse à celle qui est écrite en petit, en bas. La carte retourne ensuite sous le paquet.
  back: Lis la première carte et réponds à voix haute. Retourne-la pour vérifier, puis remets-la sous le paquet.
  spoken_squares: Quand tu arrives sur une case avec des mots ou une image, dis quelque chose à ce sujet ou fais ce qui est demandé. Les autres écoutent et t’aident. Ton pion reste où il est.
  face_up: Mélangez les cartes questions et posez-les côté question visible.
  stays: Si la règle ne dit rien de plus, ton pion reste en place dans tous les cas.
  need_key: 1 corrigé
