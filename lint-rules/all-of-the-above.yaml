summary: An option says "all of the above".
severity: note
message: "{match} can be chosen or ruled out with partial knowledge"
help: "replace it with a real distractor, or use 'type: multiple'"
why: |
  Knowing that two options are right proves it, and knowing that one is wrong rules it out. It is
  also the key so often that candidates pick it on sight.
fields: [options]
languages: [en]
once: true
patterns:
  - '^\W*(?P<match>(all|each|any|either|both)\s+(of\s+)?(the\s+)?((answers|options|choices)\s+(listed\s+)?)?(above|below|foregoing|preceding|previous))(\W*$|[,;:(]|\.\s|\s*[–—]|\s+([(-]|(is|are|was|were|answers?|options?|choices?|statements?|can|could|may|will|would|apply|except|and)\b))'
  - '^\W*(?P<match>(all|each|any|either|both)\s+of\s+(these|those|them))(\s+(answers|options|choices|statements))?(\s+(is|are)\s+(correct|true))?\W*$'
  - '^\W*(?P<match>all\s+(of\s+)?(the\s+|these\s+)?(other\s+)?(answers|options|choices))(\s+(given|listed|above))?(\s+are\s+(correct|true))?\W*$'
  - '^\W*(?P<match>all\s+are\s+(correct|true))\W*$'
bad:
  - |
    stem: Which is a metal?
    options:
      - {text: Iron, rationale: It is one of several.}
      - {text: Tin, rationale: So is this.}
      - text: All of the above
        correct: true
        rationale: Both are metals
        pin: true
good:
  - |
    type: multiple
    stem: Which are metals?
    options:
      - {text: Iron, correct: true, rationale: It conducts and shines.}
      - {text: Tin, correct: true, rationale: It is soft but metallic.}
      - {text: Sulfur, rationale: It is a brittle insulator.}
  - |
    stem: What does a recall remove?
    options:
      - {text: All of the affected cars, correct: true, rationale: Each may have the fault.}
      - {text: The oldest cars, rationale: Age does not matter.}
