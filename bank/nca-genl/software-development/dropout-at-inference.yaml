id: e3476021373b41cf
domain: software-development
difficulty: medium
tags: [pytorch, inference, dropout]
origin: generated
stem: |
  This PyTorch code prints `False`, although both calls receive the same input.

  ```python
  model = torch.nn.Sequential(torch.nn.Linear(64, 64), torch.nn.Dropout(0.5))
  x = torch.ones(1, 64)
  with torch.no_grad():
      print(torch.equal(model(x), model(x)))
  ```

  Which statement, added just before the `with` block, makes it print `True`?
trap: >-
  `torch.no_grad()` is taken for a switch to inference behavior, when it just stops gradients from
  being recorded.
explanation: >-
  A new module starts in training mode, where dropout zeroes a different random set of activations
  on every call. Evaluation mode makes dropout pass its input through unchanged. Gradient tracking
  is a separate setting, and inference code normally sets both.
options:
  - text: '`model.eval()`'
    correct: true
    rationale: It puts every submodule in evaluation mode, which turns dropout off.
  - text: '`model.zero_grad()`'
    rationale: >-
      Clearing gradients looks like resetting state, but stored gradients have no effect on a
      forward pass.
  - text: '`torch.manual_seed(0)`'
    rationale: >-
      Seeding makes the whole script repeatable, but the generator advances between the two calls,
      so their masks still differ.
  - text: '`model.requires_grad_(False)`'
    rationale: >-
      Freezing the parameters sounds like fixing the output. The weights were not changing, though,
      and dropout stays active.
