summary: A text holds a character that cannot be seen.
severity: warning
message: there is {name} here ({code})
help: delete it, or type the word again
why: |
  Such characters come along when text is pasted from web pages and PDFs. They break search and
  copied commands, and make equal texts differ. Joiners and direction marks are left alone in the
  scripts that need them.
bad:
  - |
    stem: "Which metal is liq\u200Buid at room temperature?"
    options:
      - {text: Mercury, correct: true, rationale: It melts at -39 °C.}
      - {text: Iron, rationale: It melts above 1500 °C.}
good:
  - |
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, correct: true, rationale: It melts at -39 °C.}
      - {text: Iron, rationale: It melts above 1500 °C.}
      - {text: Tin, rationale: It melts at 232 °C.}
  - |
    stem: "Which job is \U0001F469\u200D\U0001F52C\u00A0?"
    options:
      - {text: Scientist, correct: true, rationale: She holds a flask.}
      - {text: Painter, rationale: She would hold a brush.}
