summary: Grammar sets an option apart.
severity: note
message: "{option} cannot follow {word}, so it can be ruled out unread"
help: end the stem with 'a(n)', or move the word into the options
why: |
  An option that does not fit the stem's last word is plainly wrong, and one that is built unlike
  the others draws the eye. The rule judges short options by their first words, without parsing
  them.
cases:
  not-parallel:
    message: "{option} starts like {kind}, but {other} like {other_kind}"
    help: give all options the same form
languages: [en]
bad:
  - |
    stem: An animal with a trunk and tusks is an
    options:
      - {text: elephant, correct: true, rationale: It has both.}
      - {text: walrus, rationale: It has no trunk.}
      - {text: tapir, rationale: It has no tusks.}
  - |
    stem: What makes bread rise?
    options:
      - {text: Yeast, correct: true, rationale: It gives off gas.}
      - {text: Salt, rationale: It slows the rise.}
      - {text: Because it is warm, rationale: Warmth only speeds it up.}
good:
  - |
    stem: Which animal has a trunk and tusks?
    options:
      - {text: An elephant, correct: true, rationale: It has both.}
      - {text: A walrus, rationale: It has no trunk.}
      - {text: A tapir, rationale: It has no tusks.}
