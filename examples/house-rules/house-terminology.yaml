# Copy this folder into your repository, and name it under `rule-dirs` in .qlint.yaml.
summary: A text uses a term that our style guide replaces.
severity: warning
message: our style guide avoids {match}
help: write allowlist, denylist, email or sign in
why: |
  Learners take two terms for two things. Our courses use one term for each.
fields: [all]
languages: [en]
words: [whitelist, whitelists, blacklist, blacklists, e-mail]
patterns:
  - '\blog(ged|ging|s)?\s+(in|on)\b'
except:
  - '\bblacklist\s+directive\b'
bad:
  - |
    stem: What does a whitelist hold?
    options: [{text: Permitted senders, correct: true}, {text: Refused senders}]
good:
  - |
    stem: What does an allowlist hold?
    options: [{text: Permitted senders, correct: true}, {text: Refused senders}]
  - |
    stem: What does the blacklist directive do, as in `blacklist nouveau`?
    options: [{text: It stops a module from loading, correct: true}, {text: It deletes a module}]
