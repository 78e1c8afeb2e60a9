summary: The stem has a blank to fill in.
severity: note
message: the stem has a blank in place of a question
help: ask a whole question
why: |
  With a blank, a candidate must read the sentence again with each option in place. A whole question
  can be answered before looking at the options.
fields: [stem]
once: true
patterns:
  - '(\\?_){3,}|＿{2,}|\[blank\]|\(\s*\?\s*\)|（\s+）'
  - '(^|\s)(?P<match>_{1,2})([\s.,?-]|$)'
  - '[\pL,]\s*(?P<match>\.{4,}|…{2,})\s*\pL'
  - '[+×÷=*/]\s*(?P<match>\?)\s*[-+×÷=*/]'
  - '^\W*(?P<match>fill\s+in\s+the\s+(blank|gap)s?)\b'
except:
  - '\b(the|an?)\s+_{1,2}\s+(wildcard|character|symbol|sign|variable|prefix|operator)\b'
bad:
  - |
    stem: The metal ____ is liquid at room temperature.
    options:
      - {text: Mercury, correct: true, rationale: It melts at -39 °C.}
      - {text: Iron, rationale: It melts above 1500 °C.}
good:
  - |
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, correct: true, rationale: It melts at -39 °C.}
      - {text: Iron, rationale: It melts above 1500 °C.}
      - {text: Tin, rationale: It melts at 232 °C.}
  - |
    stem: What does `a, _ = pair` do?
    options:
      - {text: It drops the second value, correct: true, rationale: The name is a throwaway.}
      - {text: It raises a syntax error, rationale: The name is legal.}
