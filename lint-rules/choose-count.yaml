summary: The stem asks for another number of options than are marked correct.
severity: warning
message: the stem says {match}, but {keys} marked correct
help: "correct the stem or the key; several keys need 'type: multiple'"
why: |
  A candidate who follows the instruction cannot be right. "Which two" is left alone where one
  option may name both.
cases:
  single:
    message: the stem says {match}, but only one option can be chosen
    help: "add 'type: multiple', or remove the instruction"
fields: [stem]
languages: [en]
patterns:
  - '(^|[(\[]|[.?!:]\s+|\n)[*\s]*(please\s+)?(?P<match>(choose|select|pick|mark)\s+(the\s+)?(best\s+|exactly\s+|any\s+)?\**(one|two|three|four|five|six|[1-6]))\**(\s*[)\]]|[.:](\D|$)|\s*$|\s+((correct|best|true)\s+)?(answers?|options?|choices?|responses?|statements?)\b|\s+(that\s+apply|of\s+the\s+following))'
  - '[(\[](?P<match>(choose|select|pick)\s+(two|three|four|five))\s+[a-z]+s\.?[)\]]'
  - '(^|[.?!]\s+|\n)(?P<match>(choose|select|pick)\s+the\s+\**(two|three|four|five))\**\s+(\w+\s+)?[a-z]+s\s+(that|which)\b[^.?!]*\W*$'
  - '\b(?P<match>(choose|select|pick|mark|check|tick|find)\s+all\s+((\w+\s+)?that\s+(apply|are\s+(correct|true))|(the\s+)?correct\s+(answers|options|choices)))\b'
  - '(^|[.?!:,]\s+|\n)((in|of|for|from|to|on|by|with)\s+)?(?P<match>which\s+\**(two|three|four|five))\**\s[^.?!]*(\?|$)'
  - '\b(?P<match>which\s+\**(?-i:TWO|THREE|FOUR|FIVE))\**\s'
except:
  # A verse, and a step in a scenario.
  - '\bmark\s+\d\W*[:).]|[.!]\s+(choose|select|pick)\s+\w+\.\s+[^?]*\?'
bad:
  - |
    type: multiple
    stem: Which are metals? (Choose two.)
    options:
      - {text: Iron, correct: true, rationale: It conducts and shines.}
      - {text: Tin, correct: true, rationale: It is soft but metallic.}
      - {text: Zinc, correct: true, rationale: It coats steel.}
      - {text: Sulfur, rationale: It is an insulator.}
  - |
    stem: Which are metals? Select all that apply.
    options:
      - {text: Iron, correct: true, rationale: It conducts and shines.}
      - {text: Sulfur, rationale: It is an insulator.}
good:
  - |
    type: multiple
    stem: Which are metals? (Choose two.)
    options:
      - {text: Iron, correct: true, rationale: It conducts and shines.}
      - {text: Tin, correct: true, rationale: It is soft but metallic.}
      - {text: Sulfur, rationale: It is an insulator.}
  - |
    stem: Which two elements make water?
    options:
      - {text: Hydrogen and oxygen, correct: true, rationale: It is H2O.}
      - {text: Carbon and oxygen, rationale: They make a gas.}
  - |
    stem: In how many ways can you choose two of three cards?
    options:
      - {text: 3, correct: true, rationale: Leave out any one.}
      - {text: 6, rationale: That counts each pair twice.}
