# boardgen's messages in Italian, model-written, each under its English template. See docs/messages.md.
singular_after: [1]
thousands_mark: "."
decimal_mark: ","
percent_sign: "%"
messages:
  "{others} and {last}":
    "{others} e {last}"
  "{others} or {last}":
    "{others} o {last}"
