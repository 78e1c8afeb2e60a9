summary: The question asks which option is not true.
severity: note
message: the question turns on {match}
help: ask for what is true; if you must keep the negative, put it in capitals
why: |
  Candidates who know the subject overlook the negative, and spotting one false statement does not
  show that they know the true ones. A negative in the scenario before the question does not count.
fields: [stem]
languages: [en]
once: true
patterns:
  - '\b(?P<match>(?-i:NOT|EXCEPT|LEAST|FALSE|INCORRECT|NEVER|CANNOT))\b[^.?!]*\W*((choose|select)\b[^.?!]*\W*)?$'
  - '\b(which|what|who|why|where|when|how|all|each|select|choose|identify)\b([^.?!,]|\.\w\.)*?\b(?P<match>not|never|cannot|\w+n[''’]t|incorrect(ly)?|untrue|least|unlikely)\b([^.?!]|\.\w\.)*\W*(\([^()]*\)|(choose|select)\b[^.?!]*\W*)?$'
  - '\b(is|are)\s+(a\s+)?(?P<match>false)\b[^.?!,]*\W*$'
  - '\b(?P<match>except(\s+for)?|all\s+but)(\s+(which|one)\b[^.?!]*)?\W*$'
except:
  - '\b(true\s+or\s+false|or\s+not|not\s+only|at\s+least|least[\s-]+(common\s+(multiple|denominator)|squares?|privilege|recently|significant))\b'
  - '\b(?-i:NOT)\s+(gate|NULL|operator)\b|\b(?-i:Not\s+(Found|Modified|Allowed|Implemented))\b'
  # The smallest of something is a positive thing to ask for.
  - '\bleast\s+(amount|number|cost(ly)?|expensive|effort|time|(operational|administrative|management|development)\s+\w+)\b'
  - '(^|[.?!]\s+)(when|if)\b[^.?!,]*,'
  # A negative in a condition or a description is not what is asked.
  - '\w\s+(if|when|unless|because|although|but)\b[^.?!,]*?(?-i:not|n[''’]t)\b'
  - '\b(lists?|shows?|finds?|returns?|displays?|matches|removes?|deletes?)\s+[^.?!,]*\bthat\s+\w+\s?(?-i:not|n[''’]t)\b'
  - '\b(where|how|why)\b[^.?!,]*\bthat\b[^.?!,]*?(?-i:not|n[''’]t)\b'
bad:
  - |
    stem: Which of these is not a metal?
    options:
      - {text: Iron, rationale: It conducts and shines.}
      - {text: Sulfur, correct: true, rationale: It is a brittle insulator.}
  - |
    stem: All of these are metals EXCEPT
    options:
      - {text: Iron, rationale: It conducts and shines.}
      - {text: Sulfur, correct: true, rationale: It is a brittle insulator.}
good:
  - |
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, correct: true, rationale: It melts at -39 °C.}
      - {text: Iron, rationale: It melts above 1500 °C.}
      - {text: Tin, rationale: It melts at 232 °C.}
  - |
    stem: A lamp does not light. What should you check first?
    options:
      - {text: The bulb, correct: true, rationale: It fails most.}
      - {text: The wiring, rationale: It seldom fails.}
  - |
    stem: If a lamp does not light, what should you check first?
    options:
      - {text: The bulb, correct: true, rationale: It fails most.}
      - {text: The wiring, rationale: It seldom fails.}
