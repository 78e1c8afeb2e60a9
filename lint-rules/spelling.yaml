summary: A word is misspelt, doubled or run into the next, or a name is written two ways.
severity: warning
languages: [en]
message: '{word} looks misspelt'
help: did you mean {meant}? If it is right, list it under this rule's 'allow' in the settings
cases:
  joined:
    message: '{word} looks like two words run together'
    help: did you mean {meant}? If it is right, list it under this rule's 'allow' in the settings
  doubled:
    message: '{word} has the same word twice'
    help: write {meant} once
  unspaced:
    message: a space is missing in {word}
    help: write {meant}, or put code in backticks
  name:
    message: '{word} is written {meant} elsewhere in the bank'
    help: write {meant}, or list both under this rule's 'allow' in the settings
why: |
  A typo makes learners doubt the question, and one in an option can give the key away. A word that
  is merely unknown is no finding: it must be a known misspelling, or one slip away from a common
  word or from a term that the bank often uses. With weaker evidence the finding is a note.

  Code, maths, links, British and American spellings, questions about spelling and text that is not
  English are left alone.
options:
  allow:
    description: The bank's own words. They are never reported, and a slip in one is.
    default: []
bad:
  - |
    stem: Which metal is liquid at room temperatrue?
    options:
      - {text: Mercury, correct: true, rationale: It melts far below zero.}
      - {text: Iron, rationale: It needs a furnace.}
      - {text: Tin, rationale: It needs a flame.}
good:
  - |
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, correct: true, rationale: It melts far below zero.}
      - {text: Iron, rationale: It needs a furnace.}
      - {text: Tin, rationale: It needs a flame.}
