summary: An option stops in the middle of a sentence.
severity: warning
message: this option ends in {end}, so it was cut off
help: restore the rest of the option
cases:
  doubtful:
    message: this option ends in {end}, and may have been cut off
    help: restore the rest of the option, or end it as the others end
why: |
  Text that is copied from a PDF or a narrow column often loses all but its first line, and the
  lost part may be what made the option right or wrong. An ending that no sentence has, such as
  "the", "and" or half a word, is a warning. A preposition, a comma, three dots, an open bracket or
  a sentence that has just begun is a note. The words that the rule knows are English.
bad:
  - |
    stem: How should the logs be kept?
    options:
      - {text: Copy them to an archive and then set the, correct: true, rationale: It is cheap.}
      - {text: Leave them on the server., rationale: Its disk fills up.}
good:
  - |
    stem: What does the setting name?
    options:
      - {text: The list of topics that the consumer should read from, correct: true, rationale: It subscribes to them.}
      - {text: The broker to connect to, rationale: Another setting names that.}
