summary: The explanation gives another answer than the key.
severity: warning
message: the explanation says {match}, but the option {option} is not marked correct
help: check which option is the key; then move the mark or reword the explanation
why: |
  Either the mark is on the wrong option, or the explanation was written for another order or
  another question. The rule reads verdicts that name an option by its letter, its number or its
  words: "B is incorrect", "Correct answer: mercury". Where there is no verdict, it reports an
  explanation that starts by quoting a distractor with approval and leaves the key aside. That
  is only a note where the sentence repeats little of the stem.
cases:
  key:
    message: the explanation says {match}, but the option {option} is marked correct
    help: check which option is the key; then move the mark or reword the explanation
  quoted:
    message: the explanation speaks for {option}, but the key is {key}
    help: check which option is the key; then move the mark, or explain the key first
languages: [en]
bad:
  - |
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, rationale: It melts at -39 °C.}
      - {text: Iron, correct: true, rationale: It melts above 1500 °C.}
    explanation: The correct answer is mercury.
  - |
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, rationale: It melts at -39 °C.}
      - {text: Iron, correct: true, rationale: It melts above 1500 °C.}
    explanation: Mercury is the one metal that is liquid at room temperature.
good:
  - |
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, correct: true, rationale: It melts at -39 °C.}
      - {text: Iron, rationale: It melts above 1500 °C.}
    explanation: Iron is incorrect, since it needs a furnace.
