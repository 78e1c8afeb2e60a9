repos:
  - repo: local
    hooks:
      - id: qlint
        name: qlint
        entry: qlint
        language: system
        files: '(?i)\.(ya?ml|json|png|jpe?g|gif|webp|avif|bmp|svg)$|(^|/)\.qbank/answers\.jsonl$'
        exclude: '(^|/)\.qbank/(?!answers\.jsonl$)'
        require_serial: true
        verbose: true
