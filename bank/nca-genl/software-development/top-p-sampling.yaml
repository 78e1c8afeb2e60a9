id: 92c882edcec6c21e
domain: software-development
difficulty: medium
tags: [decoding, sampling]
origin: generated
stem: >-
  At one decoding step, the probabilities of the five possible next tokens are 0.45, 0.25, 0.15,
  0.10 and 0.05. The request sets `top_p=0.8`, with a temperature of 1 and no other filter. How many
  tokens remain as candidates for sampling?
trap: >-
  The threshold is read as a ceiling on the total, so the token that crosses it is wrongly dropped.
explanation: >-
  Top-p (nucleus) sampling keeps the smallest set of most probable tokens whose total reaches the
  threshold, then renormalizes. The running totals are 0.45, 0.70 and 0.85, so the set is complete
  at three tokens.
options:
  - text: '2'
    rationale: >-
      Stopping before the total passes 0.8 seems natural, but these tokens cover just 0.70, short of
      the required mass.
  - text: '3'
    correct: true
    rationale: >-
      Adding the token with probability 0.15 lifts the total from 0.70 to 0.85, which meets the
      threshold.
  - text: '4'
    rationale: >-
      This is 80% of five tokens, but the setting is a share of the probability and not of the
      vocabulary.
  - text: '5'
    rationale: >-
      Each probability is below 0.8, which would matter if tokens were tested one by one. The
      threshold applies to their running sum.
