summary: The bank holds the same question twice.
severity: error
message: this question is a duplicate of the one at {other}
help: delete one copy; if it serves two exams or domains, list the second place under 'also'
why: |
  Copies turn up together in one exam, and a correction reaches only one of them. Two questions are
  copies when their stems, options and exhibits are the same, whatever the order of the options,
  the line wrapping and the rationales. The whole bank is searched, whichever files are named.
bad:
  - a.yaml: |
      stem: Is ice cold?
      options:
        - {text: Yes, correct: true, rationale: It is below freezing.}
        - {text: No, rationale: It only burns in a figure of speech.}
    b.yaml: |
      stem: Is ice cold?
      options:
        - {text: No, rationale: Touch it.}
        - {text: Yes, correct: true, rationale: It is frozen water.}
good:
  - |
    stem: Is ice cold?
    domain: physics
    also: [{domain: cooking}]
    options:
      - {text: Yes, correct: true, rationale: It is below freezing.}
      - {text: No, rationale: It only burns in a figure of speech.}
