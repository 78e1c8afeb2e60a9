summary: Learners' answers point to another key (qbank analyze).
severity: warning
message: >-
  the key is {key}, but the likelier answer is {rival}: {rival_share} of the {answers} who answered
  chose that (correlation with ability {rival_correlation}), and {share} the key ({correlation})
help: >-
  check the key; if it is right, find what misleads able learners, or say why under 'ignore'{regrade}
cases:
  unsure:
    message: >-
      the key is {key}, but the likelier answer is {rival}, though not for certain: {rival_share} of
      the {answers} who answered chose that (correlation with ability {rival_correlation}), and
      {share} the key ({correlation})
    help: check the key; if it is right, the question may just be very hard{regrade}
why: |
  Able learners choose the right answer more often than weak ones, whatever the file says. The rule
  fires when another option, or another set of them, fits that pattern much better than the key does.
  A popular distractor that draws mostly weak learners is left alone. Only `qbank analyze` runs it.
options:
  min-answers:
    description: The fewest answers on which to judge; up to a third of them may be blanks.
    default: 30
  min-probability:
    description: How likely it must be that the key is wrong; low, since a check costs little.
    default: 0.3
