id: f86423fe95d0a39f
domain: core-ml
difficulty: medium
tags: [transformers, attention]
origin: generated
stem: >-
  A transformer computes attention as $\mathrm{softmax}(QK^\top / \sqrt{d_k})\,V$, where $d_k$ is
  the dimension of each key vector. What is the purpose of dividing by $\sqrt{d_k}$?
trap: >-
  The divisor is mistaken for the step that normalizes the weights, which is the job of the softmax.
explanation: >-
  If the components of a query and a key are independent with mean 0 and variance 1, their dot
  product has variance $d_k$. Scores that large push the softmax toward a one-hot output, where its
  gradients are tiny. Dividing by $\sqrt{d_k}$ brings the variance back to 1.
options:
  - text: To make each row of the softmax output sum to one
    rationale: >-
      Division suggests normalization, but the softmax yields rows that sum to one whatever the
      scale of its input.
  - text: To encode the position of each key in the sequence
    rationale: >-
      Attention does need order information, but it comes from positional encodings. One constant
      applied to every score says nothing about order.
  - text: To keep large scores from saturating the softmax
    correct: true
    rationale: >-
      Dot products spread out as the dimension grows. Scaling them down keeps the softmax in a range
      where useful gradients flow.
  - text: To lower the memory needed for the score matrix
    rationale: >-
      Smaller numbers sound cheaper to store, yet the matrix keeps the same shape and data type, so
      it takes the same space.
