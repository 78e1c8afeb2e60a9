id: b68acbe38da6c4b1
domain: data-analysis
difficulty: medium
tags: [metrics, classification]
origin: generated
stem: |
  A toxicity classifier is evaluated on 1,000 comments, with toxic as the positive class.

  | Actual label | Predicted toxic | Predicted safe |
  | --- | ---: | ---: |
  | Toxic | 60 | 20 |
  | Safe | 40 | 880 |

  What is the precision of the classifier?
trap: >-
  Precision and recall share a numerator, so it is easy to divide by the actual positives instead of
  the predicted ones.
explanation: >-
  Precision is the share of positive predictions that are right: $TP / (TP + FP)$. The table gives
  60 true positives and 40 false positives, so it is $60 / 100 = 0.60$.
options:
  - text: '0.60'
    correct: true
    rationale: The classifier flagged 100 comments, and 60 of those really were toxic.
  - text: '0.67'
    rationale: This is the F1 score. It is built from precision but blends in recall as well.
  - text: '0.75'
    rationale: >-
      Dividing 60 by the 80 toxic comments gives recall, which measures how many were found instead
      of how many flags were right.
  - text: '0.94'
    rationale: >-
      Accuracy is 940 out of 1,000. It looks impressive because safe comments dominate, and says
      little about the flags.
