# entry: scripts/lib/hook_wheel.py makes qlint_hook. -I keeps the user's files out of its imports.
# exclude: the schemas that qbank init copies are no questions.
# require_serial: every run reads the whole bank, and uses all cores itself.
# verbose: otherwise pre-commit hides the warnings of a run that passes.
- id: qlint
  name: qlint
  description: Check multiple-choice questions with the released qlint, which it downloads once.
  entry: python -I -m qlint_hook
  language: python
  files: '(?i)\.(ya?ml|json|png|jpe?g|gif|webp|avif|bmp|svg)$|(^|/)\.qbank/answers\.jsonl$'
  exclude: '(^|/)\.qbank/(?!answers\.jsonl$)'
  require_serial: true
  verbose: true

- id: qlint-system
  name: qlint
  description: Check multiple-choice questions with the qlint that is installed.
  entry: qlint
  language: system
  files: '(?i)\.(ya?ml|json|png|jpe?g|gif|webp|avif|bmp|svg)$|(^|/)\.qbank/answers\.jsonl$'
  exclude: '(^|/)\.qbank/(?!answers\.jsonl$)'
  require_serial: true
  verbose: true
