# exclude: the schemas that qbank init copies are no questions.
# require_serial: every run reads the whole bank, and uses all cores itself.
# verbose: otherwise pre-commit hides the warnings of a run that passes.
- id: qlint
  name: qlint
  description: Check multiple-choice questions. The first run builds qlint, which takes minutes.
  entry: scripts/hook build
  language: script
  files: '(?i)\.(ya?ml|json|png|jpe?g|gif|webp|avif|bmp|svg)$'
  exclude: '(^|/)\.qbank/'
  require_serial: true
  verbose: true

- id: qlint-system
  name: qlint
  description: Check multiple-choice questions with the qlint that is installed.
  entry: scripts/hook installed
  language: script
  files: '(?i)\.(ya?ml|json|png|jpe?g|gif|webp|avif|bmp|svg)$'
  exclude: '(^|/)\.qbank/'
  require_serial: true
  verbose: true
