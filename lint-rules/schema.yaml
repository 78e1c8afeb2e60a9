summary: A field is unknown, missing, or of the wrong kind.
severity: error
locked: true
message: "{fault}"
help: "{advice}"
cases:
  no-rule:
    message: "{fault}"
    help: qlint --list-rules names them all
  locked-rule:
    message: the rule {rule} cannot be ignored
    help: remove this entry, and mend what the rule finds
why: |
  A misspelt field would be dropped without a word, and with it a rationale or the key. Questions
  and blueprints are checked against the JSON Schemas in `schema/`, and questions also against the
  `schema` of the settings. An empty file counts too, as do blueprint weights that do not add up to
  100 and an `ignore` entry for a rule that is unknown or cannot be ignored.
bad:
  - |
    stem: Is ice cold?
    options:
      - {text: Yes, correct: true, rationle: It is below freezing.}
      - {text: No, rationale: It only burns in a figure of speech.}
  - |
    question: Is ice cold?
    choices:
      - {text: Yes, correct: true, rationale: It is below freezing.}
      - {text: No, rationale: It only burns in a figure of speech.}
  - |
    stem: Is ice cold?
    options:
      - {text: Yes, correct: maybe, rationale: It is below freezing.}
      - {text: No, rationale: It only burns in a figure of speech.}
  - ""
good:
  - |
    stem: Is ice cold?
    options:
      - {text: Yes, correct: true, rationale: It is below freezing.}
      - {text: No, rationale: It only burns in a figure of speech.}
