summary: Able learners do hardly better on a question than weak ones (qbank analyze).
severity: note
message: >-
  choosing the key says little about ability: the correlation is {correlation} over {answers} answers
help: look for an unclear stem, a second defensible option, or a topic that was not taught{regrade}
why: |
  Such a question adds noise to a score. The rule fires when the correlation of a right answer with
  ability is below the limit with 90% confidence. It passes over questions that more than 90% get
  right, and data too thin to tell learners apart. Only `qbank analyze` runs it.
options:
  min-answers:
    description: The fewest answers on which to judge; up to a third of them may be blanks.
    default: 60
  min-correlation:
    description: The limit, for exactly known abilities; it is lowered as they grow uncertain.
    default: 0.2
