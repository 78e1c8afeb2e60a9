summary: An option has no rationale.
severity: error
message: the option {option} has no rationale
help: "add 'rationale:' and say why this option is {verdict}"
cases:
  blank:
    message: the rationale of the option {option} is blank
    help: say why this option is {verdict}
why: |
  A learner who picks a wrong option learns most from being told why it tempts and why it fails.
  Writing that down also exposes a distractor that is in fact right.
bad:
  - |
    stem: Is ice cold?
    options:
      - {text: Yes, correct: true, rationale: It is below freezing.}
      - {text: No}
  - |
    stem: Is ice cold?
    options:
      - {text: Yes, correct: true, rationale: It is below freezing.}
      - {text: No, rationale: "\u00a0 "}
good:
  - |
    stem: Is ice cold?
    options:
      - {text: Yes, correct: true, rationale: It is below freezing.}
      - {text: No, rationale: It only burns in a figure of speech.}
