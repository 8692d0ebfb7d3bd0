name: Spanish
also_called: español, castellano
plurals: "one: i = 1 and v = 0"
decimal_mark: ","
percent: "{{ n }}\u00a0%"
and: '{{ others }} {{ "e" if last.lower().startswith(("i", "hi")) and not last.lower().startswith("hie") else "y" }} {{ last }}'
or: '{{ others }} {{ "u" if last.lower().startswith(("o", "ho", "8")) or last == "11" else "o" }} {{ last }}'
quote: "«{{ words }}»"
plural_of: >-
  {% set head, space, rest = noun.partition(" ") %}
  {% if head.endswith(("s", "x")) or not head[-1:].isalpha() %}{{ head }}
  {%- elif head.endswith("z") %}{{ head[:-1] }}ces
  {%- elif head.endswith("ón") %}{{ head[:-2] }}ones
  {%- elif head.endswith("ín") %}{{ head[:-2] }}ines
  {%- elif head.endswith(("l", "r", "n", "d", "j", "y", "í")) %}{{ head }}es
  {%- else %}{{ head }}s{% endif %}{{ space }}{{ rest }}
singular_of: "{{ noun }}"
before_numbers: casilla casillas la un
not_before_paths: '{#none#}'
