summary: YAML drops or changes part of a text without an error.
severity: error
message: "{fault}"
help: "{advice}"
why: |
  In unquoted text, a `#` after a space starts a comment, a first `&` an anchor and a first `!` a
  tag. In double quotes, the `\f` of `\frac` is a control code. The file stays valid while learners
  see a mangled text. Single quotes keep every character. To put a real comment after text that
  learners see, leave two spaces before the `#`.
bad:
  - |
    stem: What does # start in a shell script?
    options:
      - {text: A comment, correct: true, rationale: The rest of the line is skipped.}
      - {text: A variable, rationale: That starts with a dollar sign.}
  - |
    stem: Which condition holds for x = 4?
    options:
      - text: != 3
        correct: true
        rationale: Four is not three.
      - text: &x is an address
        rationale: That is no condition.
  - |
    stem: "What is $\frac{1}{2}$ as a decimal?"
    options:
      - {text: 0.5, correct: true, rationale: It is one divided by two.}
      - {text: 1.2, rationale: That only repeats the digits.}
good:
  - |
    stem: 'What does # start in a shell script?'  # a real comment
    options:
      - {text: A comment, correct: true, rationale: The rest of the line is skipped.}
      - {text: A variable, rationale: That starts with a dollar sign.}
  - |
    stem: Who makes C#?  # check the wording
    options:
      - {text: Microsoft, correct: true, rationale: It came with .NET.}
      - {text: Oracle, rationale: It looks after Java.}
