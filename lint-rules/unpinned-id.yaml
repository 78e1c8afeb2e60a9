summary: A question has no id of its own, so the next edit changes it.
severity: note
message: this question has no pinned id
help: "run qlint --fix, or add 'id: {id}'"
why: |
  Until it is written in the file, a question's id is the hash of its content. Mending a typo then
  gives it a new id, and learners lose their history of it. `qlint --fix` writes the current id into
  the file, where it stays. Duplicates are left alone, since one of them has to go.
bad:
  - |
    stem: Is ice cold?
    options:
      - {text: Yes, correct: true, rationale: It is below freezing.}
      - {text: No, rationale: It only burns in a figure of speech.}
good:
  - |
    id: ice-is-cold
    stem: Is ice cold?
    options:
      - {text: Yes, correct: true, rationale: It is below freezing.}
      - {text: No, rationale: It only burns in a figure of speech.}
