id: 0233acbe7e983fb4
domain: core-ml
difficulty: hard
tags: [inference, kv-cache, memory]
origin: generated
stem: >-
  A model has 32 layers and uses grouped-query attention with 32 query heads and 8 key-value heads,
  each of dimension 128. Its KV cache is stored in FP16. How much memory does the cache take for one
  sequence of 8,192 tokens?
trap: >-
  Candidates size the cache by the query heads, although grouped-query attention stores keys and
  values for the smaller set of shared heads.
explanation: >-
  Each token stores one key and one value per layer and key-value head, at 2 bytes per element:
  $2 \times 32 \times 8 \times 128 \times 2 = 131072$ bytes, or 128 KiB. For 8,192 tokens that is
  $2^{30}$ bytes, or 1 GiB.
options:
  - text: 0.5 GiB
    rationale: >-
      This comes from counting one tensor per head, but the cache holds both a key and a value.
  - text: 1 GiB
    correct: true
    rationale: >-
      Keys and values for 8 heads in 32 layers take 128 KiB per token, and there are 8,192 tokens.
  - text: 2 GiB
    rationale: >-
      Four bytes per element gives this figure. That is right for FP32, whereas FP16 needs two.
  - text: 4 GiB
    rationale: >-
      Using 32 heads gives this size, as in classic multi-head attention. Here four query heads
      share each cached head.
