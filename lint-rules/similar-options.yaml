summary: Two options differ only in case, an article, a final stop, a typo or the order of a list.
severity: note
message: the option {option} reads the same as {other}
help: reword or remove one of the two
why: |
  Two options that say the same must both be wrong, or else one of them marks a right answer wrong.
  Code, symbols and short words such as Co and CO are left alone, and so is the order of a list
  where the stem may ask for it.
bad:
  - |
    stem: What pumps the blood?
    options:
      - {text: The heart, correct: true, rationale: It is a muscle.}
      - {text: The liver, rationale: It filters.}
      - {text: heart., rationale: It is the same.}
  - |
    stem: Why does ice float?
    options:
      - {text: It has a lower density, correct: true, rationale: Its molecules sit apart.}
      - {text: It has a lower denisty, rationale: It is the same.}
    ignore: {spelling: The typo is the point.}
good:
  - |
    stem: What pumps the blood?
    options:
      - {text: The heart, correct: true, rationale: It is a muscle.}
      - {text: The liver, rationale: It filters.}
  - |
    stem: Which fibres carry touch?
    options:
      - {text: The large afferent fibres, correct: true, rationale: They lead inwards.}
      - {text: The large efferent fibres, rationale: They lead outwards.}
