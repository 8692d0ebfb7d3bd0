name: German
also_called: Deutsch
plurals: "one: i = 1 and v = 0"
decimal_mark: ","
percent: "{{ n }}\u00a0%"
and: "{{ others }} und {{ last }}"
or: "{{ others }} oder {{ last }}"
quote: "„{{ words }}“"
plural_of: >-
  {% if noun.endswith("e") %}{{ noun }}n
  {% elif noun.endswith(("ung", "heit", "keit")) %}{{ noun }}en
  {% elif noun.endswith(("er", "el", "en", "lein", "s")) or not noun[-1:].isalpha() %}{{ noun }}
  {% elif noun.endswith(("a", "i", "o", "u", "y", "on")) %}{{ noun }}s
  {% else %}{{ noun }}e{% endif %}
singular_of: "{{ noun }}"
before_numbers: Feld Felder Feldern auf eine
not_before_paths: Feld
