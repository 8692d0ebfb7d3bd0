name: Dutch
also_called: Nederlands, Flemish, Vlaams
plurals: "one: i = 1 and v = 0"
decimal_mark: ","
percent: "{{ n }}%"
and: "{{ others }} en {{ last }}"
or: "{{ others }} of {{ last }}"
quote: "‘{{ words }}’"
plural_of: >-
  {% if not noun[-1:].isalpha() or noun.endswith(("es", "ers", "els")) %}{{ noun }}
  {% elif noun[-3:-1] in ("aa", "ee", "oo", "uu") %}{{ noun[:-2] }}{{ {"s": "z", "f": "v"}.get(noun[-1], noun[-1]) }}en
  {% elif noun.endswith(("e", "el", "er", "en", "em")) %}{{ noun }}s
  {% elif noun.endswith(("a", "i", "o", "u", "y")) %}{{ noun }}’s
  {% elif noun[-2:-1] in "aeiou" and noun[-3:-2] not in "aeiou" %}{{ noun }}{{ noun[-1] }}en
  {% else %}{{ noun }}en{% endif %}
singular_of: "{{ noun }}"
before_numbers: vakje vakjes naar een
not_before_paths: vakje
