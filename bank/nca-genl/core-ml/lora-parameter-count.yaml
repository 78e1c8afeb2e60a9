id: f238afbd980a6e2a
domain: core-ml
difficulty: medium
tags: [fine-tuning, lora]
origin: generated
stem: >-
  LoRA with rank $r = 8$ is applied to one frozen weight matrix of shape $4096 \times 4096$. No bias
  is trained. How many trainable parameters does the adapter add?
trap: >-
  The update has the same shape as the frozen matrix, so it is assumed to have as many parameters.
explanation: >-
  LoRA learns the update as the product of two thin matrices, of shapes $4096 \times 8$ and
  $8 \times 4096$. Together they hold $2 \times 4096 \times 8 = 65536$ parameters, about 0.4% of the
  frozen matrix.
options:
  - text: '64'
    rationale: >-
      Squaring the rank treats the adapter as a tiny square matrix, which could not connect 4,096
      inputs to 4,096 outputs.
  - text: '32,768'
    rationale: >-
      This counts the down-projection correctly but leaves out the up-projection, which is trained
      too.
  - text: '65,536'
    correct: true
    rationale: There are two low-rank factors, and each one has 32,768 entries.
  - text: '16,777,216'
    rationale: >-
      Full fine-tuning would train this many. The product of the factors is this large, but its
      entries are not separate parameters.
