id: 8713338d4658c97c
domain: trustworthy-ai
type: multiple
difficulty: hard
tags: [privacy, memorization, fine-tuning]
origin: generated
stem: >-
  A team will fine-tune a model on support tickets and is concerned that the model could memorize
  customers' personal details. Which measures reduce how much of this information ends up in the
  weights? Choose two.
trap: >-
  Controls that protect stored data or shape the output are confused with controls on what the model
  learns.
explanation: >-
  Memorization happens during training, so the remedy has to change the data or the training
  procedure. Redaction removes the details before the model sees them, and differential privacy
  bounds the influence of any single example on the weights.
options:
  - text: Encrypt the tickets while they are stored on disk
    rationale: >-
      Encryption at rest protects against stolen storage, but the training job reads the decrypted
      text.
  - text: Redact names and addresses before training
    correct: true
    rationale: The model cannot learn details that were removed from its examples.
  - text: Lower the sampling temperature during inference
    rationale: >-
      It makes output more predictable, but it leaves the weights untouched, and greedy decoding can
      still recite memorized text.
  - text: Train for more epochs on the same set of tickets
    rationale: >-
      Longer training can improve the fit, but repeated exposure to an example increases
      memorization.
  - text: Train with differentially private optimization
    correct: true
    rationale: >-
      Clipping per-example gradients and adding noise limits what can be learned from any one
      ticket.
