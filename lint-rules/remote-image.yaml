summary: An image is loaded from the web.
severity: warning
message: this image is not part of the bank
help: save it in the bank, and give its path
why: |
  An address can change or vanish without any change to the bank. The image is in no export, so it
  is missing offline, and its host learns who studies the question.
bad:
  - |
    exhibits: [{image: 'https://example.org/shape.png', alt: A closed curve}]
    stem: How many corners does this shape have?
    options:
      - {text: 0, correct: true, rationale: A circle has none.}
      - {text: 4, rationale: A square has four.}
good:
  - question.yaml: |
      exhibits: [{image: shape.svg, alt: A closed curve}]
      stem: How many corners does this shape have?
      options:
        - {text: 0, correct: true, rationale: A circle has none.}
        - {text: 4, rationale: A square has four.}
    shape.svg: |
      <svg xmlns="http://www.w3.org/2000/svg"><circle cx="9" cy="9" r="9"/></svg>
