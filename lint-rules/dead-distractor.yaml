summary: Next to nobody chooses a distractor (qbank analyze).
severity: note
message: '{count} of {given} learners chose {option}'
help: replace it with a mistake that learners do make, or remove it
why: |
  An option that fools nobody costs reading time and makes guessing easier than it looks. The rule
  fires when nobody chose it, or when it is rare and draws under a quarter of an even share of the
  wrong choices. Only `qbank analyze` runs it.
options:
  min-answers:
    description: The fewest answers on which to judge; up to a third of them may be blanks.
    default: 60
  max-percent:
    description: The largest share of learners, in percent, that counts as rare.
    default: 2
