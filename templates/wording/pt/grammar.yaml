name: Portuguese
also_called: português, portugues, Brazilian Portuguese, português brasileiro
plurals: 'one: i = 0,1'
decimal_mark: ','
percent: '{{ n }}%'
and: '{{ others }} e {{ last }}'
or: '{{ others }} ou {{ last }}'
quote: “{{ words }}”
plural_of: >-
  {% set parts = noun.partition(" de ") %}{% set word = parts[0] %}{% if word.endswith(("s", "x")) or not
  word[-1:].isalpha() %}{{ word }}{% elif word in ("pão", "cão", "capitão") %}{{ word[:-1] }}es{% elif word in ("mão",
  "grão", "irmão") %}{{ word }}s{% elif word.endswith("ão") %}{{ word[:-2] }}ões{% elif word.endswith("m") %}{{
  word[:-1] }}ns{% elif word.endswith(("r", "z")) %}{{ word }}es{% elif word.endswith("l") %}{{ word[:-2] }}{{ {"al":
  "ais", "el": "éis", "il": "is", "ol": "óis", "ul": "uis"}.get(word[-2:], word[-2:] ~ "s") }}{% else %}{{ word }}s{%
  endif %}{{ parts[1] }}{{ parts[2] }}
singular_of: >-
  {% if " " in noun %}{{ noun }}{% elif noun.endswith(("ões", "ães")) %}{{ noun[:-3] }}ão{% elif noun.endswith(("ais",
  "éis", "óis")) %}{{ noun[:-3] }}{{ {"a": "al", "é": "el", "ó": "ol"}[noun[-3:-2]] }}{% elif noun.endswith("ns") %}{{
  noun[:-2] }}m{% elif noun.endswith(("zes", "ares", "eres", "ores")) and noun != "árvores" %}{{ noun[:-2] }}{% elif
  noun.endswith(("as", "es", "os")) %}{{ noun[:-1] }}{% else %}{{ noun }}{% endif %}
before_numbers: casa casas
not_before_paths: '{#none#}'
