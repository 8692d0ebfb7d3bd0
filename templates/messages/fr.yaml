# boardgen's messages in French, model-written, each under its English template. See docs/messages.md.
singular_after: [0, 1]
thousands_mark: "\u00a0"
decimal_mark: ","
percent_sign: "\u00a0%"
messages:
  "{others} and {last}":
    "{others} et {last}"
  "{others} or {last}":
    "{others} ou {last}"
