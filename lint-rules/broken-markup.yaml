summary: Markdown changes a text in a way that was not meant.
severity: warning
message: "{marked} is shown as emphasis, without its marks"
help: "put code in `backticks` and maths in $dollars$, or write 'markup: plain'"
why: |
  In Markdown, `2*3*4` shows as 234 with a slanted 3, and `__init__` as a bold "init". A code fence
  that is never closed swallows the rest of the text.
cases:
  fence:
    message: this code block is never closed
    help: "end it with the same mark on a line of its own, in a text that starts with |"
bad:
  - |
    stem: What is 2*3*4?
    options:
      - {text: 9, rationale: That is the sum.}
      - {text: 24, correct: true, rationale: It is 6 times 4.}
  - |
    stem: When does __init__ run?
    options:
      - {text: On creation, correct: true, rationale: It sets the object up.}
      - {text: On import, rationale: That runs the class body.}
  - |
    stem: |
      ```python
      print(1)

      What does this print?
    options:
      - {text: 1, correct: true, rationale: It prints its argument.}
      - {text: 0, rationale: That is the exit status.}
good:
  - |
    stem: What is `2*3*4`?
    options:
      - {text: 9, rationale: That is the sum.}
      - {text: 24, correct: true, rationale: It is 6 times 4.}
  - |
    stem: What is 2 * 3 * 4, *not* the **sum**?
    options:
      - {text: 9, rationale: That is the sum.}
      - {text: 24, correct: true, rationale: It is 6 times 4.}
