summary: A translation does not answer to its original.
severity: error
message: the key here is {own}, but the original at {original} has {theirs}
help: if the two are one question, find out which key is right; the options must stand in the same order in both
cases:
  options:
    message: this has {own}, but the original at {original} has {theirs}
    help: give both the same options in the same order, or make this one a draft until then
  type:
    message: the type here is {own}, but the original at {original} has {theirs}
    help: give both the same type
  status:
    message: this is published, but its original at {original} has the status {status}
    help: "write 'status: {status}' here too; qbank set changes an original and its translations together"
  missing:
    message: no question has the id {id}, so this translates nothing
    help: "if the original was edited or renamed, write 'id: ' and this id in it; if it was deleted, retire this too"
  chain:
    message: the question {id} is a translation itself
    help: name its original, {root}
  itself:
    message: this is named as its own original
    help: give the translation an id of its own
  language:
    message: this is in the same language as its original at {original}, which is {language}
    help: "add the language of the translation, such as 'language: es'"
  second:
    message: the original at {original} already has a translation into {language}, at {first}
    help: keep one of the two, and retire the other
why: |
  A translation is the same question in other words. If its key, type or options differ, learners
  of one language are marked by another standard, and one of the two is wrong. If its original is
  withdrawn, it must go too. The finding is also shown when only the original's file is checked.
bad:
  - en.yaml: &original |
      id: ice
      stem: Is ice cold?
      options:
        - {text: Yes, correct: true, rationale: It is below freezing.}
        - {text: No, rationale: It only burns in a figure of speech.}
    es.yaml: |
      language: es
      translation: {of: ice, revision: 415cee91df9784c4}
      stem: ¿Está frío el hielo?
      options:
        - {text: Sí, rationale: Está bajo cero.}
        - {text: No, correct: true, rationale: Solo quema en sentido figurado.}
good:
  - en.yaml: *original
    es.yaml: |
      language: es
      translation: {of: ice, revision: 415cee91df9784c4}
      stem: ¿Está frío el hielo?
      options:
        - {text: Sí, correct: true, rationale: Está bajo cero.}
        - {text: No, rationale: Solo quema en sentido figurado.}
