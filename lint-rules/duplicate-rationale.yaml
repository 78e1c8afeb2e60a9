summary: Two options have the same rationale.
severity: warning
message: this rationale is also that of the option {other}
help: say what is particular to this option
why: |
  A rationale is shown to the learner who chose that option, and should answer their own mistake. A
  repeated one is filler, or was left over from copying an option. Two keys may share one, and so may
  two distractors that are worded alike.
bad:
  - |
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, correct: true, rationale: It melts at -39 °C.}
      - {text: Iron, rationale: It is a solid.}
      - {text: Tin, rationale: It is a solid.}
good:
  - |
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, correct: true, rationale: It melts at -39 °C.}
      - {text: Iron, rationale: It melts above 1500 °C.}
      - {text: Tin, rationale: It melts at 232 °C.}
