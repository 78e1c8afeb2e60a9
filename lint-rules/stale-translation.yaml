summary: The original has changed since it was translated.
severity: warning
message: the original at {original} has changed since this was last in step with it
help: bring the text up to date, then run qbank review with this file and --id {own_id} --by NAME
cases:
  unchecked:
    message: nothing says that this is in step with the original at {original}
    help: compare the two, then run qbank review with this file and --id {own_id} --by NAME
  untranslated:
    message: the stem and options are still those of the original at {original}
    help: translate them, and keep this a draft until then
why: |
  A correction to the original reaches the other languages only when somebody makes it there too.
  Any change to the original's revision counts: its stem, options, key, rationales or explanation.
  Tags and places do not. The finding is also shown when only the original's file is checked.
bad:
  - en.yaml: |
      id: ice
      stem: Is ice cold to the touch?
      options:
        - {text: Yes, correct: true, rationale: It is below freezing.}
        - {text: No, rationale: It only burns in a figure of speech.}
    es.yaml: &translation |
      language: es
      translation: {of: ice, revision: 415cee91df9784c4}
      stem: ¿Está frío el hielo?
      options:
        - {text: Sí, correct: true, rationale: Está bajo cero.}
        - {text: No, rationale: Solo quema en sentido figurado.}
good:
  - en.yaml: |
      id: ice
      stem: Is ice cold?
      options:
        - {text: Yes, correct: true, rationale: It is below freezing.}
        - {text: No, rationale: It only burns in a figure of speech.}
    es.yaml: *translation
