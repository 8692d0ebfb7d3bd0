singular_after: "1"  # the numbers that take the singular
decimal_mark: "."
percent: "{{ n }}%"
and: "{{ others }} and {{ last }}"
or: "{{ others }} or {{ last }}"
quote: "“{{ words }}”"
# A guess, for a counter that has no `plural` and is not in counters.yaml.
plural_of: >-
  {% if noun.endswith(("ss", "us", "x", "z", "ch", "sh")) %}{{ noun }}es
  {% elif noun.endswith(("s", "sheep", "deer")) or not noun[-1:].isalpha() %}{{ noun }}
  {% elif noun.endswith("y") and noun[-2:-1] not in "aeiou" %}{{ noun[:-1] }}ies
  {% else %}{{ noun }}s{% endif %}
# For a counter that the file names in the plural.
singular_of: >-
  {% if noun.endswith("ies") and noun | length > 5 %}{{ noun[:-3] }}y
  {% elif noun.endswith(("sses", "xes", "ches", "shes")) %}{{ noun[:-2] }}
  {% elif noun.endswith("s") and not noun.endswith(("ss", "us", "is")) %}{{ noun[:-1] }}
  {% else %}{{ noun }}{% endif %}
# Words that stay on one line with the number after them.
before_numbers: square squares to a an
not_before_paths: square  # left out before a side path's name: “to Forest 2”
