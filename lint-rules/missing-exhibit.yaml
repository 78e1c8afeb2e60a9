summary: The stem refers to an exhibit that is not there.
severity: error
message: the stem says {match}, but the question shows no exhibit, image, table or code block
help: add it under 'exhibits', or reword the stem
cases:
  nothing-follows:
    message: the stem says {match}, but none follows
    help: add it to the stem or under 'exhibits', or reword the stem
why: |
  Pictures and listings are often lost when a question is copied from elsewhere, and without them it
  cannot be answered. The rule knows English phrases; the settings can add others as `words`.
  A stem that announces "the following policy:" or "this code", and goes straight on to its
  question, gets a warning.
fields: [stem]
patterns:
  - '\b(refer(ring)?\s+to|see|view|examine|review|study|consider|based\s+on|according\s+to|(shown|given|displayed|seen)\s+in)\s+(the\s+)?((following|above|attached)\s+)?exhibits?\b'
  - '\b(in|from)\s+the\s+exhibits?\s*[,.?:]|\bthe\s+exhibit\s+(shows|displays|depicts)\b'
  - '\b(refer\s+to|shown\s+in)\s+the\s+(figure|diagram|image|picture|screenshot|graph|chart)\s*[,.?:]'
  - '\b(shown|given|depicted|illustrated)\s+in\s+(the|this)\s+(figure|diagram|screenshot|illustration|pedigree)\s*[,.?:]'
  - '\b(exhibit|figure|diagram|screenshot|graph|chart|picture|image|illustration|photo(graph)?|cartoon|pedigree)\s+(shown\s+)?(above|below)\s*([,.?:]|$|\b(shows|is|depicts|illustrates|represents|to\s+answer)\b)'
  - '(^|\b(in|to|on|from|at|by|for|with|see|use|using|given|consider|examine|review|study)\s+)the\s+(following|above|attached|accompanying)\s+(exhibit|figure|diagram|screenshot|picture|illustration)\b'
  - '\b(following|above|attached|accompanying)\s+(exhibit|figure|diagram|screenshot|picture|illustration|photo(graph)?|cartoon|pedigree)\s*([,.?:]|\b(shows|depicts|illustrates)\b)'
bad:
  - |
    stem: Refer to the exhibit. What does the command print?
    options:
      - {text: 2, correct: true, rationale: The shell works out the sum.}
      - {text: 1+1, rationale: That needs single quotes.}
  - |
    stem: Which shape is shown in the diagram below?
    options:
      - {text: A circle, correct: true, rationale: It has no corners.}
      - {text: A square, rationale: That has four corners.}
  - |
    stem: How many resistors does the circuit given in the diagram, with its switch closed, use?
    options:
      - {text: 2, correct: true, rationale: The switch bypasses the third.}
      - {text: 3, rationale: That holds with the switch open.}
  - |
    stem: The photograph below shows a leaf. Which tree is it from?
    options:
      - {text: An oak, correct: true, rationale: The leaf has rounded lobes.}
      - {text: A pine, rationale: That has needles.}
  - |
    stem: Use the following diagram to find the shortest route.
    options:
      - {text: Through A, correct: true, rationale: It has two hops.}
      - {text: Through B, rationale: It has three hops.}
  - |
    stem: "A group has the following policy: What may its members do?"
    options:
      - {text: Read files, correct: true, rationale: The first statement allows it.}
      - {text: Delete files, rationale: No statement allows it.}
good:
  - |
    exhibits:
      - {text: echo $((1+1)), syntax: bash}
    stem: Refer to the exhibit. What does the command print?
    options:
      - {text: 2, correct: true, rationale: The shell works out the sum.}
      - {text: 1+1, rationale: That needs single quotes.}
  - |
    stem: |
      Refer to the exhibit. What does the command print?

      ```bash
      echo $((1+1))
      ```
    options:
      - {text: 2, correct: true, rationale: The shell works out the sum.}
      - {text: 1+1, rationale: That needs single quotes.}
  - |
    stem: Which gases exhibit ideal behaviour?
    options:
      - {text: Thin ones, correct: true, rationale: Their molecules rarely meet.}
      - {text: Dense ones, rationale: Their molecules attract each other.}
  - |
    stem: Which of the following exhibit hydrogen bonding?
    options:
      - {text: Alcohols, correct: true, rationale: They have hydrogen bound to oxygen.}
      - {text: Alkanes, rationale: Their hydrogen is bound to carbon.}
  - |
    stem: A witness names the man depicted in the photograph. Is that hearsay?
    options:
      - {text: No, correct: true, rationale: The statement is made in court.}
      - {text: Yes, rationale: That needs a statement made out of court.}
