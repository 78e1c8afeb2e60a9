# yaml-language-server: $schema=.qbank/settings.schema.json
bank: bank

# qlint --list-rules names every rule, and qlint --explain RULE shows its options.
# rules:
#   missing-rationale: warning
#   unreviewed: warning

# To let known findings pass, run: qlint --write-baseline .qlint-baseline.json
# baseline: .qlint-baseline.json
