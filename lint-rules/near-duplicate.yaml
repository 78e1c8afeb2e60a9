summary: The bank holds the same question twice, with a small change.
severity: warning
message: this question is nearly the same as the one at {other}
help: keep the better one; if both are meant, say why under 'ignore' in either
cases:
  keys-disagree:
    message: >-
      this question is nearly the same as the one at {other}, but the keys disagree: {key} here and
      {other_key} there
    help: find out which key is right, and keep one question
why: |
  A question that was pasted and touched up turns up twice in one exam, and a correction reaches
  only one version. The rule sees through letter case, punctuation, typos, a swapped word, an added
  lead-in and one replaced distractor, in any script.

  Other numbers, code, names or exhibits, an added negation and an opposite make another question.
  So does a swapped word that moves the key, since such pairs are written on purpose. Exact copies
  are left to `duplicate-question` and `conflicting-answer`.
bad:
  - a.yaml: |
      stem: Which tool drives a nail into wood?
      options:
        - {text: A hammer, correct: true, rationale: Its head delivers the blow.}
        - {text: A chisel, rationale: It cuts wood away.}
        - {text: A rasp, rationale: It shapes a surface.}
    b.yaml: |
      stem: Which tool drives a nail into timber?
      options:
        - {text: A rasp, rationale: Its teeth only scrape.}
        - {text: A hammer, correct: true, rationale: It is made for striking.}
        - {text: A chisel, rationale: Its edge would chip.}
good:
  - a.yaml: |
      stem: Which tool drives a nail into wood?
      options:
        - {text: A hammer, correct: true, rationale: Its head delivers the blow.}
        - {text: A wrench, rationale: It turns and cannot strike.}
        - {text: A rasp, rationale: It shapes a surface.}
    b.yaml: |
      stem: Which tool drives a bolt into wood?
      options:
        - {text: A hammer, rationale: A blow would strip the thread.}
        - {text: A wrench, correct: true, rationale: It turns the thread in.}
        - {text: A rasp, rationale: It shapes a surface.}
