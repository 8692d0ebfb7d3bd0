name: French
also_called: français
plurals: "one: i = 0,1"
decimal_mark: ","
percent: "{{ n }}\u00a0%"
and: "{{ others }} et {{ last }}"
or: "{{ others }} ou {{ last }}"
quote: "« {{ words }} »"
plural_of: >-
  {% set head, space, rest = noun.partition(" ") %}
  {% if head.endswith(("s", "x", "z")) or not head[-1:].isalpha() %}{{ head }}
  {%- elif head.endswith(("au", "eu", "bijou", "caillou", "chou", "hibou")) %}{{ head }}x
  {%- elif head.endswith("al") %}{{ head[:-1] }}ux
  {%- else %}{{ head }}s{% endif %}{{ space }}{{ rest }}
singular_of: "{{ noun }}"
before_numbers: case cases un
not_before_paths: '{#none#}'
