"""Everything that boardgen says about a game, in the game's language.

A phrase lives in `templates/wording/<language>/<area>.yaml` and is named by its area and keys, joined with dots:
`words.say("effects.do.miss_turns", n=2)`. A user's wording file can stand in for any of them. Each is a small Jinja
template, with the helpers that docs/languages.md lists.

Conventions:
- Users' words reach a phrase as values and are never read as a template. Their gender is unknown, so put no article
  or adjective beside them; an amount ("1 token") is in the nominative until a phrase asks for its `case`.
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
    pl      pole     pionek  kostka  rzut       kolejka  trasa     start    meta      joker     zakład      bank
    uk      клітинка фішка   кубик   кидок      хід      доріжка   старт    фініш     джокер    ставка      банк
"""

from boardgen.wording.groups import SquareGroup
from boardgen.wording.words import Wording

__all__ = ["SquareGroup", "Wording"]
