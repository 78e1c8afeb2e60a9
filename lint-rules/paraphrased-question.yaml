summary: The bank asks the same thing twice in other words, with the same key.
severity: note
message: this question asks much the same as the one at {other}, and has the same key, {key}
help: keep the better one; if both are meant, say why under 'ignore' in either
why: |
  An exam that draws both counts one fact twice, and one question may give the other away. The keys
  must have the same words, in any order, and the stems must share most of theirs. The distractors
  may differ. Closer copies are left to `near-duplicate`.
bad:
  - a.yaml: |
      stem: Which tool drives a nail into wood?
      options:
        - {text: A hammer, correct: true, rationale: Its head delivers the blow.}
        - {text: A chisel, rationale: It cuts wood away.}
        - {text: A rasp, rationale: It shapes a surface.}
    b.yaml: |
      stem: Nails are driven into wood with which tool?
      options:
        - {text: The hammer, correct: true, rationale: It is made for striking.}
        - {text: The saw, rationale: It only cuts.}
        - {text: The plane, rationale: It only shaves.}
good:
  - a.yaml: |
      stem: Which tool drives a nail into wood?
      options:
        - {text: A hammer, correct: true, rationale: Its head delivers the blow.}
        - {text: A chisel, rationale: It cuts wood away.}
        - {text: A rasp, rationale: It shapes a surface.}
    b.yaml: |
      stem: Which tool has a claw?
      options:
        - {text: The hammer, correct: true, rationale: The claw pulls nails.}
        - {text: The saw, rationale: It has teeth.}
        - {text: The plane, rationale: It has a blade.}
