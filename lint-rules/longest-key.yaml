summary: The key is much longer than every distractor.
severity: note
message: the key has {length} characters, and the longest distractor {rival}
help: shorten the key, or give the distractors as much detail
why: |
  Authors qualify the right answer with care and dash off the wrong ones, so picking the longest
  option beats chance. With several keys, the shortest of them counts. A key that is only a
  name, such as a product's, is left alone.
options:
  ratio:
    description: How many times as long as the longest distractor the key must be.
    default: 1.4
  extra-characters:
    description: How many characters longer it must also be.
    default: 10
bad:
  - |
    stem: Why does ice float?
    options:
      - text: Its crystals hold the molecules further apart than in water
        correct: true
        rationale: So it is less dense.
      - {text: It traps air, rationale: Clear ice floats too.}
good:
  - |
    stem: Why does ice float?
    options:
      - {text: It is less dense than water, correct: true, rationale: Its molecules sit apart.}
      - {text: It traps bubbles of air, rationale: Clear ice floats too.}
