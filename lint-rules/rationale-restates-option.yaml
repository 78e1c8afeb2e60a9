summary: A rationale only repeats its option.
severity: warning
message: this rationale only repeats the option
help: say why the option is right, or why it tempts and is wrong
why: |
  The learner already knows which option was right. What they lack is the reason.
bad:
  - |
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, correct: true, rationale: Mercury is the correct answer.}
      - {text: Iron, rationale: It melts above 1500 °C.}
good:
  - |
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, correct: true, rationale: Mercury melts at -39 °C.}
      - {text: Iron, rationale: It melts above 1500 °C.}
