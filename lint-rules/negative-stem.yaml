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
  - '\b(?P<match>(?-i:NOT|EXCEPT|FALSE|INCORRECT|NEVER|CANNOT))\b(\n?[^.?!\n])*\W*((choose|select)\b[^.?!]*\W*)?$'
  - '\b(which|what|who|why|where|all|each|select|choose|identify)\b([^.?!,]|\.\w\.)*?\b(?P<match>not|never|cannot|\w+n[''’]t|incorrect(ly)?|untrue|unlikely)\b([^.?!]|\.\w\.)*\W*(\([^()]*\)|(choose|select)\b[^.?!]*\W*)?$'
  # "The least effort" is a positive thing to ask for.
  - '\b(?P<match>least)\W+(likely|accurate|appropriate|true|important|useful|suitable|effective)\b[^.?!]*\W*$'
  - '\b(is|are)\s+(a\s+)?(?P<match>false)\b[^.?!,]*\W*$'
  - '\b(?P<match>except(\s+for)?|all\s+but)(\s+(which|one)\b[^.?!]*)?\W*$'
except:
  - '\b(true\s+or\s+false|(or|and|must)\s+not|not\s+only|of\s+not|false\s+(positive|negative))|["“][^"“”]*["”]'
  - '\b(?-i:NOT)\s+(gate|NULL|operator)\b|\b(?-i:Not\s+(Found|Modified|Allowed|Implemented))\b'
  - '(^|[.?!]\s+)(when|if)\b[^.?!,]*,'
  # A negative in a condition or a description is not what is asked.
  - '\w,?\s+\(?(?-i:if|when|unless|because|although|but|while|where|who|that|so|why|ensures?|sure|in\s+which)\b[^.?!]*?(?-i:not|never|incorrect|n[''’]t)'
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
