repos:
  - repo: https://github.com/@FROM@
    rev: v@VERSION@
    hooks:
      - id: qlint
