name: Ukrainian
also_called: українська, українською, ukrainska, ua
plurals: |
  one: v = 0 and i % 10 = 1 and i % 100 != 11
  few: v = 0 and i % 10 = 2..4 and i % 100 != 12..14
  many: v = 0 and i % 10 = 0 or v = 0 and i % 10 = 5..9 or v = 0 and i % 100 = 11..14
amount: >-
  {% set head, space, rest = noun.partition(" ") %}{% set ends = {"а": "у", "я": "ю"} %}{{ n }} {% if case != "acc" or n
  | plural("", "no") or head[-1:] not in ends or head.endswith(("ття", "ння")) %}{{ noun }}{% elif rest[-1:] in ends and
  head.endswith(("на", "та", "ва", "ла", "ька", "ня")) %}{{ head[:-1] ~ ends[head[-1]] }} {{ rest[:-1] ~ ends[rest[-1]]
  }}{% else %}{{ head[:-1] ~ ends[head[-1]] }}{{ space }}{{ rest }}{% endif %}
players: '{{ n }} × {{ one }}'
decimal_mark: ','
percent: '{{ n }} %'
and: >-
  {{ others }} {{ "та" if last[:1].lower() in "іїйяює" else "й" if others[-1:] in "аеиіоуяює" and last[:1].isalpha()
  else "і" }} {{ last }}
or: '{{ others }} або {{ last }}'
quote: «{{ words }}»
plural_of: >-
  {% set stem = noun[:-1] %}{% if " " in noun or not "а" <= noun[-1:] <= "ї" %}{{ plural or noun }}{% elif
  noun.endswith(("ка", "ко")) %}{{ stem }}{{ "и" if noun.endswith("а") else "а" }}, {{ stem if noun[-3:-2] in
  "аеиіоуяюєї" else noun[:-2] ~ "ок" }}{% elif noun.endswith("а") %}{{ stem }}{{ "і" if stem.endswith(("ж", "ч", "ш",
  "щ")) else "и" }}, {{ stem }}{% elif noun.endswith("я") %}{{ stem }}і, {{ stem }}ь{% elif noun.endswith("о") %}{{ stem
  }}а, {{ stem }}{% elif noun.endswith("е") %}{{ stem }}я, {{ stem }}ь{% elif plural.endswith(("и", "і")) %}{{ plural
  }}, {{ plural[:-1] }}ів{% elif plural %}{{ plural }}{% elif noun.endswith("ок") and noun | length > 4 %}{{ noun[:-2]
  }}ки, {{ noun[:-2] }}ків{% elif noun.endswith("ець") %}{{ noun[:-3] }}ці, {{ noun[:-3] }}ців{% elif noun.endswith("ь")
  %}{{ stem }}і, {{ stem }}ів{% elif noun.endswith(("ж", "ч", "ш", "щ")) %}{{ noun }}і, {{ noun }}ів{% else %}{{ noun
  }}и, {{ noun }}ів{% endif %}
singular_of: '{{ noun }}'
before_numbers: клітинка клітинку клітинки клітинці клітинках на
before_words: в у з і й
not_before_paths: '{#none#}'
