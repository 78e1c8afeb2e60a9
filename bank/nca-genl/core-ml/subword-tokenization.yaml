id: 68b17dd241c2e0cb
domain: core-ml
difficulty: easy
tags: [tokenization, bpe]
origin: generated
stem: >-
  A prompt contains a newly coined product name that was absent from the data used to train a
  byte-level BPE tokenizer. How does the tokenizer handle the name?
trap: >-
  Subword tokenizers are assumed to behave like word-level ones, which have no way to represent an
  unseen word.
explanation: >-
  Byte-level byte-pair encoding (BPE) starts from the 256 byte values and adds merges of frequent
  pairs. Any string can therefore be encoded: an unfamiliar word just takes more tokens than a
  common one.
options:
  - text: It replaces the name with an unknown-word token
    rationale: >-
      Word-level vocabularies do this. With every byte in the vocabulary, there is no input that
      needs such a placeholder.
  - text: It adds the name to the vocabulary as a new token
    rationale: >-
      A vocabulary can be extended, but as a deliberate step that also needs new embeddings.
      Encoding leaves it unchanged.
  - text: It maps the name to the token closest in meaning
    rationale: >-
      Similarity of meaning belongs to the embeddings inside the model. The tokenizer works on
      spelling alone.
  - text: It splits the name into several shorter known tokens
    correct: true
    rationale: >-
      The learned merges are applied as far as they go, and whatever is left is encoded as single
      bytes.
