id: 04557e1e3503d269
domain: administration
difficulty: medium
tags: [mig, multi-tenancy]
origin: generated
stem: >-
  Three teams will run inference at the same time on one A100 GPU. Each team needs dedicated memory
  and memory bandwidth, with faults isolated in hardware. Which way of sharing the GPU meets these
  needs?
trap: >-
  Time-slicing replicas appear to a scheduler as separate GPUs, so they are assumed to be isolated
  from each other.
explanation: >-
  Multi-Instance GPU (MIG) partitions an A100 into as many as seven GPU instances. Each has its own
  streaming multiprocessors, L2 cache slices and memory controllers, so one tenant's load or fault
  does not disturb the others.
options:
  - text: Give each team its own MIG instance
    correct: true
    rationale: >-
      Every GPU instance has a separate path through the memory system and contains its own faults.
  - text: Give each team its own time-sliced replica
    rationale: >-
      Replicas are easy to set up and schedule, but they take turns on the whole device with no
      memory or fault isolation.
  - text: Give each team its own MPS client process
    rationale: >-
      The Multi-Process Service can cap a client's memory and threads, but bandwidth is shared and a
      fatal fault can reach other clients.
  - text: Give each team its own CUDA stream
    rationale: >-
      Streams let kernels overlap, but they belong to one context and share its address space and
      its errors.
