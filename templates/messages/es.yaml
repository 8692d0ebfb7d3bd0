# boardgen's messages in Spanish, model-written, each under its English template. See docs/messages.md.
singular_after: [1]
thousands_mark: "."
decimal_mark: ","
percent_sign: "\u00a0%"
messages:
  "{others} and {last}":
    "{others} y {last}"
  "{others} or {last}":
    "{others} o {last}"
