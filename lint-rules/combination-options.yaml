summary: Options are combinations of statements, such as "I and III only".
severity: note
message: "{match} combines other statements"
help: "make each statement an option, and use 'type: multiple'"
why: |
  Ruling out one statement rules out several options, so the question rewards logic more than
  knowledge, and it takes long to read.
fields: [options]
languages: [en]
once: true
patterns:
  - '^((both|only|neither|statements?)\s+)?\(?(i{1,3}|iv|vi{0,2})\)?((,\s*|,?\s+(and|&|or|nor)\s+)\(?(i{1,3}|iv|vi{0,2})\)?)+(\s+only)?(\s+are\s+\w+)?\.?$'
  - '^(\(?(i{1,3}|iv|vi{0,2})\)?\s+only|only\s+\(?(i{1,3}|iv|vi{0,2})\)?)\.?$'
  - '^(both|neither|either)\s+(options?\s+)?\(?[a-e1-5]\)?\s+(and|&|nor|or)\s+\(?[a-e1-5]\)?(\s+are\s+\w+)?\.?$'
  - '^\(?[a-e]\)?(,\s*\(?[a-e]\)?)*,?\s+(and|&)\s+\(?[a-e]\)?(,?\s+but\s+not\s+[a-e])?(\s+only|\s+are\s+\w+)?\.?$'
  - '^[1-5]((,\s*|,?\s+and\s+)[1-5])+\s+only\.?$'
  - '^(true|false|wrong|not wrong)([,;]\s*(true|false|wrong|not wrong))+\.?$'
bad:
  - |
    stem: 'Which are metals? I. Iron II. Sulfur III. Tin'
    options:
      - {text: I only, rationale: Tin is one too.}
      - {text: I and II, rationale: Sulfur is none.}
      - {text: I and III, correct: true, rationale: Both conduct and shine.}
good:
  - |
    type: multiple
    stem: Which are metals?
    options:
      - {text: Iron, correct: true, rationale: It conducts and shines.}
      - {text: Sulfur, rationale: It is a brittle insulator.}
      - {text: Tin, correct: true, rationale: It is soft but metallic.}
  - |
    stem: What are the roots of (x - 1)(x - 2)?
    options:
      - {text: 1 and 2, correct: true, rationale: Each makes a factor zero.}
      - {text: 3 and 4, rationale: Neither does.}
