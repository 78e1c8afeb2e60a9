summary: The author has left a note of doubt about the answer.
severity: warning
message: the text says {match}, so the key may be wrong
help: "settle the answer and remove the note, or set 'status: draft' until then"
why: |
  Learners read the note, and cannot tell what to believe. Such keys often do turn out to be wrong.
fields: [rationales, explanation]
languages: [en]
once: true
only-if: '\b((about|of)\s+(the\s+|this\s+)?answer|answer\s+key|(given|marked|official)\s+(answer|key)|question\s+(has|is|seems)|I\s+(think|believe))\b'
patterns:
  - '(^|[.!:*]\s*|\bI(\s+am|[''’]m)\s+)(?P<match>(not\s+(sure|confident|certain)|unsure)\s+(about|of)\s+(the\s+|this\s+)?answer)\b'
  - '\b(?P<match>(answer\s+key|(given|marked|official)\s+(answer|key))\s+(is|seems|looks|(may|might|could)\s+be)\s+(wrong|incorrect))\b'
  - '\b(?P<match>question\s+(has\s+(an\s+)?error|(is|seems)\s+(flawed|wrong)))\b'
  - '\b(?P<match>I\s+(think|believe)\s+(that\s+)?(it|the\s+(correct\s+)?answer)\s+should\s+be)\b'
bad:
  - |
    stem: Which metal is liquid at room temperature?
    options:
      - {text: Mercury, correct: true, rationale: It melts at -39 °C.}
      - {text: Iron, rationale: It melts above 1500 °C.}
    explanation: I am not sure about this answer.
good:
  - |
    stem: What should a witness say in doubt?
    options:
      - {text: That they do not know, correct: true, rationale: A guess misleads the court.}
      - {text: Their best guess, rationale: Whoever is not sure of the answer must say so.}
