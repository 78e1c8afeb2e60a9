summary: A text, or its last sentence, was pasted twice.
severity: warning
message: "{part} stands here twice in a row"
help: remove one of the two
why: |
  Many pages hold each text twice, once for screen readers, and copying takes both. Code, and an
  option that shows what a program prints, are left alone.
bad:
  - |
    stem: Where is the limit set?
    options:
      - {text: On each functionOn each function, correct: true, rationale: Each has its own.}
      - {text: On the account, rationale: That has none.}
good:
  - |
    stem: Where is the limit set?
    options:
      - {text: On each function, correct: true, rationale: Each has its own.}
      - {text: On the account, rationale: That has none.}
