summary: An option says "none of the above".
severity: note
message: "{match} lets a candidate score without knowing the answer"
help: replace it with a real option
why: |
  When it is the key, a candidate who has a wrong answer in mind is marked right. When it is not, it
  is filler that few choose.
fields: [options]
languages: [en]
once: true
patterns:
  - '^\W*(?P<match>(none|neither)\s+(of\s+)?(the\s+)?(above|below|foregoing|preceding|previous))(\W*$|[,;:(]|\.\s|\s*[–—]|\s+([(-]|(is|are|was|were|answers?|options?|choices?|statements?|can|could|may|will|would|apply|except|and)\b))'
  - '^\W*(?P<match>(none|neither)\s+of\s+(these|those|them))(\s+(answers|options|choices|statements))?(\s+(is|are)\s+(correct|true))?\W*$'
  - '^\W*(?P<match>none\s+of\s+the\s+(other\s+|given\s+|listed\s+)?(answers|options|choices))\b'
  - '^(?P<match>none|neither)\.?$'
bad:
  - |
    stem: Which is a gas at room temperature?
    options:
      - {text: Iron, rationale: It melts above 1500 °C.}
      - {text: Tin, rationale: It melts at 232 °C.}
      - text: None of the above
        correct: true
        rationale: Both are solid
        pin: true
good:
  - |
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, correct: true, rationale: It melts at -39 °C.}
      - {text: Iron, rationale: It melts above 1500 °C.}
      - {text: Tin, rationale: It melts at 232 °C.}
  - |
    stem: What does a Python function without a return statement give?
    options:
      - {text: '`None`', correct: true, rationale: It is the default result.}
      - {text: '`0`', rationale: That is a convention of C.}
