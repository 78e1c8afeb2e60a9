id: bb44f092f3ed4c52
domain: experimentation
difficulty: medium
tags: [evaluation, rag, ablation]
origin: generated
stem: >-
  A team adds a reranker to a RAG pipeline and switches to a larger generator in the same release.
  Answer accuracy on its benchmark rises from 71% to 79%. Which comparison isolates the contribution
  of the reranker to the new pipeline?
trap: >-
  Repeating the before-and-after comparison more carefully confirms the gain but cannot say which
  change caused it.
explanation: >-
  Two factors changed at once, so their effects are confounded. An ablation removes one component
  and holds everything else fixed, including the benchmark, so that the difference can be attributed
  to that component.
options:
  - text: The old and new pipelines on a larger benchmark
    rationale: >-
      More questions narrow the confidence interval, but the two systems still differ in two ways.
  - text: The reranked pipeline with each of the generators
    rationale: >-
      This is a proper controlled comparison, but it varies the generator and so measures the wrong
      component.
  - text: The old and new pipelines in a live test with users
    rationale: >-
      Randomized traffic shows the real value of the release as a whole, and leaves its two changes
      bundled together.
  - text: The new pipeline with reranking switched on and off
    correct: true
    rationale: >-
      The generator and the questions stay the same, leaving reranking as the single difference
      between the runs.
