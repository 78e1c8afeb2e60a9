summary: Only the key is set as code, or in bold.
severity: note
message: only the key is set {formatting}
help: set all the options alike
why: |
  An author takes most care over the key, and a learner who notices picks the option that looks
  different. A key that merely mentions some code in a sentence of its own is left alone.
bad:
  - |
    stem: Which command lists files?
    options:
      - {text: "`ls`", correct: true, rationale: It is short for list.}
      - {text: cd, rationale: That changes the folder.}
      - {text: rm, rationale: That removes files.}
good:
  - |
    stem: Which command lists files?
    options:
      - {text: "`ls`", correct: true, rationale: It is short for list.}
      - {text: "`cd`", rationale: That changes the folder.}
      - {text: "`rm`", rationale: That removes files.}
