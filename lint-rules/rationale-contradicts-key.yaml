summary: A distractor's rationale calls it correct, or the key's calls it wrong.
severity: warning
message: the rationale says {match}, but the option {option} is not marked correct
help: check which option is the key; then move the mark or reword the rationale
why: |
  Either the key is on the wrong option or the rationale is, and both mislead learners. The verdict
  may stand alone, as in "Correct!", or name an option, as in "Mercury is the best fit". A concession
  such as "This is correct, but..." does not count, and neither does calling a statement correct
  where the stem asks for the false one.
cases:
  key:
    message: the rationale says {match}, but the option {option} is marked correct
    help: check which option is the key; then move the mark or reword the rationale
fields: [rationales]
languages: [en]
patterns:
  - '^\W*(is\s+)?(?P<match>(not\s+)?correct|incorrect|wrong|right)(\s+(answer|choice))?\**(\s*[.!:–—]|\s+-\s|$|,\s+(it|they|the|this|that|an?|as|since|because)\b|\s+(because|since|as\s+(it|they|the|this))\b)'
  - '^\W*((yes|no)\W+)?(?P<match>(this|that)(\s+is(n[''’]t)?|[''’]s)\s+(not\s+)?(correct|incorrect|right|wrong))(\**\s*[.!:;,–—]|\**$|\s+-\s|\s+(because|since|as\s+(it|they|the|this))\b)'
  # Further on, "this is wrong" is about the sentence before, unless it names the option.
  - '(^\W*|[.!,]\s+|\b(so|why|therefore)\s+)(?P<match>this\s+((answer|option|choice)\s+is(n[''’]t)?\s+(not\s+)?(the\s+)?(correct|incorrect|right|wrong|best)(\s+one)?|is(n[''’]t)?\s+(not\s+)?the\s+(correct|incorrect|right|wrong|best)\s+answer))(\**\s*[.!:;,–—]|\**$|\s+-\s|\s+(because|since|as\s+(it|they|the|this))\b)'
  - '^\W*(?P<match>(this|that)(\s+is(n[''’]t)?|[''’]s)\s+(not\s+)?the\s+(correct|right|wrong|best)\s+(answer|option|choice|one))(\**\s*[.!:;,–—]|\**$|\s+-\s|\s+(because|since|as\s+(it|they|the|this))\b)'
  - '^\W*(?P<match>this\s+((solution|option|approach)\s+)?((correctly|directly|fully)\s+)?(meets|addresses|satisfies|(does\s+not|fails\s+to)\s+(meet|address|satisfy))\s+(all\s+)?the\s+requirements?)(\s*[.,]|\s+(by|because|as|since)\b)'
  - '^(?P<match>✅|❌)'
except:
  - '\b(correct|right|best|meets|addresses|satisfies)\b([^.!]*|[^.!]*[.!]\s+)\b(but|however|though|although|yet|only\s+(if|when|for|in))\b'
  - '\b(correct|right|best)(\s+\w+)?,\s+(if|assuming|provided|except|unless)\b'
  # What follows is the key, not this option.
  - '^\W*(correct|right)\s+answer\W*:'
bad:
  - |
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, correct: true, rationale: It melts at -39 °C.}
      - {text: Iron, rationale: This is correct. It flows in a furnace.}
  - |
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, correct: true, rationale: Incorrect. It is a solid.}
      - {text: Iron, rationale: It melts above 1500 °C.}
good:
  - |
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, correct: true, rationale: It melts at -39 °C.}
      - {text: Iron, rationale: It melts above 1500 °C.}
      - {text: Tin, rationale: It melts at 232 °C.}
  - |
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, correct: true, rationale: It melts at -39 °C.}
      - text: Iron
        rationale: This is correct, but only in a furnace.
  - |
    stem: Which claim is NOT true?
    options:
      - {text: Iron rusts, rationale: This is correct. Air and water do it.}
      - {text: Gold rusts, correct: true, rationale: This is wrong. It is inert.}
