summary: A text names an option by its letter or place, although options are shuffled.
severity: warning
message: "{match} names a place, which changes when the options are shuffled"
help: "say what the option says, or add 'shuffle: false'"
why: |
  After a shuffle, "option B" is another option: an explanation then teaches the wrong answer, and
  "both A and C" can make the key false. Letters that the stem, an exhibit or the options use as
  names are left alone, and so is the place of a pinned option.
fields: [options, rationales, explanation, trap]
languages: [en]
case-sensitive: true
patterns:
  - '\b(?P<match>(?i:options?|answers?|choices?)\s+(\([A-Ha-h]\)|\*\*[A-H]\*\*|[A-H]\b))([^\w+#/-]|$)'
  - '\b(?P<match>(?i:options?|choices?)\s+([b-h]|#?[1-6]))(\s+(is|was|and|would)\b|[.,;:]?$)'
  - '\b(?P<match>(?i:answer|option|choice|key)(\s+is:?|:)\s+(\([A-Ha-h]\)|[A-H]\b))([.,;:]|$|\s+(because|as|since)\b)'
  - '(^|[.;,:]\s+|\n|\b(so|thus|hence|therefore|but|while|why)\s+)[^\w.,]*?(?P<match>((?i:both)\s+)?\(?[A-H]\)?((,\s*|,?\s+and\s+)\(?[A-H]\)?)*\s+(is|are)\s+(both\s+|all\s+|also\s+|not\s+|the\s+)?(correct|incorrect|wrong|right|best\s+answer))([.,;:\n]|$|\s+(answers?|because|as|since|and|here|too)\b)'
  - '^(?P<match>((?i:both|neither|either|only)\s+)?\(?[A-Ha-h]\)?(,\s*\(?[A-Ha-h]\)?)*,?\s+(and|&|or|nor)\s+\(?[A-Ha-h]\)?)(,?\s+but\s+not\s+\(?[A-Ha-h]\)?)?(\s+(only|above|are\s+(both\s+)?(correct|true)))?\.?$'
  - '\b(?P<match>(?i:the)\s+(first|second|third|fourth|fifth|last|previous)\s+((two|three)\s+)?options?)\s+(is|are|was|would|only|above|[a-z]+s)\b'
  # A first choice is mostly a preference, and a first answer a reply.
  - '\b(?P<match>(?i:the)\s+(first|second|third|fourth|fifth|last|previous)\s+((two|three)\s+)?(answers?|choices?))\s+(is|are|would\s+be)\s+(not\s+|the\s+)?(correct|incorrect|wrong|right|true|false)\b'
  - '\b(?P<match>(?i:the)\s+((option|answer|choice)s?\s+(above|below)|above\s+(option|choice)s?))([.,;:]|$|\s+(is|are|was|would)\b)'
except:
  - '\b(DHCP|IP|TCP|menu)\s+options?\s+\w+|\b(?i:this|that|each)\s+option\s+A\b'
  - '\b(is|as|be|remains)\s+the\s+(first|second|last)\s+option'
  - '\b(first|second|third|last)\s+option\s+(is|was|would\s+be)\s+to\b'
  # To answer is also a verb.
  - '\b((?i:to|it)|can|cannot|not|only|will|must|that|which|servers?|resolvers?)\s+answers?\s+A\s+\w|\banswers?\s+A\s+(records?|quer|lookups?)'
bad:
  - |
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, correct: true, rationale: It melts at -39 °C.}
      - {text: Iron, rationale: It melts above 1500 °C.}
      - {text: Tin, rationale: It melts at 232 °C.}
    explanation: Option B melts far above room temperature.
  - |
    stem: Which is a metal?
    options:
      - {text: Iron, rationale: It is one of two.}
      - {text: Sulfur, rationale: It is an insulator.}
      - {text: Tin, rationale: It is the other.}
      - {text: Both A and C, correct: true, rationale: They conduct.}
good:
  - |
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, correct: true, rationale: It melts at -39 °C.}
      - {text: Iron, rationale: It melts above 1500 °C.}
      - {text: Tin, rationale: It melts at 232 °C.}
    explanation: Iron melts far above room temperature.
  - |
    shuffle: false
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, correct: true, rationale: It melts at -39 °C.}
      - {text: Iron, rationale: It melts above 1500 °C.}
      - {text: Tin, rationale: It melts at 232 °C.}
    explanation: Option B melts far above room temperature.
  - |
    stem: What prevents scurvy?
    options:
      - {text: Vitamin C, correct: true, rationale: Collagen needs it.}
      - {text: Vitamin A, rationale: Plan B would be no better.}
  - |
    stem: Trains A and B leave together. Which has an engine?
    options:
      - {text: Neither, rationale: Each must move.}
      - {text: The faster, rationale: Speed does not matter.}
      - {text: Both A and B, correct: true, rationale: Each must move itself.}
