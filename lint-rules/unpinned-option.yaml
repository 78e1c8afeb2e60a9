summary: An option such as "none of the above" is left to be shuffled.
severity: warning
message: "{match} makes sense only at the end, but this option is shuffled"
help: "add 'pin: true' to it"
why: |
  Shuffled to the top, "none of the above" has nothing above it, and in the middle it means
  something else. `qlint --fix` pins such an option when it is last.
cases:
  not-last:
    message: "{match} makes sense only at the end, but this option is shuffled"
    help: "move it to the end, and add 'pin: true' to it"
fields: [options]
languages: [en]
patterns:
  - '^\W*(?P<match>(all|none|both|neither|either|any|each|(more\s+than\s+|only\s+)?(one|two))\s+(of\s+)?(the\s+)?((answers|options|choices)\s+(listed\s+)?)?(above|foregoing|preceding|previous))(\W*$|[,;:(]|\.\s|\s*[–—]|\s+([(-]|(is|are|was|were|answers?|options?|choices?|statements?|can|could|may|will|would|apply|except|and)\b))'
  - '^\W*(?P<match>(all|none|both|neither|either)\s+of\s+(these|those))(\s+(answers|options|choices|statements))?(\s+(is|are)\s+(correct|true))?\W*$'
bad:
  - |
    stem: Which is a gas at room temperature?
    options:
      - {text: Iron, rationale: It melts above 1500 °C.}
      - {text: Tin, rationale: It melts at 232 °C.}
      - {text: None of the above, correct: true, rationale: Both are solid.}
good:
  - |
    stem: Which is a gas at room temperature?
    options:
      - {text: Iron, rationale: It melts above 1500 °C.}
      - {text: Tin, rationale: It melts at 232 °C.}
      - text: None of the above
        correct: true
        rationale: Both are solid
        pin: true
