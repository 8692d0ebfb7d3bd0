name: Arabic
also_called: العربية, عربي, arabi
direction: rtl
capitals: 'no'
plurals: |
  one: n = 1
  few: n % 100 = 3..10
  two: n = 2
  many: n % 100 = 11..99
amount: >-
  {% if n > 2 or n == 0 or noun | after(1) == noun | after(2) %}{{ n }} {{ noun }}{% elif n == 2 %}{{ noun }}{% elif
  noun.endswith("ة") %}{{ noun }} واحدة{% elif case == "acc" %}{{ noun | after(11) }} واحدًا{% else %}{{ noun }} واحد{%
  endif %}
players: '{{ n }} × {{ one }}'
comma: ،
pause: ،
decimal_mark: .
percent: '{{ n }}٪'
and: '{{ others }} و{{ last }}'
or: '{{ others }} أو {{ last }}'
quote: «{{ words }}»
plural_of: >-
  {% if " " in noun or not "ء" <= noun[-1:] <= "ي" or noun.endswith(("ى", "ا", "ات")) %}{{ noun }}, {{ noun }}{% elif
  noun.endswith("ة") %}{{ noun[:-1] }}ات, {{ noun[:-1] }}تين, {{ noun }}{% else %}{{ noun }}ات, {{ noun }}ين, {{ noun
  }}ًا, {{ noun }}{% endif %}
singular_of: '{{ noun }}'
before_numbers: الخانة الخانات الخانتين
not_before_paths: الخانة
