credit_own: "Créé avec boardgen"
credit_openmoji: "Créé avec boardgen · Émojis d’OpenMoji (openmoji.org), CC BY-SA 4.0"
credit_short: "Émojis : OpenMoji.org, CC BY-SA 4.0"
ruler: "{{ cm }} cm{% if not short %} une fois imprimé en taille réelle{% endif %}"
tile: "Plateau, feuille {{ number }} sur {{ count }}"
tile_first: Commence par cette feuille, puis colle les autres dessus dans l’ordre.
tile_glue: >-
  Coupe la marge le long des pointillés. Colle la feuille sur les précédentes, le bord coupé contre leurs flèches, en
  raccordant le dessin.
tile_brief: "Couper aux pointillés, coller aux flèches"
board: "Plateau"
rules: "Règles"
tokens: "Matériel"
cards: "Cartes"
answers: "Réponses"
kit: "Jeu complet"
class: "Lot pour la classe"
tile_empty: Cette feuille est volontairement vide.
