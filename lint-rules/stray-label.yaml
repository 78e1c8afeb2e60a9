summary: A mark such as "(Correct)", a label or another option was left inside a text.
severity: warning
message: "{match} was left in the text, and may give the answer away"
help: "remove it; 'correct: true' marks the key, and 'explanation' says why"
cases:
  label:
    message: the label {match} was left in the text
    help: remove it; labels are added when the question is shown
  option:
    message: "{match} starts an option inside this text"
    help: make it an option of its own, or remove it if it is one already
why: |
  When a quiz is pasted, the mark on its key comes along, or a lost line break joins an option to
  the text before it. Learners then see the answer, or cannot choose it. Initials, names such as
  "vitamin C", and lists that a question makes for its own ends are left alone.
fields: [stem, options]
case-sensitive: true
only-if: '\b[A-Ha-h][.)]\s|[✓✔✅☑❌✗✘]|\[[xX ]\]|<[-=]|←|(?i:correct|answer|ans|richtig|réponse)[ao]?\W*($|[)\]])|\b(Ans|ANS|Correct|Explanation|Rationale|Question|QUESTION)'
patterns:
  - '(^|[\s.?])(?P<match>\(?[A-Ha-h][.)])\s+\S'
  - '\S\s*(?P<match>[(\[](?i:(in)?correct[ao]?|(correct|right|wrong|best) answer|answer|ans|richtig|bonne réponse)[.!]?[)\]])[\s.*]*$'
  - '^(?P<match>[(\[](?i:(in)?correct( answer)?)[)\]]|\[[xX ]\]|[✓✔✅☑❌✗✘])\x{FE0F}?\s*[\pL\d\x1A]'
  - '[\pL\d\x1A.)]\s*(?P<match>[✓✔✅☑❌✗✘])\x{FE0F}?\W*$'
  - '\S\s+(?P<match>(-+>|→|(\\?\*){1,2}|//)(?i:correct( answer)?)|(-+>|→|//) (?i:(in)?correct( answer)?)|[-–—]\s*(Correct|CORRECT|(?i:correct answer)))[.!]?$'
  - '\S\s*?(?P<match>((\\?<)+[-=]+|←)\s*(?i:(in)?correct|(right |correct )?answer))\b'
  - '[\pL.?]\s+(?P<match>(- )?\[[xX ]\])\s+\p{Lu}\p{Ll}'
  - '\S\s+\**(?P<match>(Ans|ANS|Answers?|ANSWER)\**\s*:[\s*]*\(?[A-H]\b\)?)([.,)*\n]|\s+[^\p{Ll}]|$)'
  - '\S\s+\**(?P<match>(Correct [Aa]nswers?|Explanation|Rationale)\**:)[\s*]*[^\s*_]'
  - '^(?P<match>(Question|QUESTION) (#|(?i:no)[.:] ?)?\d+[.:)])\s+\S'
except:
  # A verdict on a statement that the question numbers.
  - '\b((?i:statement|both)|[1-4]|I+)\s+[-–—(>→]+\s*(?i:(in)?correct)'
  - '(?i:\b(vitamin|hepatitis|influenza|class|type|group|plan|grade|appendix|figure|table|column|drive|zone|point|phase|protein|factor|option|answer|language|degrees))\s+[A-H]\.'
bad:
  - |
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury (Correct), correct: true, rationale: It melts at -39 °C.}
      - {text: Iron, rationale: It melts above 1500 °C.}
  - |
    stem: Which metal is liquid at room temperature? A. Copper
    options:
      - {text: Mercury, correct: true, rationale: It melts at -39 °C.}
      - {text: Iron, rationale: It melts above 1500 °C.}
good:
  - |
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, correct: true, rationale: It melts at -39 °C.}
      - {text: Iron, rationale: It melts above 1500 °C.}
