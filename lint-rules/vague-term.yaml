summary: An option has a vague word, such as "usually" or "many".
severity: note
message: "{match} means different things to different readers"
help: say how often or how much, or remove the word
why: |
  Readers put "often" anywhere from a third of the time to nearly always, so they can disagree about
  the option while agreeing on the facts. A hedge also tends to mark the key. The rule is silent
  when both the key and a distractor have such a word, about long options, and after a long stem,
  where the options are mostly plans.
once: true
fields: [options]
languages: [en]
words: [usually, often, sometimes, occasionally, rarely, seldom, generally, commonly,
  typically, mostly, largely, somewhat, probably, possibly, very little, a bunch, a whole bunch,
  tend to, tends to]
# An amount is vague where the option's claim rests on it, and so is "frequently".
patterns:
  - '^\W*(?P<match>some|many|most|several|a\s+few|a\s+lot|lots\s+of)\s'
  - '\b(is|are)\s+(?P<match>frequently)\b'
except:
  - '\w+(-\w+)+|\b(how|as|so|too|more|most|less|least)\s+(often|frequently|commonly)\b|\bmost\s+(\w+ly|recent|important|effective)'
  # An aside, a later clause, and a term such as "frequently accessed data".
  - '\([^()]*\)|(\w[,;]|\b(that|which|who|where|while)\b)[^.]*|\b(frequently|commonly|rarely|occasionally|generally)\s+(\w+ed|\w+ing|read|available|known)\b'
bad:
  - |
    stem: When does water boil at sea level?
    options:
      - {text: At 100 °C, correct: true, rationale: That defines the scale.}
      - {text: Usually near 80 °C, rationale: That takes a high mountain.}
good:
  - |
    stem: When does water boil at sea level?
    options:
      - {text: At 100 °C, correct: true, rationale: That defines the scale.}
      - {text: At 80 °C, rationale: That takes a high mountain.}
  - |
    stem: Which relation needs a junction table?
    options:
      - {text: Many-to-many, correct: true, rationale: Neither side can hold the key.}
      - {text: One-to-one, rationale: Either side can.}
