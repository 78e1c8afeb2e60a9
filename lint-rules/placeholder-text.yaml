summary: A text is a placeholder, such as TODO.
severity: warning
message: "{match} looks like a placeholder"
help: "write the text, or mark the question 'status: draft'"
why: |
  A placeholder satisfies the check for a missing text, and then reaches learners. So does `null`,
  which is read as those four letters.
case-sensitive: true
patterns:
  - '(^\W*|[.?!]\s+|[\[(<])(?P<match>TODO|FIXME|TBD)([\s:.\])>]|$)'
  - '(^|\s)(?P<match>TODO|FIXME):'
  - '^\W*(?P<match>(?i:todo|fixme)):'
  - '^\W*(?P<match>todo|(?i:tb[acd]|fixme|placeholder|x{4,}|xxx\?+|asdf\w*|to be (written|added|completed)))\W*$|^xxx$'
  - '^\W*(?P<match>(?i:lorem ipsum))\b'
  - '^\W*(?P<match>(?i:((add|insert|write|your)\s+)?((the|an?)\s+)?(rationale|explanation|question|answer|option|text)\s+(goes\s+)?here))\W*$'
  - '^(?P<match>(?i:no (explanation|rationale)( (is )?(available|provided|given))?|(explanation|rationale) (is )?(not available|coming soon)))\.?$'
  - '^((?i:n/a)\.?|null|\?+|\.{2,}|…|-+)$'
except:
  - '\b(TODO|FIXME|TBD|(?i:lorem ipsum))\s+(comments?|lists?|items?|tags?|markers?|is|means|stands|marks)\b'
  - '(?i:to be (determined|decided|defined|done))\s+\(TBD\)'
bad:
  - |
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, correct: true, rationale: It melts at -39 °C.}
      - {text: Iron, rationale: TODO}
  - |
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, correct: true, rationale: It melts at -39 °C.}
      - {text: Iron, rationale: N/A}
      - {text: Tin, rationale: N/A}
  - |
    {"stem": "Which metal is liquid at room temperature?", "explanation": null, "options": [
      {"text": "Mercury", "correct": true, "rationale": "It melts at -39 °C."},
      {"text": "Iron", "rationale": "It melts above 1500 °C."}]}
good:
  - |
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, correct: true, rationale: It melts at -39 °C.}
      - {text: Iron, rationale: It melts above 1500 °C.}
      - {text: Tin, rationale: It melts at 232 °C.}
  - |
    stem: Which operator spreads an array, as a TODO comment asks?
    options:
      - {text: ..., correct: true, rationale: It expands the items.}
      - {text: N/A, rationale: There is one.}
