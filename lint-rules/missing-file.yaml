summary: An image does not exist, or lies outside the bank.
severity: error
locked: true
message: there is no image {image}
help: add the file, or correct the path, which starts in the folder of this file
cases:
  misspelt:
    message: there is no image {image}; did you mean {detail}?
    help: correct the name; letter case counts
  backslash:
    message: there is no image {image}
    help: write the path from the folder of this file, with / between folders
  embedded:
    message: an image cannot be embedded as a data URL
    help: save it as a file in the bank, and give its path
  outside:
    message: the image {image} lies outside the bank
    help: copy it into the bank, and give its path from the folder of this file
  unreadable:
    message: "the image {image} cannot be read: {detail}"
    help: put a readable image in its place
  not-an-image:
    message: "{image} is not an image that a browser shows"
    help: save it as PNG, JPEG, GIF, WebP, AVIF, BMP or SVG
why: |
  A learner cannot answer without the picture. Images must lie inside the bank, also when reached
  through a symlink, so that every clone gives the same export and none carries a private file.
  An image with an http or https address is left alone.
bad:
  - |
    exhibits:
      - {image: shape.svg, alt: A closed curve}
    stem: How many corners does this shape have?
    options:
      - {text: 0, correct: true, rationale: A circle has none.}
      - {text: 4, rationale: A square has four.}
  - |
    stem: How many corners does ![a closed curve](../shape.svg) have?
    options:
      - {text: 0, correct: true, rationale: A circle has none.}
      - {text: 4, rationale: A square has four.}
good:
  - question.yaml: |
      exhibits:
        - {image: shape.svg, alt: A closed curve}
      stem: How many corners does this shape have?
      options:
        - {text: 0, correct: true, rationale: A circle has none.}
        - {text: 4, rationale: A square has four.}
    shape.svg: |
      <svg xmlns="http://www.w3.org/2000/svg"><circle cx="9" cy="9" r="9"/></svg>
  - |
    stem: What does `![alt](a.png)` make in Markdown?
    options:
      - {text: An image, correct: true, rationale: The exclamation mark makes it one.}
      - {text: A link, rationale: That has no exclamation mark.}
