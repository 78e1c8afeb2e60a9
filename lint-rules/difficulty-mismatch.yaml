summary: A question is much easier or harder than it is labelled (qbank analyze).
severity: note
message: the question is labelled {label}, but {share} of {answers} answers are right
help: it is {direction} than that; change its 'difficulty', or the question
why: |
  Forms are balanced by these labels, so a wrong one makes a form unfair. The share of right answers
  must lie outside the label's range with 99% confidence, and still do so after allowing for the
  ability of those who met the question. Only `qbank analyze` runs it.
options:
  min-answers:
    description: The fewest answers on which to judge; up to a third of them may be blanks.
    default: 30
  easy-min:
    description: The least percentage of right answers for an easy question.
    default: 60
  medium-min:
    description: The least for a medium one.
    default: 30
  medium-max:
    description: The most for a medium one.
    default: 90
  hard-max:
    description: The most for a hard one.
    default: 70
