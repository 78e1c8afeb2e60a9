id: 8922cf78822ce91b
domain: core-ml
difficulty: easy
tags: [transformers, attention, pretraining]
origin: generated
stem: >-
  A decoder-only language model is trained on whole sequences in parallel, with a causal mask in its
  self-attention layers. What does this mask do?
trap: >-
  Three different things are called masks: the causal mask, the padding mask, and the token masking
  used to pretrain encoders such as BERT.
explanation: >-
  Each position is trained to predict the next token. The causal mask sets the attention scores for
  later positions to negative infinity before the softmax, so the model cannot read the answer and
  training matches left-to-right generation.
options:
  - text: It hides the tokens that follow each position
    correct: true
    rationale: >-
      A position attends to itself and to what precedes it, which is exactly the context it will
      have when generating.
  - text: It hides padding tokens added for batching
    rationale: >-
      That is the padding mask. It is applied at the same point, but it depends on sequence lengths
      instead of token order.
  - text: It hides random tokens for the model to recover
    rationale: >-
      This describes masked language modeling, an encoder objective that shares the word but uses
      context from both sides.
  - text: It hides rare tokens from the output layer
    rationale: >-
      Top-k sampling does discard unlikely tokens, but it acts on the output at decoding time and
      plays no part in self-attention.
