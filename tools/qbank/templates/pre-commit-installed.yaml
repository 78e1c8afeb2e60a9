repos:
  - repo: local
    hooks:
      - id: qlint
        name: qlint
        entry: qlint
        language: system
        files: '(?i)\.(ya?ml|json|png|jpe?g|gif|webp|avif|bmp|svg)$'
        exclude: '(^|/)\.qbank/'
        require_serial: true
        verbose: true
