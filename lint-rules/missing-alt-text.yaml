summary: An image has no description.
severity: warning
message: the image {image} has no alt text that describes it
help: add 'alt:' and say what it shows, without giving the answer away
why: |
  Learners who use a screen reader, and formats that carry no images, have only the description. A
  file name or the word "image" is none.
cases:
  markdown:
    message: the image {image} has no alt text that describes it
    help: say what it shows between the brackets, as in ![a bar chart of sales](chart.png)
bad:
  - question.yaml: |
      exhibits: [{image: shape.svg}]
      stem: How many corners does this shape have?
      options:
        - {text: 0, correct: true, rationale: A circle has none.}
        - {text: 4, rationale: A square has four.}
    shape.svg: |
      <svg xmlns="http://www.w3.org/2000/svg"><circle cx="9" cy="9" r="9"/></svg>
  - question.yaml: |
      stem: How many corners does ![](shape.svg) have?
      options:
        - {text: 0, correct: true, rationale: A circle has none.}
        - {text: 4, rationale: A square has four.}
    shape.svg: |
      <svg xmlns="http://www.w3.org/2000/svg"><circle cx="9" cy="9" r="9"/></svg>
good:
  - question.yaml: |
      exhibits: [{image: shape.svg, alt: A closed curve}]
      stem: How many corners does this shape have?
      options:
        - {text: 0, correct: true, rationale: A circle has none.}
        - {text: 4, rationale: A square has four.}
    shape.svg: |
      <svg xmlns="http://www.w3.org/2000/svg"><circle cx="9" cy="9" r="9"/></svg>
