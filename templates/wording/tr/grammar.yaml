name: Turkish
also_called: Türkçe, turkce
capitals: dotted
plurals: other
players: '{{ n }} {{ one }}'
decimal_mark: ','
percent: '%{{ n }}'
and: '{{ others }} ve {{ last }}'
or: '{{ others }} veya {{ last }}'
quote: “{{ words }}”
plural_of: >-
  {% set vowels = "aeıioöuü" %}{% set last = noun[-1:] if noun[-1:] in vowels else noun[-2:-1] if noun[-2:-1] in vowels
  else noun[-3:-2] %}{{ noun }}{% if noun[-1:].isalpha() %}{{ "ler" if last in "eiöü" or noun.endswith(("saat", "harf",
  "gol", "kalp")) else "lar" }}{% endif %}
singular_of: '{{ noun[:-3] if noun.endswith(("lar", "ler")) and noun | length > 5 else noun }}'
before_numbers: '{#none#}'
not_before_paths: '{#none#}'
