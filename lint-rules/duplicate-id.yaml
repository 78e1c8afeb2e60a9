summary: Two different questions have the same id.
severity: error
locked: true
message: the id {id} is also that of a different question, at {other}
help: remove the id from the newer question, so that it gets one of its own
cases:
  retired:
    message: the id {id} is also used at {other}, and one of the two questions is retired
    help: an id is retired for good; delete the copy, or give the newer question another id
  in-bundle:
    message: the export would hold the id {id} twice; the other is at {other}
    help: delete one copy or give it an id of its own; --dedupe drops copies that have the same key
why: |
  Other systems keep a learner's history by id, so two questions with one id would mix their
  results. It usually comes from copying a file as a template. Letter case does not count, and the
  id of a retired question stays taken.
bad:
  - |
    - id: ice
      stem: Is ice cold?
      options:
        - {text: Yes, correct: true, rationale: It is below freezing.}
        - {text: No, rationale: It only burns in a figure of speech.}
    - id: ice
      stem: Is steam hot?
      options:
        - {text: Yes, correct: true, rationale: It is boiling water.}
        - {text: No, rationale: Mist is cool but it is not steam.}
good:
  - |
    - id: ice
      stem: Is ice cold?
      options:
        - {text: Yes, correct: true, rationale: It is below freezing.}
        - {text: No, rationale: It only burns in a figure of speech.}
    - id: steam
      stem: Is steam hot?
      options:
        - {text: Yes, correct: true, rationale: It is boiling water.}
        - {text: No, rationale: Mist is cool but it is not steam.}
