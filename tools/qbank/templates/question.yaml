# Replace each TODO, and take the # off any other line that you need.
# Put text in 'single quotes' if it holds ": " or " #", or starts with a symbol.

# Keep the id: other systems know the question by it.
id: @ID@
# Drafts are not exported. Delete this line when the question is ready.
status: draft
# domain: @DOMAINS@
# difficulty: medium
# tags: [first, second]

# Use this when learners must choose several options:
# type: multiple

# exhibits:
#   - image: figure.png
#     alt: What the image shows
#   - syntax: bash
#     text: |
#       echo hello

stem: TODO ask one clear question
options:
  - text: TODO the right answer
    correct: true
    rationale: TODO why it is right
  - text: TODO a tempting wrong answer
    rationale: TODO why it tempts, and why it is wrong
  - text: TODO another wrong answer
    rationale: TODO which misunderstanding leads to it

# explanation: What a learner should take away.
# trap: The mistake that people commonly make.
