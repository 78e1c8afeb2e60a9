summary: A question is the same, or nearly, as one in a reference.
severity: warning
enabled: false
message: this question is a {copy} of the one at {other}
help: write it anew; if you may use it, say why under 'ignore' and credit its source
cases:
  keys-disagree:
    message: >-
      this question is a {copy} of the one at {other}, and the keys disagree: {key} here and
      {other_key} there
    help: find out which key is right, and write the question anew
why: |
  A bank that is offered as original must not repeat an exam dump or another publisher's work.
  `qlint --against PATH` turns the rule on. Questions are compared as `near-duplicate` compares
  them, and exact copies count too; a question that was rewritten throughout is not found.

  Faults in a reference are not reported. What cannot be read there is counted on standard error,
  since nothing was compared with it.
options:
  references:
    description: >-
      Folders or files of questions, or json or jsonl bundles, from where the settings file is.
      `--against` adds to them.
    default: []
bad:
  - .qlint.yaml: |
      exclude: [bank/licensed/**]
      rules:
        copied-question: {references: [bank/licensed]}
    licensed/knots.yaml: |
      stem: Which knot makes a fixed loop at the end of a rope?
      options: [{text: Bowline, correct: true}, {text: Clove hitch}, {text: Sheet bend}]
    loop.yaml: |
      stem: On a boat, which knot makes a fixed loop at the end of a rope?
      options:
        - {text: Sheet bend, rationale: It joins two ropes.}
        - {text: Bowline, correct: true, rationale: Its eye keeps its size under load.}
        - {text: Clove hitch, rationale: It ties a rope to a post.}
good:
  - .qlint.yaml: |
      exclude: [bank/licensed/**]
      rules:
        copied-question: {references: [bank/licensed]}
    licensed/knots.yaml: |
      stem: Which knot makes a fixed loop at the end of a rope?
      options: [{text: Bowline, correct: true}, {text: Clove hitch}, {text: Sheet bend}]
    join.yaml: |
      stem: Which knot joins two ropes of unequal thickness?
      options:
        - {text: Sheet bend, correct: true, rationale: The thin rope locks around the thick one.}
        - {text: Bowline, rationale: It makes a loop in one rope.}
        - {text: Clove hitch, rationale: It ties a rope to a post.}
