summary: The file is not well-formed YAML or JSON, or repeats a field.
severity: error
locked: true
message: "{fault}"
help: "{advice}"
why: |
  A file that cannot be read has no certain meaning. The usual cause is a text that needs quotes:
  one that holds a colon and a space, or starts with a backtick, `@`, `%` or `*`. Tab indentation,
  merge-conflict markers, a file that is not Unicode and a field written twice count too. The other
  questions of the file are still checked.
bad:
  - |
    stem: Which line starts a note?
    options:
      - text: Note: this
        correct: true
        rationale: It names what follows.
      - text: The end
        rationale: It closes the text.
  - |
    stem: Is water wet?
    stem: Is ice cold?
    options:
      - {text: Yes, correct: true, rationale: It is below freezing.}
      - {text: No, rationale: It only burns in a figure of speech.}
  - "stem: Is ice cold?\noptions:\n\t- text: Yes\n\t- text: No\n"
good:
  - |
    stem: Which line starts a note?
    options:
      - text: 'Note: this'
        correct: true
        rationale: It names what follows.
      - text: The end
        rationale: It closes the text.
