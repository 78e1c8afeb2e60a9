summary: An explanation or a rationale is only a link.
severity: note
message: this {field} is only a link
help: say why in a sentence, and move the link to 'references'
why: |
  A link explains nothing on paper or offline, and the page behind it moves or changes. The learner
  also has to search it for the one sentence that matters.
bad:
  - |
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, correct: true, rationale: It melts at -39 °C.}
      - {text: Iron, rationale: It melts above 1500 °C.}
    explanation: See https://example.org/metals
good:
  - |
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, correct: true, rationale: It melts at -39 °C.}
      - {text: Iron, rationale: It melts above 1500 °C.}
    explanation: Its atoms share their electrons poorly. See https://example.org/metals
