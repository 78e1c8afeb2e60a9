summary: A question has no review.
severity: warning
enabled: false
message: this question has not been reviewed
help: have it reviewed, then run qbank review with this file and --by NAME
why: |
  Authors rarely see the flaws in their own questions. Turn this on where every published question
  must have had a second reader.
bad:
  - |
    stem: Is ice cold?
    options:
      - {text: Yes, correct: true, rationale: It is below freezing.}
      - {text: No, rationale: It only burns in a figure of speech.}
good:
  - |
    stem: Is ice cold?
    options:
      - {text: Yes, correct: true, rationale: It is below freezing.}
      - {text: No, rationale: It only burns in a figure of speech.}
    review: {by: the physics team, date: 2026-03}
