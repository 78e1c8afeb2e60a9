summary: Two options of one question are the same text.
severity: error
locked: true
message: the option {option} is there twice
help: reword or remove one of the two
cases:
  same-id:
    message: by a rare chance, the option {option} has the same id as another
    help: change either text slightly
why: |
  A learner cannot tell the two apart, and may be marked wrong for choosing the right words.
  Spacing outside code does not count; letter case does.
bad:
  - |
    stem: What is 2 to the power of 3?
    options:
      - {text: 6, rationale: That is 2 times 3.}
      - {text: 8, correct: true, rationale: It is 2 times 2 times 2.}
      - {text: 8, rationale: That is 3 to the power of 2.}
good:
  - |
    stem: What is 2 to the power of 3?
    options:
      - {text: 6, rationale: That is 2 times 3.}
      - {text: 8, correct: true, rationale: It is 2 times 2 times 2.}
      - {text: 9, rationale: That is 3 to the power of 2.}
  - |
    stem: Which is the symbol of cobalt?
    options:
      - {text: Co, correct: true, rationale: The second letter of a symbol is small.}
      - {text: CO, rationale: That is carbon monoxide.}
  - |
    stem: Which Python release came later?
    options:
      - {text: 3.1, rationale: It came out in 2009.}
      - {text: 3.10, correct: true, rationale: It came out in 2021.}
