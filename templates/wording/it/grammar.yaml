name: Italian
also_called: italiano
plurals: "one: i = 1 and v = 0"
decimal_mark: ","
percent: "{{ n }}%"
and: "{{ others }} e {{ last }}"
or: "{{ others }} o {{ last }}"
quote: "«{{ words }}»"
plural_of: >-
  {% set head, space, rest = noun.partition(" ") %}
  {% if head.endswith(("ca", "ga")) %}{{ head[:-1] }}he
  {%- elif head.endswith(("co", "go")) %}{{ head[:-1] }}hi
  {%- elif head.endswith("io") %}{{ head[:-1] }}
  {%- elif head.endswith("a") %}{{ head[:-1] }}e
  {%- elif head.endswith(("o", "e")) %}{{ head[:-1] }}i
  {%- else %}{{ head }}{% endif %}{{ space }}{{ rest }}
singular_of: "{{ noun }}"
before_numbers: casella caselle alla un
not_before_paths: '{#none#}'
