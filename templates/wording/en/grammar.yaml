name: English  # in English, for messages
also_called: British English, American English  # other names that `language` takes
direction: ltr  # or rtl, which mirrors the rule sheet
spaces: "yes"  # "no" where words are written without spaces between them
capitals: "yes"  # "no" where a sentence begins with none, and "dotted" where i becomes İ
# Which form follows which number: a line for each, as in CLDR's plural rules, or just `other`. `count` and `plural`
# take their forms in this order, and then the one for all other numbers. Put the singular first, then the plain plural.
plurals: "one: i = 1 and v = 0"
# An amount of a counter. `noun` is the form for this number, and `case` is what a phrase asks for with `| case("...")`.
amount: "{{ n }} {{ noun }}"
players: "{{ n }}\u00a0{{ one if n == 1 else many }}"  # “2 children”, from a track's `for_one` and `for`
comma: ","  # between the things of a list
pause: ","  # between things that are done
decimal_mark: "."
percent: "{{ n }}%"
and: "{{ others }} and {{ last }}"
and_then: '{{ say("grammar.and", others=others, last=last) }}'  # "and" between things that are done
or: "{{ others }} or {{ last }}"
quote: "“{{ words }}”"
# A guess, for a counter that has no `plural` and is not in counters.yaml. Several plurals go between commas;
# if the file gives only the first, that is `plural`.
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
before_words: "{#none#}"  # words that never end a line, as Polish has
not_before_paths: square  # left out before a side path's name: “to Forest 2”
