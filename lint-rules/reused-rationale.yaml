summary: One rationale or explanation stands under questions that have little in common.
severity: note
message: this {field} is also at {other}, under an unlike question
help: write one for this question
cases:
  stock:
    message: this {field} is a stock text, which {count} questions have
    help: say what is particular to this question
  opening:
    message: this {field} starts with a stock sentence, which {count} questions have
    help: say what is particular to this question, or remove the sentence
  ending:
    message: this {field} ends in a stock sentence, which {count} questions have
    help: say what is particular to this question, or remove the sentence
why: |
  A long rationale under two unlike questions was left over when one was copied to make the other.
  The finding falls on the question that it fits less. A sentence that fits five unlike questions,
  or ten if it is short, teaches nothing about any of them. The same option may have the same
  rationale in any question, and so may a text that a YAML alias shares.
bad:
  - a.yaml: |
      stem: What absorbs a burst of orders?
      options:
        - {text: A queue, correct: true, rationale: "A queue holds each order until a worker is free, so none is lost."}
        - {text: A firewall, rationale: It only filters.}
    b.yaml: |
      stem: What keeps a file for a year?
      options:
        - {text: A lock, correct: true, rationale: "A queue holds each order until a worker is free, so none is lost."}
        - {text: A tag, rationale: It only names.}
good:
  - a.yaml: |
      stem: What absorbs a burst of orders?
      options:
        - {text: A queue, correct: true, rationale: "A queue holds each order until a worker is free, so none is lost."}
        - {text: A firewall, rationale: It only filters.}
    b.yaml: |
      stem: What keeps a file for a year?
      options:
        - {text: A lock, correct: true, rationale: Nobody can delete a locked file.}
        - {text: A tag, rationale: It only names.}
