summary: Those who answered without seeing the key chose another answer.
severity: warning
message: the key is {key}, but {votes}
help: check the key; if it is right, find what misled them, or say why under 'ignore'
cases:
  damaged:
    message: this line{more} is no answer as qbank crosscheck writes it, and is passed over
    help: mend or delete it; the other lines still count
  conflict:
    message: a merge left this conflict marker{more}
    help: delete the markers and keep the lines of both sides, as the next qbank crosscheck would
  unread:
    message: 'answers.jsonl cannot be read, so no key is checked against it: {why}'
    help: restore the file from git
why: |
  A wrong key often agrees with its own rationales, and then only someone who knows the subject can
  find it. `qbank crosscheck` has people or models answer blind, and keeps what they chose in
  `.qbank/answers.jsonl`. This is a warning when two or more answered and all chose the same other
  answer, and otherwise a note. The answers outlast a change of key, so a key that is moved by mistake
  is disputed at once.
bad:
  - .qbank/answers.jsonl: &answers |
      {"hash":"50afc0de33c98cfc","solver":"Ana","type":"single","options":["6d05621a"]}
      {"hash":"50afc0de33c98cfc","solver":"qwen","type":"single","options":["6d05621a"]}
    question.yaml: |
      stem: Which port does HTTPS use by default?
      options:
        - {text: 80, correct: true, rationale: Browsers assume it.}
        - {text: 443, rationale: It is kept for another protocol.}
good:
  - .qbank/answers.jsonl: *answers
    question.yaml: |
      stem: Which port does HTTPS use by default?
      options:
        - {text: 80, rationale: That is plain HTTP.}
        - {text: 443, correct: true, rationale: Browsers assume it.}
