summary: Numeric options are in no order.
severity: note
message: these numbers neither rise nor fall
help: "sort them, and add 'shuffle: false' to keep them so"
why: |
  Candidates should not have to search for the value that they worked out. Options count as numbers
  when most, and at least three, share a unit. A question that asks for the largest or the smallest
  of them is left alone, and so are numbers that are names, such as those of ports and forms.
bad:
  - |
    stem: How many legs has a spider?
    options:
      - {text: 8, correct: true, rationale: It has four pairs.}
      - {text: 6, rationale: Insects have six.}
      - {text: 10, rationale: Crabs have ten.}
good:
  - |
    shuffle: false
    stem: How many legs has a spider?
    options:
      - {text: 6, rationale: Insects have six.}
      - {text: 8, correct: true, rationale: It has four pairs.}
      - {text: 10, rationale: Crabs have ten.}
  - |
    stem: Which Python added match statements?
    options:
      - {text: 3.8, rationale: It added the walrus.}
      - {text: 3.9, rationale: It added dict unions.}
      - {text: 3.10, correct: true, rationale: It came in 2021.}
  - |
    stem: Which is above a thousand?
    options:
      - {text: 3/4, rationale: It is below one.}
      - {text: 1 1/2, rationale: It is below two.}
      - text: 1,200
        correct: true
        rationale: It has four digits.
