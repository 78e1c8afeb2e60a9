summary: In a run of questions in one file, the explanations fit distractors better than keys.
severity: warning
message: the explanation fits {option} better than the key; so it is in {count} of {length} questions in a row
help: check the keys of these questions against their source; they may have slipped by a line
why: |
  When a list of answers slips, many keys in a row go wrong. One explanation that shares more words
  with a distractor than with the key proves nothing. So the rule needs six such questions close
  together in a file, and two more for each among them whose explanation fits its key.
languages: [en]
bad:
  - |
    - stem: Which metal is liquid?
      options: [{text: Mercury, rationale: It fits.}, {text: Iron, correct: true, rationale: It differs.}]
      explanation: Think of Mercury.
    - stem: Which metal rusts?
      options: [{text: Iron, rationale: It fits.}, {text: Gold, correct: true, rationale: It differs.}]
      explanation: Think of Iron.
    - stem: Which gas do we need?
      options: [{text: Oxygen, rationale: It fits.}, {text: Argon, correct: true, rationale: It differs.}]
      explanation: Think of Oxygen.
    - stem: Which gas lifts a balloon?
      options: [{text: Helium, rationale: It fits.}, {text: Radon, correct: true, rationale: It differs.}]
      explanation: Think of Helium.
    - stem: Which planet is red?
      options: [{text: Mars, rationale: It fits.}, {text: Venus, correct: true, rationale: It differs.}]
      explanation: Think of Mars.
    - stem: Which planet has rings?
      options: [{text: Saturn, rationale: It fits.}, {text: Earth, correct: true, rationale: It differs.}]
      explanation: Think of Saturn.
good:
  - |
    - stem: Which metal is liquid?
      options: [{text: Mercury, correct: true, rationale: It fits.}, {text: Iron, rationale: It differs.}]
      explanation: Think of Mercury.
    - stem: Which metal rusts?
      options: [{text: Iron, correct: true, rationale: It fits.}, {text: Gold, rationale: It differs.}]
      explanation: Think of Iron.
