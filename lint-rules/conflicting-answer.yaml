summary: Two copies of a question have different keys.
severity: error
message: the key here is {key}, but the same question at {other} has {other_key}
help: find out which key is right, and delete the other copy
why: |
  One of the two teaches a wrong answer. No tool can tell which, so `qexport --dedupe` never
  settles it.
bad:
  - a.yaml: |
      stem: Is 1 a prime number?
      options:
        - {text: Yes, rationale: A prime has two divisors.}
        - {text: No, correct: true, rationale: It has one divisor.}
    b.yaml: |
      stem: Is 1 a prime number?
      options:
        - {text: Yes, correct: true, rationale: Nothing else divides it.}
        - {text: No, rationale: It has no other divisor.}
good:
  - |
    stem: Is 1 a prime number?
    options:
      - {text: Yes, rationale: A prime has two divisors.}
      - {text: No, correct: true, rationale: It has one divisor.}
