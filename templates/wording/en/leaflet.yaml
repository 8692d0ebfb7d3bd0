# What frames the rules on the rule sheet, and the reminder cards.

aim:
  heading: The aim
  square: Be the first to reach square {{ n }}.
  end: Be the first to reach the end of your track.
  amount: Be the first to hold {{ amount }}.
  laps: Be the first to complete {{ n | count("lap", "laps") }}.
  laps_several: Be the first to complete {{ n | count("lap", "laps") }} with each of your pawns.
  either: '{{ first }} Or else: {{ second }}'
  home: >-
    Be the first to bring {{ "your pawn" if n == 1 else "both your pawns" if n == 2 else "all " ~ n ~ " of your pawns"
    }} home.
  topics: Be the first to earn a badge for every topic.
notes: Good to know
reminders: '{{ n | count("reminder card", "reminder cards") }}'
