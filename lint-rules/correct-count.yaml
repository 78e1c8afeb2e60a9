summary: A question has no correct option, or several where one is expected.
severity: error
locked: true
message: no option is marked correct
help: "add 'correct: true' to the right option"
cases:
  several:
    message: "{count} options are marked correct: {keys}"
    help: "keep 'correct: true' on one of them, or add 'type: multiple' if learners must choose several"
why: |
  A `single` question needs exactly one correct option, and a `multiple` one at least one. The type
  is never inferred from the count, because a second `correct: true` is more often left over from a
  copied question than meant.
bad:
  - |
    stem: Which number is prime?
    options:
      - {text: 7, correct: true, rationale: Only 1 and 7 divide it.}
      - {text: 9, correct: true, rationale: It is odd but 3 divides it.}
  - |
    stem: Which numbers are prime?
    type: multiple
    options:
      - {text: 7, rationale: Only 1 and 7 divide it.}
      - {text: 9, rationale: It is odd but 3 divides it.}
good:
  - |
    stem: Which numbers are prime?
    type: multiple
    options:
      - {text: 5, correct: true, rationale: Only 1 and 5 divide it.}
      - {text: 7, correct: true, rationale: Only 1 and 7 divide it.}
      - {text: 9, rationale: It is odd but 3 divides it.}
