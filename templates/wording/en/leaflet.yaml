# What frames the rules on the rule sheet, and the reminder cards.

aim:
  heading: The aim
  square: Be the first to reach square {{ n }}.
  end: Be the first to reach the end of your track.
  amount: Be the first to hold {{ amount }}.
  laps: Be the first to complete {{ n | count("lap", "laps") }}.
  either: '{{ first }} Or else: {{ second }}'
notes: Good to know
reminders: '{{ n | count("reminder card", "reminder cards") }}'
