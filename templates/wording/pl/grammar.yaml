name: Polish
also_called: polski, po polsku
plurals: |
  one: i = 1 and v = 0
  few: v = 0 and i % 10 = 2..4 and i % 100 != 12..14
  many: v = 0 and i != 1 and i % 10 = 0..1 or v = 0 and i % 10 = 5..9 or v = 0 and i % 100 = 12..14
amount: >-
  {% set head, space, rest = noun.partition(" ") %}{{ n }} {% if n != 1 or case != "acc" or not head.endswith("a") %}{{
  noun }}{% elif rest.endswith("a") and head.endswith(("na", "ta", "wa", "ła", "ra", "ża", "ska", "cka", "dka", "lka"))
  %}{{ head[:-1] }}ą {{ rest[:-1] }}ę{% else %}{{ head[:-1] }}ę{{ space }}{{ rest }}{% endif %}
players: '{{ n }} × {{ one }}'
decimal_mark: ','
percent: '{{ n }}%'
and: '{{ others }} i {{ last }}'
or: '{{ others }} lub {{ last }}'
quote: „{{ words }}”
plural_of: >-
  {% set stem = noun[:-1] %}{% if " " in noun or not noun[-1:].isalpha() %}{{ plural or noun }}{% elif
  noun.endswith("ka") %}{{ stem }}i, {{ stem if noun[-3:-2] in "aąeęioóuy" else noun[:-2] ~ "ek" }}{% elif
  noun.endswith("a") %}{{ stem }}{{ "i" if stem.endswith("g") else "e" if stem.endswith(("l", "c", "j", "i", "sz", "cz",
  "rz", "ż")) else "y" }}, {{ stem }}{% elif noun.endswith("ko") %}{{ stem }}a, {{ noun[:-2] }}ek{% elif
  noun.endswith(("o", "e")) %}{{ stem }}a, {{ stem }}{% elif plural.endswith(("y", "ki", "gi")) %}{{ plural }}, {{
  plural[:-1] }}ów{% elif plural.endswith("ie") %}{{ plural }}, {{ plural[:-1] }}{% elif noun.endswith("ek") %}{{
  noun[:-2] }}ki, {{ noun[:-2] }}ków{% elif noun.endswith(("k", "g")) %}{{ noun }}i, {{ noun }}ów{% elif
  noun.endswith(("sz", "cz", "rz", "ż")) %}{{ noun }}e, {{ noun }}y{% elif noun.endswith(("l", "j")) %}{{ noun }}e, {{
  noun }}{{ "i" if noun.endswith("l") else "ów" }}{% elif plural %}{{ plural }}{% else %}{{ noun }}y, {{ noun }}ów{%
  endif %}
singular_of: '{{ noun }}'
before_numbers: pole pola polu polach na
before_words: a i o u w z
not_before_paths: '{#none#}'
