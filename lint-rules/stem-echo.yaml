summary: Only the key repeats a word of the stem.
severity: note
message: only the key repeats {word} from the stem
help: reword the key, or use the word in distractors too
why: |
  A candidate who knows nothing picks the option that sounds like the question. The rule is silent
  when a distractor repeats more of the stem than the key does, when the stem or the key is long,
  and about the first word of a name such as "Acme Compute".
languages: [en]
bad:
  - |
    stem: Which gland controls growth in children?
    options:
      - {text: The one that makes growth hormone, correct: true, rationale: That is the pituitary.}
      - {text: The one that makes insulin in the belly, rationale: That is the pancreas.}
good:
  - |
    stem: Which gland controls growth in children?
    options:
      - {text: The pituitary gland, correct: true, rationale: It makes growth hormone.}
      - {text: The adrenal gland, rationale: It handles stress.}
