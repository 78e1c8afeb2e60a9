summary: A distractor has an absolute word, such as "always" or "never".
severity: note
message: "{match} marks this option out: candidates learn that absolutes are usually wrong"
help: remove the word, or word all options equally strongly
why: |
  Few statements hold without exception, so test-wise candidates rule such options out unread. The
  rule is silent when a key has such a word too, about long options, and about words such
  as "all" and "only" after a long stem, where they are mostly part of an instruction.
once: true
fields: [options]
languages: [en]
words: [always, never, all, only, every, everyone, everybody, everything, everywhere, nothing, nobody,
  no one, none, completely, entirely, totally, absolutely, impossible, invariably, exclusively, solely,
  guaranteed, guarantees, definitely, forever]
except:
  - '^\W*((all|none)\s+(of\s+)?(the\s+)?(above|below|these|those|them|answers|options|choices|others|mentioned|listed)\b.*|(all|none)\W*$)'
  - '\w+(-\w+)+|\b(not|almost|nearly)\s+(always|all|only|every\w*|never|completely|entirely)\b'
  - '\b(i{1,3}|iv|v|[a-e1-5])\)?\s+only\W*$|\bevery\s+(\d|other|two|three|four|five|six|second|minute|hour)'
  - '\b(the\s+only|only\s+a\s+few|all\s+(day|night|week|year|but|at\s+once)|every\s+time|cannot\s+always|(?-i:Always\s+[A-Z]\w*))\b'
  # These describe, and claim nothing: "divided by all items", "collecting only names".
  - '\b(by|to|for|from|on|in|at|across|of|among|with|over|between|than)\s+(all|every)\b|\b(of|to|read|\w+ing)\s+only\b'
bad:
  - |
    stem: How do metals behave when heated?
    options:
      - {text: They expand, correct: true, rationale: Their atoms vibrate further.}
      - {text: They always melt, rationale: That takes enough heat.}
good:
  - |
    stem: How do metals behave when heated?
    options:
      - {text: They expand, correct: true, rationale: Their atoms vibrate further.}
      - {text: They shrink, rationale: That happens on cooling.}
  - |
    stem: Which restart policy keeps a pod running?
    options:
      - {text: '`Never`', rationale: The pod stays stopped.}
      - {text: '`Always`', correct: true, rationale: It restarts after any exit.}
