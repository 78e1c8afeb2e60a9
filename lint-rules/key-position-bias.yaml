summary: An exam's keys favour or avoid one position.
severity: warning
message: in {exam}, the key is option {option} {evidence}
help: &balance run qbank balance; where the order is fixed, change the distractors around the key
cases:
  rare:
    message: in {exam}, the key is option {option} only {evidence}
    help: *balance
why: |
  Wherever options are shown as written, a candidate who notices the habit scores without knowing
  the subject. Each position is tested against keys placed at random, over the exam's published
  questions and leaving out pinned options. The finding is on the blueprint, or else on the exam's
  first question, and appears only when all the exam's questions are being checked.
options:
  level:
    description: The chance of a false alarm on a fair exam, over all the positions.
    default: 0.001
  min-effect:
    description: The least distance from chance that matters, in percentage points.
    default: 5
bad:
  - .qlint.yaml: &settings |
      rules: {key-position-bias: {level: 0.05}, missing-rationale: off}
    questions.yaml: |
      - stem: Which of these is a metal?
        options: [{text: Iron, correct: true}, {text: Neon}, {text: Salt}, {text: Coal}]
      - stem: Which animal lays eggs?
        options: [{text: Duck, correct: true}, {text: Goat}, {text: Wolf}, {text: Bear}]
      - stem: Which city is in Peru?
        options: [{text: Lima, correct: true}, {text: Oslo}, {text: Rome}, {text: Doha}]
      - stem: Which instrument has strings?
        options: [{text: Harp, correct: true}, {text: Oboe}, {text: Tuba}, {text: Drum}]
good:
  - .qlint.yaml: *settings
    questions.yaml: |
      - stem: Which of these is a metal?
        options: [{text: Neon}, {text: Salt}, {text: Iron, correct: true}, {text: Coal}]
      - stem: Which animal lays eggs?
        options: [{text: Duck, correct: true}, {text: Goat}, {text: Wolf}, {text: Bear}]
      - stem: Which city is in Peru?
        options: [{text: Oslo}, {text: Rome}, {text: Doha}, {text: Lima, correct: true}]
      - stem: Which instrument has strings?
        options: [{text: Oboe}, {text: Harp, correct: true}, {text: Tuba}, {text: Drum}]
