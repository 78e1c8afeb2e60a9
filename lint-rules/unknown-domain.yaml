summary: The domain or objective is not in the blueprint.
severity: error
message: "{owner} has no {kind} {name}{guess}"
help: write {ids}, or add it to the blueprint
cases:
  none-listed:
    message: "{owner} has no {kind} {name}: the blueprint lists none for it"
    help: remove this line, or add the {kind} to the blueprint
  no-domain:
    message: the objective {name} does not belong to exactly one domain of the blueprint
    help: "add 'domain:', and check the objective's spelling"
  renamed:
    message: the {kind} {name} is now {now}
    help: run qlint --fix, which writes the new name
  renamed-shared:
    message: the {kind} {name} is now {now}
    help: write the new name where this one stands; qlint --fix may not, as YAML shares it
  exam:
    message: there is no blueprint for the exam {name}; did you mean {code}?
    help: correct the code, or add a blueprint for this exam
why: |
  A question in a domain that the blueprint lacks is left out of topic practice and of exams drawn
  by weight. A domain or objective may be named by its id or its title, in any letter case. Where
  an exam has no blueprint, they are free text. When the blueprint lists a name under `was`,
  `qlint --fix` writes the new one.
bad:
  - blueprint.yaml: &blueprint |
      code: PHYS-1
      title: Physics
      domains:
        - {id: heat, title: Heat and Cold, objectives: [{id: phases}]}
    question.yaml: |
      domain: haet
      stem: Is ice cold?
      options:
        - {text: Yes, correct: true, rationale: It is below freezing.}
        - {text: No, rationale: It only burns in a figure of speech.}
  - blueprint.yaml: *blueprint
    question.yaml: |
      domain: heat
      also: [{domain: heat, objective: engines}]
      stem: Is ice cold?
      options:
        - {text: Yes, correct: true, rationale: It is below freezing.}
        - {text: No, rationale: It only burns in a figure of speech.}
good:
  - blueprint.yaml: *blueprint
    question.yaml: |
      domain: heat and cold
      objective: phases
      stem: Is ice cold?
      options:
        - {text: Yes, correct: true, rationale: It is below freezing.}
        - {text: No, rationale: It only burns in a figure of speech.}
