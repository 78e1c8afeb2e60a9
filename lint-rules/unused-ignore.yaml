summary: An `ignore` entry excuses nothing.
severity: warning
message: the rule {rule} finds nothing to ignore in this question
help: remove this entry
why: |
  An entry that outlives its reason hides the next real fault. It is reported when the whole bank is
  checked and can be read, and only for rules that ran.
bad:
  - |
    stem: Is ice cold?
    options:
      - {text: Yes, correct: true, rationale: It is below freezing.}
      - {text: No, rationale: It only burns in a figure of speech.}
    ignore: {missing-rationale: Too plain to explain.}
good:
  - |
    stem: Is ice cold?
    options:
      - {text: Yes, correct: true}
      - {text: No}
    ignore: {missing-rationale: Too plain to explain.}
