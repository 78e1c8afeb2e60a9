id: fcff520a2c60c5a4
domain: experimentation
difficulty: hard
tags: [evaluation, prompting, data-splits]
origin: generated
stem: >-
  A team scores 40 prompt templates on the same 200 labeled examples and picks the template with the
  highest accuracy. Which step gives an unbiased estimate of that template's accuracy on new inputs?
trap: >-
  No weights were updated, so the team assumes that nothing could have been overfitted to the
  examples.
explanation: >-
  Choosing the best of many candidates is a form of fitting: the winner owes part of its score to
  luck on those particular examples. They have served as a validation set, and an unbiased estimate
  needs a test set that played no part in the choice.
options:
  - text: Score it on bootstrap resamples of those examples
    rationale: >-
      Bootstrapping is a sound way to show sampling spread, but resamples of the same data center on
      the winner's inflated result.
  - text: Score it on a separate sample of held-out examples
    correct: true
    rationale: >-
      Data that had no influence on the selection cannot share the luck that helped this template
      win.
  - text: Score it on those examples with several new seeds
    rationale: >-
      Repeated runs average out decoding noise, but the advantage gained from suiting these
      particular inputs remains.
  - text: Score it on the hardest quarter of those examples
    rationale: >-
      A tougher subset seems to offset optimism, but it was used in the selection and no longer
      represents typical inputs.
