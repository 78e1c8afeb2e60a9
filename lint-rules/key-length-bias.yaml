summary: An exam's keys are too often the longest option, or the shortest.
severity: warning
message: in {exam}, the key is the longest option {evidence}
help: move the keys' qualifications to their rationales, or write distractors in as much detail
cases:
  shortest:
    message: in {exam}, the key is the shortest option {evidence}
    help: trim the distractors, so that length says nothing about which option is right
why: |
  Authors qualify a key until it is exactly true, and candidates learn to pick the longest option.
  Shuffling does not hide it, and it can run through an exam in which no one key stands out. The
  count is tested against keys placed at random, over the exam's published questions; a tie for
  longest counts on both sides, and questions whose options differ by under three characters are
  left out. The finding is on the blueprint, or else on the exam's first question, and appears only
  when all the exam's questions are being checked.
options:
  level:
    description: The chance of a false alarm on a fair exam, over longest and shortest.
    default: 0.001
  min-effect:
    description: The least excess over chance that matters, in percentage points.
    default: 5
bad:
  - .qlint.yaml: &settings |
      rules: {key-length-bias: {level: 0.05}, missing-rationale: off}
    questions.yaml: |
      - stem: Which of these is a metal?
        options: [{text: Neon}, {text: Sulfur}, {text: Titanium, correct: true}, {text: Carbon}]
      - stem: Which animal lays eggs?
        options: [{text: Penguin, correct: true}, {text: Goat}, {text: Badger}, {text: Otter}]
      - stem: Which city is in Peru?
        options: [{text: Oslo}, {text: Arequipa, correct: true}, {text: Nairobi}, {text: Quito}]
good:
  - .qlint.yaml: *settings
    questions.yaml: |
      - stem: Which of these is a metal?
        options: [{text: Neon}, {text: Sulfur}, {text: Titanium, correct: true}, {text: Chlorine}]
      - stem: Which animal lays eggs?
        options: [{text: Penguin, correct: true}, {text: Goat}, {text: Hedgehog}, {text: Otter}]
      - stem: Which city is in Peru?
        options: [{text: Oslo}, {text: Cusco, correct: true}, {text: Nairobi}, {text: Quito}]
