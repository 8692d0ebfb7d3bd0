"""Everything that boardgen says about a game, in the game's language.

A phrase lives in `templates/wording/<language>/<area>.yaml` and is named by its area and keys, joined with dots:
`words.say("effects.do.miss_turns", n=2)`. Each phrase is a Jinja template, in which these helpers can be used:

    {{ n | count("square", "squares") }}    1 square, 3 squares
    {{ n | plural("is", "are") }}           the right form, without the number
    {{ items | all }}, {{ items | any }}    "a, b and c", "a, b or c"
    {{ squares | numbers }}                 "3, 5 and 10–15"
    {{ words | cap }}                       with a capital first letter
    {{ value | decimal(1) }}                2.5 or 2,5
    {{ share | percent }}                   0.41 as 41% or 41 %
    {{ say("area.key", n=3) }}              another phrase

Conventions:
- Users' words reach a phrase as values and are never read as a template. Their gender is unknown, so put no article
  or adjective beside them; amounts ("1 token") start with a digit and stand as a subject or a direct object.
- Write whole sentences and choose between them with `{% if %}`, rather than gluing words together in Python.
- Speak to one player, informally (du, tu, tú, tu, je). Use curly apostrophes. A space before `: ; ! ? »` or after `«`
  becomes a no-break space by itself.
- Every phrase is given `supply`, which is true where a square is called the bank: the bank is then the supply.
- Where players have several pawns, `say_on` takes the phrase whose key ends in `_several`, if there is one.
- Write for dice. `swaps.yaml` turns those words into a spinner's, cards' or sticks'.
- The game's own terms:

    en      square   pawn    die     throw      turn     track     start    finish    joker     bet         bank
    de      Feld     Figur   Würfel  Wurf       Zug      Bahn      Start    Ziel      Joker     Wette       Bank
    fr      case     pion    dé      lancer     tour     piste     départ   arrivée   joker     mise        banque
    es      casilla  ficha   dado    tirada     turno    pista     salida   meta      comodín   apuesta     banca
    it      casella  pedina  dado    tiro       turno    percorso  partenza arrivo    jolly     puntata     banca
    nl      vakje    pion    dobbelsteen worp   beurt    baan      start    finish    joker     inzet       bank
"""

from boardgen.wording.groups import SquareGroup
from boardgen.wording.words import Wording

__all__ = ["SquareGroup", "Wording"]
