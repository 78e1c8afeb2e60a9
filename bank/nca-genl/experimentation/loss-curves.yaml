id: 58f5f4a43f1efb16
domain: experimentation
difficulty: medium
tags: [fine-tuning, overfitting, checkpoints]
origin: generated
exhibits:
  - image: ../images/loss-curves.png
    alt: >-
      Line chart of loss over epochs 1 to 10. Training loss reads 2.3, 1.7, 1.3, 1.0, 0.8, 0.6,
      0.45, 0.4, 0.37 and 0.35. Validation loss reads 2.45, 1.75, 1.45, 1.3, 1.4, 1.5, 1.65, 1.8,
      1.95 and 2.1.
    caption: Training and validation loss by epoch (made-up data)
stem: >-
  The exhibit shows the loss curves of a fine-tuning run that saved a checkpoint after each epoch.
  Which checkpoint should be expected to perform best on unseen data from the same distribution?
trap: Training loss keeps improving, which makes the final checkpoint look like the best one.
explanation: >-
  Validation loss estimates performance on unseen data. It is lowest at epoch 4 and then climbs
  while training loss goes on falling, which is the signature of overfitting. Early stopping keeps
  the checkpoint from that minimum.
options:
  - text: Epoch 2
    rationale: >-
      The curves are closest here, which looks like good generalization, but the model is still
      underfitted and improves afterward.
  - text: Epoch 4
    correct: true
    rationale: Validation loss reaches its minimum of about 1.3 at this point.
  - text: Epoch 7
    rationale: >-
      Training loss begins to level off here, which suggests convergence, but held-out performance
      has been worsening for three epochs.
  - text: Epoch 10
    rationale: >-
      It has the lowest training loss, but that reflects fitting the training examples; validation
      loss is well above its best.
