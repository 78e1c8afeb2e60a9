summary: The review no longer covers the question.
severity: warning
message: the question has changed since its review
help: &again review it again, then run qbank review with this file and --by NAME
cases:
  blueprint:
    message: the review was against version {reviewed} of the blueprint, which is now at {current}
    help: *again
  age:
    message: the review is more than {limit} old
    help: *again
why: |
  A review vouches for one revision of a question, against one version of the exam, at one time.
  Learners who are shown a review date rely on it. Reordering options or changing tags does not
  make a new revision. A date without a day counts from the end of its month.
options:
  max-age-days:
    description: How old a review may be; 0 for any age.
    default: 0
bad:
  - |
    stem: Is ice cold?
    options:
      - {text: Yes, correct: true, rationale: It is below freezing.}
      - {text: No, rationale: It only burns in a figure of speech.}
    review: {by: the physics team, date: 2026-03, revision: 5c1f0e7a9b3d2c48}
  - blueprint.yaml: |
      {code: PHYS-1, title: Physics, version: 2, domains: [{id: heat}]}
    question.yaml: |
      stem: Is ice cold?
      options:
        - {text: Yes, correct: true, rationale: It is below freezing.}
        - {text: No, rationale: It only burns in a figure of speech.}
      review: {by: the physics team, blueprint: 1}
good:
  - |
    stem: Is ice cold?
    options:
      - {text: Yes, correct: true, rationale: It is below freezing.}
      - {text: No, rationale: It only burns in a figure of speech.}
    review: {by: the physics team, date: 2026-03, revision: 415cee91df9784c4}
